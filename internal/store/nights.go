package store

import (
	"database/sql"
	"iter"

	"strike/internal/calendar"
	"strike/internal/club"
)

// NightSummary is what a list of nights shows.
type NightSummary struct {
	Date           calendar.Date
	Bowlers, Games int
}

// Calendar lists every night, the latest first.
func (c *Club) Calendar() (nights []NightSummary) {
	c.query(func(rows *sql.Rows) error {
		nights = append(nights, NightSummary{})
		last := &nights[len(nights)-1]
		return rows.Scan(&last.Date, &last.Bowlers, &last.Games)
	}, `SELECT date, bowlers, games FROM nights WHERE club = $1 ORDER BY date DESC`)
	return nights
}

// Nights yields those from one date through another, oldest first.
func (c *Club) Nights(from, to calendar.Date) iter.Seq[club.Night] {
	return c.nights(`date >= $2 AND date <= $3`, int64(from), int64(to))
}

// AllNights yields every night, oldest first.
func (c *Club) AllNights() iter.Seq[club.Night] { return c.nights(`date > 0`) }

// Night returns the night of a date.
func (c *Club) Night(date calendar.Date) (club.Night, bool) {
	for night := range c.Nights(date, date) {
		return night, true
	}
	return club.Night{}, false
}

// nights reads them all first, so that the caller can save as it goes. It unpacks one at a time, which is where the memory goes.
func (c *Club) nights(where string, args ...any) iter.Seq[club.Night] {
	return func(yield func(club.Night) bool) {
		var packed [][]byte
		c.query(func(rows *sql.Rows) error {
			packed = append(packed, nil)
			return rows.Scan(&packed[len(packed)-1])
		}, `SELECT state FROM nights WHERE club = $1 AND `+where+` ORDER BY date`, args...)
		for _, state := range packed {
			night, err := club.DecodeNight(state)
			if c.sizes[night.Key] = len(state); err != nil {
				c.err = err
			}
			if c.err != nil || !yield(night) {
				return
			}
		}
	}
}

// Save stores a night, under a date that no other has.
func (c *Club) Save(night club.Night) {
	games, state := 0, night.Encode()
	c.added += len(state) - c.sizes[night.Key]
	for _, e := range night.Entrants {
		games += len(e.Scores())
	}
	c.exec(`INSERT INTO nights (club, id, date, bowlers, games, state) VALUES ($1, $2, $3, $4, $5, $6)
		ON CONFLICT (club, id) DO UPDATE SET date = $3, bowlers = $4, games = $5, state = $6`,
		night.Key[:], int64(night.Date), len(night.Entrants), games, state)
}

// DeleteNight deletes a night and its games.
func (c *Club) DeleteNight(night club.Night) {
	c.exec(`DELETE FROM nights WHERE club = $1 AND id = $2`, night.Key[:])
}
