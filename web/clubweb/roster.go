package clubweb

import (
	"errors"

	"strike/internal/bowling"
	"strike/internal/club"
	"strike/internal/i18n"
	"strike/templates/clubview"
	"strike/templates/layout"
	"strike/web/respond"
)

const (
	errListLine respond.Reason = "list-line"
	errNoNames  respond.Reason = "no-names"
	errMerge    respond.Reason = "merge"
)

func rosterView(v visit) (layout.View, error) {
	return &clubview.Roster{Page: v.page(v.paths.Roster()), Members: v.Roster, Typed: v.field("list")}, nil
}

// parseList reads a field with a pasted list.
func (v visit) parseList(field string) ([]bowling.Profile, error) {
	people, err := club.ParseList(v.field(field))
	if bad, isBad := errors.AsType[club.ListError](err); isBad {
		return nil, respond.Refusal{Cause: errListLine, Field: field, Args: i18n.Args{Row: bad.Line}}
	}
	return people, err
}

func addMembers(v visit) (string, error) {
	people, err := v.parseList("list")
	if err != nil {
		return "", err
	}
	if len(people) == 0 {
		return "", respond.AtField("list", errNoNames)
	}
	if v.Club.Club, err = v.Add(people...); err != nil {
		return "", respond.AtField("list", err)
	}
	return v.paths.Roster(), nil
}

func (v visit) member() (club.Member, bool) {
	name, _ := bowling.ParseFullName(v.field("name"))
	return v.Find(name)
}

func (v visit) posts() bool { return len(v.c.Request().PostForm) > 0 }

func memberView(v visit) (layout.View, error) {
	member, found := v.member()
	if !found {
		return rosterView(v)
	}
	view := &clubview.MemberForm{Page: v.page(v.paths.MemberNamed(member.Name)), Name: member.Name, NewName: string(member.Name), Retired: member.Retired}
	view.Figures = clubview.FiguresOf(member.Profile)
	if v.posts() {
		view.NewName, view.Retired, view.Figures = v.field("new-name"), v.field("retired") != "", clubview.Figures{Flat: v.field("flat"), Average: v.field("average")}
	}
	return view, nil
}

// parseFigures blames the input whose id is "flat" or "average" and then the suffix.
func parseFigures(typed clubview.Figures, suffix string) (person bowling.Profile, err error) {
	if person.Flat, err = bowling.ParseFlat(typed.Flat); err != nil {
		return person, respond.AtField("flat"+suffix, err)
	}
	if person.Average, err = bowling.ParseAverage(typed.Average); err != nil {
		return person, respond.AtField("average"+suffix, err)
	}
	return person, nil
}

// editMember takes a member who is not found for one that the same form has renamed or removed.
func editMember(v visit) (_ string, err error) {
	member, found := v.member()
	to, nameErr := bowling.ParseFullName(v.field("new-name"))
	_, inUse := v.Find(to)
	switch {
	case v.field("remove") != "":
		v.Club.Club = v.Remove(member.Name)
		return v.paths.Roster(), nil
	case !found && inUse:
		return v.paths.Roster(), nil
	case nameErr != nil:
		return "", respond.AtField("new-name", nameErr)
	case inUse && !to.Same(member.Name) && v.field("merge") != v.field("new-name"):
		return "", respond.Refusal{Cause: errMerge, Field: "new-name", Args: i18n.Args{Name: string(member.Name), Names: string(to)}}
	}
	profile, err := parseFigures(clubview.Figures{Flat: v.field("flat"), Average: v.field("average")}, "")
	if profile.Name = to; err != nil {
		return "", err
	}
	if v.Club.Club, err = v.Edit(member.Name, profile, v.field("retired") != ""); err != nil || to == member.Name {
		return v.paths.Roster(), err
	}
	kept, _ := v.Find(to)
	return v.paths.Roster(), v.renameInNights(member.Name, kept.Name)
}

func (v visit) renameInNights(from, to bowling.Name) error {
	for night := range v.AllNights() {
		if _, came := night.Find(from); came {
			renamed, err := night.Rename(from, to)
			if err != nil {
				return err
			}
			v.Save(renamed)
		}
	}
	return nil
}
