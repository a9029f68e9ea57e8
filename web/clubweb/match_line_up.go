package clubweb

import (
	"slices"
	"strconv"

	"strike/internal/bowling"
	"strike/internal/club"
	"strike/internal/fault"
	"strike/internal/gamefile"
	"strike/internal/league"
	"strike/templates/clubview"
	"strike/web/respond"
)

var errSubstitute = fault.New(fault.Invalid, "substitute")

func (v matchVisit) lineUpView() *clubview.TeamLineUp {
	return &clubview.TeamLineUp{MatchPage: v.matchPage(v.address().LineUp()), Team: v.league.Team(v.team)}
}

func showTeamLineUp(v matchVisit) error { return respond.Show(v.c, v.lineUpView()) }

func saveTeamLineUp(v matchVisit) error {
	if err := v.updateMatch(v.withLineUp); err != nil {
		return respond.Refuse(v.c, v.lineUpView(), err)
	}
	if v.field("up") != "" {
		return respond.Redirect(v.c, v.address().LineUp())
	}
	return v.saved(v.address().Scores())
}

func (v matchVisit) withLineUp(l club.League, match league.Match) (_ club.League, err error) {
	names, newPlace := make([]bowling.Name, l.Rules().TeamSize), -1
	for place := range names {
		if field := clubview.PlaceField(place); v.field(field) == clubview.NewSubstitute {
			newPlace = place
		} else {
			names[place] = v.nameIn(field)
		}
	}
	list, _ := gamefile.ReadList(v.ctx(), v.field("substitute"), nil)
	if wanted := newPlace >= 0; wanted != (v.field("substitute") != "") || wanted && len(list.People) != 1 {
		return l, respond.AtField("substitute", errSubstitute)
	}
	if newPlace >= 0 {
		names[newPlace] = list.People[0].Name
		if l.Club, err = l.Club.Add(v.Site.Today(v.c), list.People[0].AsLeagueBowler()); err != nil {
			return l, err
		}
	}
	if up := respond.Number(v.c, "up"); up > 0 && up < len(names) {
		slices.Reverse(names[up-1 : up+1])
	}
	if l, err = l.WithLineUp(match, v.team, names); err != nil {
		return l, err
	}
	for _, e := range l.Night(match.Date).LineUp(v.team) {
		field := "average-" + strconv.Itoa(e.ID)
		if v.field(field) == v.field("was-"+field) {
			continue
		}
		average, err := bowling.ParseAverage(v.field(field))
		if err != nil {
			return l, respond.AtField(field, err)
		}
		l = l.WithAverage(match.Date, e.ID, average)
	}
	return l, nil
}
