package club

import (
	"slices"

	"strike/internal/calendar"
	"strike/internal/league"
)

// Season is a period that averages are kept over. One without an ID or a name is what the named ones leave of a calendar year.
type Season struct {
	ID       int
	Name     string
	From, To calendar.Date
	Rules    league.Rules
}

// IsLeague reports whether teams play matches in the season.
func (s Season) IsLeague() bool { return s.Rules.TeamSize > 0 }

func (s Season) String() string { return s.Name + " " + s.From.String() + " " + s.To.String() }

// Holds reports whether a date is in the season.
func (s Season) Holds(date calendar.Date) bool { return date >= s.From && date <= s.To }

// Season has no ID if the club has none with this one.
func (c Club) Season(id int) Season {
	if i := slices.IndexFunc(c.Seasons, func(s Season) bool { return s.ID == id }); i >= 0 {
		return c.Seasons[i]
	}
	return Season{}
}

// SeasonOf returns the season that a date is in.
func (c Club) SeasonOf(date calendar.Date) (year Season) {
	year.From, year.To = calendar.YearSpan(date.Year())
	for _, named := range c.Seasons {
		switch {
		case named.Holds(date):
			return named
		case named.To < date:
			year.From = max(year.From, named.To+1)
		default:
			year.To = min(year.To, named.From-1)
		}
	}
	return year
}

// WithSeason adds a season, or replaces the one with its ID.
func (c Club) WithSeason(season Season) (Club, error) {
	if season.ID == 0 {
		for _, other := range c.Seasons {
			season.ID = max(season.ID, other.ID)
		}
		season.ID++
	}
	c = c.WithoutSeason(season.ID)
	switch {
	case !season.From.Valid() || !season.To.Valid() || season.From > season.To:
		return c, ErrSeasonDates
	case slices.ContainsFunc(c.Seasons, func(other Season) bool { return other.From <= season.To && season.From <= other.To }):
		return c, ErrSeasonOverlap
	case len(c.Seasons) == MaxSeasons:
		return c, ErrManySeasons
	}
	c.Seasons = slices.SortedFunc(slices.Values(append(c.Seasons, season)), func(a, b Season) int { return int(a.From - b.From) })
	return c, nil
}

// WithoutSeason leaves a season's nights to their calendar years.
func (c Club) WithoutSeason(id int) Club {
	c.Seasons = slices.DeleteFunc(slices.Clone(c.Seasons), func(s Season) bool { return s.ID == id })
	return c
}

// NightSummary is what a list of nights shows.
type NightSummary struct {
	Date           calendar.Date
	Bowlers, Games int
}

// SeasonsPlayed lists the seasons that have games, given all nights, both with the latest first.
func (c Club) SeasonsPlayed(nights []NightSummary) (seasons []Season) {
	for _, night := range nights {
		if night.Games > 0 && (seasons == nil || !seasons[len(seasons)-1].Holds(night.Date)) {
			seasons = append(seasons, c.SeasonOf(night.Date))
		}
	}
	return seasons
}

// Current is the latest of the seasons played, or else today's. A later league takes its place once it has begun, or if nothing has been played.
func (c Club) Current(played []Season, today calendar.Date) Season {
	current := c.SeasonOf(today)
	if len(played) > 0 {
		current = played[0]
	}
	for _, season := range c.Seasons {
		if season.IsLeague() && (len(played) == 0 && !current.IsLeague() || season.From > current.From && season.From <= today) {
			current = season
		}
	}
	return current
}
