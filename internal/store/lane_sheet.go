package store

import (
	"bytes"
	"context"
	"database/sql"
	"errors"
	"slices"

	"strike/internal/club"
	"strike/internal/room"
	"strike/internal/scorebook"
	"strike/internal/secret"
)

// OpenLaneSheet returns a lane's sheet, which is the fresh one if it has none. Either way it has that one's scorer.
func (s *Store) OpenLaneSheet(ctx context.Context, lane Lane, fresh room.Room) (opened Room, err error) {
	err = s.write(ctx, func(ctx context.Context, tx *sql.Tx) error {
		var sheet sql.NullString
		// Whatever deletes a lane has locked its club first.
		if err := tx.QueryRowContext(ctx, `SELECT id FROM clubs WHERE id = $1`+s.forUpdate, lane.Club).Scan(&lane.Club); err != nil {
			return err
		}
		if err := tx.QueryRowContext(ctx, `SELECT sheet FROM lanes`+whereLane+s.forUpdate, lane.key()...).Scan(&sheet); err != nil {
			return err
		}
		err := opened.scan(tx.QueryRowContext(ctx, `SELECT code, revision, state FROM rooms WHERE code = $1 AND moved > $2`, sheet.String, s.oldestMove()))
		if !errors.Is(err, sql.ErrNoRows) {
			return err
		}
		if err = s.grow(ctx, tx, smallSize); err == nil {
			opened, err = createRoom(ctx, tx, room.Seat(secret.NewLink()), fresh, lane.Club)
		}
		if err != nil {
			return err
		}
		return exec(ctx, tx, `UPDATE lanes SET sheet = $4`+whereLane, lane.key(string(opened.Code))...)
	})
	if err != nil {
		return opened, err
	}
	return s.setScorer(ctx, opened.Code, fresh.Sheet.Scorer)
}

func (s *Store) setScorer(ctx context.Context, code secret.Code, scorer room.Seat) (Room, error) {
	return s.UpdateRoom(ctx, code, func(found Room) (room.Room, error) {
		found.Sheet.Scorer = scorer
		return found.Room, nil
	})
}

// followNight writes a move on a lane's sheet into its night, and then gives the sheet
// that night's line-up, or closes it if the night has gone. It returns the club's version, if that changed.
func (s *Store) followNight(ctx context.Context, tx *sql.Tx, before scorebook.Card, r *Room) (changed Version, _ error) {
	if r.Sheet.Closes.IsZero() {
		return changed, nil
	}
	var lane Lane
	err := tx.QueryRowContext(ctx, `SELECT club, night, lane FROM lanes WHERE sheet = $1`, string(r.Code)).Scan(&lane.Club, &lane.Night, &lane.Number)
	if errors.Is(err, sql.ErrNoRows) {
		r.Sheet = r.Sheet.ClosedBy(s.now())
		return changed, nil
	}
	if err == nil && club.ChangesNight(before, r.Sheet.Card) {
		changed, err = s.writeToNight(ctx, tx, lane, before, r.Sheet.Card)
	}
	if err != nil {
		return changed, err
	}
	c, clubErr := readClub(ctx, tx, lane.Club)
	night, nightErr := readNight(ctx, tx, lane.Club, lane.Night)
	others, othersErr := otherCards(ctx, tx, lane, night)
	if err := errors.Join(clubErr, nightErr, othersErr); err != nil {
		return changed, err
	}
	sheet := c.LaneSheet(night, lane.Number, r.Sheet.Card, others)
	r.Sheet = r.Sheet.WithLineUp(sheet.Card, night.Ends, room.LaneInfo{Lane: lane.Number, Games: night.Boxes(), Uncounted: sheet.Uncounted, LeftOut: sheet.LeftOut})
	return changed, nil
}

// otherCards returns those on a night's other lanes. They matter only to a lane that someone was moved to.
func otherCards(ctx context.Context, tx *sql.Tx, lane Lane, night club.Night) (cards []scorebook.Card, _ error) {
	if !slices.ContainsFunc(night.OnLane(lane.Number), func(e club.Entrant) bool { return e.FormerLane != 0 }) {
		return nil, nil
	}
	var state []byte
	err := eachRow(ctx, tx, `SELECT state FROM lanes l JOIN rooms ON code = sheet WHERE l.club = $1 AND night = $2 AND lane <> $3`, lane.key(), row{&state}, func() {
		if other, err := room.Decode(state); err == nil {
			cards = append(cards, other.Sheet.Card)
		}
	})
	return cards, err
}

func (s *Store) writeToNight(ctx context.Context, tx *sql.Tx, lane Lane, before, after scorebook.Card) (Version, error) {
	revision, err := s.lockClub(ctx, tx, lane.Club)
	if err != nil {
		return Version{}, err
	}
	return Version{lane.Club.Topic(), revision}, s.changeNight(ctx, tx, lane.Club, lane.Night, func(c club.Club, night club.Night) (club.Night, error) {
		return c.Follow(night, lane.Number, before, after), nil
	})
}

// updateLaneSheets follows a change to a club. A move locks its room before the club, so this comes after that
// change's commit. A failure has been logged, and the sheet's next move makes up for it.
func (s *Store) updateLaneSheets(ctx context.Context, id ClubID) {
	var outdated []secret.Code
	_ = s.read(ctx, func(ctx context.Context, tx *sql.Tx) error {
		var sheets []Room
		var r Room
		var state []byte
		err := eachRow(ctx, tx, `SELECT code, state FROM rooms WHERE club = $1 AND moved > $2`, row{id, s.oldestMove()}, row{&r.Code, &state}, func() {
			if decoded, err := room.Decode(state); err == nil {
				sheets = append(sheets, Room{Room: decoded, Code: r.Code})
			}
		})
		for _, sheet := range sheets {
			stored := sheet.Encode()
			if _, followErr := s.followNight(ctx, tx, sheet.Sheet.Card, &sheet); followErr != nil {
				return followErr
			}
			if !bytes.Equal(stored, sheet.Encode()) {
				outdated = append(outdated, sheet.Code)
			}
		}
		return err
	})
	for _, code := range outdated {
		_, _ = s.UpdateRoom(ctx, code, func(found Room) (room.Room, error) { return found.Room, nil })
	}
}
