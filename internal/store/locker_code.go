package store

import (
	"context"
	"database/sql"
	"time"

	"strike/internal/secret"
)

// LockerCodeLength puts guessing out of reach: 10,000 tries a second for ten minutes have 6 chances in a million.
const LockerCodeLength = 12

// LockerCode stands in for a locker's link for a short while.
type LockerCode struct {
	// Seal holds the code and the link. The store cannot open it.
	Seal    string
	Expires time.Time
}

// SetLockerCode replaces a locker's code.
func (s *Store) SetLockerCode(ctx context.Context, id BookID, code secret.Code, stored LockerCode) error {
	return s.write(ctx, func(ctx context.Context, tx *sql.Tx) error {
		if err := s.lockBook(ctx, tx, id, nil); err != nil {
			return err
		}
		if _, err := tx.ExecContext(ctx, `DELETE FROM locker_codes WHERE book = $1`, id); err != nil {
			return err
		}
		_, err := tx.ExecContext(ctx, `INSERT INTO locker_codes (book, hash, seal, expires) VALUES ($1, $2, $3, $4)`,
			id, code.Hash(), stored.Seal, stored.Expires.Unix())
		return err
	})
}

// CodeOfLocker returns a locker's code, or ErrNotFound if it has none that is still good.
func (s *Store) CodeOfLocker(ctx context.Context, id BookID) (code LockerCode, err error) {
	err = s.read(ctx, func(ctx context.Context, tx *sql.Tx) error {
		return code.scan(tx.QueryRowContext(ctx, `SELECT seal, expires FROM locker_codes WHERE book = $1 AND expires > $2`, id, s.now().Unix()))
	})
	return code, err
}

// FindLockerCode looks up a typed code, or returns ErrNotFound.
func (s *Store) FindLockerCode(ctx context.Context, typed secret.Code) (code LockerCode, err error) {
	err = s.read(ctx, func(ctx context.Context, tx *sql.Tx) error {
		return code.scan(tx.QueryRowContext(ctx, `SELECT seal, expires FROM locker_codes WHERE hash = $1 AND expires > $2`, typed.Hash(), s.now().Unix()))
	})
	return code, err
}

func (c *LockerCode) scan(row *sql.Row) error {
	var expires int64
	err := row.Scan(&c.Seal, &expires)
	c.Expires = time.Unix(expires, 0)
	return err
}
