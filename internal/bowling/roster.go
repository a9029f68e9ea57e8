package bowling

import "slices"

// Join adds a bowler before the first ball.
func (s Sheet) Join(profile Profile) (Sheet, error) {
	if len(s.bowlers) == MaxBowlers {
		return s, ErrBowlers
	}
	if s.hasOther(profile.Name, -1) {
		return s, ErrDuplicateName
	}
	s.bowlers = append(slices.Clip(s.bowlers), Bowler{Profile: profile, Game: NewGame(s.scoring)})
	return s, nil
}

func (s Sheet) hasOther(name Name, except int) bool {
	for i := range s.bowlers {
		if i != except && s.bowlers[i].Name.Same(name) {
			return true
		}
	}
	return false
}

// Each change below can be undone.

// Add takes in a latecomer, who catches up. If the game is over, they wait for the next.
func (s Sheet) Add(profile Profile) (Sheet, error) {
	if s.Finished() {
		return s.AddForNext(profile)
	}
	return s.add(profile, Bowling)
}

// AddForNext takes in a latecomer who starts with the next game.
func (s Sheet) AddForNext(profile Profile) (Sheet, error) { return s.add(profile, Waiting) }

func (s Sheet) add(profile Profile, presence Presence) (Sheet, error) {
	added, err := s.Join(profile)
	if err != nil {
		return s, err
	}
	added.bowlers[len(s.bowlers)].Presence = presence
	return added.remember(amendment{kind: bowlerAdded}), nil
}

// Awaited lists those who keep a game from ending that somebody else has finished.
func (s Sheet) Awaited() (names []Name) {
	if !s.AnyFinished() {
		return nil
	}
	for i := range s.bowlers {
		if bowler := &s.bowlers[i]; bowler.Presence.inGame() && !bowler.Game.Finished() {
			names = append(names, bowler.Name)
		}
	}
	return names
}

// End finishes the game without those who are Awaited. The skipped have left, and the others bowl the next game.
func (s Sheet) End() Sheet {
	for _, name := range s.Awaited() {
		i, presence := s.Find(name), Waiting
		if s.bowlers[i].Presence == Skipped {
			presence = Withdrawn
		}
		if !s.withBowler(i, s.bowlers[i].Profile, presence).hasPlayers() {
			// All who finished have left, and a sheet needs a bowler.
			first := slices.IndexFunc(s.bowlers, func(b Bowler) bool { return b.Game.Finished() })
			s = s.change(first, s.bowlers[first].Profile, Bowling)
		}
		s = s.change(i, s.bowlers[i].Profile, presence)
	}
	return s
}

// SetPresence skips a bowler, withdraws them or brings them back.
func (s Sheet) SetPresence(i int, presence Presence) (Sheet, error) {
	if !s.has(i) {
		return s, ErrNoSuchBowler
	}
	bowler := s.bowlers[i]
	if presence == Bowling && bowler.Presence == Withdrawn && s.Finished() && !bowler.Game.Started() {
		presence = Waiting
	}
	changed := s.change(i, bowler.Profile, presence)
	if !changed.hasPlayers() {
		return s, ErrLastBowler
	}
	return changed, nil
}

func (s Sheet) hasPlayers() bool {
	return slices.ContainsFunc(s.bowlers, func(b Bowler) bool { return b.Presence.inGame() })
}

// Edit puts a bowler's name, average or handicap right, for the whole series.
func (s Sheet) Edit(i int, profile Profile) (Sheet, error) {
	switch {
	case !s.has(i):
		return s, ErrNoSuchBowler
	case profile.Name != s.bowlers[i].Name && s.hasOther(profile.Name, i):
		return s, ErrDuplicateName
	}
	return s.change(i, profile, s.bowlers[i].Presence), nil
}

func (s Sheet) change(i int, profile Profile, presence Presence) Sheet {
	was := &s.bowlers[i]
	if was.Profile == profile && was.Presence == presence {
		return s
	}
	return s.withBowler(i, profile, presence).remember(amendment{kind: bowlerChanged, box: Box{Bowler: i}, profile: was.Profile, presence: was.Presence})
}

func (s Sheet) withBowler(i int, profile Profile, presence Presence) Sheet {
	s.bowlers = s.Bowlers()
	s.bowlers[i].Profile, s.bowlers[i].Presence = profile, presence
	return s
}

// Renaming is a bowler's change of name, with their scores in the earlier games of the series.
type Renaming struct {
	From, To Name
	Earlier  []Result
}

// Renaming returns the change of name since an earlier state of the sheet, if there was one.
func (s Sheet) Renaming(before Sheet) (Renaming, bool) {
	for i := range min(len(s.bowlers), len(before.bowlers)) {
		if from, to := before.bowlers[i].Name, s.bowlers[i].Name; from != to && s.gameOf(from) == nil {
			return Renaming{from, to, slices.Clone(s.bowlers[i].earlier.listed[:s.listedGames])}, true
		}
	}
	return Renaming{}, false
}

// MoveUp puts a bowler before the one above them.
func (s Sheet) MoveUp(i int) (Sheet, error) {
	if i == 0 || !s.has(i) {
		return s, ErrNoSuchBowler
	}
	return s.swapped(i).remember(amendment{kind: bowlerMoved, box: Box{Bowler: i}}), nil
}

func (s Sheet) swapped(i int) Sheet {
	s.bowlers = s.Bowlers()
	s.bowlers[i-1], s.bowlers[i] = s.bowlers[i], s.bowlers[i-1]
	return s
}

func (s Sheet) has(bowler int) bool { return bowler >= 0 && bowler < len(s.bowlers) }
