package bowlingview

import (
	"strconv"

	"strike/internal/bowling"
	"strike/internal/calendar"
	"strike/templates/layout"
)

// picture has each bowler's frames and result.
func (v *sheetView) picture(date calendar.Date) layout.Picture {
	table := layout.Table{Columns: []layout.Column{{Look: layout.LookName}}}
	for frame := range bowling.FrameCount {
		table.Columns = append(table.Columns, layout.Column{Title: strconv.Itoa(frame + 1), Look: layout.LookFrame})
	}
	table.Columns = append(table.Columns, layout.Column{Title: v.Text("sheet.total"), Look: layout.LookDeciding})
	for i, bowler := range v.sheet.Bowlers() {
		if !bowler.Game.Finished() {
			continue
		}
		row, totals, standing := []string{string(bowler.Name)}, bowler.Game.Totals(), v.sheet.Standing(i)
		for frame, balls := range bowler.Game.Frames() {
			row = append(row, balls.Marks()+"\n"+strconv.Itoa(totals[frame]))
		}
		total := strconv.Itoa(standing.Total())
		if standing.Handicap != 0 {
			total += "\n" + v.Text("sheet.handicap") + " " + Signed(standing.Handicap)
		}
		table.Add(append(row, total)...)
	}
	picture := layout.Picture{Title: v.result(), Subtitle: v.Text("site.bowling") + " · " + ScoringName(v.Language, v.sheet.Scoring()), Tables: []layout.Table{table}}
	if date != 0 {
		picture.Subtitle += " · " + date.String()
	}
	if series := v.seriesResult(); series != "" {
		picture.Notes = append([]string{series}, v.scoreLines()...)
	}
	return picture
}
