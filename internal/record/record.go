// Package record keeps a player's number baseball statistics.
package record

import (
	"slices"

	"strike/internal/baseball"
	"strike/internal/calendar"
)

// Source tells the games counted in one place, a browser or a locker, from those of any other. It is below Sources.
type Source int

// Sources is the number of different sources.
const Sources = 1 << sourceBits

// Record is all of a player's results. It knows where each came from, so that none counts twice however records are merged.
type Record struct {
	// parts has the oldest first. If open is set, new games go into the last.
	parts []part
	open  bool
	// puzzles has one result for each date, the earliest first.
	puzzles []puzzle
}

// part is the games that one source has counted. It only grows, so of two copies the larger is the later.
type part struct {
	source          Source
	unaided, hinted [baseball.VariantCount]Tally
	// daily and archive are puzzles known only by their sums, up to lastDaily.
	daily, archive Tally
	lastDaily      calendar.Date
}

// puzzle is the result of a daily puzzle.
type puzzle struct {
	date calendar.Date
	// wonIn is 0 for a loss.
	wonIn int
	// late says that it was played from the archive.
	late bool
}

// Add counts a game that ended or was abandoned. One without a guess does not count.
// The source has to be a new one; it is used only if the record has none of its own yet.
func (r Record) Add(game baseball.Game, fresh Source) Record {
	if game.Turns() == 0 {
		return r
	}
	return r.add(game.Variant(), game.Hinted(), wonIn(game), fresh)
}

// AddUnaided is Add for a game without hints that is known only by its result.
func (r Record) AddUnaided(variant baseball.Variant, result Result, fresh Source) Record {
	return r.add(variant, false, result.Guesses, fresh)
}

func (r Record) add(variant baseball.Variant, hinted bool, wonIn int, fresh Source) Record {
	if r.parts = slices.Clone(r.parts); !r.open {
		r.parts, r.open = append(r.parts, part{source: fresh}), true
	}
	last := &r.parts[len(r.parts)-1]
	tally := last.tallyFor(variant, hinted)
	*tally = tally.add(wonIn)
	// Any loss ends the unaided streak, or a hint would be a way to save it.
	if wonIn == 0 {
		last.unaided[variant].Streak = 0
	}
	// The streak may have begun in an earlier part.
	all := r.sum()
	tally.BestStreak = max(tally.BestStreak, all.tallyFor(variant, hinted).Streak)
	return r.withinSize()
}

func wonIn(game baseball.Game) int {
	if game.State() != baseball.Won {
		return 0
	}
	return game.Turns()
}

// StreakAtStake is the longest streak that losing a game would end.
func (r Record) StreakAtStake(game baseball.Game) int {
	all := r.sum()
	return max(all.tallyFor(game.Variant(), game.Hinted()).Streak, all.unaided[game.Variant()].Streak)
}

func (p *part) tallyFor(variant baseball.Variant, hinted bool) *Tally {
	if hinted {
		return &p.hinted[variant]
	}
	return &p.unaided[variant]
}

// AddDaily counts the daily puzzle of a date, unless that has a result already.
func (r Record) AddDaily(date calendar.Date, game baseball.Game) Record {
	if date <= r.sum().lastDaily {
		return r // The sums may hold it.
	}
	return r.addPuzzle(puzzle{date: date, wonIn: wonIn(game)})
}

// AddArchive counts a past puzzle, unless it has a result already. The daily tally and its streak are left alone.
func (r Record) AddArchive(date calendar.Date, game baseball.Game) Record {
	return r.addPuzzle(puzzle{date: date, wonIn: wonIn(game), late: true})
}

func (r Record) addPuzzle(p puzzle) Record {
	if _, found := r.Result(p.date); !found {
		i, _ := r.find(p.date)
		r.puzzles = slices.Insert(slices.Clone(r.puzzles), i, p)
	}
	return r.withinSize()
}

func (r Record) find(date calendar.Date) (int, bool) {
	return slices.BinarySearchFunc(r.puzzles, date, func(p puzzle, date calendar.Date) int { return int(p.date - date) })
}

// sum is all the parts as one.
func (r Record) sum() (all part) {
	for _, p := range r.parts {
		all = all.followedBy(p)
	}
	return all
}

// total is sum with the puzzles.
func (r Record) total() part {
	all := r.sum()
	for _, p := range r.puzzles {
		all = all.withPuzzle(p)
	}
	return all
}

// Unaided is the tally of free play without hints.
func (r Record) Unaided(variant baseball.Variant) Tally { return r.sum().unaided[variant] }

// Hinted is the tally of free play with hints.
func (r Record) Hinted(variant baseball.Variant) Tally { return r.sum().hinted[variant] }

// Archive is the tally of past puzzles played after their day.
func (r Record) Archive() Tally { return r.total().archive }

// Daily is the tally of daily puzzles as it stands today: a day missed ends the streak.
func (r Record) Daily(today calendar.Date) Tally { return r.total().dailyOn(today) }

// Played is the number of games of every kind.
func (r Record) Played() int { return r.total().played() }
