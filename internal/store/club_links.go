package store

import (
	"context"
	"crypto/subtle"
	"database/sql"
	"errors"
	"fmt"

	"strike/internal/club"
	"strike/internal/room"
	"strike/internal/secret"
)

// Organiser is what an organiser's link opens.
type Organiser struct {
	Club ClubID
	// Members is the members' link. It is zero for a club of the first schema whose links have never been replaced.
	Members secret.Link
	// Next means that the link has yet to replace the old one.
	Next bool
}

// lockedWith encrypts or decrypts a members' link, given its hash, with a secret that is used for nothing else.
func lockedWith(organiser secret.Link, members, hash []byte) (result secret.Link) {
	key := organiser.Derive("members' link " + string(hash))
	subtle.XORBytes(result[:], key[:], members)
	return result
}

// shortHash is a link's hash as a room's seats have it.
func shortHash(link secret.Link) []byte { return link.Hash()[:len(room.Seat{})] }

// FindOrganiser returns what a link opens, or ErrNotFound.
func (s *Store) FindOrganiser(ctx context.Context, link secret.Link) (found Organiser, err error) {
	var locked, hash []byte
	err = s.read(ctx, func(ctx context.Context, tx *sql.Tx) error {
		return tx.QueryRowContext(ctx, `SELECT club, is_next, members_link, link FROM organisers JOIN clubs ON id = club WHERE hash = $1`, shortHash(link)).
			Scan(&found.Club, &found.Next, &locked, &hash)
	})
	if len(locked) > 0 {
		found.Members = lockedWith(link, locked, hash)
	}
	return found, err
}

func setOrganiser(ctx context.Context, tx *sql.Tx, id ClubID, organiser, members secret.Link, next bool) error {
	locked := lockedWith(organiser, members[:], members.Hash())
	return exec(ctx, tx, `INSERT INTO organisers VALUES ($1, $2, $3, $4) ON CONFLICT (club, is_next) DO UPDATE SET hash = $1, members_link = $4`,
		shortHash(organiser), id, next, locked[:])
}

// BeginOrganiser lets a new link open a club beside the old one. If the answer that carries it is lost, nobody is shut out.
func (s *Store) BeginOrganiser(ctx context.Context, id ClubID, next, members secret.Link) error {
	return s.changeClub(ctx, id, func(ctx context.Context, tx *sql.Tx) error { return setOrganiser(ctx, tx, id, next, members, true) })
}

// SetClubLinks makes these the club's only links.
func (s *Store) SetClubLinks(ctx context.Context, id ClubID, organiser, members secret.Link) error {
	return s.changeClub(ctx, id, func(ctx context.Context, tx *sql.Tx) error {
		return errors.Join(
			exec(ctx, tx, `DELETE FROM organisers WHERE club = $1`, id), setOrganiser(ctx, tx, id, organiser, members, false),
			exec(ctx, tx, `UPDATE clubs SET link = $2 WHERE id = $1`, id, members.Hash()))
	})
}

// Lane is one lane on one night.
type Lane struct {
	Club   ClubID
	Night  int64
	Number int
}

func (l Lane) key(more ...any) row { return append(row{l.Club, l.Night, l.Number}, more...) }

const whereLane = ` WHERE club = $1 AND night = $2 AND lane = $3`

// FindLane returns the lane that a link opens, with its club and night, or ErrNotFound.
func (s *Store) FindLane(ctx context.Context, link secret.Link) (lane Lane, c Club, night club.Night, err error) {
	err = s.read(ctx, func(ctx context.Context, tx *sql.Tx) error {
		err := tx.QueryRowContext(ctx, `SELECT club, night, lane FROM lane_links WHERE hash = $1`, shortHash(link)).Scan(&lane.Club, &lane.Night, &lane.Number)
		if err == nil {
			c, err = readClub(ctx, tx, lane.Club)
		}
		if err == nil {
			night, err = readNight(ctx, tx, lane.Club, lane.Night)
		}
		return err
	})
	return lane, c, night, err
}

// LaneLink is a lane's link, and how often it has been replaced.
type LaneLink struct {
	Link     secret.Link
	Replaced int
}

// LaneLinks returns the links of some lanes. Each is derived from the organiser's, so only its hash is stored.
func (s *Store) LaneLinks(ctx context.Context, organiser secret.Link, lanes []Lane) (links []LaneLink, err error) {
	err = s.write(ctx, func(ctx context.Context, tx *sql.Tx) error {
		for _, lane := range lanes {
			link, err := issueLaneLink(ctx, tx, organiser, lane)
			if links = append(links, link); err != nil {
				return err
			}
		}
		return nil
	})
	return links, err
}

func issueLaneLink(ctx context.Context, tx *sql.Tx, organiser secret.Link, lane Lane) (link LaneLink, err error) {
	err = tx.QueryRowContext(ctx, `INSERT INTO lanes VALUES ($1, $2, $3, 0, NULL)
		ON CONFLICT (club, night, lane) DO UPDATE SET replaced = lanes.replaced RETURNING replaced`, lane.key()...).Scan(&link.Replaced)
	if err != nil {
		return link, err
	}
	link.Link = organiser.Derive(fmt.Sprint("lane ", lane.Night, lane.Number, link.Replaced))
	return link, exec(ctx, tx, `INSERT INTO lane_links (club, night, lane, hash) VALUES ($1, $2, $3, $4) ON CONFLICT DO NOTHING`, lane.key(shortHash(link.Link))...)
}

// ReplaceLaneLink ends a lane's links, also on its sheet, unless it has been replaced since the organiser saw it.
func (s *Store) ReplaceLaneLink(ctx context.Context, lane Lane, replaced int) error {
	var sheet sql.NullString
	err := s.write(ctx, func(ctx context.Context, tx *sql.Tx) error {
		err := tx.QueryRowContext(ctx, `UPDATE lanes SET replaced = replaced + 1`+whereLane+` AND replaced = $4 RETURNING sheet`, lane.key(replaced)...).Scan(&sheet)
		if err != nil {
			return err
		}
		return exec(ctx, tx, `DELETE FROM lane_links`+whereLane, lane.key()...)
	})
	if err == nil && sheet.Valid {
		// A second tap cancels the first, and would itself find the link replaced.
		_, err = s.setScorer(context.WithoutCancel(ctx), secret.Code(sheet.String), room.Seat(secret.NewLink()))
	}
	if errors.Is(err, ErrNotFound) {
		return nil
	}
	return err
}
