package clubweb

import (
	"errors"

	"strike/internal/bowling"
	"strike/internal/fault"
	"strike/internal/gamefile"
	"strike/internal/i18n"
	"strike/templates/clubview"
	"strike/web/respond"
)

var (
	errListLine = fault.New(fault.Invalid, "list-line")
	// errUnanswered shows a form again, with a question and no refusal.
	errUnanswered = errors.New("the form has a question to ask")
)

// readList reads a field with a pasted list. Unless the list is plain, the form has to have shown that reading.
func (v visit) readList(field string, alsoKnown ...bowling.Name) ([]bowling.Profile, clubview.ListCheck, error) {
	for _, member := range v.club.Roster {
		alsoKnown = append(alsoKnown, member.Name)
	}
	list, badLine := gamefile.ReadList(v.ctx(), v.field(field), alsoKnown)
	if badLine > 0 {
		return nil, clubview.ListCheck{}, respond.Refusal{Cause: errListLine, Field: field, Args: i18n.Args{Row: badLine}}
	}
	if list.Plain || len(list.People) == 0 {
		return list.Profiles(), clubview.ListCheck{}, nil
	}
	check := clubview.ListCheck{People: list.People, Shown: clubview.Fingerprint(v.field(field))}
	if v.field("shown") != check.Shown {
		return list.Profiles(), check, errUnanswered
	}
	return list.Profiles(), check, nil
}
