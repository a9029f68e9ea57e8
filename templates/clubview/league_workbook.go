package clubview

import (
	"slices"
	"strconv"

	"strike/internal/gamefile"
	"strike/internal/league"
	"strike/internal/table"
)

// tab has text in its first columns, and figures in the rest.
func (p *LeaguePage) tab(name string, texts, figures []string, rows [][]string) table.Written {
	var headings []table.Heading
	for _, column := range texts {
		headings = append(headings, table.Heading{Title: p.Text("league." + column), Width: 22})
	}
	for _, column := range figures {
		headings = append(headings, table.Heading{Title: p.Text("league." + column), Kind: table.Number, Width: 10})
	}
	return table.Written{Name: p.Text("league.tab-" + name), Headings: headings, Rows: slices.Values(rows)}
}

// Tabs is the league as a workbook.
func (p *LeaguePage) Tabs() []table.Written {
	sheet, results := p.League.Sheet(p.League.LatestWeek()), p.League.Results(p.League.Matches)
	var standings, matches, bowlers, highs [][]string
	for _, s := range sheet.Standings {
		standings = append(standings, append([]string{string(s.Name), strconv.Itoa(s.Rank)}, standingCells(s)...))
	}
	for _, r := range results {
		row := []string{p.weekName(r.Week) + " · " + r.Week.String(), lanePair(r.Match), p.sideName(r.Match, 0), p.sideName(r.Match, 1), p.status(r)}
		if r.Counts {
			row = append(row, r.Sides[0].Won.String(), r.Sides[1].Won.String())
		}
		matches = append(matches, row)
	}
	for _, record := range sheet.Bowlers {
		bowlers = append(bowlers, append([]string{p.teamName(record.Team), string(record.Name)}, p.bowlerCells(record)...))
	}
	for i, best := range []league.Highs{sheet.BowlerHighs, sheet.TeamHighs} {
		for _, list := range p.highLists(best) {
			for _, high := range list.top {
				kind := p.Text([]string{"league.bowler-highs", "league.team-highs"}[i]) + ": " + p.Text("league.high-"+list.kind)
				highs = append(highs, []string{kind, string(high.Name), strconv.Itoa(high.Pins)})
			}
		}
	}
	return []table.Written{
		p.tab("standings", []string{"team"}, append([]string{"rank"}, standingColumns()...), standings),
		p.tab("matches", []string{"which-week", "which-lanes", "team", "against", "note"}, []string{"won", "opponent-won"}, matches),
		p.tab("bowlers", []string{"team", "name"}, p.bowlerColumns(), bowlers),
		p.tab("highs", []string{"kind", "name"}, []string{"best"}, highs),
		p.scoresTab(results),
	}
}

// scoresTab can be imported again, so its words are the same in every language.
func (p *LeaguePage) scoresTab(results []league.Result) table.Written {
	headings := []table.Heading{
		{Title: "Date", Kind: table.Day, Width: 12}, {Title: "Match", Kind: table.Number, Width: 7}, {Title: "Team", Width: 22},
		{Title: "Bowler", Width: 22}, {Title: "Average", Kind: table.Number, Width: 9},
	}
	for game := range p.League.Rules().Games {
		headings = append(headings, table.Heading{Title: "Game" + strconv.Itoa(game+1), Kind: table.Number, Width: 8})
	}
	var rows [][]string
	for number, r := range results {
		for _, side := range sides(r.Match) {
			for _, row := range r.Sides[side].Rows {
				if p.League.HasScores(r.Match) {
					rows = append(rows, append([]string{gamefile.DayNumber(r.Date), strconv.Itoa(number + 1), p.sideName(r.Match, side)}, scoreCells(row, p.League.Rules().Games)...))
				}
			}
		}
	}
	return table.Written{Name: "Scores", Headings: headings, Rows: slices.Values(rows)}
}

func scoreCells(row league.Row, games int) []string {
	if row.Name == "" {
		return []string{"Vacant"}
	}
	cells := []string{string(row.Name), ""}
	if row.Average.Known && !row.IsNew {
		cells[1] = strconv.Itoa(row.Average.Pins)
	}
	for _, box := range row.Boxes[:games] {
		cells = append(cells, [...]string{league.Bowled: strconv.Itoa(box.Pins), league.Absent: "ABS"}[box.Kind])
	}
	return cells
}
