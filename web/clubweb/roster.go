package clubweb

import (
	"errors"

	"strike/internal/bowling"
	"strike/internal/club"
	"strike/internal/fault"
	"strike/internal/i18n"
	"strike/templates/clubview"
	"strike/web/respond"
)

var (
	errListLine = fault.New(fault.Invalid, "list-line")
	errNoNames  = fault.New(fault.Invalid, "no-names")
)

func (v visit) rosterPage(refusal error) error {
	totals, err := v.totalsBefore(v.Site.Today(v.c), 0)
	if err != nil {
		return err
	}
	view := &clubview.Roster{Page: v.page(v.paths.Roster()), Typed: v.field("list")}
	for _, member := range v.club.Roster {
		view.Members = append(view.Members, clubview.Listed{Person: v.club.Going(member, totals), Retired: member.Retired})
	}
	return v.show(view, refusal)
}

func showRoster(v visit) error { return v.rosterPage(nil) }

// parseList reads a field with a pasted list.
func (v visit) parseList(field string) ([]bowling.Profile, error) {
	people, err := club.ParseList(v.field(field))
	if bad, isBad := errors.AsType[club.ListError](err); isBad {
		return nil, respond.Refusal{Cause: errListLine, Field: field, Args: i18n.Args{Row: bad.Line}}
	}
	return people, err
}

func addMembers(v visit) error {
	if err := v.Store.UpdateClub(v.ctx(), v.club.ID, v.withPostedMembers); err != nil {
		return v.rosterPage(err)
	}
	return respond.Redirect(v.c, v.paths.Roster())
}

func (v visit) withPostedMembers(c club.Club) (club.Club, error) {
	people, err := v.parseList("list")
	if err != nil {
		return c, err
	}
	if len(people) == 0 {
		return c, respond.AtField("list", errNoNames)
	}
	if c, err = c.Add(v.Site.Today(v.c), people...); err != nil {
		return c, respond.AtField("list", err)
	}
	return c, nil
}
