package bowlingweb

import (
	"errors"
	"slices"

	"github.com/labstack/echo/v4"

	"strike/internal/fault"
	"strike/internal/paths"
	"strike/internal/scorebook"
	"strike/templates/layout"
	"strike/templates/roomview"
	"strike/web/keep"
	"strike/web/respond"
	"strike/web/seats"
)

var errNoneChosen = fault.New(fault.Invalid, "none-chosen")

func (l LiveSheets) filingView(c echo.Context, v seats.Visit, book keep.Book) (*roomview.Filing, error) {
	games, err := book.ForCard(v.Sheet.Card)
	cards := scorebook.Revised(v.Sheet.Cards())
	games = games.CatchUp(cards)
	view := &roomview.Filing{Page: l.site.Page(c, paths.FileLive+string(v.Code), ""), Back: v.Paths().Page(), Chosen: respond.Fields(c, "game")}
	for _, card := range cards {
		for _, bowler := range card.Sheet.Bowlers() {
			if bowler.Game.Finished() {
				view.Games = append(view.Games, roomview.FinishedGame{Card: card, Bowler: bowler, Filed: games.Holds(card, bowler)})
			}
		}
	}
	return view, err
}

func (l LiveSheets) openBoth(c echo.Context) (seats.Visit, keep.Book, error) {
	v, err := l.visit(c)
	if err != nil {
		return v, nil, err
	}
	book, err := l.own.keeper.OpenBook(c)
	return v, book, err
}

func (l LiveSheets) chooseGames(c echo.Context) error {
	v, book, err := l.openBoth(c)
	if err != nil {
		return err
	}
	view, err := l.filingView(c, v, book)
	if err == nil {
		err = keep.CatchUpWith(book, scorebook.Revised(v.Sheet.Cards()))
	}
	if err != nil {
		return respond.Refuse(c, view, err)
	}
	if respond.Field(c, "done") != "" {
		view.Notice = layout.Notice{Code: "filed", Text: view.Text("live.filed")}
	}
	return respond.Show(c, view)
}

func (l LiveSheets) fileGames(c echo.Context) error {
	v, book, err := l.openBoth(c)
	if err != nil {
		return err
	}
	view, err := l.filingView(c, v, book)
	chosen := slices.DeleteFunc(slices.Clone(view.Games), func(game roomview.FinishedGame) bool { return !slices.Contains(view.Chosen, game.Key()) })
	if err == nil && len(chosen) == 0 {
		err = errNoneChosen
	}
	if err == nil {
		err = book.ChangeForCard(v.Sheet.Card, func(games scorebook.Book) (scorebook.Book, error) {
			games = games.CatchUp(scorebook.Revised(v.Sheet.Cards()))
			before := games
			for _, game := range chosen {
				if !before.Holds(game.Card, game.Bowler) {
					games = games.File(game.Card, game.Bowler)
				}
			}
			return games, nil
		})
	}
	if err == nil {
		err = l.own.keeper.FollowSheet(c, v.Code)
	}
	if err != nil {
		view.BookFull = errors.Is(err, fault.ErrBookFull)
		return respond.Refuse(c, view, err)
	}
	return respond.Redirect(c, view.Path+"?done=1")
}
