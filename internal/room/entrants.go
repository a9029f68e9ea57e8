package room

import "strike/internal/race"

// Entrant is a player in a race, with how they stand.
type Entrant struct {
	race.Standing
	Member Member
	// Place is their rank by points, over all rounds.
	Place int
}

// Entrants lists a race's players in the order of the latest round.
func (r Room) Entrants() []Entrant {
	members, places := make(map[int]Member, len(r.Members)), make(map[int]int, len(r.Members))
	for _, member := range r.Members {
		members[member.ID] = member
	}
	for _, standing := range r.Race.Table() {
		places[standing.ID] = standing.Rank
	}
	entrants := make([]Entrant, 0, len(places))
	for _, standing := range r.Race.Standings() {
		entrants = append(entrants, Entrant{standing, members[standing.ID], places[standing.ID]})
	}
	return entrants
}

// ByPlace orders entrants over all rounds.
func ByPlace(a, b Entrant) int { return a.Place - b.Place }
