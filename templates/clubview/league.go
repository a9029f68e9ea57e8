package clubview

import (
	"crypto/sha256"
	"fmt"
	"net/url"
	"slices"
	"strconv"

	"strike/internal/bowling"
	"strike/internal/calendar"
	"strike/internal/club"
	"strike/internal/i18n"
	"strike/internal/league"
	"strike/internal/paths"
	"strike/templates/layout"
)

// LeaguePage is what every screen of a league needs.
type LeaguePage struct {
	Page
	League club.League
	At     paths.League
	// Form is a post that is shown again.
	Form url.Values
}

func withLeague(f layout.Frame) layout.Frame {
	f.Styles = append(f.Styles, "league")
	return f
}

func (p *LeaguePage) leagueFrame(title string, scripts ...string) layout.Frame {
	f := withLeague(p.frame(title, scripts...))
	if p.Paths != "" {
		f.Back = layout.Link{Path: SeasonAddress(p.Paths, p.League.Season), Label: p.League.Season.Name, Action: "club"}
	}
	return f
}

// SeasonAddress shows one season on a club's page.
func SeasonAddress(c paths.Club, season club.Season) string {
	return c.Page() + periodQuery(season.From, season.To)
}

// Fingerprint tells what a form showed from anything else.
func Fingerprint(shown string) string { return fmt.Sprintf("%.8x", sha256.Sum256([]byte(shown))) }

// typedOr is a field as it was posted, if it was.
func typedOr(form url.Values, name, stored string) string {
	if form.Has(name) {
		return form.Get(name)
	}
	return stored
}

func averageText(average bowling.Average) string {
	if !average.Known {
		return "–"
	}
	return strconv.Itoa(average.Pins)
}

func (p *LeaguePage) weekName(week calendar.Date) string {
	return p.Count("league.week", slices.Index(p.League.Weeks(), week)+1)
}

// sideName is a place in the standings while a position round has no teams.
func (p *LeaguePage) sideName(match league.Match, side int) string {
	switch place := match.Place + side; {
	case match.Teams[side] != league.Bye:
		return string(p.League.Team(match.Teams[side]).Name)
	case match.Teams[0] == league.Bye && place <= len(p.League.Playing()):
		return p.Count("league.place", place)
	}
	return p.Text("league.bye")
}

func (p *LeaguePage) matchName(match league.Match) string {
	return p.Format("league.versus", i18n.Args{Name: p.sideName(match, 0), Names: p.sideName(match, 1)})
}

func lanePair(match league.Match) string { return fmt.Sprint(match.Lane, "–", match.Lane+1) }

func (p *LeaguePage) lanesName(match league.Match) string {
	return p.Format("league.lanes", i18n.Args{Cell: lanePair(match)})
}

func (p *LeaguePage) matchAt(match league.Match, side int) paths.Match {
	return p.At.Match(match.Week, int(match.Teams[side]))
}

// status is what is out of the ordinary about a match, if anything is.
func (p *LeaguePage) status(r league.Result) string {
	switch {
	case r.IsOverridden():
		return p.Format("league.overridden", i18n.Args{Reason: r.Override.Reason})
	case r.Date == 0:
		return p.Text("league.postponed")
	case r.Counts && !r.Finished:
		return p.Text("league.unfinished")
	case r.Date != r.Week:
		return p.Format("league.moved", i18n.Args{FirstDate: r.Week.String(), LastDate: r.Date.String()})
	}
	for side, team := range r.Teams {
		if team != league.Bye && r.Counts && slices.Contains(r.Sides[side].Progress[:], league.Forfeited) {
			return p.Format("league.forfeited", i18n.Args{Name: p.sideName(r.Match, side)})
		}
	}
	return ""
}

func pointsText(r league.Result) string {
	return r.Sides[0].Won.String() + "\u00a0–\u00a0" + r.Sides[1].Won.String()
}

// pointsChange is a match whose points new averages would change.
type pointsChange struct{ was, now league.Result }

func (p *LeaguePage) pointsChanges(changes []club.AverageChange) (changed []pointsChange) {
	matches := p.League.Where(func(m league.Match) bool { return m.Date >= changes[0].Date })
	was := p.League.Results(matches)
	for i, now := range p.League.Apply(changes).Results(matches) {
		if pointsText(now) != pointsText(was[i]) {
			changed = append(changed, pointsChange{was[i], now})
		}
	}
	return changed
}
