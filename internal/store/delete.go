package store

import (
	"context"
	"database/sql"
	"errors"
	"time"

	"strike/internal/record"
	"strike/internal/secret"
)

// EmptyDays is how long a locker or club without games is kept after its last change.
const EmptyDays = 90

// DeleteExpired deletes old rooms and codes, lockers and clubs that have stayed empty, and what an interrupted change left behind.
// Unless days is 0, it also deletes those with games that have had no change for so long.
func (s *Store) DeleteExpired(ctx context.Context, days int) error {
	const day = 24 * time.Hour
	emptySince, anySince := s.now().Add(-EmptyDays*day).Unix(), int64(0)
	if days > 0 {
		anySince = s.now().Add(-time.Duration(days) * day).Unix()
	}
	// No change is still being written after so long.
	abandoned := s.now().Add(-time.Hour).Unix()
	err := errors.Join(
		s.deleteInBatches(ctx, `DELETE FROM rooms WHERE code IN (SELECT code FROM rooms WHERE moved <= $1 LIMIT $2) AND moved <= $1`, s.oldestMove(), gamesAtOnce),
		s.deleteInBatches(ctx, `DELETE FROM locker_codes WHERE expires <= $1`, s.now().Unix()),
		s.eachID(ctx, `SELECT id FROM books JOIN lockers ON book = id WHERE changed <= $1 OR changed <= $2 AND games = 0 AND statistics IN ($3, $4)`,
			row{anySince, emptySince, record.Record{}.Encode(), record.EmptyOfVersion2()}, func(id int64) error { return s.deleteLocker(ctx, BookID(id)) }),
		s.eachID(ctx, `SELECT id FROM books b WHERE (changed <= $1 OR owner IS NULL) AND `+isUnused, row{abandoned},
			func(id int64) error { return s.deleteUnusedGames(ctx, BookID(id)) }),
		s.eachID(ctx, `SELECT id FROM clubs WHERE changed <= $1 OR changed <= $2 AND NOT EXISTS (SELECT 1 FROM nights WHERE club = clubs.id AND bowled > 0)`,
			row{anySince, emptySince}, func(id int64) error { return s.deleteClub(ctx, ClubID(id)) }),
		s.eachID(ctx, `SELECT DISTINCT club FROM nights WHERE date < 0`, nil, func(id int64) error { return s.deleteHiddenNights(ctx, ClubID(id)) }))
	s.emptyLog(ctx)
	return err
}

// eachID reads some IDs, and then does something with each.
func (s *Store) eachID(ctx context.Context, query string, args row, do func(id int64) error) error {
	var id int64
	var ids []int64
	err := s.read(ctx, func(ctx context.Context, tx *sql.Tx) error {
		return eachRow(ctx, tx, query, args, row{&id}, func() { ids = append(ids, id) })
	})
	for _, id := range ids {
		if failed := do(id); !errors.Is(failed, ErrNotFound) {
			err = errors.Join(err, failed)
		}
	}
	return err
}

// deleteInBatches repeats a statement, each time in a transaction of its own, until it deletes nothing.
func (s *Store) deleteInBatches(ctx context.Context, statement string, args ...any) (err error) {
	for deleted := int64(1); deleted > 0 && err == nil; {
		err = s.write(ctx, func(ctx context.Context, tx *sql.Tx) error {
			result, err := tx.ExecContext(ctx, statement, args...)
			if err == nil {
				deleted, err = result.RowsAffected()
			}
			return err
		})
	}
	return err
}

// emptyLog removes deleted data from SQLite's write-ahead log. A reader can prevent that, so it tries for a few
// seconds, and never holds the writer for long. The hourly expiry tries again.
func (s *Store) emptyLog(ctx context.Context) {
	const tries, pause = 20, 150 * time.Millisecond
	for try := 0; s.file != "" && try < tries; try++ {
		connection, err := s.writer.Conn(ctx)
		if err != nil {
			return
		}
		var busy int
		_, _ = connection.ExecContext(ctx, `PRAGMA busy_timeout = 50`)
		err = connection.QueryRowContext(ctx, `PRAGMA wal_checkpoint(TRUNCATE)`).Scan(&busy, new(int), new(int))
		_, _ = connection.ExecContext(context.WithoutCancel(ctx), `PRAGMA busy_timeout = `+busyTimeout)
		if err := errors.Join(err, connection.Close()); err != nil || busy == 0 {
			return
		}
		time.Sleep(pause)
	}
}

// DeleteRoom deletes a room, or returns ErrNotFound.
func (s *Store) DeleteRoom(ctx context.Context, code secret.Code) error {
	defer s.emptyLog(ctx)
	return s.write(ctx, func(ctx context.Context, tx *sql.Tx) error {
		return tx.QueryRowContext(ctx, `DELETE FROM rooms WHERE code = $1 RETURNING code`, string(code)).Scan(&code)
	})
}

// DeleteLocker deletes a locker and all that it holds, or returns ErrNotFound.
func (s *Store) DeleteLocker(ctx context.Context, id BookID) error {
	ctx = context.WithoutCancel(ctx)
	defer s.emptyLog(ctx)
	return s.deleteLocker(ctx, id)
}

// deleteLocker first makes the games unused. If it is interrupted after that, the expiry deletes the rest.
func (s *Store) deleteLocker(ctx context.Context, id BookID) error {
	err := s.write(ctx, func(ctx context.Context, tx *sql.Tx) error {
		return tx.QueryRowContext(ctx, `DELETE FROM lockers WHERE book = $1 RETURNING book`, id).Scan(&id)
	})
	if err != nil {
		return err
	}
	return s.eachID(ctx, `SELECT id FROM books WHERE id = $1 OR owner = $1`, row{id}, func(id int64) error { return s.deleteUnusedGames(ctx, BookID(id)) })
}

// DeleteClub deletes a club and all that it holds, or returns ErrNotFound.
func (s *Store) DeleteClub(ctx context.Context, id ClubID) error {
	ctx = context.WithoutCancel(ctx)
	defer s.emptyLog(ctx)
	return s.deleteClub(ctx, id)
}

// deleteClub first closes the club and makes it expire, and then deletes its nights a few at a time.
func (s *Store) deleteClub(ctx context.Context, id ClubID) error {
	err := s.write(ctx, func(ctx context.Context, tx *sql.Tx) error {
		// A lane's move locks its room and then its club, so this does too.
		err := eachRow(ctx, tx, `SELECT code FROM rooms WHERE club = $1`+s.forUpdate, row{id}, row{new(string)}, func() {})
		if err == nil {
			err = tx.QueryRowContext(ctx, `UPDATE clubs SET link = $2, changed = 0 WHERE id = $1 RETURNING id`, id, secret.NewLink().Hash()).Scan(&id)
		}
		if err != nil {
			return err
		}
		return errors.Join(
			exec(ctx, tx, `DELETE FROM rooms WHERE club = $1`, id), exec(ctx, tx, `DELETE FROM organisers WHERE club = $1`, id), exec(ctx, tx, `DELETE FROM lanes WHERE club = $1`, id))
	})
	if err == nil {
		err = s.deleteInBatches(ctx, `DELETE FROM nights WHERE club = $1 AND id IN (SELECT id FROM nights WHERE club = $1 LIMIT 4)`, id)
	}
	if err != nil {
		return err
	}
	return s.deleteInBatches(ctx, `DELETE FROM clubs WHERE id = $1`, id)
}
