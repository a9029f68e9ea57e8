package clubview

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"strike/internal/bowling"
	"strike/internal/club"
	"strike/internal/i18n"
	"strike/internal/table"
	"strike/templates/bowlingview"
	"strike/templates/layout"
)

// Standings is a night's result so far.
type Standings struct {
	Page
	Night     club.Night
	Standings club.Standings
	// Events is the stream that tells of changes after this Revision.
	Events   string
	Revision int64
	Wall     bool
	// Lane is that of a visitor who came from its page, or 0.
	Lane        int
	LaneAddress string
	// Arrived is those whom the organiser has just added.
	Arrived []club.Entrant
	HasBill bool
	// League is set on a night of one.
	League *LeaguePage
}

// line is a person's or a team's row, whichever way it is shown.
type line struct {
	club.Tally
	rank            int
	name            string
	games           []int
	isTeam, isGuest bool
	// handicap is a person's for each game, and blinds a team's number of blind scores.
	handicap, blinds int
}

// figure is a column after the name. Its text is empty where there is nothing to show.
type figure struct {
	title, kind string
	text        func(line) string
}

// The kinds of figure. The deciding one is that which ranks, and a minor one makes room for it on a phone.
const (
	gameFigure     = "game"
	detailFigure   = "detail"
	minorFigure    = "detail minor"
	decidingFigure = "deciding"
)

func (v *Standings) people() (lines []line) {
	for _, row := range v.Standings.Rows {
		l := line{Tally: row.Tally, rank: row.Rank, name: string(row.Name), isGuest: row.Member == 0, handicap: v.Night.Settings.HandicapOf(row.Profile)}
		for box := range v.Night.Boxes() {
			l.games = append(l.games, row.Game(box).Score())
		}
		lines = append(lines, l)
	}
	return lines
}

func (v *Standings) teams() (lines []line) {
	for _, team := range v.Standings.Teams {
		lines = append(lines, line{Tally: team.Tally, rank: team.Rank, name: v.Count("night.team", team.Team), games: team.Games, isTeam: true, blinds: team.Blinds})
	}
	return lines
}

func (l line) rankText() string { return layout.IfAny(l.Played, strconv.Itoa(l.rank)) }

// handicapText is the pins given so far or, before a person's first game, those for each.
func (l line) handicapText() string {
	switch {
	case l.Played > 0:
		return strconv.Itoa(l.Handicap)
	case l.isTeam:
		return ""
	}
	return bowlingview.Signed(l.handicap)
}

// figures leaves out those that would repeat another.
func (v *Standings) figures(ofTeams bool) (figures []figure) {
	settings := v.Night.Settings
	over := settings.OverAverage || ofTeams && settings.TeamsOver
	add := func(id, kind string, text func(line) string) {
		figures = append(figures, figure{v.Text(id), kind, func(l line) string {
			if l.Played == 0 {
				return ""
			}
			return text(l)
		}})
	}
	for box := range v.Night.Boxes() {
		figures = append(figures, figure{gameName(box), gameFigure, func(l line) string { return blankIfZero(l.games[box]) }})
	}
	if settings.Handicap != club.NoHandicap {
		add("night.scratch", minorFigure, func(l line) string { return strconv.Itoa(l.Scratch) })
		figures = append(figures, figure{v.Text("night.handicap"), detailFigure, line.handicapText})
	}
	add("night.total", detailFigure, func(l line) string { return strconv.Itoa(l.Total()) })
	add("night.average", minorFigure, func(l line) string { return tenths(l.Tenths()) })
	switch perGame := ofTeams && v.Standings.PerGame; {
	case perGame && over:
		add("night.over-a-game", decidingFigure, func(l line) string {
			return ifKnown(l, fmt.Sprintf("%+.1f", float64(10*l.Over/max(1, l.OverGames))/10))
		})
	case perGame:
		add("night.a-game", decidingFigure, func(l line) string { return tenths(10 * l.Total() / l.Played) })
	case over:
		add("night.over", decidingFigure, func(l line) string { return ifKnown(l, bowlingview.Signed(l.Over)) })
	default:
		figures[len(figures)-2].kind = decidingFigure
	}
	return figures
}

