package scorebook

import (
	"slices"

	"strike/internal/bowling"
)

// Filing is whether a finished sheet's games are in the scorebook.
type Filing string

// The cases.
const (
	Filed          Filing = "filed"
	NotFiled       Filing = "not-filed"
	BookFull       Filing = "full"
	BookUnreadable Filing = "unreadable"
)

// Filing says how a card stands. fits reports whether a book can be stored.
func (b Book) Filing(card Card, fits func(Book) bool) Filing {
	switch {
	case len(b.Unfiled(card)) == 0:
		return Filed
	case !fits(b.FileAll(card)):
		return BookFull
	}
	return NotFiled
}

// File brings the book up to date with bowlers on a card: a finished game is
// added or updated, and one that is no longer finished is withdrawn.
func (b Book) File(card Card, bowlers ...bowling.Bowler) Book {
	draft := Book{b.Entries(), card.ID}
	for i := range draft.entries {
		draft.entries[i].fromCard = draft.entries[i].fromCard && b.card == card.ID
	}
	for _, bowler := range bowlers {
		entry := Entry{card.Date, bowler.Name, bowler.Game, true}
		switch filed, finished := draft.find(card, bowler), bowler.Game.Finished(); {
		case filed >= 0 && finished:
			draft.entries[filed] = entry
		case filed >= 0:
			draft = draft.Delete(filed, filed+1)
		case finished:
			draft = draft.Add(entry)
		}
	}
	return draft
}

// Follow brings the book up to date with a move, and reports whether the move concerns it.
// Only then does it call open. A new card changes nothing: the games of the one before stay filed.
func Follow(open func() Book, before, after Card) (Book, bool) {
	if before.ID != after.ID {
		return Book{}, false
	}
	changed := after.Sheet.ChangedResults(before.Sheet)
	renaming, renamed := after.Sheet.Renaming(before.Sheet)
	if len(changed) == 0 && !renamed {
		return Book{}, false
	}
	book := open()
	if len(changed) > 0 {
		book = book.File(after, changed...)
	}
	return book.rename(renaming), true
}

// rename knows the earlier games of a series as the bowler's latest with those scores.
func (b Book) rename(renaming bowling.Renaming) Book {
	b.entries = b.Entries()
	for _, result := range renaming.Earlier {
		for i, entry := range slices.Backward(b.entries) {
			if result.Bowled && entry.Bowler == renaming.From && entry.Game.Total() == int(result.Pins) {
				b.entries[i].Bowler = renaming.To
				break
			}
		}
	}
	return b
}

// FileAll files every finished game on a card that the book lacks.
func (b Book) FileAll(card Card) Book { return b.File(card, b.Unfiled(card)...) }

// Unfiled returns the bowlers on a card whose finished game the book lacks.
func (b Book) Unfiled(card Card) []bowling.Bowler {
	return slices.DeleteFunc(card.Sheet.Bowlers(), func(bowler bowling.Bowler) bool {
		filed := b.find(card, bowler)
		return !bowler.Game.Finished() || filed >= 0 && b.entries[filed].Game == bowler.Game
	})
}

// Outdated returns the bowlers whose entry from a card no longer matches it. One
// whose name is no longer on the card comes with an empty game.
func (b Book) Outdated(card Card) []bowling.Bowler {
	var outdated []bowling.Bowler
	bowlers := card.Sheet.Bowlers()
	for _, entry := range b.entries {
		if b.card != card.ID || !entry.fromCard {
			continue
		}
		switch i := slices.IndexFunc(bowlers, func(bowler bowling.Bowler) bool { return bowler.Name == entry.Bowler }); {
		case i < 0:
			outdated = append(outdated, bowling.Bowler{Profile: bowling.Profile{Name: entry.Bowler}})
		case bowlers[i].Game != entry.Game:
			outdated = append(outdated, bowlers[i])
		}
	}
	return outdated
}

// Update brings a card's outdated entries up to date. If they no longer fit, it withdraws them.
func (b Book) Update(card Card, fits func(Book) bool) Book {
	outdated := b.Outdated(card)
	if updated := b.File(card, outdated...); fits(updated) {
		return updated
	}
	for _, bowler := range outdated {
		filed := b.find(card, bowler)
		b = b.Delete(filed, filed+1)
	}
	return b
}

func (b Book) find(card Card, bowler bowling.Bowler) int {
	return slices.IndexFunc(b.entries, func(e Entry) bool { return b.card == card.ID && e.fromCard && e.Bowler == bowler.Name })
}
