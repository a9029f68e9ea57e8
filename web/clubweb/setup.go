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
	"strike/internal/store"
	"strike/templates/clubview"
	"strike/web/respond"
)

var errRange = fault.New(fault.Invalid, "range")

// lanesClose is the hour of the next morning at which a night's lane links stop working.
const lanesClose = 6

// lanesCloseAfter is when the lanes' links of a date stop working.
func (v visit) lanesCloseAfter(date calendar.Date) time.Time {
	return (date + 1).In(v.Site.LocalTime(v.c).Location()).Add(lanesClose * time.Hour)
}

// setup is a posted set-up form, read as far as it can be without its night.
type setup struct {
	visit
	date calendar.Date
	// totals makes the averages that members have going into the date.
	totals []club.Totals
	guests []bowling.Profile
	// next is the page to go on to.
	next string
}

func (v visit) parseSetup(view *clubview.Setup, typedDate string) (*setup, error) {
	const year = 366
	date, valid := calendar.Parse(typedDate)
	if !valid || date > v.Site.Today(v.c)+year {
		return nil, respond.AtField("date", fault.ErrDate)
	}
	guests, err := v.readGuests(view)
	if err != nil {
		return nil, err
	}
	totals, err := v.totalsBefore(date, view.NightID)
	return &setup{v, date, totals, guests, v.paths.Night(date).Page()}, err
}

// startNight takes the night's ID from the form, so that a double tap makes one night.
func startNight(v visit) error {
	view := v.newNightView()
	s, err := v.parseSetup(view, v.field("date"))
	if err == nil {
		err = v.Store.CreateNight(v.ctx(), v.club.ID, store.IDOf(respond.PostedLink(v.c).Derive(s.date.String())), s.apply)
	}
	if err != nil {
		return v.show(view, blameDate(err))
	}
	return respond.Redirect(v.c, s.next)
}

func changeSetup(v visit, night club.Night) error {
	date := v.field("date")
	if date == v.c.Param("date") {
		date = night.Date.String() // The form left it alone, and another phone may have corrected it.
	}
	view := v.setupView(night)
	s, err := v.parseSetup(view, date)
	if err == nil {
		err = v.Store.UpdateNight(v.ctx(), v.club.ID, night.ID, s.apply)
	}
	if err != nil {
		return v.show(view, blameDate(err))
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
		night.Date, night.Ends = s.date, s.lanesCloseAfter(s.date)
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
	// The night may have been imported, or set up before the roster was filled in.
	night = night.Change(func(e *club.Entrant) {
		if member, _ := c.Find(e.Name); now.Handicap != before.Handicap {
			e.Flat = cmp.Or(e.Flat, member.Flat)
		}
		e.Person = c.WithMissingAverage(e.Person, s.totals)
	})
	switch drawn := slices.ContainsFunc(night.Entrants, func(e club.Entrant) bool { return e.Team+e.Lane > 0 }); {
	case !drawn && now.Teams+now.Lanes > 0:
		night, s.next = night.Draw(s.random()), s.paths.Night(night.Date).LineUp()
	case before == club.Settings{}:
		s.next = s.paths.Night(night.Date).Scores()
	case drawn && (now.Teams != before.Teams || now.Lanes != before.Lanes || now.FirstLane != before.FirstLane):
		s.next = s.paths.Night(night.Date).Draw()
	}
	return night, nil
}

// random is seeded by the form, so that a double tap draws the same again.
func (v visit) random() *rand.Rand {
	return rand.New(rand.NewChaCha8([32]byte(respond.PostedLink(v.c).Hash()))) //nolint:gosec // The seed is a secret drawn for this form.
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
		err = cmp.Or(v.Store.DeleteNight(v.ctx(), v.club.ID, night.ID), v.updateOpenNights(club.Club.UpdateAverages))
	}
	if err != nil && !errors.Is(err, store.ErrNotFound) {
		return v.refuseOnClubPage(err)
	}
	return backToClub(v)
}
