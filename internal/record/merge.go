package record

// Merge counts another record's games as if they were played after this one's.
func (r Record) Merge(other Record) Record {
	dailyStreak := r.joinedDailyStreak(other)
	for i, tally := range r.tallies() {
		*tally = tally.merge(*other.tallies()[i])
	}
	r.daily.Streak, r.lastDaily = dailyStreak, max(r.lastDaily, other.lastDaily)
	return r.withBestStreaks()
}

func (t Tally) merge(other Tally) Tally {
	t.Lost, t.Guesses = t.Lost+other.Lost, t.Guesses+other.Guesses
	for bar, wins := range other.Wins {
		t.Wins[bar] += wins
	}
	if other.Streak < other.Played() {
		t.Streak = 0
	}
	t.Streak, t.BestStreak = t.Streak+other.Streak, max(t.BestStreak, other.BestStreak)
	return t
}

// joinedDailyStreak goes by dates: the later streak continues the earlier only if no day lies between them.
func (r Record) joinedDailyStreak(other Record) int {
	earlier, later := r, other
	if earlier.lastDaily > later.lastDaily {
		earlier, later = later, earlier
	}
	gap := int(later.lastDaily - earlier.lastDaily)
	if later.daily.Streak < gap {
		return later.daily.Streak
	}
	return max(later.daily.Streak, earlier.daily.Streak+gap)
}

func (r Record) withBestStreaks() Record {
	for _, tally := range r.tallies() {
		tally.BestStreak = max(tally.BestStreak, tally.Streak)
	}
	return r
}
