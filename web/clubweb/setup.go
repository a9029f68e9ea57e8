package clubweb

import (
	"cmp"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"time"

	"strike/internal/bowling"
	"strike/internal/calendar"
	"strike/internal/club"
	"strike/internal/fault"
	"strike/internal/i18n"
	"strike/internal/store"
	"strike/web/respond"
)

var (
	errNobodyCame = fault.New(fault.Invalid, "nobody-came")
	errRange      = fault.New(fault.Invalid, "range")
)

// lanesClose is the hour of the next morning at which a night's lane links stop working.
const lanesClose = 6

// setup is a posted set-up form, read as far as it can be without its night.
type setup struct {
	visit
	date calendar.Date
	// totals makes the averages that members have going into the date.
	totals []club.Totals
	// next is the page to go on to.
	next string
}

func (v visit) parseSetup(typedDate string, nightID int64) (*setup, error) {
	const year = 366
	date, valid := calendar.Parse(typedDate)
	if !valid || date > v.Site.Today(v.c)+year {
		return nil, respond.AtField("date", fault.ErrDate)
	}
	totals, err := v.totalsBefore(date, nightID)
	return &setup{v, date, totals, v.paths.Night(date).Page()}, err
}

// startNight takes the night's ID from the form, so that a double tap makes one night.
func startNight(v visit) error {
	s, err := v.parseSetup(v.field("date"), 0)
	if err == nil {
		err = v.Store.CreateNight(v.ctx(), v.club.ID, store.IDOf(respond.PostedLink(v.c).Derive(s.date.String())), s.apply)
	}
	if err != nil {
		return respond.Refuse(v.c, v.newNightView(), blameDate(err))
	}
	return respond.Redirect(v.c, s.next)
}

func changeSetup(v visit, night club.Night) error {
	date := v.field("date")
	if date == v.c.Param("date") {
		date = night.Date.String() // The form left it alone, and another phone may have corrected it.
	}
	s, err := v.parseSetup(date, night.ID)
	if err == nil {
		err = v.Store.UpdateNight(v.ctx(), v.club.ID, night.ID, s.apply)
	}
	if err != nil {
		return respond.Refuse(v.c, v.setupView(night), blameDate(err))
	}
	return respond.Redirect(v.c, s.next)
}

func blameDate(err error) error {
	if errors.Is(err, club.ErrNightExists) {
		return respond.AtField("date", err)
	}
	return err
}

// apply changes only what the form changed, so that it undoes nothing that another phone has done.
func (s *setup) apply(c club.Club, night club.Night) (club.Night, error) {
	if s.date != night.Date {
		night = night.Change(func(e *club.Entrant) { e.Person = c.Redated(e.Person, s.totals) })
	}
	if s.date != night.Date || night.Ends.IsZero() {
		night.Date, night.Ends = s.date, (s.date + 1).In(s.Site.LocalTime(s.c).Location()).Add(lanesClose*time.Hour)
	}
	before := night.Settings
	settings, err := s.parseSettings()
	if err != nil {
		return night, err
	}
	if fmt.Sprint(settings) != s.field("settings-before") {
		night.Settings = settings
	}
	if night, err = s.withAttendance(c, night); err != nil {
		return night, err
	}
	now := night.Settings
	if now.Handicap != before.Handicap || now.OverAverage != before.OverAverage {
		night = night.Change(func(e *club.Entrant) { s.fillMissingFigures(c, e) })
	}
	switch drawn := slices.ContainsFunc(night.Entrants, func(e club.Entrant) bool { return e.Team+e.Lane > 0 }); {
	case !drawn && now.Teams+now.Lanes > 0:
		night, s.next = night.Draw(s.random()), s.paths.Night(night.Date).LineUp()
	case drawn && (now.Teams != before.Teams || now.Lanes != before.Lanes || now.FirstLane != before.FirstLane):
		s.next = s.paths.Night(night.Date).Draw()
	}
	return night, nil
}

// random is seeded by the form, so that a double tap draws the same again.
func (v visit) random() *rand.Rand {
	return rand.New(rand.NewChaCha8([32]byte(respond.PostedLink(v.c).Hash()))) //nolint:gosec // The seed is a secret drawn for this form.
}

func (s *setup) withAttendance(c club.Club, night club.Night) (club.Night, error) {
	guests, err := s.parseList("guests")
	if err != nil {
		return night, err
	}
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
	if night, err = night.Enter(c.People(append(arrivals, guests...), s.totals)...); err == nil && len(night.Entrants) == 0 {
		err = errNobodyCame
	}
	return night, err
}

// fillMissingFigures is for a night that was imported, or set up before the roster was filled in.
func (s *setup) fillMissingFigures(c club.Club, e *club.Entrant) {
	going := c.People([]bowling.Profile{e.Profile}, s.totals)[0]
	if e.Flat = cmp.Or(e.Flat, going.Flat); !e.Average.Known {
		e.Average, e.AverageFrom = going.Average, going.AverageFrom
	}
}

func confirmDeleteNight(v visit, night club.Night) error {
	at := v.paths.Night(night.Date)
	return respond.Show(v.c, v.ask("night.delete", at.Delete(), at.Page()))
}

// deleteNight leaves a night that only had the date, which a second tap would find.
func deleteNight(v visit) error {
	date, _ := calendar.Parse(v.c.Param("date"))
	night, err := v.Store.FindNight(v.ctx(), v.club.ID, date)
	if err == nil && night.Date == date {
		err = v.Store.DeleteNight(v.ctx(), v.club.ID, night.ID)
	}
	if err != nil && !errors.Is(err, store.ErrNotFound) {
		return v.refuseOnClubPage(err)
	}
	return backToClub(v)
}
