package club

import (
	"slices"

	"strike/internal/bowling"
	"strike/internal/scorebook"
)

// maxCards is how many of a night's games on sheets are remembered.
const maxCards = 1000

// CardBox is the box that one game on a lane's sheet fills.
type CardBox struct {
	Card scorebook.CardID
	Box  int
}

// ChangesNight reports whether a move on a lane's sheet changes its night: the first ball of a game, a result, or who is on it.
func ChangesNight(before, after scorebook.Card) bool {
	was, now := before.Sheet, after.Sheet
	return before.ID == after.ID && (!was.Started() && now.Started() || was.Len() != now.Len() || len(now.ChangedResults(was)) > 0)
}

// Follow brings a night up to date with a move on a lane's sheet. It never overwrites
// a score from elsewhere, and what it cannot count becomes an Offer.
func (c Club) Follow(n Night, lane int, before, after scorebook.Card) Night {
	n = n.clone()
	at := n.boxFor(lane, after.ID)
	if after.Sheet.Started() && !slices.Contains(n.Cards, at) {
		n.Cards = append(slices.Clip(n.Cards[max(0, len(n.Cards)+1-maxCards):]), at)
	}
	switch last := max(before.Sheet.Len(), after.Sheet.Len()) - 1; {
	case after.Sheet.Len() > before.Sheet.Len():
		name, _ := c.nameIn(n, after.Sheet.Bowler(last).Name)
		n.addUnplaced(Uncounted{Lane: lane, CardBox: at, Name: name})
	case after.Sheet.Len() < before.Sheet.Len():
		name, _ := c.nameIn(n, before.Sheet.Bowler(last).Name)
		n.dropUnplaced(lane, name, Uncounted.isArrival)
	}
	for _, bowler := range after.Sheet.ChangedResults(before.Sheet) {
		name, _ := c.nameIn(n, bowler.Name)
		n.dropUnplaced(lane, name, func(u Uncounted) bool { return u.Card == at.Card && !u.isArrival() })
		if box, counts := n.placeFor(name, lane, at); counts {
			e := &n.Entrants[n.index(name)]
			e.put(box, e.Game(box).afterSheet(lane, at.Card, bowler.Game))
		} else if bowler.Game.Finished() && bowler.Game.Total() > 0 {
			n.addUnplaced(Uncounted{lane, at, bowler.Game.Total(), name})
		}
	}
	return n
}

// placeFor returns the box for a bowler's game on a lane's sheet, and whether it counts. Someone who has been
// moved finishes their game on the old lane. After the night's last game, a latecomer can still bowl that one.
func (n Night) placeFor(name bowling.Name, lane int, at CardBox) (box int, counts bool) {
	e, _ := n.Find(name)
	if box = slices.IndexFunc(e.Games, func(g Game) bool { return g.Lane == lane && g.Card == at.Card }); box >= 0 {
		return box, true
	}
	box = at.Box
	if last := n.Boxes() - 1; box > last && !e.Game(last).Bowled {
		box = last
	}
	return box, (e.Lane == lane || e.FormerLane == lane) && box < n.Boxes() && e.Game(box).Card == 0
}

func (g Game) afterSheet(lane int, card scorebook.CardID, bowled bowling.Game) Game {
	switch isOthers := g.Bowled && g.Lane != lane; {
	case isOthers && bowled.Finished() && g.Score() != bowled.Total():
		g.Disputed = bowled.Total()
	case bowled.Finished():
		g = Game{Bowled: true, Result: scorebook.ResultOf(bowled), Lane: lane, Card: card}
	case isOthers:
		g.Disputed = 0
	default:
		g = Game{}
	}
	return g
}

// boxFor is the box that a card has had since its first ball. Until then, it is the one after the last that
// this lane's sheet has filled, or that most of the lane have bowled. Those without a game have no say.
func (n Night) boxFor(lane int, card scorebook.CardID) CardBox {
	if i := slices.IndexFunc(n.Cards, func(c CardBox) bool { return c.Card == card }); i >= 0 {
		return n.Cards[i]
	}
	people, box := slices.DeleteFunc(n.OnLane(lane), func(e Entrant) bool { return len(e.Games) == 0 }), 0
	for used := range n.Boxes() {
		bowled := slices.DeleteFunc(slices.Clone(people), func(e Entrant) bool { return !e.Game(used).Bowled })
		if 2*len(bowled) > len(people) || slices.ContainsFunc(bowled, func(e Entrant) bool { return e.Game(used).Lane == lane }) {
			box = used + 1
		}
	}
	return CardBox{card, box}
}
