package store

import (
	"context"
	"database/sql"
	"time"

	"strike/internal/record"
	"strike/internal/secret"
)

// emptyLife is how long a locker or club without games is kept after its last change.
const emptyLife = 90 * 24 * time.Hour

// DeleteExpired deletes old rooms, and lockers and clubs that have stayed empty.
// Unless life is 0, it also deletes those with games that have had no change for so long.
func (s *Store) DeleteExpired(ctx context.Context, life time.Duration) error {
	emptySince, anySince := s.now().Add(-emptyLife).Unix(), int64(0)
	if life > 0 {
		anySince = s.now().Add(-life).Unix()
	}
	for _, deletion := range []struct {
		statement string
		args      []any
	}{
		{`DELETE FROM rooms WHERE moved <= $1`, []any{s.oldestMove()}},
		{`DELETE FROM books WHERE changed <= $1 OR changed <= $2 AND games = 0 AND id IN (SELECT book FROM lockers WHERE statistics = $3)`,
			[]any{anySince, emptySince, record.Record{}.Encode()}},
		{`DELETE FROM clubs WHERE changed <= $1 OR changed <= $2 AND NOT EXISTS (SELECT 1 FROM nights WHERE club = clubs.id AND games > 0)`, []any{anySince, emptySince}},
	} {
		err := s.write(ctx, func(ctx context.Context, tx *sql.Tx) error {
			_, err := tx.ExecContext(ctx, deletion.statement, deletion.args...)
			return err
		})
		if err != nil {
			return err
		}
	}
	return nil
}

// DeleteRoom deletes a room, or returns ErrNotFound.
func (s *Store) DeleteRoom(ctx context.Context, code secret.Code) error {
	return s.write(ctx, func(ctx context.Context, tx *sql.Tx) error {
		return tx.QueryRowContext(ctx, `DELETE FROM rooms WHERE code = $1 AND code NOT IN (SELECT signal FROM clubs) RETURNING code`, string(code)).Scan(&code)
	})
}

// DeleteLocker deletes a locker and all that it holds, or returns ErrNotFound.
func (s *Store) DeleteLocker(ctx context.Context, id BookID) error {
	return s.write(ctx, func(ctx context.Context, tx *sql.Tx) error {
		return tx.QueryRowContext(ctx, `DELETE FROM books WHERE id = $1 RETURNING id`, id).Scan(&id)
	})
}

// DeleteClub deletes a club and all that it holds, or returns ErrNotFound.
func (s *Store) DeleteClub(ctx context.Context, id int64) error {
	return s.write(ctx, func(ctx context.Context, tx *sql.Tx) error {
		return tx.QueryRowContext(ctx, `DELETE FROM clubs WHERE id = $1 RETURNING id`, id).Scan(&id)
	})
}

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
			UNION ALL SELECT 'club', id, (SELECT COALESCE(SUM(games), 0) FROM nights WHERE club = clubs.id), changed FROM clubs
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
	u.Rooms -= u.Clubs // their signals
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
