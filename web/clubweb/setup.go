package clubweb

import (
	"cmp"
	"fmt"
	"math/rand/v2"
	"slices"
	"time"

	"strike/internal/bowling"
	"strike/internal/calendar"
	"strike/internal/club"
	"strike/internal/i18n"
	"strike/templates/layout"
	"strike/web/respond"
)

const (
	errNightExists respond.Reason = "night-exists"
	errNobodyCame  respond.Reason = "nobody-came"
	errRange       respond.Reason = "range"

	// lanesClose is the hour of the next morning at which a night's lane links stop working.
	lanesClose = 6
)

func startNight(v visit) (string, error) {
	night, nights := club.Night{Key: respond.PostedLink(v.c)}, v.Calendar()
	date, _ := calendar.Parse(v.field("date"))
	if there, exists := v.Night(date); exists && there.Key == night.Key {
		return v.paths.Night(date).Page(), nil // It was sent twice.
	}
	if len(nights) >= club.MaxNights {
		return "", club.ErrManyNights
	}
	return v.setUp(night)
}

func changeSetup(v visit) (string, error) {
	night, err := v.night()
	if err != nil {
		return "", err
	}
	return v.setUp(night)
}

// setUp applies only what the form changed, so that it undoes nothing that another phone has done.
func (v visit) setUp(before club.Night) (string, error) {
	night, err := v.withDate(before)
	if err != nil {
		return "", err
	}
	settings, err := v.parseSettings()
	if err != nil {
		return "", err
	}
	if fmt.Sprint(settings) != v.field("settings-before") {
		night.Settings = settings
	}
	if night, err = v.withAttendance(night); err != nil {
		return "", err
	}
	if night.Settings.Handicap != before.Settings.Handicap || night.Settings.OverAverage != before.Settings.OverAverage {
		night = v.withMissingFigures(night)
	}
	if nights := v.Calendar(); len(nights) == 0 || night.Date >= nights[0].Date {
		v.Settings = night.Settings
	}
	next, wants := v.paths.Night(night.Date).Page(), night.Settings.Teams+night.Settings.Lanes > 0
	if drawn := slices.ContainsFunc(night.Entrants, func(e club.Entrant) bool { return e.Team+e.Lane > 0 }); wants && !drawn {
		night, next = night.Draw(v.random()), v.paths.Night(night.Date).LineUp()
	} else if drawn && (night.Settings.Teams != before.Settings.Teams || night.Settings.Lanes != before.Settings.Lanes || night.Settings.FirstLane != before.Settings.FirstLane) {
		next = v.paths.Night(night.Date).Draw()
	}
	v.Save(night)
	return next, nil
}

// random is seeded by the form, so that a double tap draws the same again.
func (v visit) random() *rand.Rand {
	return rand.New(rand.NewChaCha8([32]byte(respond.PostedLink(v.c).Hash()))) //nolint:gosec // The seed is a secret drawn for this form.
}

func (v visit) withDate(night club.Night) (club.Night, error) {
	const year = 366
	date, valid := calendar.Parse(v.field("date"))
	if !valid || date > v.site.Today(v.c)+year {
		return night, respond.AtField("date", respond.ErrDate)
	}
	if there, exists := v.Night(date); exists && there.Key != night.Key {
		return night, respond.AtField("date", errNightExists)
	}
	if date != night.Date || night.Ends.IsZero() {
		night.Date, night.Ends = date, (date + 1).In(v.site.LocalTime(v.c).Location()).Add(lanesClose*time.Hour)
	}
	return night, nil
}

func (v visit) withAttendance(night club.Night) (club.Night, error) {
	guests, err := v.parseList("guests")
	if err != nil {
		return night, err
	}
	came, cameBefore := respond.Fields(v.c, "came"), respond.Fields(v.c, "came-before")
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
	if night, err = night.Enter(v.profiles(night.Date, append(arrivals, guests...))...); err == nil && len(night.Entrants) == 0 {
		err = errNobodyCame
	}
	return night, err
}

// profiles gives people the figures that they have going into a date.
func (v visit) profiles(date calendar.Date, people []bowling.Profile) []bowling.Profile {
	seasonStart, _ := calendar.YearSpan(date.Year())
	return v.Profiles(people, v.Nights(seasonStart, date-1))
}

// withMissingFigures is for a night that was imported, or set up before the roster was filled in.
func (v visit) withMissingFigures(night club.Night) club.Night {
	var people []bowling.Profile
	for _, e := range night.Entrants {
		people = append(people, e.Profile)
	}
	people = v.profiles(night.Date, people)
	return night.Change(func(e *club.Entrant) {
		e.Flat, e.Average, people = cmp.Or(e.Flat, people[0].Flat), cmp.Or(e.Average, people[0].Average), people[1:]
	})
}

func confirmDeleteNight(v visit) (layout.View, error) {
	night, err := v.night()
	at := v.paths.Night(night.Date)
	return v.ask("night.delete", at.Delete(), at.Page()), err
}

func deleteNight(v visit) (string, error) {
	if night, err := v.night(); err == nil {
		v.DeleteNight(night)
	}
	return v.paths.Page(), nil
}
