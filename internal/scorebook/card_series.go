package scorebook

import (
	"slices"

	"strike/internal/bowling"
)

// This keeps a card's series and the book in agreement. A score that was edited in the book
// goes to the series, and a score or name that was corrected in the series goes to the book.

// cardOfGame is the card of an earlier game. A series begun before version 3 of the format does not know its first cards.
func (c Card) cardOfGame(game int) (_ CardID, known bool) {
	if i := len(c.earlier) - (c.Sheet.GameNumber() - game); i >= 0 && i < len(c.earlier) {
		return c.earlier[i], true
	}
	return 0, false
}

// firstListed is the number of the first game that has scores of its own.
func (c Card) firstListed() int { return c.Sheet.Series().Summed + 1 }

// findEarlier is the index of a bowler's earlier game, or -1. Without its card, that is the latest with the name and score.
func (b Book) findEarlier(card Card, game int, name bowling.Name, result bowling.Result) int {
	if !result.Bowled {
		return -1
	}
	if id, known := card.cardOfGame(game); known {
		return b.filedBy(id, name)
	}
	for i, entry := range slices.Backward(b.entries) {
		if entry.Bowler == name && entry.Score() == int(result.Pins) && !entry.Origin.isCard(card.ID) && !slices.ContainsFunc(card.earlier, entry.Origin.isCard) {
			return i
		}
	}
	return -1
}

// Earlier returns the entry of a bowler's earlier game in a card's series, if the book has it.
func (b Book) Earlier(card Card, bowler, game int) (Entry, bool) {
	if i := b.findEarlier(card, game, card.Sheet.Bowler(bowler).Name, card.Sheet.Earlier(bowler, game)); i >= 0 {
		return b.entries[i], true
	}
	return Entry{}, false
}

// Restate gives a bowler's earlier game in a card's series another score, in place of its balls.
func (b Book) Restate(card Card, bowler, game, score int) Book {
	entry, held := b.Earlier(card, bowler, game)
	if !held || entry.Score() == score {
		return b
	}
	entry = entry.WithResult(Result{score: int16(score), scoring: entry.scoring})
	entry.Origin = entry.Origin.edited()
	b.entries = slices.Clone(b.entries)
	b.entries[b.index(entry.ID)] = entry
	return b
}

// WithEdits gives the card the results of its series' games that were edited in a book, and reports whether any differed.
func (c Card) WithEdits(b Book) (_ Card, changed bool) {
	before, first := c.Sheet.Bowlers(), c.firstListed()
	for i, bowler := range before {
		for game := first; game < c.Sheet.GameNumber(); game++ {
			if entry, held := b.Earlier(c, i, game); held && entry.Origin.Edited {
				c.Sheet, _ = c.Sheet.Restate(i, game, entry.Score())
			}
		}
		filed := b.find(c, bowler)
		if filed < 0 || !b.entries[filed].Origin.Edited || !bowler.Game.Finished() {
			continue
		}
		if entry := b.entries[filed]; entry.HasBalls() && entry.scoring == c.Sheet.Scoring() {
			c.Sheet = c.Sheet.Rewrite(i, entry.Game())
		} else {
			c.Sheet, _ = c.Sheet.Restate(i, c.Sheet.GameNumber(), entry.Score())
		}
	}
	return c, !slices.Equal(before, c.Sheet.Bowlers())
}

// renamedOnCard is the entry once its card calls the bowler by another name. A name that was given in the book stays.
func (e Entry) renamedOnCard(name bowling.Name) Entry {
	if e.Origin.Bowler == "" || e.Bowler == e.Origin.Bowler {
		e.Bowler = name
	}
	if e.Origin.Bowler != "" {
		e.Origin.Bowler = name
	}
	return e
}

func (b Book) followRenaming(card Card, change bowling.Renaming) Book {
	b.entries = slices.Clone(b.entries)
	rename := func(i int) {
		if i >= 0 {
			b.entries[i] = b.entries[i].renamedOnCard(change.To)
		}
	}
	rename(b.filedBy(card.ID, change.From))
	for i, result := range change.Earlier {
		rename(b.findEarlier(card, card.firstListed()+i, change.From, result))
	}
	return b
}

// nameNow is what the bowler who once had a name is called on this card.
func (c Card) nameNow(name bowling.Name) bowling.Name {
	if c.Sheet.Find(name) >= 0 {
		return name
	}
	for _, change := range c.renamings {
		if change.from == name {
			name = change.to
		}
	}
	return name
}

// Revised takes the cards of a series, oldest first, and gives each the names and scores that the last one has for it.
func Revised(cards []Card) []Card {
	revised, now := slices.Clone(cards), cards[len(cards)-1]
	for i, card := range cards[:len(cards)-1] {
		sheet, game := card.Sheet, card.Sheet.GameNumber()
		discarded := cards[i+1].Sheet.GameNumber() == game
		for j, bowler := range card.Sheet.Bowlers() {
			bowler.Name = now.nameNow(bowler.Name)
			sheet, _ = sheet.Edit(j, bowler.Profile)
			if result := now.Sheet.Earlier(now.Sheet.Find(bowler.Name), game); result.Bowled && !discarded {
				sheet, _ = sheet.Restate(j, game, int(result.Pins))
			}
		}
		revised[i].Sheet = sheet
	}
	return revised
}

// CatchUp brings the games that the book has from Revised cards up to date. It adds none, and
// leaves those that were edited in the book or are being bowled again.
func (b Book) CatchUp(cards []Card) Book {
	now, ids := cards[len(cards)-1], slices.Clone(cards[len(cards)-1].earlier)
	for _, card := range cards {
		ids = append(ids, card.ID)
	}
	b.entries = slices.Clone(b.entries)
	for i, entry := range b.entries {
		name := now.nameNow(entry.Origin.Bowler)
		if slices.ContainsFunc(ids, entry.Origin.isCard) && b.filedBy(entry.Origin.Card, name) < 0 {
			b.entries[i] = entry.renamedOnCard(name)
		}
	}
	first := now.firstListed()
	for _, card := range cards {
		// The corrections of a game that is now part of a sum are no longer known.
		if card.Sheet.GameNumber() >= first {
			b = b.File(card, slices.DeleteFunc(b.Outdated(card), func(bowler bowling.Bowler) bool { return !bowler.Game.Finished() })...)
		}
	}
	// Games from before the sheet went live have no card here.
	for game := first; game < cards[0].Sheet.GameNumber(); game++ {
		for i := range now.Sheet.Len() {
			entry, held := b.Earlier(now, i, game)
			if score := now.Sheet.Earlier(i, game).Pins; held && !entry.Origin.Edited && entry.score != score {
				b.entries[b.index(entry.ID)].Result = Result{score: score, scoring: entry.scoring}
			}
		}
	}
	return b
}
