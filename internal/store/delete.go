package store

import (
	"context"
	"database/sql"
	"time"

	"strike/internal/record"
	"strike/internal/secret"
)

// EmptyDays is how long a locker or club without games is kept after its last change.
const EmptyDays = 90

// DeleteExpired deletes old rooms, and lockers and clubs that have stayed empty.
// Unless days is 0, it also deletes those with games that have had no change for so long.
func (s *Store) DeleteExpired(ctx context.Context, days int) error {
	const day = 24 * time.Hour
	emptySince, anySince := s.now().Add(-EmptyDays*day).Unix(), int64(0)
	if days > 0 {
		anySince = s.now().Add(-time.Duration(days) * day).Unix()
	}
	for _, deletion := range []struct {
		statement string
		args      []any
	}{
		{`DELETE FROM rooms WHERE moved <= $1`, []any{s.oldestMove()}},
		{`DELETE FROM books WHERE changed <= $1 OR changed <= $2 AND games = 0 AND id IN (SELECT book FROM lockers WHERE statistics IN ($3, $4))`,
			[]any{anySince, emptySince, record.Record{}.Encode(), record.EmptyOfVersion2()}},
		{`DELETE FROM clubs WHERE changed <= $1 OR changed <= $2 AND NOT EXISTS (SELECT 1 FROM nights WHERE club = clubs.id AND bowled > 0)`, []any{anySince, emptySince}},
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
		return tx.QueryRowContext(ctx, `DELETE FROM rooms WHERE code = $1 RETURNING code`, string(code)).Scan(&code)
	})
}

// DeleteLocker deletes a locker and all that it holds, or returns ErrNotFound.
func (s *Store) DeleteLocker(ctx context.Context, id BookID) error {
	return s.write(ctx, func(ctx context.Context, tx *sql.Tx) error {
		return tx.QueryRowContext(ctx, `DELETE FROM books WHERE id = $1 RETURNING id`, id).Scan(&id)
	})
}

// DeleteClub deletes a club and all that it holds, or returns ErrNotFound.
func (s *Store) DeleteClub(ctx context.Context, id ClubID) error {
	return s.write(ctx, func(ctx context.Context, tx *sql.Tx) error {
		return tx.QueryRowContext(ctx, `DELETE FROM clubs WHERE id = $1 RETURNING id`, id).Scan(&id)
	})
}