func ifKnown(l line, over string) string {
	if l.OverGames == 0 {
		return ""
	}
	return over
}

// award is a best figure, ready to show.
type award struct {
	name, title, names, pins string
}

func (v *Standings) awards() (awards []award) {
	s := v.Standings
	for _, a := range []struct {
		name string
		club.Award
		spell func(int) string
	}{{"high-game", s.HighGame, strconv.Itoa}, {"high-series", s.HighSeries, strconv.Itoa}, {"best-over", s.BestOver, bowlingview.Signed}} {
		if len(a.Names) > 0 {
			awards = append(awards, award{a.name, v.Text("award." + a.name), bowling.JoinNames(a.Names), a.spell(a.Pins)})
		}
	}
	return awards
}

// averagesFrom lists the night's averages from one source, each after its bowler's name.
func (v *Standings) averagesFrom(source club.Source) string {
	var averages []string
	for _, e := range v.Night.Entrants {
		if e.Average.Known && e.AverageFrom == source {
			averages = append(averages, string(e.Name)+"\u00a0"+strconv.Itoa(e.Average.Pins))
		}
	}
	return strings.Join(averages, ", ")
}

func sourceName(language *i18n.Language, source club.Source) string {
	return language.Text("source." + cmp.Or(string(source), "unknown"))
}

func (v *Standings) rules() string {
	switch s := v.Night.Settings; s.Handicap {
	case club.PercentHandicap:
		return v.Format("sheet.formula", i18n.Args{Percent: s.Formula.Percent, Basis: s.Formula.Basis})
	case club.FlatHandicap:
		return v.Text("night.with-flat")
	}
	return ""
}

// teamRule says how missing games count.
func (v *Standings) teamRule() string {
	if blind := v.Night.Settings.Blind; blind > 0 {
		return v.Count("night.by-blind", blind)
	}
	return v.Text("night.by-game")
}

// place is those with the same team and lane.
type place struct {
	title string
	names []bowling.Name
}

func (v *Standings) byPlace() (places []place) {
	for _, e := range inLineUpOrder(v.Night) {
		title := v.placeText(e)
		if title == "" {
			continue
		}
		if len(places) == 0 || places[len(places)-1].title != title {
			places = append(places, place{title: title})
		}
		places[len(places)-1].names = append(places[len(places)-1].names, e.Name)
	}
	return places
}

// news is read out when the lead changes.
func (v *Standings) news() string {
	if !v.Night.Started() {
		return ""
	}
	var leaders []bowling.Name
	for _, row := range v.Standings.Rows {
		if row.Rank == 1 {
			leaders = append(leaders, row.Name)
		}
	}
	return v.Format("night.leader", i18n.Args{Names: bowling.JoinNames(leaders)})
}

// cells is a table as text, with its titles first.
func (v *Standings) cells(lines []line, figures []figure, blank string) [][]string {
	titles := []string{v.Text("night.rank"), v.Text("season.name")}
	for _, f := range figures {
		titles = append(titles, f.title)
	}
	rows := [][]string{titles}
	for _, l := range lines {
		row := []string{strconv.Itoa(l.rank), l.name}
		for _, f := range figures {
			if row = append(row, f.text(l)); row[len(row)-1] == "" {
				row[len(row)-1] = blank
			}
		}
		if l.Played > 0 {
			rows = append(rows, row)
		}
	}
	return rows
}

// Sheet is the standings for a workbook: the people, and below them the teams and the awards.
func (v *Standings) Sheet() (headings []table.Heading, rows [][]string) {
	rows = v.cells(v.people(), v.figures(false), "")
	if teams := v.teams(); len(teams) > 0 {
		rows = slices.Concat(rows, [][]string{nil}, v.cells(teams, v.figures(true), ""))
	}
	rows = append(rows, nil)
	for _, a := range v.awards() {
		rows = append(rows, []string{"", a.names, a.pins, a.title})
	}
	// A team's row may be one cell longer.
	for _, title := range append(rows[0], "") {
		headings = append(headings, table.Heading{Title: title, Kind: table.Number, Width: 9})
	}
	headings[1].Kind, headings[1].Width = table.Text, 20
	return headings, append(rows[1:], []string{"", v.Club.Name, v.Night.Date.String()})
}
