package store

import (
	"cmp"
	"context"
	"database/sql"
	"time"

	"strike/internal/bowling"
	"strike/internal/fault"
	"strike/internal/scorebook"
)

// BookID names a stored scorebook, and the locker that it belongs to.
type BookID int64

// Once is a hash of a change that must not be made twice. A change that is safe to repeat has none.
type Once []byte

// repeatWindow is how long a change is known when it comes again.
const repeatWindow = 30 * 24 * time.Hour

// BookChange makes a book from a book. It may be given only the games that it needs.
type BookChange func(scorebook.Book) (scorebook.Book, error)

func (s *Store) createBook(ctx context.Context, tx *sql.Tx) (BookID, error) {
	if err := s.grow(ctx, tx, containerSize); err != nil {
		return 0, err
	}
	id := BookID(NewID())
	_, err := tx.ExecContext(ctx, `INSERT INTO books (id, games, history, changed) VALUES ($1, 0, $2, $3)`,
		id, scorebook.Book{}.Encode(), s.now().Unix())
	return id, err
}

// lockBook makes other changes to a book or its owner wait, and refuses one that was made before.
func (s *Store) lockBook(ctx context.Context, tx *sql.Tx, id BookID, once Once) error {
	now := s.now()
	err := tx.QueryRowContext(ctx, `UPDATE books SET changed = $2 WHERE id = $1 RETURNING id`, id, now.Unix()).Scan(&id)
	if err != nil || once == nil {
		return err
	}
	if _, err := tx.ExecContext(ctx, `DELETE FROM changes WHERE book = $1 AND made < $2`, id, now.Add(-repeatWindow).Unix()); err != nil {
		return err
	}
	result, err := tx.ExecContext(ctx, `INSERT INTO changes (book, hash, made) VALUES ($1, $2, $3) ON CONFLICT DO NOTHING`, id, []byte(once), now.Unix())
	if err != nil {
		return err
	}
	if added, err := result.RowsAffected(); err != nil || added == 0 {
		return cmp.Or[error](err, refusal{fault.ErrRepeated})
	}
	return s.grow(ctx, tx, gameSize)
}

func readHistory(ctx context.Context, tx *sql.Tx, id BookID) (_ scorebook.History, games int, _ error) {
	var packed []byte
	if err := tx.QueryRowContext(ctx, `SELECT history, games FROM books WHERE id = $1`, id).Scan(&packed, &games); err != nil {
		return scorebook.History{}, 0, err
	}
	book, err := scorebook.DecodeBook(packed)
	return book.History(), games, err
}

// readBook also returns the number of games in the whole book.
func readBook(ctx context.Context, tx *sql.Tx, id BookID, part selection) (_ scorebook.Book, games int, _ error) {
	history, games, err := readHistory(ctx, tx, id)
	if err != nil {
		return scorebook.Book{}, 0, err
	}
	entries, err := readGames(ctx, tx, id, part, games)
	return scorebook.Load(history, entries), games, err
}

// ReadBook returns a whole book.
func (s *Store) ReadBook(ctx context.Context, id BookID) (scorebook.Book, error) {
	return s.readSome(ctx, id, selection{})
}

// ReadGame returns a book with only one game, if it has that.
func (s *Store) ReadGame(ctx context.Context, id BookID, game scorebook.GameID) (scorebook.Book, error) {
	return s.readSome(ctx, id, oneGame(game))
}

// ReadBowlers returns a book with only some bowlers' games.
func (s *Store) ReadBowlers(ctx context.Context, id BookID, bowlers ...bowling.Name) (scorebook.Book, error) {
	return s.readSome(ctx, id, gamesOf(bowlers...))
}

// ReadLatest returns a book with enough games to suggest names and details from.
func (s *Store) ReadLatest(ctx context.Context, id BookID) (scorebook.Book, error) {
	return s.readSome(ctx, id, latestFirst(100, 0))
}

// ReadForCard returns a book with the games that a card filed, those of its date, and enough of the latest to hold the series before it.
func (s *Store) ReadForCard(ctx context.Context, id BookID, card scorebook.Card) (scorebook.Book, error) {
	return s.readSome(ctx, id, gamesNear(card))
}

