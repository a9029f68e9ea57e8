package main

import (
	"cmp"
	"runtime/debug"
)

// release is set by the linker, with -X main.release=…, where there is no repository to read it from.
var release string //nolint:gochecknoglobals // The linker can set only a variable.

func version() string {
	info, ok := debug.ReadBuildInfo()
	if !ok {
		return cmp.Or(release, "unknown")
	}
	return cmp.Or(release, info.Main.Version) + " " + info.GoVersion
}
