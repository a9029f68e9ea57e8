package scorebook

import (
	"errors"
	"slices"

	"strike/internal/bowling"
	"strike/internal/calendar"
)

// CardID tells one card from the next. It is below CardIDs.
type CardID int

// CardIDs is the number of different card IDs.
const CardIDs = 1 << cardIDBits

const (
	// maxCards is how many cards of a series are told apart in a cookie: as many as a live sheet offers to file.
	maxCards = 13
	// maxRenamings is how many changes of name a card remembers.
	maxRenamings = 2 * bowling.MaxBowlers
)

// Card is a sheet in play, with what a book needs to file its games once only.
type Card struct {
	ID    CardID
	Sheet bowling.Sheet
	// Date is the day on which the first bowler finished, or none before that.
	Date calendar.Date
	// Details are those of its games. Their ball is only the BallOwner's.
	Details   Details
	BallOwner bowling.Name
	// previous is the card before a restart, for as long as that can be undone.
	previous *Card
	// earlier is the cards of the series' latest games, oldest first.
	earlier []CardID
	// renamings is the changes of name in the series, oldest first, for a book that was not there to follow them.
	renamings []renaming
}

type renaming struct {
	from, to bowling.Name
}

// withLatest appends to a list that keeps only so many of its latest items.
func withLatest[T any](list []T, item T, most int) []T {
	return append(slices.Clip(list[max(0, len(list)+1-most):]), item)
}

// Restart starts the same bowlers' next game, on a card with a new ID.
func (c Card) Restart(id CardID) Card {
	if !c.Sheet.Started() {
		return c
	}
	c.previous = nil
	next := Card{ID: id, Sheet: c.Sheet.Restart(), Details: c.Details, BallOwner: c.BallOwner, previous: &c, earlier: c.earlier, renamings: c.renamings}
	if next.Sheet.GameNumber() > c.Sheet.GameNumber() {
		next.earlier = withLatest(c.earlier, c.ID, maxCards-1)
	}
	return next
}

// Undo takes back the last move on the sheet, or else the restart that began it.
func (c Card) Undo() (Card, error) {
	sheet, err := c.Sheet.Undo()
	if errors.Is(err, bowling.ErrNothingToUndo) && c.previous != nil {
		previous := *c.previous
		previous.renamings, previous.Details, previous.BallOwner = c.renamings, c.Details, c.BallOwner
		return previous, nil
	}
	return c.With(sheet), err
}

// With returns the card after a move on its sheet.
func (c Card) With(sheet bowling.Sheet) Card {
	if change, renamed := sheet.Renaming(c.Sheet); renamed {
		c.renamings = withLatest(c.renamings, renaming{change.From, change.To}, maxRenamings)
		if change.From == c.BallOwner {
			c.BallOwner = change.To
		}
	}
	c.Sheet = sheet
	return c
}

// Restate corrects a bowler's score in an earlier game. The restart can then no longer be undone, which would bring back the old score.
func (c Card) Restate(bowler, game, score int) (_ Card, err error) {
	c.previous = nil
	c.Sheet, err = c.Sheet.Restate(bowler, game, score)
	return c, err
}

// Dated gives the card a date if its first bowler has just finished. Only then is today called.
func (c Card) Dated(today func() calendar.Date) Card {
	if c.Date == 0 && c.Sheet.AnyFinished() {
		// Going back to the card before would leave this one's games in the book.
		c.Date, c.previous = today(), nil
	}
	return c
}

// Loss is what leaving a card would lose.
type Loss string

// The losses.
const (
	NoLoss         Loss = ""
	UnfinishedGame Loss = "unfinished"
	UnfiledGame    Loss = "unfiled"
)

// Loss says what leaving the card would lose, given how it is filed.
func (c Card) Loss(filing Filing) Loss {
	switch {
	case !c.Sheet.Started():
		return NoLoss
	case !c.Sheet.Finished():
		return UnfinishedGame
	case filing != Filed:
		return UnfiledGame
	}
	return NoLoss
}

// Within gives up what can be undone and then former names, oldest first, until the card takes no more than so many bytes.
func (c Card) Within(size int) Card {
	for {
		shorter, more := c, true
		if c.previous != nil {
			shorter.previous = nil
		} else {
			shorter.Sheet, more = c.Sheet.ForgetOldest()
		}
		if !more && len(c.renamings) > 0 {
			shorter.renamings, more = c.renamings[1:], true
		}
		if !more || len(c.Encode()) <= size {
			return c
		}
		c = shorter
	}
}