func (s *Store) readSome(ctx context.Context, id BookID, part selection) (book scorebook.Book, err error) {
	err = s.read(ctx, func(ctx context.Context, tx *sql.Tx) (err error) {
		book, _, err = readBook(ctx, tx, id, part)
		return err
	})
	return book, err
}

// UpdateBook changes a whole book as it is at that moment, so that no other change is lost.
func (s *Store) UpdateBook(ctx context.Context, id BookID, once Once, change BookChange) error {
	return s.updateSome(ctx, id, selection{}, once, change)
}

// AddGames is UpdateBook for a change that only adds, and so is given no games.
func (s *Store) AddGames(ctx context.Context, id BookID, once Once, add BookChange) error {
	return s.updateSome(ctx, id, oneGame(0), once, add)
}

// UpdateGame is UpdateBook for what ReadGame returns.
func (s *Store) UpdateGame(ctx context.Context, id BookID, game scorebook.GameID, change BookChange) error {
	return s.updateSome(ctx, id, oneGame(game), nil, change)
}

// UpdateBowlers is UpdateBook for two bowlers' games.
func (s *Store) UpdateBowlers(ctx context.Context, id BookID, one, other bowling.Name, change BookChange) error {
	return s.updateSome(ctx, id, gamesOf(one, other), nil, change)
}

// UpdateForCard is UpdateBook for what ReadForCard returns.
func (s *Store) UpdateForCard(ctx context.Context, id BookID, card scorebook.Card, change BookChange) error {
	return s.updateSome(ctx, id, gamesNear(card), nil, change)
}

func (s *Store) updateSome(ctx context.Context, id BookID, part selection, once Once, change BookChange) error {
	return s.write(ctx, func(ctx context.Context, tx *sql.Tx) error {
		if err := s.lockBook(ctx, tx, id, once); err != nil {
			return err
		}
		before, games, err := readBook(ctx, tx, id, part)
		if err != nil {
			return err
		}
		after, err := change(before)
		if err != nil {
			return refusal{err}
		}
		if games += after.Len() - before.Len(); games > scorebook.MaxGames || after.History().LastID > scorebook.MaxID {
			return refusal{ErrBookFull}
		}
		if added := sizeOf(after) - sizeOf(before); added > 0 {
			if err := s.grow(ctx, tx, added); err != nil {
				return err
			}
		}
		if err := writeGames(ctx, tx, id, before.Entries(), after.Entries()); err != nil {
			return err
		}
		_, err = tx.ExecContext(ctx, `UPDATE books SET games = $2, history = $3 WHERE id = $1`, id, games, scorebook.Load(after.History(), nil).Encode())
		return err
	})
}

// Overview is scorebook.Book.Overview, without reading every game.
func (s *Store) Overview(ctx context.Context, id BookID, page int) (overview scorebook.Overview, err error) {
	err = s.read(ctx, func(ctx context.Context, tx *sql.Tx) (err error) {
		if overview.History, overview.Games, err = readHistory(ctx, tx, id); err != nil {
			return err
		}
		if overview.Latest, err = readGames(ctx, tx, id, latestFirst(scorebook.PageSize, (scorebook.NearestPage(page, overview.Games)-1)*scorebook.PageSize), overview.Games); err != nil {
			return err
		}
		overview.Bowlers, err = readSummaries(ctx, tx, id)
		return err
	})
	return overview, err
}

func readSummaries(ctx context.Context, tx *sql.Tx, id BookID) ([]scorebook.Summary, error) {
	rows, err := tx.QueryContext(ctx, `
		SELECT (SELECT bowler FROM games WHERE book = $1 AND id = first_game), scoring, played, pins, high, latest
		FROM (
			SELECT MIN(id) AS first_game, scoring, COUNT(*) AS played, SUM(score) AS pins, MAX(score) AS high, MAX(date) AS latest
			FROM games WHERE book = $1 GROUP BY bowler_key, scoring
		) AS bowlers`, id)
	if err != nil {
		return nil, err
	}
	defer rows.Close()
	var summaries []scorebook.Summary
	for rows.Next() {
		var s scorebook.Summary
		if err := rows.Scan(&s.Bowler, &s.Scoring, &s.Games, &s.Pins, &s.HighGame, &s.Latest); err != nil {
			return nil, err
		}
		summaries = append(summaries, s)
	}
	scorebook.SortSummaries(summaries)
	return summaries, rows.Err()
}
