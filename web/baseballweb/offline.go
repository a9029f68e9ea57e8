package baseballweb

import (
	"strings"

	"github.com/labstack/echo/v4"

	"strike/internal/baseball"
	"strike/internal/paths"
	"strike/internal/record"
	"strike/templates/baseballview"
	"strike/web/respond"
)

func (f freePlay) showOffline(c echo.Context) error {
	return respond.Show(c, &baseballview.Offline{Page: f.site.Page(c, paths.OfflineGame, "")})
}

// countOffline takes a run of games that the browser played by itself. The run is a source
// of its own, so it counts once however often it is sent, and a longer one replaces it.
func (f freePlay) countOffline(c echo.Context) error {
	run, err := parseRun(c)
	if err != nil {
		return err
	}
	if _, err := f.keeper.CountGame(c, func(r record.Record) record.Record { return r.Merge(run) }); err != nil {
		return err
	}
	return respond.Redirect(c, paths.Stats)
}

// parseRun reads each game as its variant and the guesses that it was won in, or 0 if it was lost: "3 of 1-9:6".
func parseRun(c echo.Context) (run record.Record, _ error) {
	source := respond.Number(c, "source")
	for _, game := range respond.Fields(c, "game") {
		name, guesses, _ := strings.Cut(game, ":")
		digits, span, _ := strings.Cut(name, " of ")
		variant, err := baseball.FindVariant(digits, span)
		wonIn := respond.WholeNumber(guesses)
		if err != nil || wonIn < 0 || wonIn > baseball.GuessLimit || source < 0 || source >= record.Sources {
			return run, echo.ErrBadRequest
		}
		run = run.AddUnaided(variant, record.WonIn(wonIn), record.Source(source))
	}
	return run, nil
}
