package web

import (
	"net/http"

	"github.com/labstack/echo/v4"

	"strike/internal/bowling"
	"strike/internal/i18n"
	"strike/internal/scorebook"
	"strike/templates"
)

// lane is a bowling sheet in play.
type lane struct {
	*site
	cookies *cookies
}

// turn is one request at the lane: the card that it found, and the screen that it will answer with.
type turn struct {
	echo.Context
	card scorebook.Card
	view templates.Bowling
}

type turnHandler func(*turn) error

func (l lane) routes(r router) {
	r.get("/bowling", l.withCard(l.show))
	r.get("/bowling/correct", l.withCard(l.askForCorrection))
	r.get("/bowling/restart", l.withCard(l.askToRestart))
	r.get("/bowling/share", l.withCard(func(t *turn) error { return redirect(t, templates.SheetPath(t.card.Sheet)) }))
	r.post("/bowling/ball", l.withCard(l.roll))
	r.post("/bowling/undo", l.withCard(l.undo))
	r.post("/bowling/correct", l.withCard(l.correct))
	r.post("/bowling/restart", l.withCard(l.restart))
	r.post("/bowling/file", l.withCard(l.fileAll))
}

// withCard opens the card, and lets a post through only if its form is up to
// date. Without a card, it asks who is bowling.
func (l lane) withCard(next turnHandler) echo.HandlerFunc {
	return func(c echo.Context) error {
		held, posted := l.cookies.card.Load(c.Request()), c.Request().Method == http.MethodPost
		page := bind(l.page(c, "/bowling"), held)
		if !held.Found() {
			return askForBowlers(c, page, posted)
		}
		t := &turn{c, held.Value, templates.Bowling{Page: page, Sheet: held.Value.Sheet, Deck: field(c, "deck") != ""}}
		t.view.Path = t.view.Address(t.view.Deck)
		if err := checkStamp(c, held.Stamp); posted && err != nil {
			return l.refuse(t, err, bowling.Rack{})
		}
		return next(t)
	}
}

func askForBowlers(c echo.Context, page templates.Page, posted bool) error {
	view := templates.Setup{Page: page, SetupForm: blankSetup()}
	switch {
	case !posted:
		return render(c, http.StatusOK, view.Screen())
	case fromHTMX(c):
		// The form cannot take the place of a game, so the page has to be fetched whole.
		return redirect(c, "/bowling/new?lost=1")
	}
	return refusal{err: errNoCookie}.answer(c, &view)
}

func (l lane) show(t *turn) error {
	t.view.Filing = l.filing(t, t.card)
	return render(t, http.StatusOK, t.view.Screen())
}

func (l lane) refuse(t *turn, err error, rack bowling.Rack) error {
	t.view.Filing = l.filing(t, t.card)
	return refusal{err: err, args: i18n.Args{Count: int(rack.Standing)}}.answer(t, &t.view)
}

// postedBall reads the keypad or the pin deck. With no pin ticked, a browser sends no standing field.
func postedBall(c echo.Context, rack bowling.Rack) (bowling.Ball, error) {
	standing := fields(c, "standing")
	if field(c, "entry") != "leave" && len(standing) == 0 {
		return rack.Read(field(c, "pins"))
	}
	leave, err := bowling.ParseLeave(standing)
	if err != nil {
		return bowling.Ball{}, err
	}
	return rack.Leaving(leave)
}

func (l lane) roll(t *turn) error {
	sheet := t.card.Sheet
	up, playing := sheet.Up()
	if !playing {
		return l.refuse(t, bowling.ErrFinished, bowling.Rack{})
	}
	rack := sheet.Rack(up)
	ball, err := postedBall(t, rack)
	if err == nil {
		sheet, err = sheet.Roll(ball)
	}
	if err != nil {
		return l.refuse(t, err, rack)
	}
	t.view.Rolled = &up
	return l.record(t, sheet)
}

func (l lane) undo(t *turn) error {
	sheet, err := t.card.Sheet.Undo()
	if err != nil {
		return l.refuse(t, err, bowling.Rack{})
	}
	return l.record(t, sheet)
}

// chooseBox points the view at the box that the request names, if that holds a ball.
func (t *turn) chooseBox() (bowling.Box, bool) {
	box, ok := templates.ParseBox(field(t, "box"))
	if !ok || !t.card.Sheet.Filled(box) {
		return box, false
	}
	t.view.Correcting, t.view.Deck = &box, t.view.Deck || field(t, "entry") == "leave"
	t.view.Path = t.view.Address(t.view.Deck)
	return box, true
}

func (l lane) askForCorrection(t *turn) error {
	if _, ok := t.chooseBox(); !ok {
		return redirect(t, "/bowling")
	}
	return render(t, http.StatusOK, t.view.Screen())
}

func (l lane) correct(t *turn) error {
	box, ok := t.chooseBox()
	if !ok {
		return l.refuse(t, bowling.ErrNoSuchBall, bowling.Rack{})
	}
	sheet, rack := t.card.Sheet, t.card.Sheet.Rack(box)
	ball, err := postedBall(t, rack)
	if err == nil {
		sheet, err = sheet.Correct(box, ball)
	}
	if err != nil {
		return l.refuse(t, err, rack)
	}
	t.view.Correcting = nil
	return l.record(t, sheet)
}

func (l lane) askToRestart(t *turn) error {
	loss := l.loss(t, t.card)
	if loss == "" {
		return redirect(t, "/bowling")
	}
	page := t.view.Page
	page.Path = "/bowling/restart"
	return render(t, http.StatusOK, templates.Confirm{
		Page: page, Question: page.Text("restart.question"), Detail: page.Text(loss), Yes: page.Text("restart.yes"),
		Action: page.Path, Back: "/bowling", Fields: []templates.Field{{Name: "confirm", Value: "yes"}},
	}.Screen())
}

func (l lane) restart(t *turn) error {
	if field(t, "confirm") == "" && l.loss(t, t.card) != "" {
		return redirect(t, "/bowling/restart")
	}
	t.card = newCard(t.card.Sheet.Restart())
	return l.record(t, t.card.Sheet)
}

func newCard(sheet bowling.Sheet) scorebook.Card {
	return scorebook.Card{ID: scorebook.CardID(randomBelow(scorebook.CardIDs)), Sheet: sheet}
}

// record stores the sheet that a move made, files what that finished, and answers.
func (l lane) record(t *turn, sheet bowling.Sheet) error {
	changed := sheet.ChangedResults(t.card.Sheet)
	t.card.Sheet, t.view.Sheet = sheet, sheet
	if len(changed) > 0 && t.card.Date == 0 {
		t.card.Date = l.today(t)
	}
	var err error
	if t.view.Stamp, err = l.cookies.card.Save(t.Response(), t.Request(), t.card); err != nil {
		return err
	}
	if len(changed) == 0 {
		t.view.Filing = l.filing(t, t.card)
	} else if t.view.Filing, err = l.file(t, changed); err != nil {
		return err
	}
	t.view.Path = t.view.Address(t.view.Deck)
	return moved(t, t.view.Path+"#now", t.view.Screen())
}
