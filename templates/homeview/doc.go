// Package homeview draws the home page.
package homeview
