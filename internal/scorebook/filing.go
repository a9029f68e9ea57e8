package scorebook

import (
	"cmp"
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
	// BookUnavailable means that the book is kept somewhere that cannot be reached just now.
	BookUnavailable Filing = "unavailable"
)

// Origin ties an entry to the card that filed it, which may still correct it.
type Origin struct {
	Card CardID
	// Bowler is the name on that card. It is empty if no card filed the entry.
	Bowler bowling.Name
	// Edited means that the entry was changed in the book, and is meant to differ from the card.
	Edited bool
}

func (o Origin) isCard(id CardID) bool { return o.Bowler != "" && o.Card == id }

func (o Origin) edited() Origin {
	o.Edited = o.Bowler != ""
	return o
}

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
	b.entries = slices.Clone(b.entries)
	for _, bowler := range bowlers {
		filed, finished := b.find(card, bowler), bowler.Game.Finished()
		if filed >= 0 && (!finished || bowler.Score() != b.entries[filed].Score()) {
			// A game that the book had before the card goes back to what it was.
			if entry, had := b.entries[filed].withoutCard(); had {
				b.entries[filed], filed = entry, -1
			}
		}
		switch {
		case filed >= 0 && finished:
			b.entries[filed].Result = resultOn(bowler)
		case filed >= 0:
			// What was typed in the book waits as the deleted game, until the bowler finishes again.
			if entry := b.entries[filed]; entry.Origin.Edited || entry.Date != card.Date || entry.Details != card.entryOf(bowler).Details {
				b.history.Deleted = entry
			}
			b = b.Clear(filed, filed+1)
		case finished:
			b = b.fileNew(card.entryOf(bowler))
		}
	}
	return b
}

// resultOn is a bowler's finished game. One whose score was restated goes without its balls.
func resultOn(bowler bowling.Bowler) Result {
	if bowler.IsRestated() {
		return Result{score: int16(bowler.Score()), scoring: bowler.Game.Scoring()}
	}
	return ResultOf(bowler.Game)
}

func (c Card) entryOf(bowler bowling.Bowler) Entry {
	entry := Entry{Date: c.Date, Bowler: bowler.Name, Result: resultOn(bowler), Details: c.Details, Origin: Origin{Card: c.ID, Bowler: bowler.Name}}
	if bowler.Name != c.BallOwner {
		entry.Details[Ball] = ""
	}
	return entry
}

// fileNew merges a card's game with one that was typed or imported. It never merges with
// another card's, even one whose origin a cookie has forgotten: two cards are two games.
func (b Book) fileNew(entry Entry) Book {
	if deleted := b.history.Deleted; deleted.Origin.isCard(entry.Origin.Card) && deleted.Origin.Bowler == entry.Bowler {
		deleted.Result = entry.Result
		return b.ForgetDeleted().Add(deleted)
	}
	held := slices.DeleteFunc(slices.Clone(b.entries), func(e Entry) bool {
		return e.Date != entry.Date || e.Origin.Bowler != "" || e.Past.open().shared || e.HasBalls() && b.importOf(e) == 0
	})
	if twin := pair(held, []Entry{entry})[0]; twin != unpaired {
		both := combine(held[twin], entry)
		both.Bowler = entry.Bowler
		b.entries[b.index(both.ID)] = held[twin].revised(byCard, both).shared(entry.Origin)
		return b
	}
	return b.Add(entry)
}

// ChangesBook reports whether a move changes what a book holds. A new card does
// not: the games of the one before stay filed.
func ChangesBook(before, after Card) bool {
	_, renamed := after.Sheet.Renaming(before.Sheet)
	return before.ID == after.ID && (renamed || len(after.Sheet.ChangedResults(before.Sheet)) > 0)
}

// Follow brings the book up to date with a move that changes it.
func (b Book) Follow(before, after Card) Book {
	if change, renamed := after.Sheet.Renaming(before.Sheet); renamed {
		return b.followRenaming(after, change)
	}
	return b.File(after, after.Sheet.ChangedResults(before.Sheet)...)
}

// FileAll files every finished game on a card that the book lacks.
func (b Book) FileAll(card Card) Book { return b.File(card, b.Unfiled(card)...) }

// Unfiled returns the bowlers on a card whose finished game the book lacks.
func (b Book) Unfiled(card Card) []bowling.Bowler {
	return slices.DeleteFunc(card.Sheet.Bowlers(), func(bowler bowling.Bowler) bool {
		if filed := b.find(card, bowler); filed >= 0 || !bowler.Game.Finished() {
			return !bowler.Game.Finished() || b.entries[filed].matches(bowler)
		}
		// Two phones that scored one game have one entry between them, once their books are joined.
		game := card.entryOf(bowler)
		return slices.ContainsFunc(b.entries, func(e Entry) bool {
			return e.Origin.Bowler != "" && e.outline() == game.outline() && e.marks() == game.marks() && e.Past.open().scoredTwice
		})
	})
}

// Holds reports whether a bowler's game on a card is in the book. A book in a
// cookie remembers only its latest cards, so it also takes the same balls on the same date.
func (b Book) Holds(card Card, bowler bowling.Bowler) bool {
	if filed := b.find(card, bowler); filed >= 0 {
		return b.entries[filed].matches(bowler)
	}
	return slices.ContainsFunc(b.entries, func(e Entry) bool {
		return e.Origin.Bowler == "" && e.Date == card.Date && e.Bowler.Same(bowler.Name) && e.Result == resultOn(bowler)
	})
}

// Outdated returns the bowlers whose entry from a card no longer matches it. One
// whose name is no longer on the card comes with an empty game.
func (b Book) Outdated(card Card) []bowling.Bowler {
	var outdated []bowling.Bowler
	bowlers := card.Sheet.Bowlers()
	for _, entry := range b.entries {
		if !entry.Origin.isCard(card.ID) || entry.Origin.Edited {
			continue
		}
		switch i := slices.IndexFunc(bowlers, func(bowler bowling.Bowler) bool { return bowler.Name == entry.Origin.Bowler }); {
		case i < 0:
			outdated = append(outdated, bowling.Bowler{Profile: bowling.Profile{Name: entry.Origin.Bowler}})
		case !entry.matches(bowlers[i]):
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
		b = b.Clear(filed, filed+1)
	}
	return b
}

func (b Book) find(card Card, bowler bowling.Bowler) int { return b.filedBy(card.ID, bowler.Name) }

func (b Book) filedBy(card CardID, name bowling.Name) int {
	return slices.IndexFunc(b.entries, func(e Entry) bool { return e.Origin.isCard(card) && e.Origin.Bowler == name })
}

// matches allows for pins that another source has added to the balls.
func (e Entry) matches(bowler bowling.Bowler) bool {
	result := resultOn(bowler)
	return e.Origin.Edited || e.Result == result || e.Past != "" && e.marks() == result.marks() && e.with(result) == e.Result
}

// LastSheetDetails is those that the last sheet gave its games.
func (b Book) LastSheetDetails() (details Details) {
	var last CardID
	for _, entry := range slices.Backward(b.entries) {
		if entry.Origin.Bowler != "" && (last == 0 || entry.Origin.Card == last) {
			last = entry.Origin.Card
			for _, detail := range Compared() {
				details[detail] = cmp.Or(details[detail], entry.Details[detail])
			}
		}
	}
	return details
}
