package store

import (
	"context"
	"database/sql"
	"time"
)

// Holding is a locker or a club, as an operator sees it.
type Holding struct {
	Kind    string
	ID      int64
	Games   int
	Changed time.Time
}

// Largest lists the lockers and clubs with the most games.
func (s *Store) Largest(ctx context.Context, count int) (largest []Holding, err error) {
	err = s.read(ctx, func(ctx context.Context, tx *sql.Tx) error {
		rows, err := tx.QueryContext(ctx, `
			SELECT 'locker', id, games, changed FROM books JOIN lockers ON book = id
			UNION ALL SELECT 'club', id, (SELECT COALESCE(SUM(bowled), 0) FROM nights WHERE club = clubs.id AND date > 0), changed FROM clubs
			ORDER BY 3 DESC, 4 DESC LIMIT $1`, count)
		if err != nil {
			return err
		}
		defer rows.Close()
		for rows.Next() {
			var h Holding
			var changed int64
			if err := rows.Scan(&h.Kind, &h.ID, &h.Games, &changed); err != nil {
				return err
			}
			h.Changed = time.Unix(changed, 0)
			largest = append(largest, h)
		}
		return rows.Err()
	})
	return largest, err
}

// Usage is what the database holds.
type Usage struct {
	Bytes, Rooms, Lockers, Clubs int64
}

// Usage measures the database.
func (s *Store) Usage(ctx context.Context) (u Usage, err error) {
	err = s.read(ctx, func(ctx context.Context, tx *sql.Tx) error {
		query := `SELECT (` + s.sizeQuery + `), (SELECT COUNT(*) FROM rooms), (SELECT COUNT(*) FROM lockers), (SELECT COUNT(*) FROM clubs)`
		return tx.QueryRowContext(ctx, query).Scan(&u.Bytes, &u.Rooms, &u.Lockers, &u.Clubs)
	})
	return u, err
}

// Ping reports whether the database can be read, and takes new things. It writes only if nothing else has lately.
func (s *Store) Ping(ctx context.Context) error {
	const lately = 5 * time.Second
	err := s.read(ctx, s.checkSize)
	if err != nil || time.Since(time.Unix(0, s.lastWrite.Load())) < lately {
		return err
	}
	return s.write(ctx, func(ctx context.Context, tx *sql.Tx) error {
		return exec(ctx, tx, `INSERT INTO probes VALUES (1, $1) ON CONFLICT (id) DO UPDATE SET made = $1`, time.Now().UnixNano())
	})
}

// Activity counts the uses of the database since the store was opened.
type Activity struct {
	Uses, Failures int64
	Took           time.Duration
}

// Activity returns the counts so far.
func (s *Store) Activity() Activity {
	return Activity{s.uses.Load(), s.failures.Load(), time.Duration(s.took.Load())}
}
