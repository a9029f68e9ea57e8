package bowlingweb

import (
	"crypto/sha256"
	"strconv"

	"github.com/labstack/echo/v4"

	"strike/internal/cookies"
	"strike/internal/fault"
	"strike/internal/paths"
	"strike/internal/room"
	"strike/internal/scorebook"
	"strike/internal/secret"
	"strike/internal/session"
	"strike/templates/layout"
	"strike/templates/roomview"
	"strike/web/keep"
	"strike/web/respond"
	"strike/web/seats"
)

// LiveSheets keeps sheets in rooms, where several phones score and anyone watches.
type LiveSheets struct {
	site  *respond.Site
	rooms *seats.Rooms
	own   ownSheet
}

// RegisterLive adds the routes of live sheets, other than the room's own page and stream.
func RegisterLive(r respond.Router, site *respond.Site, jar session.Jar, keeper keep.Keeper, rooms *seats.Rooms) LiveSheets {
	l, route := LiveSheets{site, rooms, ownSheet{cookies.Card(jar), keeper}}, paths.AnyRoom
	r.Post(paths.GoLive, sheetHandler{site, l.own.load, l.goneLive}.withForm(l.goLive))
	sheetHandler{site: site, load: l.load}.registerMoves(r, route.Sheet())
	r.Get(route.Scorer(":link"), l.becomeScorer)
	r.Get(route.ReplaceScorer(), l.confirmReplaceScorer)
	r.Post(route.ReplaceScorer(), l.replaceScorer)
	r.Get(paths.FileLive+":code", l.chooseGames)
	r.Post(paths.FileLive+":code", l.fileGames)
	return l
}

// goLive takes its secret from the sealed cookie, which only this browser has. So a second try finds the same room.
func (l LiveSheets) goLive(c echo.Context, loaded loadedSheet) error {
	sum := sha256.Sum256([]byte(l.own.card.Sealed(c.Request())))
	link := secret.Link(sum[:])
	v, err := l.rooms.Create(c, link, room.NewSheet(loaded.card, seats.SeatOf(link), l.site.Now()))
	if err != nil {
		return respond.Refuse(c, gameView(c, l.site, loaded, nil), err)
	}
	if err := l.own.card.Clear(c.Response(), c.Request()); err != nil {
		return err
	}
	if sheet := loaded.card.Sheet; sheet.AnyFinished() || sheet.GameNumber() > 1 {
		// Those games are in the scorebook already.
		if err := l.own.keeper.FollowSheet(c, v.Code); err != nil {
			return err
		}
	}
	return respond.Redirect(c, v.Paths().Page())
}

// goneLive answers a second tap, which finds that the sheet has left.
func (LiveSheets) goneLive(c echo.Context, _ session.Fault) error {
	if last := cookies.LastLiveSheet(c.Request()); last.Code != "" {
		return respond.Redirect(c, paths.RoomWith(last.Code).Page())
	}
	return respond.Redirect(c, paths.SetupLost)
}

func (l LiveSheets) visit(c echo.Context) (seats.Visit, error) {
	v, err := l.rooms.Visit(c)
	if err == nil && v.Kind != room.Sheet {
		return v, echo.ErrNotFound
	}
	return v, err
}

func (l LiveSheets) load(c echo.Context) (loadedSheet, error) {
	v, err := l.visit(c)
	return l.loaded(c, v, v.Frame(false)), err
}

func (l LiveSheets) loaded(c echo.Context, v seats.Visit, frame *roomview.Room) loadedSheet {
	stampOf := func(v seats.Visit) session.Stamp { return session.Stamp(strconv.Itoa(v.Sheet.Moves.Count)) }
	check := func(v seats.Visit) error {
		if !v.Scores() {
			return fault.ErrWatching
		}
		return seats.CheckStamp(c, v.Sheet.Moves, v.Sheet.Moves.Count)
	}
	save := func(card *scorebook.Card) (session.Stamp, error) {
		saved, err := l.rooms.Move(c, func(v seats.Visit) (room.Room, error) {
			err := check(v) // Another phone may have been quicker.
			v.Sheet = v.Sheet.With(card.Within(room.MaxCardSize), seats.PostedMove(c))
			return v.Room.Room, err
		})
		*card, frame.Room, frame.Revision = saved.Sheet.Card, saved.Room.Room, saved.Revision
		return stampOf(saved), err
	}
	return loadedSheet{
		card: v.Sheet.Card, paths: v.Paths().Sheet(), stamp: stampOf(v), mayScore: frame.ScorerLink != "", room: frame,
		check: func() error { return check(v) }, save: save, book: &visitorsBook{c: c, keeper: l.own.keeper},
	}
}

// View builds the screen of a live sheet.
func (l LiveSheets) View(c echo.Context, v seats.Visit, frame *roomview.Room) layout.GameView {
	view := gameView(c, l.site, l.loaded(c, v, frame), nil)
	if frame.Wall {
		view.Path = frame.Address()
	}
	return view
}

// becomeScorer only gives the browser the secret, so a link's preview changes nothing.
func (l LiveSheets) becomeScorer(c echo.Context) error {
	v, err := l.visit(c)
	if err != nil {
		return err
	}
	link, err := secret.ParseLink(c.Param("link"))
	switch {
	case err != nil:
		return fault.ErrDamagedLink
	case seats.SeatOf(link) != v.Sheet.Scorer:
		return fault.ErrReplacedLink
	}
	if err := l.rooms.Hold(c, v, link); err != nil {
		return err
	}
	return respond.Redirect(c, v.Paths().Page())
}

func (l LiveSheets) confirmReplaceScorer(c echo.Context) error {
	v, err := l.visit(c)
	if err != nil {
		return err
	}
	if !v.Scores() || !v.Sheet.Closes.IsZero() {
		return respond.Redirect(c, v.Paths().Page())
	}
	page := l.site.Page(c, v.Paths().ReplaceScorer(), "")
	return respond.Show(c, page.Ask(layout.Bowling, "live.relink", page.Path, v.Paths().Page(), respond.NewLinkField()))
}

func (l LiveSheets) replaceScorer(c echo.Context) error {
	link := respond.PostedLink(c)
	v, err := l.rooms.Move(c, func(v seats.Visit) (room.Room, error) {
		// Sent twice, the form may come with the secret that it has replaced. A lane's secret is its night's to give.
		if !v.Sheet.Closes.IsZero() || !v.Scores() && (v.Kind != room.Sheet || v.Sheet.Scorer != seats.SeatOf(link)) {
			return v.Room.Room, fault.ErrReplacedLink
		}
		v.Sheet.Scorer = seats.SeatOf(link)
		return v.Room.Room, nil
	})
	if err == nil {
		err = l.rooms.Hold(c, v, link)
	}
	if err != nil {
		return err
	}
	return respond.Redirect(c, v.Paths().Page()+"#invite")
}
