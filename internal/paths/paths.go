// Package paths spells every address of the site, for routes, links and cookies alike.
package paths

// The pages that belong to neither game.
const (
	Home     = "/"
	Health   = "/healthz"
	Ready    = "/readyz"
	Language = "/language"
	Manifest = "/manifest.webmanifest"
	Offline  = "/offline"
	// ServiceWorker has to be at the root to cover the whole site.
	ServiceWorker = "/service-worker.js"
	Favicon       = "/favicon.ico"
)

// Resume tells the home page whether the game at a path is in progress.
func Resume(game string) string { return game + "/resume" }
