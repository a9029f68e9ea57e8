package main

import (
	"os"
	"runtime"
	"runtime/debug"
)

// withCollectorTuned lets garbage grow to about 16 MB and an eighth of the live
// heap. Go's one percentage is either too little for solo play, whose heap is
// tiny, or too much for a large import.
func withCollectorTuned(run func() error) error {
	if os.Getenv("GOGC") != "" {
		return run()
	}
	debug.SetGCPercent(13)
	// It counts as live, but is never written, so it takes no memory.
	defer runtime.KeepAlive(make([]byte, 128<<20))
	return run()
}
