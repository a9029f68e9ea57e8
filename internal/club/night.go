package club

import (
	"cmp"
	"slices"
	"time"

	"strike/internal/bowling"
	"strike/internal/calendar"
	"strike/internal/fault"
	"strike/internal/scorebook"
)

// Game is one box of a night's grid. The zero Game was not bowled.
type Game struct {
	Bowled bool
	scorebook.Result
	// Disputed is a lane's sheet's score for the box, if that differs from what was typed. Otherwise it is 0.
	Disputed int
	// Lane and Card are those of the sheet that wrote it, and may still correct it, or 0.
	Lane int
	Card scorebook.CardID
	// ID is that of a game that an import added, or 0. Details and Past are as in a scorebook.
	ID      scorebook.GameID
	Details scorebook.Details
	Past    scorebook.Past
}

// Person is a member or a guest, with the handicap and average that they have for one night.
type Person struct {
	bowling.Profile
	// Member is 0 for a guest.
	Member      MemberID
	AverageFrom Source
}

// Entrant is someone who came. Their figures are those of that night, whatever changes later.
type Entrant struct {
	// ID counts from 1 within the night, and is never used twice.
	ID int
	Person
	// Team and Lane are 0 for none. FormerLane is the one that they were last moved from.
	Team, Lane, FormerLane int
	// Games has each game at the place of its number.
	Games []Game

	// Place is that in a league team's line-up, from 1, or 0. Offered is the average that
	// their earlier games last gave them for this night, whether or not the secretary took it.
	Place   int
	Absent  Absences
	Offered bowling.Average
}

// Game returns a box, counted from 0.
func (e Entrant) Game(box int) Game {
	if box < len(e.Games) {
		return e.Games[box]
	}
	return Game{}
}

// MoveTo changes the entrant's lane.
func (e *Entrant) MoveTo(lane int) {
	if lane != e.Lane {
		e.Lane, e.FormerLane = lane, e.Lane
	}
}

// Scores lists the games that were bowled.
func (e Entrant) Scores() (scores []int) {
	for _, game := range e.Games {
		if game.Bowled {
			scores = append(scores, game.Score())
		}
	}
	return scores
}

// HighSeries is that of the night, or 0.
func (e Entrant) HighSeries() int {
	scores := make([]int, len(e.Games))
	for box, game := range e.Games {
		if scores[box] = game.Score(); !game.Bowled {
			scores[box] = scorebook.NotBowled
		}
	}
	return scorebook.HighSeries(scores)
}

func (e *Entrant) put(box int, game Game) {
	e.Games = append(e.Games, make([]Game, max(0, box+1-len(e.Games)))...)
	for e.Games[box] = game; len(e.Games) > 0 && !e.Games[len(e.Games)-1].Bowled; {
		e.Games = e.Games[:len(e.Games)-1]
	}
}

// addGame takes the first free box from one on.
func (e *Entrant) addGame(game Game, box int) error {
	for e.Game(box).Bowled {
		box++
	}
	if box >= MaxGames {
		return ErrManyGames
	}
	e.put(box, game)
	return nil
}

// Night is one meeting.
type Night struct {
	// ID tells the night from any other, whatever its date.
	ID       int64
	Date     calendar.Date
	Settings Settings
	// Ends is when the lanes' links stop working. It is zero for a night that was only imported.
	Ends     time.Time
	Entrants []Entrant

	LastEntrant int
	// Cards is the box that each game on a lane's sheet fills, and Unplaced what the sheets have that the night has not.
	Cards    []CardBox
	Unplaced []Uncounted
}

// Boxes is the number of columns in the grid: the games planned, or more if more were bowled.
func (n Night) Boxes() int {
	boxes := n.Settings.Games
	for _, e := range n.Entrants {
		boxes = max(boxes, len(e.Games))
	}
	return boxes
}

// Started reports whether any game has been bowled.
func (n Night) Started() bool {
	return slices.ContainsFunc(n.Entrants, func(e Entrant) bool { return len(e.Games) > 0 })
}

// Lanes lists the lanes in use, in order.
func (n Night) Lanes() (lanes []int) {
	for _, e := range n.Entrants {
		if e.Lane != 0 {
			lanes = append(lanes, e.Lane)
		}
	}
	return slices.Compact(slices.Sorted(slices.Values(lanes)))
}

// OnLane lists those on a lane, in the order of any line-up.
func (n Night) OnLane(lane int) []Entrant {
	onLane := slices.DeleteFunc(slices.Clone(n.Entrants), func(e Entrant) bool { return e.Lane != lane })
	slices.SortStableFunc(onLane, func(a, b Entrant) int { return a.Place - b.Place })
	return onLane
}

