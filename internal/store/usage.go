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
			SELECT 'locker', id, games, changed FROM books
			UNION ALL SELECT 'club', id, (SELECT COALESCE(SUM(bowled), 0) FROM nights WHERE club = clubs.id), changed FROM clubs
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

// Ping reports whether the database can be read.
func (s *Store) Ping(ctx context.Context) error {
	return s.read(ctx, func(ctx context.Context, tx *sql.Tx) error {
		_, err := schemaVersion(ctx, tx)
		return err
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
