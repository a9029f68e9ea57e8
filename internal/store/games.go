package store

import (
	"context"
	"database/sql"
	"fmt"
	"maps"
	"slices"

	"strike/internal/bowling"
	"strike/internal/calendar"
	"strike/internal/scorebook"
)

const gameColumns = `id, date, bowler, scoring, score, balls, league, centre, lane, ball, note, card, card_bowler, edited, past, number`

// readGames is told the number of games in the whole book, since growing to 50,000 would take five times the memory.
func readGames(ctx context.Context, tx *sql.Tx, book BookID, part selection, games int) ([]scorebook.Entry, error) {
	query := `SELECT ` + gameColumns + ` FROM games WHERE book = $1 ` + part.clause //nolint:gosec // Each clause is a constant.
	rows, err := tx.QueryContext(ctx, query, append([]any{book}, part.args...)...)
	if err != nil {
		return nil, err
	}
	defer rows.Close()
	// Plain types, because Scan reaches any other by way of a string.
	var (
		entries                                []scorebook.Entry
		id, date, scoring, score, card, number int64
		bowler, cardBowler                     string
		balls, past                            sql.RawBytes
		details                                scorebook.Details
		edited                                 bool
	)
	if part.clause == "" {
		entries = make([]scorebook.Entry, 0, games)
	}
	for rows.Next() {
		err := rows.Scan(&id, &date, &bowler, &scoring, &score, &balls,
			&details[scorebook.League], &details[scorebook.Centre], &details[scorebook.Lane], &details[scorebook.Ball], &details[scorebook.Note],
			&card, &cardBowler, &edited, &past, &number)
		if err != nil {
			return nil, err
		}
		if scoring < 0 || scoring >= bowling.ScoringCount {
			return nil, fmt.Errorf("game %d has the unknown scoring %d", id, scoring)
		}
		entries = append(entries, scorebook.Entry{
			ID: scorebook.GameID(id), Date: calendar.Date(date), Bowler: bowling.Name(bowler), Details: details, Past: scorebook.Past(past), Number: int(number),
			Result: scorebook.StoredResult(int(score), bowling.Scoring(scoring), balls),
			Origin: scorebook.Origin{Card: scorebook.CardID(card), Bowler: bowling.Name(cardBowler), Edited: edited},
		})
	}
	return entries, rows.Err()
}

// gamesDifference turns one list of games into another. A changed game is deleted and inserted again.
type gamesDifference struct {
	gone  []scorebook.GameID
	added []*scorebook.Entry
}

func differenceOf(before, after []scorebook.Entry) (d gamesDifference) {
	gone := make(map[scorebook.GameID]*scorebook.Entry, len(before))
	for i := range before {
		gone[before[i].ID] = &before[i]
	}
	for i := range after {
		if was := gone[after[i].ID]; was != nil && *was == after[i] {
			delete(gone, was.ID)
		} else {
			d.added = append(d.added, &after[i])
		}
	}
	d.gone = slices.Sorted(maps.Keys(gone))
	return d
}

func (d gamesDifference) write(ctx context.Context, tx *sql.Tx, book BookID) error {
	for ids := range slices.Chunk(d.gone, batchSize) {
		if err := deleteGames(ctx, tx, book, ids); err != nil {
			return err
		}
	}
	for entries := range slices.Chunk(d.added, batchSize) {
		if err := insertGames(ctx, tx, book, entries); err != nil {
			return err
		}
	}
	return nil
}

func deleteGames(ctx context.Context, tx *sql.Tx, book BookID, ids []scorebook.GameID) error {
	args := []any{book}
	for _, id := range ids {
		args = append(args, id)
	}
	_, err := tx.ExecContext(ctx, `DELETE FROM games WHERE book = $1 AND id IN `+placeholders(1, len(args)), args...) //nolint:gosec // Only placeholders are added.
	return err
}

func insertGames(ctx context.Context, tx *sql.Tx, book BookID, entries []*scorebook.Entry) error {
	var rows []row
	for _, e := range entries {
		rows = append(rows, row{book, e.Bowler.Key(), e.ID, int64(e.Date), string(e.Bowler), int64(e.Scoring()), e.Score(), e.Balls(),
			e.Details[scorebook.League], e.Details[scorebook.Centre], e.Details[scorebook.Lane], e.Details[scorebook.Ball], e.Details[scorebook.Note],
			e.Origin.Card, string(e.Origin.Bowler), e.Origin.Edited, []byte(e.Past), e.Number})
	}
	return insert(ctx, tx, `games (book, bowler_key, `+gameColumns+`)`, rows)
}