// Find returns the entrant with a name.
func (n Night) Find(name bowling.Name) (Entrant, bool) {
	if i := n.index(name); i >= 0 {
		return n.Entrants[i], true
	}
	return Entrant{}, false
}

func (n Night) index(name bowling.Name) int {
	key := name.Key()
	return slices.IndexFunc(n.Entrants, func(e Entrant) bool { return e.Name.Key() == key })
}

// clone lets a method change the entrants and their games in place.
func (n Night) clone() Night {
	n.Entrants = slices.Clone(n.Entrants)
	for i := range n.Entrants {
		n.Entrants[i].Games = slices.Clone(n.Entrants[i].Games)
	}
	return n
}

// Enter adds people who are not there yet. After a draw, each joins the smallest team and lane.
func (n Night) Enter(people ...Person) (Night, error) {
	n = n.clone()
	for _, person := range people {
		if n.index(person.Name) < 0 {
			if err := n.enter(person); err != nil {
				return n, err
			}
		}
	}
	return n, nil
}

func (n *Night) enter(person Person) error {
	if len(n.Entrants) == MaxEntrants {
		return ErrNightFull
	}
	n.LastEntrant++
	team := smallestGroup(n.Entrants, n.Entrants, func(e Entrant) int { return e.Team })
	mates := slices.DeleteFunc(slices.Clone(n.Entrants), func(e Entrant) bool { return e.Team != team })
	lane := smallestGroup(mates, n.Entrants, func(e Entrant) int { return e.Lane })
	n.Entrants = append(n.Entrants, Entrant{ID: n.LastEntrant, Person: person, Team: team, Lane: lane})
	return nil
}

// smallestGroup returns the group, of those that some are in, with the fewest of all. It is 0 if there is none.
func smallestGroup(some, all []Entrant, groupOf func(Entrant) int) (smallest int) {
	sizes := map[int]int{}
	for _, e := range all {
		sizes[groupOf(e)]++
	}
	for _, e := range some {
		if group := groupOf(e); group != 0 && (smallest == 0 || sizes[group] < sizes[smallest]) {
			smallest = group
		}
	}
	return smallest
}

// Leave takes out someone who did not come after all. One with games has to lose those first.
func (n Night) Leave(name bowling.Name) (Night, error) {
	i := n.index(name)
	switch {
	case i < 0:
		return n, nil
	case len(n.Entrants[i].Games) > 0:
		return n, ErrHasGames
	}
	n.Entrants = slices.Concat(n.Entrants[:i], n.Entrants[i+1:])
	return n, nil
}

// Merge makes an entrant another member. If that one is there too, they get the games.
func (n Night) Merge(from bowling.Name, into Member) (Night, error) {
	i, other := n.index(from), n.index(into.Name)
	if i < 0 {
		return n, nil
	}
	if n = n.clone(); other < 0 || other == i {
		n.Entrants[i].Name, n.Entrants[i].Member = into.Name, into.ID
		return n, nil
	}
	if n.Entrants[i].Place > 0 && n.Entrants[other].Place > 0 {
		return n, fault.About(ErrPlacedTwice, into.Name, n.Date)
	}
	kept, displaced := &n.Entrants[other], []Game{}
	for box, game := range n.Entrants[i].Games {
		if !kept.Game(box).Bowled {
			kept.put(box, game)
		} else if game.Bowled {
			displaced = append(displaced, game)
		}
	}
	for _, game := range displaced {
		if err := kept.addGame(game, 0); err != nil {
			return n, err
		}
	}
	if gone := n.Entrants[i]; kept.Place == 0 && gone.Place > 0 {
		kept.Team, kept.Place, kept.Absent = gone.Team, gone.Place, gone.Absent
	}
	n.Entrants = slices.Delete(n.Entrants, i, i+1)
	return n, nil
}

// WithFigures gives an entrant, for this night, the figures that a profile has.
func (n Night) WithFigures(typed bowling.Profile) Night {
	return n.Change(func(e *Entrant) {
		if !e.Name.Same(typed.Name) {
			return
		}
		if e.Flat = cmp.Or(typed.Flat, e.Flat); typed.Average.Known {
			e.Average, e.AverageFrom = typed.Average, FromNight
		}
	})
}

func (n Night) needsAverages() bool {
	return n.Settings.Handicap == PercentHandicap || n.Settings.RanksTeamsOver()
}

// Unrated lists those who lack an average that the night's rules need.
func (n Night) Unrated() (names []bowling.Name) {
	for _, e := range n.Entrants {
		if !e.Average.Known && n.needsAverages() {
			names = append(names, e.Name)
		}
	}
	return names
}

// Change lets edit set each entrant's team, lane, handicap and average.
func (n Night) Change(edit func(*Entrant)) Night {
	n = n.clone()
	for i := range n.Entrants {
		edit(&n.Entrants[i])
	}
	return n
}
