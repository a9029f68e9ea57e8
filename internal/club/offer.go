package club

import (
	"slices"

	"strike/internal/bowling"
	"strike/internal/scorebook"
)

// Uncounted is a game on a lane's sheet that fills no box. Without a score, it is someone who was added there.
type Uncounted struct {
	Lane int
	CardBox
	Score int
	Name  bowling.Name
}

func (u Uncounted) isArrival() bool { return u.Score == 0 }

func (u Uncounted) isOf(lane int, name bowling.Name) bool { return u.Lane == lane && u.Name.Same(name) }

func (n *Night) addUnplaced(u Uncounted) {
	if len(n.Unplaced) < MaxEntrants {
		n.Unplaced = append(slices.Clip(n.Unplaced), u)
	}
}

func (n *Night) dropUnplaced(lane int, name bowling.Name, which func(Uncounted) bool) {
	n.Unplaced = slices.DeleteFunc(slices.Clone(n.Unplaced), func(u Uncounted) bool { return u.isOf(lane, name) && which(u) })
}

func (n Night) wasAdded(lane int, name bowling.Name) bool {
	return slices.ContainsFunc(n.Unplaced, func(u Uncounted) bool { return u.isOf(lane, name) && u.isArrival() })
}

// Offer is someone on a lane's sheet who is not on that lane, or whose games came after the night's last.
type Offer struct {
	Lane  int
	Name  bowling.Name
	Games []Uncounted
}

// Offers lists what waits for the organiser. It leaves out games that have been typed in since.
func (n Night) Offers() (offers []Offer) {
	for _, u := range n.Unplaced {
		e, _ := n.Find(u.Name)
		wasTyped := slices.ContainsFunc(e.Games, func(g Game) bool { return g.Bowled && g.Lane == 0 && g.Score() == u.Score })
		if u.isArrival() && e.Lane == u.Lane || wasTyped {
			continue
		}
		i := slices.IndexFunc(offers, func(o Offer) bool { return u.isOf(o.Lane, o.Name) })
		if i < 0 {
			i, offers = len(offers), append(offers, Offer{Lane: u.Lane, Name: u.Name})
		}
		if !u.isArrival() {
			offers[i].Games = append(offers[i].Games, u)
		}
	}
	return offers
}

// Accept puts an offered person on their lane, and counts their games. A newcomer joins the smallest team there.
func (n Night) Accept(lane int, person Person) (Night, error) {
	offers := n.Offers()
	i := slices.IndexFunc(offers, func(o Offer) bool { return o.Lane == lane && o.Name.Same(person.Name) })
	if i < 0 {
		return n, nil
	}
	isNew, mates := n.index(person.Name) < 0, n.OnLane(lane)
	team := smallestGroup(mates, n.Entrants, func(e Entrant) int { return e.Team })
	n, err := n.Decline(lane, person.Name).Enter(person)
	if err != nil {
		return n, err
	}
	e := &n.Entrants[n.index(person.Name)]
	if isNew {
		e.Team, e.Lane = team, lane
	}
	e.MoveTo(lane)
	for _, u := range offers[i].Games {
		game := Game{Bowled: true, Result: scorebook.StoredResult(u.Score, bowling.Standard, nil), Lane: lane, Card: u.Card}
		if err := e.addGame(game, u.Box); err != nil {
			return n, err
		}
	}
	return n, nil
}

// Decline drops an offer.
func (n Night) Decline(lane int, name bowling.Name) Night {
	n.dropUnplaced(lane, name, func(Uncounted) bool { return true })
	return n
}
