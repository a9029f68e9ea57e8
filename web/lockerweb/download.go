package lockerweb

import (
	"archive/zip"
	"encoding/csv"
	"errors"
	"io"
	"strconv"

	"github.com/labstack/echo/v4"

	"strike/internal/baseball"
	"strike/internal/calendar"
	"strike/internal/gamefile"
	"strike/internal/paths"
	"strike/internal/record"
	"strike/web/respond"
)

func (h handler) download(c echo.Context, held heldLocker) error {
	today := h.site.Today(c)
	return h.files.Download(c, "strike-locker-"+today.String()+".zip", "application/zip", func(w io.Writer) error {
		book, err := h.store.ReadBook(c.Request().Context(), held.Book)
		if err != nil {
			return err
		}
		archive := zip.NewWriter(w)
		add := func(name string, write func(io.Writer) error) error {
			return respond.AddToZip(archive, name, h.site.LocalTime(c), write)
		}
		return errors.Join(
			add("scorebook.csv", func(w io.Writer) error { return gamefile.WriteCSV(w, book.Entries()) }),
			add("baseball.csv", func(w io.Writer) error { return writeTallies(w, held.Record, today) }),
			add("baseball-restore-link.txt", func(w io.Writer) error {
				_, err := io.WriteString(w, h.site.Page(c, "", "").Origin+paths.SavedStats(held.Record.Code())+"\r\n")
				return err
			}),
			archive.Close(),
		)
	})
}

// writeTallies is for people to read. Strike reads statistics back from their link.
func writeTallies(w io.Writer, statistics record.Record, today calendar.Date) error {
	rows := [][]string{{"version", "game", "lost", "streak", "best streak", "guesses in wins"}}
	for guesses := 1; guesses <= record.Bars; guesses++ {
		rows[0] = append(rows[0], "won in "+strconv.Itoa(guesses))
	}
	rows[0][len(rows[0])-1] += " or more"
	add := func(game string, tally record.Tally) {
		row := []string{"1", game}
		for _, count := range append([]int{tally.Lost, tally.Streak, tally.BestStreak, tally.Guesses}, tally.Wins[:]...) {
			row = append(row, strconv.Itoa(count))
		}
		rows = append(rows, row)
	}
	add("daily", statistics.Daily(today))
	add("archive", statistics.Archive())
	for variant := range baseball.Variant(baseball.VariantCount) {
		add(variant.String(), statistics.Unaided(variant))
		add(variant.String()+" hinted", statistics.Hinted(variant))
	}
	return csv.NewWriter(w).WriteAll(rows)
}
