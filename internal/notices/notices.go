// Package notices holds the licences of the software that is built into Strike.
package notices

import _ "embed"

//go:generate go run ./gen -root ../.. -into NOTICES.txt

//go:embed NOTICES.txt
var text string

// Text is the licences and notices of Go, htmx and every module that is linked on any release platform.
func Text() string { return text }
