package record

import (
	"strike/internal/baseball"
	"strike/internal/calendar"
)

// tallies lists them in the order of the stored format.
func (p *part) tallies() []*Tally {
	all := []*Tally{&p.daily}
	for variant := range baseball.VariantCount {
		all = append(all, &p.unaided[variant], &p.hinted[variant])
	}
	return append(all, &p.archive)
}

func (p part) played() (played int) {
	for _, tally := range p.tallies() {
		played += tally.Played()
	}
	return played
}

func (p part) dailyOn(today calendar.Date) Tally {
	if today > p.lastDaily+1 {
		p.daily.Streak = 0
	}
	return p.daily
}

// holdsDaily reports whether the sums are known to hold a date's daily: their last, or one of their streak.
func (p part) holdsDaily(date calendar.Date) bool {
	return date <= p.lastDaily && int(p.lastDaily-date) < max(1, p.daily.Streak)
}

// withPuzzle leaves out a daily that the sums hold.
func (p part) withPuzzle(result puzzle) part {
	switch {
	case result.late:
		p.archive = p.archive.add(result.wonIn)
	case result.date > p.lastDaily:
		p.daily, p.lastDaily = p.dailyOn(result.date).add(result.wonIn), result.date
	case !p.holdsDaily(result.date):
		before := p.daily
		p.daily = p.daily.add(result.wonIn)
		p.daily.Streak, p.daily.BestStreak = before.Streak, max(before.BestStreak, min(1, result.wonIn))
	}
	return p
}

// followedBy counts another part's games as if they were played after this one's. The daily streak goes by dates:
// the later one continues the earlier only if no day lies between them.
func (p part) followedBy(other part) part {
	earlier, later := p, other
	if earlier.lastDaily > later.lastDaily {
		earlier, later = later, earlier
	}
	streak := later.daily.Streak
	if gap := int(later.lastDaily - earlier.lastDaily); streak >= gap {
		streak = max(streak, earlier.daily.Streak+gap)
	}
	for variant, hinted := range other.hinted {
		if hinted.Lost > 0 {
			p.unaided[variant].Streak = 0
		}
	}
	others := other.tallies()
	for i, tally := range p.tallies() {
		*tally = tally.followedBy(*others[i])
	}
	p.daily.Streak, p.daily.BestStreak, p.lastDaily = streak, max(streak, earlier.daily.BestStreak, later.daily.BestStreak), later.lastDaily
	return p
}
