// Package scorebookview draws the scorebook and its statistics.
package scorebookview
