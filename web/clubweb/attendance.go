package clubweb

import (
	"slices"
	"strconv"

	"strike/internal/bowling"
	"strike/internal/club"
	"strike/internal/fault"
	"strike/internal/i18n"
	"strike/templates/clubview"
	"strike/web/respond"
)

var (
	errNobodyCame = fault.New(fault.Invalid, "nobody-came")
	errFlatUnused = fault.New(fault.Invalid, "flat-unused")
)

// readGuests reads those typed in as guests. Of each who has a member's name, the form has to say who is meant.
func (v visit) readGuests(view *clubview.Setup) (guests []bowling.Profile, err error) {
	guests, view.Check, err = v.readList("guests", view.Guests...)
	for i, guest := range guests {
		if _, isMember := v.club.Find(guest.Name); !isMember {
			continue
		}
		question := clubview.Namesake{Name: guest.Name}
		question.Answer = v.field(question.Field())
		switch view.Namesakes = append(view.Namesakes, question); question.Answer {
		case clubview.TheMember:
		case clubview.AGuest:
			name, nameErr := bowling.ParseFullName(string(guest.Name) + " (" + view.Text("night.guest") + ")")
			if guests[i].Name = name; nameErr != nil {
				return nil, respond.AtField("guests", nameErr)
			}
		default:
			err = errUnanswered
		}
	}
	return guests, err
}

func (s *setup) withAttendance(c club.Club, night club.Night) (_ club.Night, err error) {
	came, cameBefore := respond.Fields(s.c, "came"), respond.Fields(s.c, "came-before")
	var arrivals []bowling.Profile
	for _, typed := range came {
		if name, err := bowling.ParseFullName(typed); err == nil && !slices.Contains(cameBefore, typed) {
			arrivals = append(arrivals, bowling.Profile{Name: name})
		}
	}
	for _, name := range cameBefore {
		if !slices.Contains(came, name) {
			if night, err = night.Leave(bowling.Name(name)); err != nil {
				return night, respond.Refusal{Cause: err, Args: i18n.Args{Name: name}}
			}
		}
	}
	arrivals = append(arrivals, s.guests...)
	if night, err = night.Enter(c.People(arrivals, s.totals)...); err != nil {
		return night, err
	}
	for _, guest := range s.guests {
		if night = night.WithFigures(guest); guest.Flat != 0 && night.Settings.Handicap != club.FlatHandicap {
			return night, flatUnused("guests", guest.Name)
		}
	}
	if len(night.Entrants) == 0 {
		return night, errNobodyCame
	}
	if len(cameBefore) > 0 {
		s.next += arrivedQuery(night, arrivals)
	}
	return night, nil
}

func flatUnused(field string, name bowling.Name) error {
	return respond.Refusal{Cause: errFlatUnused, Field: field, Args: i18n.Args{Name: string(name)}}
}

// arrivedQuery has the standings say where latecomers are.
func arrivedQuery(night club.Night, arrivals []bowling.Profile) (query string) {
	for _, person := range arrivals {
		e, _ := night.Find(person.Name)
		query += "&arrived=" + strconv.Itoa(e.ID)
	}
	if query == "" {
		return ""
	}
	return "?" + query[1:]
}

// answerOffer takes an offer that has gone for one that was answered twice.
func answerOffer(v visit, night club.Night) error {
	totals, err := v.totalsBefore(night.Date, night.ID)
	if err != nil {
		return err
	}
	lane, offered, next := respond.Number(v.c, "lane"), []bowling.Profile{{Name: v.nameIn("name")}}, v.paths.Night(night.Date).Page()
	err = v.Store.UpdateNight(v.ctx(), v.club.ID, night.ID, func(c club.Club, now club.Night) (_ club.Night, err error) {
		if v.field("decline") != "" {
			return now.Decline(lane, offered[0].Name), nil
		}
		now, err = now.Accept(lane, c.People(offered, totals)[0])
		next += arrivedQuery(now, offered)
		return now, err
	})
	if err != nil {
		return respond.Refuse(v.c, v.standings(night, v.paths.Night(night.Date).Page(), v.paths.Events()), err)
	}
	return respond.Redirect(v.c, next)
}
