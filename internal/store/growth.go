package store

import (
	"context"
	"database/sql"
	"errors"

	"strike/internal/scorebook"
)

// What a change is taken to add, in bytes. A locker or club counts for more than it takes, so that few can be made.
const (
	gameSize      = 150
	smallSize     = 1000
	containerSize = 100_000
)

var errSizeLimit = errors.New("the database has reached the size that STRIKE_DATABASE_LIMIT allows")

// LimitSize refuses what would make the database grow, once it holds so many bytes. 0 is no limit. It must be called before the store is used.
func (s *Store) LimitSize(bytes int64) { s.sizeLimit = bytes }

type allowanceKey struct{}

// WithAllowance has take count what a visitor's changes add, and refuse them when that is too much.
func WithAllowance(ctx context.Context, take func(bytes int) bool) context.Context {
	return context.WithValue(ctx, allowanceKey{}, take)
}

// grow asks leave to add about so many bytes.
func (s *Store) grow(ctx context.Context, tx *sql.Tx, bytes int) error {
	if take, limited := ctx.Value(allowanceKey{}).(func(int) bool); limited && !take(bytes) {
		return refusal{ErrAllowance}
	}
	if s.sizeLimit == 0 {
		return nil
	}
	return s.checkSize(ctx, tx)
}

func (s *Store) checkSize(ctx context.Context, tx *sql.Tx) error {
	var size int64
	if err := tx.QueryRowContext(ctx, s.sizeQuery).Scan(&size); err != nil || s.sizeLimit == 0 || size < s.sizeLimit {
		return err
	}
	return errSizeLimit
}

func sizeOf(book scorebook.Book) (bytes int) {
	for _, entry := range book.Entries() {
		bytes += gameSize + 2*len(entry.Bowler) + len(entry.Past)
		for _, detail := range entry.Details {
			bytes += len(detail)
		}
	}
	return bytes
}
