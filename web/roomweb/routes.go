// Package roomweb serves rooms: joining and following any of them, and playing duels and races.
package roomweb

import (
	"github.com/labstack/echo/v4"

	"strike/internal/cookies"
	"strike/internal/paths"
	"strike/internal/session"
	"strike/internal/solver"
	"strike/templates/layout"
	"strike/templates/roomview"
	"strike/web/respond"
	"strike/web/seats"
)

// SheetView builds the screen of a live sheet.
type SheetView func(echo.Context, seats.Visit, *roomview.Room) layout.GameView

// Options is what rooms need.
type Options struct {
	Site  *respond.Site
	Jar   session.Jar
	Coach *solver.Coach
	// Rooms is nil if the server has no store. Then only the computer can be played.
	Rooms *seats.Rooms
	Sheet SheetView
}

type handler struct {
	site  *respond.Site
	coach *solver.Coach
	rooms *seats.Rooms
	sheet SheetView
}

// Register adds the routes of rooms, other than the moves on a live sheet.
func Register(r respond.Router, o Options) {
	computer := computerHandler{o.Site, o.Coach, cookies.ComputerDuel(o.Jar)}
	computer.register(r)
	if o.Rooms == nil {
		return
	}
	h, route := handler{o.Site, o.Coach, o.Rooms, o.Sheet}, paths.AnyRoom
	// An address that is copied from a wall gets its capitals from the phone's keyboard.
	for _, join := range []string{paths.Join, "/Join", "/JOIN"} {
		r.Get(join, h.enterCode)
		r.Get(join+"/:code", h.enterCode)
	}
	r.Get("/R/:code", h.enterCode)
	r.Post(paths.Join, h.enterCode)
	r.Post(paths.NewDuel, h.createDuel)
	r.Get(paths.NewRace, h.showNewRace)
	r.Post(paths.NewRace, h.createRace)

	r.Get(route.Page(), h.show)
	r.Get(route.Wall(), h.show)
	r.Get(route.Page()+paths.EventsSuffix, h.stream)
	r.Get(route.Wall()+paths.EventsSuffix, h.stream)
	r.Post(route.Page(), h.takeSeat)
	r.Get(route.Remove(), h.confirmRemove)
	r.Post(route.Remove(), h.asHost(removePlayer))
	r.Post(route.Restore(), h.asHost(restorePlayer))
	r.Post(route.Door(), h.asHost(setDoor))
	r.Get(route.TakeOver(), h.showHosting)
	r.Post(route.TakeOver(), h.changeHost)
	r.Post(route.SitOut(), h.sitOut)
	r.Get(route.Results(), h.downloadResults)

	r.Post(route.Board().Guess(), h.play(guessInDuel, guessInRace))
	r.Post(route.Board().Memo(), h.play(noteInDuel, noteInRace))
	r.Post(route.Secret(), h.play(chooseSecret, nil))
	r.Post(route.Rematch(), h.play(askRematch, nil))
	r.Post(route.Claim(), h.play(claim, nil))
	r.Post(route.Resign(), h.play(resign, nil))
	r.Get(route.Resign(), h.confirmResign)
	r.Get(route.Board().Review(), h.review)
	r.Post(route.Start(), h.startRound)
	r.Get(route.End(), h.confirmEnd)
	r.Post(route.End(), h.endRound)
}
