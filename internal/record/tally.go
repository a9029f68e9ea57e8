package record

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

// add counts a game won in so many guesses, or lost if that is 0.
func (t Tally) add(wonIn int) Tally {
	if wonIn == 0 {
		t.Lost, t.Streak = t.Lost+1, 0
		return t
	}
	t.Wins[min(wonIn, Bars)-1]++
	t.Guesses += wonIn
	t.Streak++
	t.BestStreak = max(t.BestStreak, t.Streak)
	return t
}

// followedBy counts another tally's games as if they were played after this one's.
func (t Tally) followedBy(other Tally) Tally {
	t.Lost, t.Guesses = t.Lost+other.Lost, t.Guesses+other.Guesses
	for bar, wins := range other.Wins {
		t.Wins[bar] += wins
	}
	if other.Streak < other.Played() {
		t.Streak = 0
	}
	t.Streak += other.Streak
	t.BestStreak = max(t.BestStreak, other.BestStreak, t.Streak)
	return t
}
