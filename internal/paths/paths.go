// Package paths spells every address of the site, for routes, links and cookies alike.
package paths

// The pages that belong to neither game.
const (
	Home     = "/"
	Health   = "/healthz"
	Language = "/language"
	Manifest = "/manifest.webmanifest"
	Offline  = "/offline"
	// ServiceWorker has to be at the root to cover the whole site.
	ServiceWorker = "/service-worker.js"
	Favicon       = "/favicon.ico"
)
