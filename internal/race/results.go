package race

// KeptRounds is how many rounds' results are kept one by one. Points count from the first round on.
const KeptRounds = 20

// Result is how a player did in one round. It is zero if they had no part in it, and has no Points unless they solved it.
type Result struct {
	Rank, Guesses, Points int
}

func (s Standing) result() Result { return Result{s.Rank, s.Game.Turns(), s.Points - s.earlier} }

// Finished is the number of rounds that have ended.
func (r Race) Finished() int {
	if r.Running() {
		return r.round - 1
	}
	return r.round
}

// Result is how a player of Standings did in a finished round. Rounds count from 1.
func (r Race) Result(s Standing, round int) Result {
	switch back := r.round - round; {
	case back == 0:
		return s.result()
	case back <= len(s.past):
		return s.past[len(s.past)-back]
	}
	return Result{}
}
