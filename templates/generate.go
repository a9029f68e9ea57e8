// Package templates keeps the names that the first release exported. The
// screens themselves are in the packages below it, one for each feature.
package templates

//go:generate go tool templ generate -path ..
