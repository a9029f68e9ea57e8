package bowlingview

import (
	"strconv"
	"strings"

	"strike/internal/bowling"
	"strike/internal/calendar"
	"strike/internal/i18n"
)

// result names the winner of a finished game, or those who tied.
func (v *sheetView) result() string {
	leaders, total := v.sheet.Leaders()
	args := i18n.Args{Name: string(leaders[0]), Names: bowling.JoinNames(leaders), Total: total}
	switch {
	case v.sheet.Len() == 1:
		return v.Format("sheet.solo", args)
	case len(leaders) > 1:
		return v.Format("sheet.tie", args)
	}
	return v.Format("sheet.winner", args)
}

// seriesResult says who leads the series, once it has more than one game.
func (v *sheetView) seriesResult() string {
	series := v.sheet.Series()
	leaders, total := series.Leaders()
	args := i18n.Args{Names: bowling.JoinNames(leaders), Total: total, Count: series.Games()}
	switch {
	case v.sheet.GameNumber() == 1 || leaders == nil:
		return ""
	case v.sheet.Len() == 1:
		return v.Format("series.solo", args)
	case len(leaders) > 1:
		return v.Format("series.tie", args)
	}
	return v.Format("series.leader", args)
}

// scoreLines has a line for each bowler, such as "PJS: G1 187, G2 203, hdcp +20, Total 410".
func (v *sheetView) scoreLines() []string {
	var lines []string
	series := v.sheet.Series()
	for i, row := range series.Rows {
		bowler, scores, standing := v.sheet.Bowler(i), scoreCells(row, series.Summed), v.sheet.Standing(i)
		if standing.Games == 0 && !bowler.Counts() {
			continue
		}
		if !v.sheet.Finished() && bowler.Game.Started() && bowler.Counts() {
			scores = append(scores, strconv.Itoa(standing.Scratch)+"…")
		}
		parts := v.labelledScores(scores, series.Summed)
		if standing.SeriesHandicap != 0 {
			parts = append(parts, v.Text("sheet.handicap")+" "+Signed(standing.SeriesHandicap))
		}
		if len(parts) > 1 {
			parts = append(parts, v.Text("sheet.total")+" "+strconv.Itoa(standing.SeriesTotal()))
		}
		lines = append(lines, strings.TrimSpace(string(row.Name)+": "+strings.Join(parts, ", ")))
	}
	return lines
}

// labelledScores names each game. The first score is that of all the summed games, if there are any.
func (v *sheetView) labelledScores(scores []string, summed int) (parts []string) {
	for i, score := range scores {
		label := v.Format("series.game", i18n.Args{Game: max(summed, 1) + i})
		if i == 0 && summed > 1 {
			label = v.Format("series.games", i18n.Args{Game: summed})
		}
		parts = append(parts, label+" "+score)
	}
	return parts
}

func scoreCells(row bowling.SeriesRow, summedGames int) []string {
	var cells []string
	if summedGames > 0 {
		cells = append(cells, strconv.Itoa(row.SummedPins))
	}
	for _, result := range row.Results {
		if result.Bowled {
			cells = append(cells, strconv.Itoa(int(result.Pins)))
		} else {
			cells = append(cells, "–")
		}
	}
	return cells
}

// resultText is the sheet as a message for a group chat.
func (v *sheetView) resultText(date calendar.Date) string {
	heading := "🎳 " + v.Text("site.bowling")
	if date != 0 {
		heading += " " + date.String()
	}
	lines := append([]string{heading}, v.scoreLines()...)
	if series := v.seriesResult(); series != "" {
		lines = append(lines, "🏆 "+series)
	} else if v.sheet.Finished() && v.sheet.Len() > 1 {
		lines = append(lines, "🏆 "+v.result())
	}
	return strings.Join(lines, "\n")
}
