package store

import (
	"cmp"
	"context"
	"database/sql"
	"errors"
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

// storedBook is some or all of a book's games.
type storedBook struct {
	scorebook.Book
	// games counts those of the whole book, which are stored under the row gamesIn.
	games    int
	gamesIn  BookID
	revision int64
}

// readHead leaves out the games.
func readHead(ctx context.Context, tx *sql.Tx, id BookID) (b storedBook, err error) {
	var packed []byte
	err = tx.QueryRowContext(ctx, `SELECT history, games, COALESCE(games_in, id), revision FROM books JOIN lockers ON book = id WHERE id = $1`, id).
		Scan(&packed, &b.games, &b.gamesIn, &b.revision)
	if err == nil {
		b.Book, err = scorebook.DecodeBook(packed)
	}
	return b, err
}

func readBook(ctx context.Context, tx *sql.Tx, id BookID, part selection) (storedBook, error) {
	b, err := readHead(ctx, tx, id)
	if err != nil {
		return b, err
	}
	entries, err := readGames(ctx, tx, b.gamesIn, part, b.games)
	b.Book = scorebook.Load(b.History(), entries)
	return b, err
}

func (b storedBook) changed(change BookChange) (storedBook, error) {
	after, err := change(b.Book)
	if err != nil {
		return b, err
	}
	if b.Book, b.games = after, b.games+after.Len()-b.Len(); b.games > scorebook.MaxGames || after.History().LastID > scorebook.MaxID {
		return b, ErrBookFull
	}
	return b, nil
}

// writeBook refuses a book that is no longer at the revision that it was read at.
func (s *Store) writeBook(ctx context.Context, tx *sql.Tx, id BookID, b storedBook, difference gamesDifference, growth int) error {
	if growth > 0 {
		if err := s.grow(ctx, tx, growth); err != nil {
			return err
		}
	}
	err := tx.QueryRowContext(ctx, `UPDATE books SET games = $2, history = $3, games_in = $4, revision = revision + 1 WHERE id = $1 AND revision = $5 RETURNING id`,
		id, b.games, scorebook.Load(b.History(), nil).Encode(), b.gamesIn, b.revision).Scan(&id)
	if errors.Is(err, sql.ErrNoRows) {
		return refusal{errOvertaken}
	}
	if err != nil {
		return err
	}
	return difference.write(ctx, tx, b.gamesIn)
}

// ReadBook returns a whole book.
func (s *Store) ReadBook(ctx context.Context, id BookID) (scorebook.Book, error) {
	return readSome(ctx, s.readLarge, id, selection{})
}

// ReadGame returns a book with only one game, if it has that.
func (s *Store) ReadGame(ctx context.Context, id BookID, game scorebook.GameID) (scorebook.Book, error) {
	return readSome(ctx, s.read, id, oneGame(game))
}

// ReadBowlers returns a book with only some bowlers' games.
func (s *Store) ReadBowlers(ctx context.Context, id BookID, bowlers ...bowling.Name) (scorebook.Book, error) {
	return readSome(ctx, s.readLarge, id, gamesOf(bowlers...))
}

// ReadLatest returns a book with enough games to suggest names and details from.
func (s *Store) ReadLatest(ctx context.Context, id BookID) (scorebook.Book, error) {
	return readSome(ctx, s.read, id, latestFirst(100, 0))
}

// ReadForCard returns a book with the games that a card filed, those of its date, and enough of the latest to hold the series before it.
func (s *Store) ReadForCard(ctx context.Context, id BookID, card scorebook.Card) (scorebook.Book, error) {
	return readSome(ctx, s.read, id, gamesNear(card))
}

func readSome(ctx context.Context, read func(context.Context, transaction) error, id BookID, part selection) (scorebook.Book, error) {
	var b storedBook
	err := read(ctx, func(ctx context.Context, tx *sql.Tx) (err error) {
		b, err = readBook(ctx, tx, id, part)
		return err
	})
	return b.Book, err
}

// AddGames is UpdateBook for a change that only adds, and so is given no games.
func (s *Store) AddGames(ctx context.Context, id BookID, once Once, add BookChange) error {
	return s.updateSome(ctx, id, oneGame(0), once, add)
}

// UpdateGame is UpdateBook for what ReadGame returns.
func (s *Store) UpdateGame(ctx context.Context, id BookID, game scorebook.GameID, change BookChange) error {
	return s.updateSome(ctx, id, oneGame(game), nil, change)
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
		before, err := readBook(ctx, tx, id, part)
		if err != nil {
			return err
		}
		after, err := before.changed(change)
		if err != nil {
			return refusal{err}
		}
		return s.writeBook(ctx, tx, id, after, differenceOf(before.Entries(), after.Entries()), sizeOf(after.Book)-sizeOf(before.Book))
	})
}

// Overview is scorebook.Book.Overview, without reading every game.
func (s *Store) Overview(ctx context.Context, id BookID, page int) (overview scorebook.Overview, err error) {
	err = s.readLarge(ctx, func(ctx context.Context, tx *sql.Tx) error {
		b, err := readHead(ctx, tx, id)
		if err != nil {
			return err
		}
		overview.History, overview.Games = b.History(), b.games
		if overview.Latest, err = readGames(ctx, tx, b.gamesIn, latestFirst(scorebook.PageSize, (scorebook.NearestPage(page, overview.Games)-1)*scorebook.PageSize), overview.Games); err != nil {
			return err
		}
		overview.Bowlers, err = readSummaries(ctx, tx, b.gamesIn)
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
