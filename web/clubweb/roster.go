package clubweb

import (
	"strike/internal/club"
	"strike/internal/fault"
	"strike/templates/clubview"
	"strike/web/respond"
)

var errNoNames = fault.New(fault.Invalid, "no-names")

func (v visit) rosterPage(check clubview.ListCheck, refusal error) error {
	totals, err := v.totalsBefore(v.Site.Today(v.c), 0)
	if err != nil {
		return err
	}
	view := &clubview.Roster{Page: v.page(v.paths.Roster()), Typed: v.field("list"), Check: check}
	for _, member := range v.club.Roster {
		view.Members = append(view.Members, clubview.Listed{Member: member, Next: v.club.EnteringNight(member, totals), Bowled: club.Bowled(member.ID, totals)})
	}
	return v.show(view, refusal)
}

func showRoster(v visit) error { return v.rosterPage(clubview.ListCheck{}, nil) }

func addMembers(v visit) error {
	people, check, err := v.readList("list")
	if err == nil && len(people) == 0 {
		err = respond.AtField("list", errNoNames)
	}
	if err == nil {
		err = v.Store.UpdateClub(v.ctx(), v.club.ID, func(c club.Club) (_ club.Club, err error) {
			if c, err = c.Add(v.Site.Today(v.c), people...); err != nil {
				return c, respond.AtField("list", err)
			}
			return c, nil
		})
	}
	if err == nil {
		err = v.updateOpenNights(club.Club.FillAverages)
	}
	if err != nil {
		return v.rosterPage(check, err)
	}
	return respond.Redirect(v.c, v.paths.Roster())
}
