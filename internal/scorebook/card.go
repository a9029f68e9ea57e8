package scorebook

import (
	"errors"

	"strike/internal/bowling"
	"strike/internal/calendar"
)

// CardID tells one card from the next. It is below CardIDs.
type CardID int

// CardIDs is the number of different card IDs.
const CardIDs = 1 << cardIDBits

// Card is a sheet in play, with what a book needs to file its games once only.
type Card struct {
	ID    CardID
	Sheet bowling.Sheet
	// Date is the day on which the first bowler finished, or none before that.
	Date calendar.Date
	// previous is the card before a restart, for as long as that can be undone.
	previous *Card
}

// Restart starts the same bowlers' next game, on a card with a new ID.
func (c Card) Restart(id CardID) Card {
	if !c.Sheet.Started() {
		return c
	}
	c.previous = nil
	return Card{ID: id, Sheet: c.Sheet.Restart(), previous: &c}
}

// Undo takes back the last move on the sheet, or else the restart that began it.
func (c Card) Undo() (Card, error) {
	sheet, err := c.Sheet.Undo()
	if errors.Is(err, bowling.ErrNothingToUndo) && c.previous != nil {
		return *c.previous, nil
	}
	return c.With(sheet), err
}

// With returns the card after a move on its sheet.
func (c Card) With(sheet bowling.Sheet) Card {
	c.Sheet = sheet
	return c
}

// Dated gives the card a date if its first bowler has just finished. Only then is today called.
func (c Card) Dated(today func() calendar.Date) Card {
	if c.Date == 0 && c.Sheet.AnyFinished() {
		// The book corrects only the latest card that it filed, so the one before cannot come back.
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

// Within gives up what can be undone, oldest first, until the card takes no more than so many bytes.
func (c Card) Within(size int) Card {
	for {
		shorter, more := c, true
		if c.previous != nil {
			shorter.previous = nil
		} else {
			shorter.Sheet, more = c.Sheet.ForgetOldest()
		}
		if !more || len(c.Encode()) <= size {
			return c
		}
		c = shorter
	}
}

// PreviousSheet returns the sheet before a restart that can still be undone, or nil.
func (c Card) PreviousSheet() *bowling.Sheet {
	if c.previous == nil {
		return nil
	}
	return new(c.previous.Sheet)
}
