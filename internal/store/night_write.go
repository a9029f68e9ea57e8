package store

import (
	"cmp"
	"context"
	"database/sql"
	"errors"
	"reflect"
	"slices"
	"strings"

	"strike/internal/club"
)

// NightChange makes a night from a night of a club.
type NightChange func(club.Club, club.Night) (club.Night, error)

// CreateNight stores the night that start makes of an empty one, unless there is one with the ID already.
func (s *Store) CreateNight(ctx context.Context, id ClubID, night int64, start NightChange) error {
	return s.changeClub(ctx, id, func(ctx context.Context, tx *sql.Tx) error {
		var nights, same int
		if err := tx.QueryRowContext(ctx, `SELECT COUNT(*), COUNT(CASE WHEN id = $2 THEN 1 END) FROM nights WHERE club = $1`, id, night).Scan(&nights, &same); err != nil || same > 0 {
			return err
		}
		if nights >= club.MaxNights {
			return refusal{club.ErrManyNights}
		}
		return s.applyToNight(ctx, tx, id, nil, club.Night{ID: night}, start)
	})
}

// UpdateNight changes a night as it is at that moment.
func (s *Store) UpdateNight(ctx context.Context, id ClubID, night int64, change NightChange) error {
	return s.changeClub(ctx, id, func(ctx context.Context, tx *sql.Tx) error { return s.changeNight(ctx, tx, id, night, change) })
}

func (s *Store) changeNight(ctx context.Context, tx *sql.Tx, id ClubID, night int64, change NightChange) error {
	before, err := readNight(ctx, tx, id, night)
	if err != nil {
		return err
	}
	return s.applyToNight(ctx, tx, id, []club.Night{before}, before, change)
}

func (s *Store) applyToNight(ctx context.Context, tx *sql.Tx, id ClubID, stored []club.Night, night club.Night, change NightChange) error {
	c, err := readClub(ctx, tx, id)
	if err != nil {
		return err
	}
	if night, err = change(c.Club, night); err != nil {
		return refusal{err}
	}
	var taken bool
	err = tx.QueryRowContext(ctx, `SELECT EXISTS (SELECT 1 FROM nights WHERE club = $1 AND date = $2 AND id <> $3)`, id, int64(night.Date), night.ID).Scan(&taken)
	if err != nil || taken {
		return cmp.Or[error](err, refusal{club.ErrNightExists})
	}
	return s.writeNights(ctx, tx, id, stored, []club.Night{night})
}

// DeleteNight deletes a night and its games, if it is there.
func (s *Store) DeleteNight(ctx context.Context, id ClubID, night int64) error {
	return s.changeClub(ctx, id, func(ctx context.Context, tx *sql.Tx) error {
		return s.writeNights(ctx, tx, id, []club.Night{{ID: night}}, nil)
	})
}

func countGames(nights ...club.Night) (games int) {
	for _, night := range nights {
		for _, e := range night.Entrants {
			games += len(e.Scores())
		}
	}
	return games
}

// writeNights stores the difference between two lists of a club's nights.
func (s *Store) writeNights(ctx context.Context, tx *sql.Tx, id ClubID, before, after []club.Night) error {
	if added := gameSize*(countGames(after...)-countGames(before...)) + smallSize*(len(after)-len(before)); added > 0 {
		if err := s.grow(ctx, tx, added); err != nil {
			return err
		}
	}
	stored, kept := nightsByID(before), nightsByID(after)
	for _, night := range before {
		if kept[night.ID] == nil {
			if err := exec(ctx, tx, `DELETE FROM nights WHERE club = $1 AND id = $2`, id, night.ID); err != nil {
				return err
			}
		}
	}
	for _, night := range after {
		if was := cmp.Or(stored[night.ID], &club.Night{}); !reflect.DeepEqual(*was, night) {
			if err := writeNight(ctx, tx, id, *was, night); err != nil {
				return err
			}
		}
	}
	return nil
}

