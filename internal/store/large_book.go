package store

import (
	"context"
	"database/sql"
	"errors"
	"slices"

	"strike/internal/scorebook"
)

// gamesAtOnce is the most that one transaction writes or deletes, since SQLite's one writer keeps everyone else waiting.
const gamesAtOnce = 500

// errOvertaken means that what a change was worked out from has changed since.
var errOvertaken = errors.New("overtaken by another change")

// optimistically tries a change that holds no lock while it is worked out. If others keep overtaking it, it makes them wait.
func optimistically(unlocked, locked func() error) error {
	for range 2 {
		if err := unlocked(); !errors.Is(err, errOvertaken) {
			return err
		}
	}
	return locked()
}

// UpdateBook changes a whole book as it is at that moment, so that no other change is lost. It may call change more than once.
func (s *Store) UpdateBook(ctx context.Context, id BookID, once Once, change BookChange) error {
	return optimistically(
		func() error { return s.updateUnlocked(ctx, id, once, change) },
		func() error { return s.updateSome(ctx, id, selection{}, once, change) })
}

func (s *Store) updateUnlocked(ctx context.Context, id BookID, once Once, change BookChange) error {
	var before storedBook
	err := s.readLarge(ctx, func(ctx context.Context, tx *sql.Tx) (err error) {
		before, err = readBook(ctx, tx, id, selection{})
		return err
	})
	if err != nil {
		return err
	}
	after, err := before.changed(change)
	if err != nil {
		return err
	}
	difference, growth := differenceOf(before.Entries(), after.Entries()), sizeOf(after.Book)-sizeOf(before.Book)
	if len(difference.gone)+len(difference.added) > gamesAtOnce {
		after.gamesIn = BookID(NewID())
		err = s.writeCopy(ctx, id, after, growth)
		difference, growth = gamesDifference{}, 0
	}
	if err == nil {
		err = s.write(ctx, func(ctx context.Context, tx *sql.Tx) error {
			if err := s.lockBook(ctx, tx, id, once); err != nil {
				return err
			}
			return s.writeBook(ctx, tx, id, after, difference, growth)
		})
	}
	if after.gamesIn != before.gamesIn {
		// If this fails, the hourly expiry does it.
		_ = s.deleteUnusedGames(context.WithoutCancel(ctx), before.gamesIn, after.gamesIn)
	}
	return err
}

// writeCopy stores all of a book's games under a new row, which nothing leads to yet.
func (s *Store) writeCopy(ctx context.Context, owner BookID, book storedBook, growth int) error {
	err := s.write(ctx, func(ctx context.Context, tx *sql.Tx) error {
		if err := s.grow(ctx, tx, max(0, growth)); err != nil && growth > 0 {
			return err
		}
		return exec(ctx, tx, `INSERT INTO books (id, games, history, changed, owner) VALUES ($1, 0, $2, $3, $4)`, book.gamesIn, scorebook.Book{}.Encode(), s.now().Unix(), owner)
	})
	for entries := range slices.Chunk(differenceOf(nil, book.Entries()).added, gamesAtOnce) {
		if err == nil {
			err = s.write(ctx, func(ctx context.Context, tx *sql.Tx) error {
				return gamesDifference{added: entries}.write(ctx, tx, book.gamesIn)
			})
		}
	}
	return err
}

// isUnused holds for a row of books, called b, whose games no locker leads to.
const isUnused = `NOT EXISTS (SELECT 1 FROM books u JOIN lockers ON lockers.book = u.id WHERE u.id = COALESCE(b.owner, b.id) AND COALESCE(u.games_in, u.id) = b.id)`

// deleteUnusedGames empties those of some rows of books that are unused, and deletes them unless they are a locker's own.
func (s *Store) deleteUnusedGames(ctx context.Context, ids ...BookID) error {
	for _, id := range ids {
		err := s.deleteInBatches(ctx, `DELETE FROM games WHERE book = $1 AND id IN (SELECT id FROM games WHERE book = $1 LIMIT $2)
			AND EXISTS (SELECT 1 FROM books b WHERE b.id = $1 AND `+isUnused+`)`, id, gamesAtOnce)
		if err == nil {
			err = s.deleteInBatches(ctx, `DELETE FROM books WHERE id = $1 AND id NOT IN (SELECT book FROM lockers WHERE book = $1)
				AND EXISTS (SELECT 1 FROM books b WHERE b.id = $1 AND `+isUnused+`)`, id)
		}
		if err != nil {
			return err
		}
	}
	return nil
}
