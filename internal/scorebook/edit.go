package scorebook

import (
	"crypto/sha256"
	"encoding/hex"
	"slices"

	"strike/internal/bowling"
	"strike/internal/calendar"
)

// Fingerprint changes with anything that a player can see of the game. A form
// carries it, so that an edit never overwrites another unseen.
func (e Entry) Fingerprint() string {
	e.Origin, e.Past = Origin{}, ""
	sum := sha256.Sum256(Book{entries: []Entry{e}}.Encode())
	return hex.EncodeToString(sum[:8])
}

// Edit replaces the game that has the edited one's ID. A future date that was imported on purpose may stay.
func (b Book) Edit(edited Entry, today calendar.Date) (Book, error) {
	i := b.index(edited.ID)
	if i < 0 {
		return b, ErrNoGame
	}
	was, entries := b.entries[i], slices.Clone(b.entries)
	if err := edited.check(max(today, was.Date-1)); err != nil {
		return b, err
	}
	if edited.Date != was.Date {
		edited.Number = 0
	}
	edited.Origin, edited.Past = was.Origin, was.pastAfterEdit(edited)
	if edited.Bowler != was.Bowler || edited.Result != was.Result {
		edited.Origin = was.Origin.edited()
	}
	entries[i] = edited
	return Load(b.history, entries), nil
}

// Delete removes a game. It can be restored until the next is deleted.
func (b Book) Delete(id GameID) (Book, error) {
	i := b.index(id)
	if i < 0 {
		return b, ErrNoGame
	}
	b.history.Deleted = b.entries[i]
	return b.Clear(i, i+1), nil
}

// Restore brings back the last game deleted, if it has the ID.
func (b Book) Restore(id GameID) (Book, error) {
	if id == 0 || b.history.Deleted.ID != id {
		return b, ErrNoGame
	}
	return Load(b.ForgetDeleted().history, append(b.Entries(), b.history.Deleted)), nil
}

// ForgetDeleted gives up the game that could be restored.
func (b Book) ForgetDeleted() Book {
	b.history.Deleted = Entry{}
	return b
}

// Rename gives all of a bowler's games another name. If that is in use, the two bowlers become one.
func (b Book) Rename(from, to bowling.Name) (Book, error) {
	found := false
	b.entries = slices.Clone(b.entries)
	for i, entry := range b.entries {
		found = found || entry.Bowler.Same(from)
		if entry.Bowler != to && (entry.Bowler.Same(from) || entry.Bowler.Same(to)) {
			b.entries[i].Bowler, b.entries[i].Origin = to, entry.Origin.edited()
			b.entries[i].Past = entry.pastAfterEdit(b.entries[i])
		}
	}
	if !found {
		return b, ErrNoBowler
	}
	return b, nil
}

// WithResult is the game after a player has changed its score or its balls.
func (e Entry) WithResult(result Result) Entry {
	edited := e
	edited.Result = result
	edited.Past = e.pastAfterEdit(edited)
	return edited
}
