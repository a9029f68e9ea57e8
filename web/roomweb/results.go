package roomweb

import (
	"bytes"
	"net/http"
	"slices"
	"strconv"

	"github.com/labstack/echo/v4"

	"strike/internal/gamefile"
	"strike/internal/i18n"
	"strike/internal/race"
	"strike/internal/room"
)

func (h handler) downloadResults(c echo.Context) error {
	v, err := h.rooms.Visit(c)
	if err == nil && !v.Runs(v.Me().ID) {
		err = room.ErrNotHost
	}
	if err != nil {
		return h.answer(c, v, err)
	}
	var file bytes.Buffer
	titles, rows := results(h.site.Language(c), v.Room.Room)
	if err := gamefile.WritePlain(&file, titles, rows); err != nil {
		return err
	}
	header := c.Response().Header()
	header.Set(echo.HeaderCacheControl, "no-store")
	header.Set(echo.HeaderContentDisposition, `attachment; filename="strike-race-`+string(v.Code)+`.csv"`)
	return c.Blob(http.StatusOK, "text/csv; charset=utf-8", file.Bytes())
}

// results has a row for each player, and three columns for each finished round that is kept. Only solving it earns a place.
func results(language *i18n.Language, r room.Room) (titles []string, rows [][]string) {
	first, last := max(1, r.Round()-race.KeptRounds+1), r.Race.Finished()
	titles = []string{language.Text("race.column-place"), language.Text("race.column-name"), language.Text("race.column-points")}
	for round := first; round <= last; round++ {
		titles = append(titles, language.Count("race.round-place", round), language.Count("race.round-guesses", round), language.Count("race.round-points", round))
	}
	for _, e := range slices.SortedStableFunc(slices.Values(r.Entrants()), room.ByPlace) {
		row := []string{strconv.Itoa(e.Place), string(e.Member.Name), strconv.Itoa(e.Points)}
		for round := first; round <= last; round++ {
			switch result := r.Race.Result(e.Standing, round); {
			case result.Rank == 0:
				row = append(row, "", "", "")
			case result.Points == 0:
				row = append(row, "", strconv.Itoa(result.Guesses), "0")
			default:
				row = append(row, strconv.Itoa(result.Rank), strconv.Itoa(result.Guesses), strconv.Itoa(result.Points))
			}
		}
		rows = append(rows, row)
	}
	return titles, rows
}
