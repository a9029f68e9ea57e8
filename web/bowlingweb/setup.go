package bowlingweb

import (
	"net/http"

	"github.com/labstack/echo/v4"

	"strike/internal/bowling"
	"strike/internal/cookies"
	"strike/internal/fault"
	"strike/internal/paths"
	"strike/internal/scorebook"
	"strike/internal/session"
	"strike/templates/bowlingview"
	"strike/templates/layout"
	"strike/web/respond"
)

// setupHandler starts the player's own sheet: with new bowlers, or from a written line.
type setupHandler struct {
	site *respond.Site
	own  ownSheet
}

func (h setupHandler) register(r respond.Router) {
	r.Get(paths.Setup, h.show)
	r.Post(paths.Setup, h.replacing(h.start))
	r.Post(paths.RestoreSheet, h.replacing(h.restore))
}

// withoutSheet offers to start one.
func (h setupHandler) withoutSheet(c echo.Context, lost session.Fault) error {
	names := (&visitorsBook{c: c, keeper: h.own.keeper}).nameChoices(bowling.Sheet{})
	view := &bowlingview.Setup{Page: h.site.GamePage(c, paths.Bowling, "", lost), SetupForm: setupOf(bowling.Sheet{}), Names: names}
	view.LastLive, view.Details = cookies.LastLiveSheet(c.Request()), names.LastDetails
	switch {
	case c.Request().Method != http.MethodPost:
		return respond.Show(c, view)
	case respond.FromScript(c):
		// The form cannot take the place of a game, so the page has to be fetched whole.
		return respond.Redirect(c, paths.SetupLost)
	}
	return respond.Refuse(c, view, fault.ErrNoCookie)
}

// view draws the form in front of the sheet that it would replace.
func (h setupHandler) view(c echo.Context, current loadedSheet, form bowlingview.SetupForm) *bowlingview.Setup {
	path := paths.Setup
	if form.Line != "" {
		path += paths.LineQuery(form.Line, form.Scoring)
	}
	var onSheet []bowling.Name
	for _, bowler := range current.card.Sheet.Bowlers() {
		onSheet = append(onSheet, bowler.Name)
	}
	return &bowlingview.Setup{
		Names: current.book.nameChoices(bowling.Sheet{}, onSheet...), Known: knownBowlers(current.card.Sheet), Confirmed: respond.Field(c, "confirm") != "",
		Page: h.site.GamePage(c, path, current.stamp, current.fault), SetupForm: form, Loss: current.loss(), EndsSeries: current.card.Sheet.GameNumber() > 1,
	}
}

func (h setupHandler) show(c echo.Context) error {
	current, err := h.own.load(c)
	if err != nil {
		return err
	}
	form := setupOf(current.card.Sheet)
	form.Details = current.card.Details
	if form.Line = respond.Field(c, "line"); form.Line != "" {
		form.Scoring, _ = bowling.ParseScoring(respond.Field(c, "scoring"))
	}
	view := h.view(c, current, form)
	if respond.Field(c, "lost") != "" {
		view.Notice = layout.Notice{Code: "lost", Text: view.Text("error.no-cookie")}
	}
	return respond.Show(c, view)
}

// replacing lets a post through if its form is up to date, or there is no sheet to lose.
func (h setupHandler) replacing(next sheetFunc) echo.HandlerFunc {
	return func(c echo.Context) error {
		current, err := h.own.load(c)
		if err != nil {
			return err
		}
		if err := respond.CheckStamp(c, current.stamp); err != nil && current.stamp != "" {
			return respond.Refuse(c, gameView(c, h.site, current, nil), err)
		}
		return next(c, current)
	}
}

func (h setupHandler) start(c echo.Context, current loadedSheet) error {
	var sheet bowling.Sheet
	form, err := parseSetup(c, knownBowlers(current.card.Sheet))
	if err == nil {
		sheet, err = sheetOf(form, takesFullNames(c))
	}
	if err == nil && current.loss() != scorebook.NoLoss && respond.Field(c, "confirm") == "" {
		err = fault.ErrUnconfirmed
	}
	if err != nil {
		return respond.Refuse(c, h.view(c, current, form), err)
	}
	rememberFullNames(c)
	card := scorebook.Card{ID: newCardID(), Sheet: sheet, Details: form.Details}
	if card.Details[scorebook.Ball] != "" {
		card.BallOwner = sheet.Bowler(0).Name
	}
	return h.replace(c, current, card)
}

// restore brings back a sheet that the browser kept when two windows went different ways with it.
func (h setupHandler) restore(c echo.Context, current loadedSheet) error {
	card, err := scorebook.ParseCard(respond.Field(c, "sheet"))
	if err != nil || card.Date != 0 && scorebook.CheckDate(card.Date, h.site.Today(c)) != nil {
		return echo.ErrBadRequest
	}
	// With nothing filed yet, it becomes a card of its own, so that its games do not replace the other window's.
	if card.Date == 0 {
		card.ID = newCardID()
	}
	return h.replace(c, current, card)
}

func (h setupHandler) replace(c echo.Context, current loadedSheet, card scorebook.Card) (err error) {
	if current.stamp, err = current.save(&card); err != nil {
		return err
	}
	current.card = card
	return respond.AfterMove(c, paths.Bowling, gameView(c, h.site, current, nil))
}
