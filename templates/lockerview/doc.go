// Package lockerview draws the locker's screens.
package lockerview
