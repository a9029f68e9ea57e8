// Package lockerweb serves the locker, which keeps a visitor's scorebook and statistics on the server.
package lockerweb

import (
	"strike/internal/paths"
	"strike/internal/session"
	"strike/internal/store"
	"strike/web/keep"
	"strike/web/respond"
)

// Options is what the locker needs.
type Options struct {
	Site   *respond.Site
	Store  *store.Store
	Keeper keep.Keeper
	// Codes seals a locker's link while a short code stands in for it.
	Codes session.Sealer
	Files respond.FileGate
}

type handler struct {
	site   *respond.Site
	store  *store.Store
	keeper keep.Keeper
	codes  session.Sealer
	files  respond.FileGate
}

// Register adds the locker's routes.
func Register(r respond.Router, o Options) {
	h := handler{o.Site, o.Store, o.Keeper, o.Codes, o.Files}
	r.Get(paths.Locker, h.show)
	r.Post(paths.Locker, h.create)
	r.Get(paths.MoveScorebook, h.moveScorebook)
	r.Get(paths.MoveStats, h.moveStats)

	r.Get(paths.LockerLinks+":link", h.confirmJoin)
	r.Post(paths.LockerLinks+":link", h.join)
	r.Post(paths.LockerCode, h.withLocker(h.makeCode))
	r.Post(paths.LockerEnter, h.enterCode)
	r.Get(paths.LockerEnter, backToLocker)

	r.Get(paths.LockerDownload, o.Files.Admit(h.withLocker(h.download)))
	r.Get(paths.LockerRelink, h.withLocker(h.confirmRelink))
	r.Post(paths.LockerRelink, h.relink)
	r.Get(paths.LockerLeave, h.withLocker(h.confirmLeave))
	r.Post(paths.LockerLeave, h.withLocker(h.leave))
	r.Get(paths.LockerDelete, h.withLocker(h.confirmDelete))
	r.Post(paths.LockerDelete, h.withLocker(h.delete))
}
