package clubweb

import (
	"errors"
	"slices"

	"strike/internal/bowling"
	"strike/internal/club"
	"strike/internal/fault"
	"strike/internal/i18n"
	"strike/templates/clubview"
	"strike/templates/layout"
	"strike/web/respond"
)

var (
	errListLine = fault.New(fault.Invalid, "list-line")
	errNoNames  = fault.New(fault.Invalid, "no-names")
	errMerge    = fault.New(fault.Invalid, "merge")
)

func (v visit) rosterView() *clubview.Roster {
	return &clubview.Roster{Page: v.page(v.paths.Roster()), Members: v.club.Roster, Typed: v.field("list")}
}

func showRoster(v visit) error { return respond.Show(v.c, v.rosterView()) }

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
		return respond.Refuse(v.c, v.rosterView(), err)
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

func (v visit) nameIn(field string) bowling.Name {
	name, _ := bowling.ParseFullName(v.field(field))
	return name
}

// memberView is the roster if the member is not on it.
func (v visit) memberView() layout.View {
	member, found := v.club.Find(v.nameIn("name"))
	if !found {
		return v.rosterView()
	}
	view := &clubview.MemberForm{
		Page: v.page(v.paths.MemberNamed(member.Name)), Name: member.Name, NewName: string(member.Name),
		Retired: member.Retired, Figures: clubview.FiguresOf(member.Profile), LastMember: v.club.LastMember,
	}
	if v.c.Request().PostForm.Has("new-name") {
		view.NewName, view.Retired, view.Figures = v.field("new-name"), v.field("retired") != "", clubview.Figures{Flat: v.field("flat"), Average: v.field("average")}
	}
	return view
}

func showMember(v visit) error { return respond.Show(v.c, v.memberView()) }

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

func editMember(v visit) (err error) {
	switch {
	case v.field("remove") != "":
		err = v.Store.UpdateClub(v.ctx(), v.club.ID, func(c club.Club) (club.Club, error) { return c.Remove(v.nameIn("name")), nil })
	case v.field("namesake") != "":
		err = v.Store.UpdateClub(v.ctx(), v.club.ID, v.withNamesake)
	case v.agreesToMerge():
		err = v.Store.UpdateArchive(v.ctx(), v.club.ID, v.withMergedMember)
	default:
		err = v.Store.UpdateClub(v.ctx(), v.club.ID, v.withEditedMember)
	}
	if err != nil {
		return respond.Refuse(v.c, v.memberView(), err)
	}
	return respond.Redirect(v.c, v.paths.Roster())
}

// withNamesake takes a form that is older than the latest member for one that was sent twice.
func (v visit) withNamesake(c club.Club) (club.Club, error) {
	if c.LastMember != club.MemberID(respond.Number(v.c, "namesake")) {
		return c, nil
	}
	return c.AddNamesake(v.nameIn("name"))
}

func (v visit) agreesToMerge() bool {
	return v.field("merge") != "" && v.field("merge") == v.field("new-name")
}

// withEditedMember takes a member who is not found for one that the same form has renamed.
func (v visit) withEditedMember(c club.Club) (club.Club, error) {
	member, found := c.Find(v.nameIn("name"))
	to, nameErr := bowling.ParseFullName(v.field("new-name"))
	_, inUse := c.Find(to)
	switch {
	case !found && inUse:
		return c, nil
	case nameErr != nil:
		return c, respond.AtField("new-name", nameErr)
	case inUse && !to.Same(member.Name) && !v.agreesToMerge():
		return c, respond.Refusal{Cause: errMerge, Field: "new-name", Args: i18n.Args{Name: string(member.Name), Names: string(to)}}
	}
	profile, err := parseFigures(clubview.Figures{Flat: v.field("flat"), Average: v.field("average")}, "")
	if profile.Name = to; err != nil {
		return c, err
	}
	return c.Edit(member.Name, profile, v.field("retired") != "", v.Site.Today(v.c))
}

func (v visit) withMergedMember(archive club.Archive) (_ club.Archive, err error) {
	if archive.Club, err = v.withEditedMember(archive.Club); err != nil {
		return archive, err
	}
	kept, _ := archive.Find(v.nameIn("new-name"))
	archive.Nights = slices.Clone(archive.Nights)
	for i, night := range archive.Nights {
		if archive.Nights[i], err = night.Merge(v.nameIn("name"), kept); err != nil {
			return archive, err
		}
	}
	return archive, nil
}
