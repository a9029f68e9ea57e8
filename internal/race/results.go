package race

// KeptRounds is how many rounds' results are kept one by one. Points count from the first round on.
const KeptRounds = 20

// Result is how a player did in one round. It is zero if they had no part in it, and has no Points unless they solved it.
type Result struct {
	Rank, Guesses, Points int
}

func (s Standing) result() Result { return Result{s.Rank, s.Game.Turns(), s.won} }

// Finished is the number of rounds that have ended.
func (r Race) Finished() int {
	if r.Running() {
		return r.round - 1
	}
	return r.round
}

// Result is how a player of Standings did in a finished round. Rounds count from 1.
func (r Race) Result(s Standing, round int) Result {
	if round == r.round {
		return s.result()
	}
	return r.pastResult(s.Runner, r.round-round)
}

// kept is the stored result of so many rounds before the latest.
func (r Runner) kept(back int) Result {
	if back > len(r.past) {
		return Result{}
	}
	return r.past[len(r.past)-back]
}

// pastResult is that result without the players who are removed.
func (r Race) pastResult(runner Runner, back int) Result {
	kept := runner.kept(back)
	result := kept
	for _, removed := range r.removed {
		switch rank := removed.kept(back).Rank; {
		case rank > 0 && rank < kept.Rank:
			result.Rank--
		case rank > kept.Rank && kept.Points > 0:
			result.Points--
		}
	}
	return result
}

// pointsLost is what a runner earned in a past round by beating players who are removed.
func (r Race) pointsLost(runner Runner, back int) int {
	return runner.kept(back).Points - r.pastResult(runner, back).Points
}
