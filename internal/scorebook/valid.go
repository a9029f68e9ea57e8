package scorebook

import (
	"strike/internal/bowling"
	"strike/internal/calendar"
)

// LatestDate is the last date that a game can have. It allows tomorrow, since without the script the player's zone is a guess.
func LatestDate(today calendar.Date) calendar.Date { return today + 1 }

// CheckDate says what is wrong with the date of a game, if anything is.
func CheckDate(date, today calendar.Date) error {
	switch {
	case !date.Valid():
		return ErrDate
	case date > LatestDate(today):
		return ErrFutureDate
	}
	return nil
}

// check says what is wrong with a game that a player has typed. A Result is valid from the start.
func (e Entry) check(today calendar.Date) error {
	if _, err := bowling.ParseFullName(string(e.Bowler)); err != nil {
		return err
	}
	for detail := range DetailCount {
		if _, err := detail.Parse(e.Details[detail]); err != nil {
			return err
		}
	}
	return CheckDate(e.Date, today)
}

// Enter adds games that a player has typed, or none of them.
func (b Book) Enter(today calendar.Date, entries ...Entry) (Book, error) {
	for _, entry := range entries {
		if err := entry.check(today); err != nil {
			return b, err
		}
	}
	return b.Add(entries...), nil
}
