package store

import (
	"context"
	"database/sql"
	"errors"

	"strike/internal/record"
	"strike/internal/secret"
)

// Locker is a scorebook and number baseball statistics, for whoever holds its link.
type Locker struct {
	Book   BookID
	Games  int
	Record record.Record
	// Relinking means that it was found by a link which has yet to replace the old one.
	Relinking bool
}

func findLocker(ctx context.Context, tx *sql.Tx, link secret.Link) (locker Locker, err error) {
	var statistics []byte
	err = tx.QueryRowContext(ctx, `
		SELECT book, games, statistics, link <> $1 FROM lockers JOIN books ON id = book WHERE link = $1 OR next_link = $1`,
		link.Hash()).Scan(&locker.Book, &locker.Games, &statistics, &locker.Relinking)
	if err == nil {
		locker.Record, err = record.Decode(statistics)
	}
	return locker, err
}

// FindLocker returns the locker that a link opens, or ErrNotFound.
func (s *Store) FindLocker(ctx context.Context, link secret.Link) (locker Locker, err error) {
	err = s.read(ctx, func(ctx context.Context, tx *sql.Tx) (err error) {
		locker, err = findLocker(ctx, tx, link)
		return err
	})
	return locker, err
}

// CreateLocker makes an empty locker, unless the link has one already.
func (s *Store) CreateLocker(ctx context.Context, link secret.Link) (Locker, error) {
	err := s.write(ctx, func(ctx context.Context, tx *sql.Tx) error {
		book, err := s.createBook(ctx, tx)
		if err != nil {
			return err
		}
		// On a conflict no row comes back, which also takes back the book.
		return tx.QueryRowContext(ctx, `INSERT INTO lockers (book, link, statistics) VALUES ($1, $2, $3) ON CONFLICT DO NOTHING RETURNING book`,
			book, link.Hash(), record.Record{}.Encode()).Scan(&book)
	})
	if err != nil && !errors.Is(err, ErrNotFound) {
		return Locker{}, err
	}
	return s.FindLocker(ctx, link)
}

// UpdateRecord changes a locker's statistics as they are at that moment, and returns the result.
func (s *Store) UpdateRecord(ctx context.Context, id BookID, once Once, change func(record.Record) record.Record) (changed record.Record, err error) {
	err = s.write(ctx, func(ctx context.Context, tx *sql.Tx) error {
		if err := s.lockBook(ctx, tx, id, once); err != nil {
			return err
		}
		var statistics []byte
		if err := tx.QueryRowContext(ctx, `SELECT statistics FROM lockers WHERE book = $1`, id).Scan(&statistics); err != nil {
			return err
		}
		current, err := record.Decode(statistics)
		if err != nil {
			return err
		}
		changed = change(current)
		_, err = tx.ExecContext(ctx, `UPDATE lockers SET statistics = $2 WHERE book = $1`, id, changed.Encode())
		return err
	})
	return changed, err
}

// BeginRelink lets a new link open a locker beside the old one. If the answer
// that carries the new link is lost, the owner is not shut out.
func (s *Store) BeginRelink(ctx context.Context, id BookID, link secret.Link) error {
	return s.write(ctx, func(ctx context.Context, tx *sql.Tx) error {
		_, err := tx.ExecContext(ctx, `UPDATE lockers SET next_link = $2 WHERE book = $1 AND link <> $2`, id, link.Hash())
		return err
	})
}

// FinishRelink ends the old link, and any code that leads to it.
func (s *Store) FinishRelink(ctx context.Context, link secret.Link) error {
	return s.write(ctx, func(ctx context.Context, tx *sql.Tx) error {
		if _, err := tx.ExecContext(ctx, `DELETE FROM locker_codes WHERE book IN (SELECT book FROM lockers WHERE next_link = $1)`, link.Hash()); err != nil {
			return err
		}
		_, err := tx.ExecContext(ctx, `UPDATE lockers SET link = next_link, next_link = NULL WHERE next_link = $1`, link.Hash())
		return err
	})
}
