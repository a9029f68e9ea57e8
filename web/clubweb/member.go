package clubweb

import (
	"slices"

	"strike/internal/bowling"
	"strike/internal/club"
	"strike/internal/fault"
	"strike/internal/i18n"
	"strike/templates/clubview"
	"strike/web/respond"
)

var errMerge = fault.New(fault.Invalid, "merge")

func (v visit) nameIn(field string) bowling.Name {
	name, _ := bowling.ParseFullName(v.field(field))
	return name
}

// memberPage is the roster if the member is not on it.
func (v visit) memberPage(refusal error) error {
	member, found := v.club.Find(v.nameIn("name"))
	if !found {
		return v.rosterPage(clubview.ListCheck{}, refusal)
	}
	totals, err := v.totalsBefore(v.Site.Today(v.c), 0)
	if err != nil {
		return err
	}
	member.Average = v.club.Entering(member, totals)
	view := &clubview.MemberForm{
		Page: v.page(v.paths.MemberNamed(member.Name)), Name: member.Name, NewName: string(member.Name),
		Retired: member.Retired, Figures: clubview.FiguresOf(member.Profile), LastMember: v.club.LastMember,
	}
	if v.c.Request().PostForm.Has("new-name") {
		view.NewName, view.Retired, view.Figures = v.field("new-name"), v.field("retired") != "", clubview.Figures{Flat: v.field("flat"), Average: v.field("average")}
	}
	return v.show(view, refusal)
}

func showMember(v visit) error { return v.memberPage(nil) }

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
	case v.agreesToMerge() || v.isGuest(v.nameIn("new-name")):
		err = v.Store.UpdateArchive(v.ctx(), v.club.ID, v.withMergedMember)
	default:
		err = v.Store.UpdateClub(v.ctx(), v.club.ID, v.withEditedMember)
	}
	if err == nil {
		err = v.updateOpenNights(club.Club.FillAverages)
	}
	if err != nil {
		return v.memberPage(err)
	}
	return respond.Redirect(v.c, v.paths.Roster())
}

func (v visit) isGuest(name bowling.Name) bool {
	nights, _ := v.Store.NightsOf(v.ctx(), v.club.ID, 0, name)
	return slices.ContainsFunc(nights, func(night club.Night) bool { return len(night.Entrants) > 0 })
}

// withNamesake takes a form that is older than a namesake for one that was sent twice.
func (v visit) withNamesake(c club.Club) (club.Club, error) {
	known := club.MemberID(respond.Number(v.c, "namesake"))
	if slices.ContainsFunc(c.Roster, func(m club.Member) bool { return m.ID > known && len(m.Former) > 0 }) {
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
