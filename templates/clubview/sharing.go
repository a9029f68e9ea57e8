package clubview

import (
	"slices"
	"strconv"
	"strings"

	"strike/internal/i18n"
	"strike/templates/layout"
)

// picturedPeople is the most that a night's picture has room for.
const picturedPeople = 40

func bowled(lines []line) []line {
	return slices.DeleteFunc(lines, func(l line) bool { return l.Played == 0 })
}

// labelled is a line for a chat: the figure that ranks, and then those that it comes from, each under its name.
func labelled(l line, figures []figure) string {
	var deciding string
	var rest []string
	for _, f := range figures {
		if text := f.text(l); f.kind == decidingFigure && text != "" {
			deciding = f.title + " " + text
		} else if text != "" && (f.kind != minorFigure || !l.isTeam) {
			rest = append(rest, f.title+" "+text)
		}
	}
	return strings.TrimSpace(strconv.Itoa(l.rank)+". "+l.name+": "+deciding) + " (" + strings.Join(rest, ", ") + ")"
}

func (v *Standings) notes() (notes []string) {
	if len(v.Standings.Teams) > 0 && (v.Standings.PerGame || v.Night.Settings.Blind > 0) {
		notes = append(notes, v.teamRule())
	}
	for _, a := range v.awards() {
		notes = append(notes, "★ "+a.title+": "+a.names+" "+a.pins)
	}
	return notes
}

// text is the standings for a chat, whose letters differ in width and would not line up as a table.
func (v *Standings) text() string {
	lines := []string{"🎳 " + v.Club.Name + " " + v.Night.Date.String(), ""}
	for i, table := range [][]line{bowled(v.people()), bowled(v.teams())} {
		figures := slices.DeleteFunc(v.figures(i == 1), func(f figure) bool { return f.title == v.Text("night.scratch") })
		for _, l := range table {
			lines = append(lines, labelled(l, figures))
		}
		if len(table) > 0 {
			lines = append(lines, "")
		}
	}
	return strings.TrimSpace(strings.Join(append(lines, v.notes()...), "\n"))
}

func (v *Standings) picture() layout.Picture {
	picture := layout.Picture{Title: v.Club.Name, Subtitle: strings.TrimSuffix(v.Night.Date.String()+" · "+v.rules(), " · "), Notes: v.notes()}
	people := bowled(v.people())
	if len(people) > picturedPeople {
		picture.Notes = append(picture.Notes, v.Format("share.first-of", i18n.Args{Count: picturedPeople, Total: len(people)}))
	}
	for i, lines := range [][]line{people[:min(len(people), picturedPeople)], bowled(v.teams())} {
		figures := slices.DeleteFunc(v.figures(i == 1), func(f figure) bool { return f.kind == minorFigure })
		table := layout.Table{Columns: []layout.Column{{Look: layout.LookFigure}, {Look: layout.LookName}}}
		for _, cells := range v.cells(lines, figures, "")[1:] {
			table.Add(cells...)
		}
		for _, f := range figures {
			column := layout.Column{Title: f.title, Look: layout.LookFigure}
			if f.kind == decidingFigure {
				column.Look = layout.LookDeciding
			}
			table.Columns = append(table.Columns, column)
		}
		if len(lines) > 0 {
			picture.Tables = append(picture.Tables, table)
		}
	}
	return picture
}

// summary is what a link to the night previews.
func (v *Standings) summary() string {
	if v.League != nil {
		return v.Text("league.night-summary")
	}
	return strings.TrimSpace(v.Count("night.summary", len(v.Night.Entrants)) + " " + v.news())
}

func (v *LeagueSheet) resultLines() (lines []string) {
	for _, r := range v.Sheet.Results {
		if r.Counts {
			lines = append(lines, strings.TrimSpace(v.sideName(r.Match, 0)+"  "+pointsText(r)+"  "+v.sideName(r.Match, 1)+"   "+v.status(r)))
		}
	}
	return lines
}

func (v *LeagueSheet) text() string {
	lines := []string{"🎳 " + v.Club.Name + " " + v.League.Season.Name + " · " + v.title(), ""}
	for _, s := range v.Sheet.Standings {
		args := i18n.Args{Place: s.Rank, Name: string(s.Name), Cell: s.Won.String(), Clash: s.Lost.String(), Total: s.Total}
		lines = append(lines, v.Format("league.standing", args))
	}
	return strings.Join(slices.Concat(lines, []string{"", v.Text("league.results")}, v.resultLines()), "\n")
}

func (v *LeagueSheet) picture() layout.Picture {
	table := layout.Table{Columns: []layout.Column{{Look: layout.LookFigure}, {Look: layout.LookName}}}
	for _, column := range standingColumns() {
		table.Columns = append(table.Columns, layout.Column{Title: v.Text("league." + column), Look: layout.LookFigure})
	}
	table.Columns[2].Look = layout.LookDeciding
	for _, s := range v.Sheet.Standings {
		table.Add(append([]string{strconv.Itoa(s.Rank), string(s.Name)}, standingCells(s)...)...)
	}
	return layout.Picture{Title: v.Club.Name, Subtitle: v.League.Season.Name + " · " + v.title(), Tables: []layout.Table{table}, Notes: v.resultLines()}
}

// summary is what a link to the club previews.
func (v *Season) summary() string {
	if v.League != nil {
		return v.Format("league.summary", i18n.Args{Name: v.Season.Name, Cell: v.League.title()})
	}
	return v.Format("season.summary", i18n.Args{Name: v.title()})
}
