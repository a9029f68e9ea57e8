package bowlingweb

import (
	"strconv"

	"github.com/labstack/echo/v4"

	"strike/internal/bowling"
	"strike/internal/fault"
	"strike/internal/paths"
	"strike/internal/scorebook"
	"strike/templates/bowlingview"
	"strike/web/respond"
)

var errLaneGame = fault.New(fault.Invalid, "lane-game")

// earlierGame is a bowler's game before the one on the sheet. The bowler counts from 0, and the number from 1.
type earlierGame struct {
	bowler, number int
}

// findEarlier goes by the bowler's name, since another phone may change the order.
func findEarlier(c echo.Context, loaded loadedSheet) (earlierGame, error) {
	sheet := loaded.card.Sheet
	game := earlierGame{sheet.Find(bowling.Name(respond.Field(c, "name"))), respond.Number(c, "game")}
	switch {
	case loaded.followsLineUp():
		return game, errLaneGame
	case !sheet.Earlier(game.bowler, game.number).Bowled:
		return game, bowling.ErrNoSuchGame
	}
	return game, nil
}

func (h sheetHandler) earlierView(c echo.Context, loaded loadedSheet, game earlierGame) *bowlingview.EarlierGame {
	sheet := loaded.card.Sheet
	name := sheet.Bowler(game.bowler).Name
	view := &bowlingview.EarlierGame{
		Page: h.site.Page(c, loaded.paths.EarlierGame(name, game.number), loaded.stamp), Paths: loaded.paths,
		Name: name, Number: game.number, Typed: respond.Field(c, "total"),
	}
	if view.Typed == "" {
		view.Typed = strconv.Itoa(int(sheet.Earlier(game.bowler, game.number).Pins))
	}
	if loaded.room == nil {
		games, _ := loaded.book.gamesFor(loaded.card)
		if entry, held := games.Earlier(loaded.card, game.bowler, game.number); held && entry.HasBalls() {
			view.Balls = paths.GameWith(entry.ID).Page()
		}
	}
	return view
}

func (h sheetHandler) showEarlier(c echo.Context, loaded loadedSheet) error {
	if !loaded.mayScore {
		return respond.Redirect(c, loaded.paths.Page(false))
	}
	game, err := findEarlier(c, loaded)
	if err != nil {
		return respond.Refuse(c, gameView(c, h.site, loaded, nil), err)
	}
	return respond.Show(c, h.earlierView(c, loaded, game))
}

func (h sheetHandler) correctEarlier(c echo.Context, loaded loadedSheet) error {
	game, err := findEarlier(c, loaded)
	if err != nil {
		return respond.Refuse(c, gameView(c, h.site, loaded, nil), err)
	}
	total, err := scorebook.ParseTotal(respond.Field(c, "total"), loaded.card.Sheet.Scoring())
	if err != nil {
		return respond.Refuse(c, h.earlierView(c, loaded, game), respond.AtField("total", err))
	}
	card, err := loaded.card.Restate(game.bowler, game.number, total.Score())
	if err == nil && loaded.room == nil {
		err = loaded.book.restate(loaded.card, game.bowler, game.number, total.Score())
	}
	if err != nil {
		return respond.Refuse(c, h.earlierView(c, loaded, game), err)
	}
	if !loaded.book.behind {
		if _, err := loaded.save(&card); err != nil {
			return err
		}
	}
	return respond.Redirect(c, loaded.paths.Page(false)+paths.SeriesTable)
}
