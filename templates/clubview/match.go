package clubview

import (
	"net/url"
	"slices"
	"strconv"

	"strike/internal/club"
	"strike/internal/league"
	"strike/templates/layout"
)

// MatchPage is what every screen of a match needs.
type MatchPage struct {
	LeaguePage
	Result league.Result
	Night  club.Night
}

// matchFrame leads back to the match's night, or to the schedule while it has none.
func (p *MatchPage) matchFrame(title string, scripts ...string) layout.Frame {
	f := p.leagueFrame(title, scripts...)
	if p.Organises && p.Night.HasLineUps() {
		f.Back = layout.Link{Path: p.Paths.Night(p.Night.Date).Page(), Label: p.Text("step.matches"), Action: "matches"}
	} else if p.Organises {
		f.Back = layout.Link{Path: p.At.Schedule(), Label: p.Text("league.schedule"), Action: "schedule"}
	}
	return f
}

// sides lists those that are not a bye.
func sides(match league.Match) []int {
	if match.Teams[1] == league.Bye {
		return []int{0}
	}
	return []int{0, 1}
}

func (p *LeaguePage) hasHeadPoints() bool { return p.League.Rules().Head != league.Stakes{} }

func (p *LeaguePage) bowlerName(row league.Row) string {
	if row.Name == "" {
		return p.Text("league.vacant")
	}
	return string(row.Name)
}

// rowFigures is a bowler's average, and their handicap if it counts.
func (p *LeaguePage) rowFigures(row league.Row) string {
	if row.Name != "" && !row.Average.Known {
		return p.Text("league.no-average")
	}
	text := strconv.Itoa(row.Average.Pins)
	if by := p.League.Rules().By; by == league.ByBowler || by == league.ByTeam && p.hasHeadPoints() {
		text += " · +" + strconv.Itoa(row.Handicap)
	}
	if row.IsNew {
		text += " · " + p.Text("league.new-average")
	}
	return text
}

// boxText marks a score that stands in for a bowler's.
func (p *LeaguePage) boxText(box league.Box) string {
	switch box.Kind {
	case league.ToBowl:
		return ""
	case league.Absent:
		return p.Count("league.absent-score", box.Pins)
	}
	return strconv.Itoa(box.Pins)
}

// sumLine is one of the lines under a team's bowlers: a cell for each game, and one for the series.
type sumLine struct {
	name  string
	cells []string
}

func (p *LeaguePage) sumLines(r league.Result, i int) (lines []sumLine) {
	rules, side := p.League.Rules(), r.Sides[i]
	add := func(name string, text func(league.Score) string) {
		line := sumLine{name, make([]string, rules.Games+1)}
		for game, progress := range side.Progress[:rules.Games] {
			if progress == league.Begun || progress == league.Complete {
				line.cells[game], line.cells[rules.Games] = text(side.Games[game]), text(side.Series)
			} else if progress == league.Forfeited && name == "total" {
				line.cells[game] = p.Text("league.forfeit")
			}
		}
		lines = append(lines, line)
	}
	if rules.By != league.NoHandicap {
		add("scratch", func(s league.Score) string { return strconv.Itoa(s.Scratch) })
		add("handicap", func(s league.Score) string { return strconv.Itoa(s.Handicap) })
	}
	add("total", func(s league.Score) string { return strconv.Itoa(s.Total()) })
	if rules.Earned && slices.Contains(r.Sides[1-i].Progress[:], league.Forfeited) {
		target, line := 0, sumLine{"target", make([]string, rules.Games+1)}
		for _, row := range side.Rows {
			target += row.Average.Pins - league.EarnWithin
		}
		for game, progress := range r.Sides[1-i].Progress {
			if progress == league.Forfeited {
				line.cells[game] = strconv.Itoa(target)
			}
		}
		if !slices.Contains(line.cells[:rules.Games], "") {
			line.cells[rules.Games] = strconv.Itoa(target * rules.Games)
		}
		lines = append(lines, line)
	}
	lines = append(lines, sumLine{"points", pointCells(rules.Games, side.Scores)})
	if p.hasHeadPoints() {
		var all []league.Scores
		for _, row := range side.Rows {
			all = append(all, row.Scores)
		}
		lines = append(lines, sumLine{"head-points", pointCells(rules.Games, all...)})
	}
	return lines
}

// pointCells adds up the points that some have won in each game and in the series, and is blank for none.
func pointCells(games int, some ...league.Scores) []string {
	cells := make([]string, games+1)
	for i := range cells {
		var won league.Points
		for _, scores := range some {
			won += append(scores.Games[:games:games], scores.Series)[i].Won
		}
		if won > 0 {
			cells[i] = won.String()
		}
	}
	return cells
}

func absentField(e club.Entrant) string { return "absent-" + strconv.Itoa(e.ID) }

// PostedAbsences returns an entrant's marks as a form showed them, and as they were sent back.
func PostedAbsences(form url.Values, e club.Entrant) (shown, marked club.Absences) {
	was, err := strconv.Atoi(form.Get("was-" + absentField(e)))
	if err != nil {
		return e.Absent, e.Absent
	}
	for game := range league.MaxGames {
		if slices.Contains(form[absentField(e)], strconv.Itoa(game)) {
			marked |= 1 << game
		}
	}
	return club.Absences(was), marked
}

// WonField is that of a side's overriding points.
func WonField(side int) string { return "won-" + strconv.Itoa(side+1) }

// PlaceField is that of a place in a line-up, counted from 0.
func PlaceField(place int) string { return "place-" + strconv.Itoa(place+1) }

// NewSubstitute is a place's value for someone who is not on the roster. No name has a tab.
const NewSubstitute = "\tnew"
