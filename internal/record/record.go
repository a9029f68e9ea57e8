// Package record keeps a player's number baseball statistics.
package record

import (
	"strike/internal/baseball"
	"strike/internal/calendar"
)

// Bars is the length of a histogram. The last bar is that many guesses or more.
const Bars = 10

// Tally is the results of one kind of game.
type Tally struct {
	Lost int
	// Wins counts the games won in one guess, in two, and so on.
	Wins [Bars]int
	// Guesses is the number made in all the games won.
	Guesses            int
	Streak, BestStreak int
}

// Won is the number of games won.
func (t Tally) Won() int {
	won := 0
	for _, count := range t.Wins {
		won += count
	}
	return won
}

// Played is the number of games won or lost.
func (t Tally) Played() int { return t.Won() + t.Lost }

// Mean is the mean number of guesses in the games won, or 0 if there are none.
func (t Tally) Mean() float64 { return float64(t.Guesses) / float64(max(1, t.Won())) }

func (t Tally) add(game baseball.Game) Tally {
	if game.State() != baseball.Won {
		t.Lost, t.Streak = t.Lost+1, 0
		return t
	}
	t.Wins[min(game.Turns(), Bars)-1]++
	t.Guesses += game.Turns()
	t.Streak++
	t.BestStreak = max(t.BestStreak, t.Streak)
	return t
}

// Record is all of a player's tallies.
type Record struct {
	Unaided, Hinted [baseball.VariantCount]Tally
	// Archive counts past puzzles played after their day.
	Archive   Tally
	daily     Tally
	lastDaily calendar.Date
}

// Add counts a game that ended or was abandoned. One without a guess does not count.
func (r Record) Add(game baseball.Game) Record {
	if tally := r.tallyFor(game); game.Turns() > 0 {
		*tally = tally.add(game)
	}
	return r
}

// StreakAtStake is the streak that losing a game would end.
func (r Record) StreakAtStake(game baseball.Game) int { return r.tallyFor(game).Streak }

func (r *Record) tallyFor(game baseball.Game) *Tally {
	if game.Hinted() {
		return &r.Hinted[game.Variant()]
	}
	return &r.Unaided[game.Variant()]
}

// AddDaily counts the daily puzzle of a date, unless that or a later one is counted already.
func (r Record) AddDaily(date calendar.Date, game baseball.Game) Record {
	if date > r.lastDaily {
		r.daily, r.lastDaily = r.Daily(date).add(game), date
	}
	return r
}

// AddArchive counts a past puzzle. The daily tally and its streak are left alone.
func (r Record) AddArchive(game baseball.Game) Record {
	r.Archive = r.Archive.add(game)
	return r
}

// Daily is the tally of daily puzzles as it stands today: a day missed ends the streak.
func (r Record) Daily(today calendar.Date) Tally {
	if today > r.lastDaily+1 {
		r.daily.Streak = 0
	}
	return r.daily
}

// Played is the number of games of every kind.
func (r Record) Played() int {
	played := 0
	for _, tally := range r.tallies() {
		played += tally.Played()
	}
	return played
}

func (r *Record) tallies() []*Tally {
	all := []*Tally{&r.daily}
	for variant := range baseball.VariantCount {
		all = append(all, &r.Unaided[variant], &r.Hinted[variant])
	}
	return append(all, &r.Archive)
}