func writeNight(ctx context.Context, tx *sql.Tx, id ClubID, was, n club.Night) error {
	s := n.Settings
	err := exec(ctx, tx, `INSERT INTO nights (club, id, date, ends, games, handicap, basis, percent, over_average, blind, teams, lanes, first_lane, balanced, last_entrant, bowlers, bowled)
		VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13, $14, $15, $16, $17)
		ON CONFLICT (club, id) DO UPDATE SET date = $3, ends = $4, games = $5, handicap = $6, basis = $7, percent = $8, over_average = $9,
			blind = $10, teams = $11, lanes = $12, first_lane = $13, balanced = $14, last_entrant = $15, bowlers = $16, bowled = $17`,
		id, n.ID, int64(n.Date), max(0, n.Ends.Unix()), s.Games, int(s.Handicap), s.Formula.Basis, s.Formula.Percent, s.OverAverage,
		s.Blind, s.Teams, s.Lanes, s.FirstLane, s.Balanced, n.LastEntrant, len(n.Entrants), countGames(n))
	// Migration 4 writes nights before there is this column.
	if err == nil && s.TeamsOver != was.Settings.TeamsOver {
		err = exec(ctx, tx, `UPDATE nights SET teams_over = $3 WHERE club = $1 AND id = $2`, id, n.ID, s.TeamsOver)
	}
	if err == nil && was.Date != 0 && was.Date != n.Date {
		err = exec(ctx, tx, `INSERT INTO former_dates VALUES ($1, $2, $3) ON CONFLICT (club, date) DO UPDATE SET night = $3`, id, int64(was.Date), n.ID)
	}
	if err == nil && (!slices.Equal(was.Cards, n.Cards) || !slices.Equal(was.Unplaced, n.Unplaced)) {
		err = writeSheetGames(ctx, tx, id, n)
	}
	if err != nil {
		return err
	}
	return writeEntrants(ctx, tx, id, was, n)
}

func writeSheetGames(ctx context.Context, tx *sql.Tx, id ClubID, n club.Night) error {
	var cards, uncounted []row
	for place, c := range n.Cards {
		cards = append(cards, row{id, n.ID, place, c.Card, c.Box + 1})
	}
	for place, u := range n.Unplaced {
		uncounted = append(uncounted, row{id, n.ID, place, u.Lane, u.Card, u.Box + 1, u.Score, string(u.Name)})
	}
	return errors.Join(
		exec(ctx, tx, `DELETE FROM lane_cards WHERE club = $1 AND night = $2`, id, n.ID), insert(ctx, tx, `lane_cards`, cards),
		exec(ctx, tx, `DELETE FROM uncounted_games WHERE club = $1 AND night = $2`, id, n.ID), insert(ctx, tx, `uncounted_games`, uncounted))
}

// writeEntrants deletes a changed entrant, with their games, and inserts them again.
func writeEntrants(ctx context.Context, tx *sql.Tx, id ClubID, was, n club.Night) error {
	gone := map[int]club.Entrant{}
	for _, e := range was.Entrants {
		gone[e.ID] = e
	}
	var entrants, places, games []row
	for _, e := range n.Entrants {
		if reflect.DeepEqual(gone[e.ID], e) {
			delete(gone, e.ID)
			continue
		}
		guest := e.Name
		if e.Member != 0 {
			guest = ""
		}
		entrants = append(entrants, row{id, n.ID, e.ID, sql.NullInt64{Int64: int64(e.Member), Valid: e.Member != 0}, string(guest), guest.Key(),
			e.Flat, storedAverage(e.Average), string(e.AverageFrom), e.Team, e.Lane, e.FormerLane})
		if e.Place > 0 {
			places = append(places, row{id, n.ID, e.ID, e.Place, int(e.Absent), storedAverage(e.Offered)})
		}
		for box, g := range e.Games {
			if details := strings.TrimRight(strings.Join(g.Details[:], "\n"), "\n"); g.Bowled {
				games = append(games, row{id, n.ID, e.ID, box + 1, g.Score(), int(g.Scoring()), g.Balls(), g.Disputed, g.Lane, g.Card, g.ID, []byte(g.Past), details})
			}
		}
	}
	for entrant := range gone {
		if err := exec(ctx, tx, `DELETE FROM entrants WHERE club = $1 AND night = $2 AND id = $3`, id, n.ID, entrant); err != nil {
			return err
		}
	}
	return errors.Join(insert(ctx, tx, `entrants`, entrants), insert(ctx, tx, `line_ups`, places), insert(ctx, tx, `club_games`, games))
}
