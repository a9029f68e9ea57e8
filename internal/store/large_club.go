package store

import (
	"context"
	"database/sql"
	"errors"
	"reflect"
	"slices"

	"strike/internal/club"
)

// ArchiveChange makes a club with its nights from the same.
type ArchiveChange func(club.Archive) (club.Archive, error)

// UpdateArchive changes a club and any of its nights at once. It may call change more than once.
func (s *Store) UpdateArchive(ctx context.Context, id ClubID, change ArchiveChange) error {
	return optimistically(func() error { return s.updateArchiveUnlocked(ctx, id, change) }, func() error {
		return s.changeClub(ctx, id, func(ctx context.Context, tx *sql.Tx) error {
			before, _, err := readArchive(ctx, tx, id)
			if err != nil {
				return err
			}
			after, err := change(before)
			if err != nil {
				return refusal{err}
			}
			return s.writeArchive(ctx, tx, id, before, after)
		})
	})
}

func (s *Store) updateArchiveUnlocked(ctx context.Context, id ClubID, change ArchiveChange) error {
	var before club.Archive
	var revision int64
	err := s.readLarge(ctx, func(ctx context.Context, tx *sql.Tx) (err error) {
		before, revision, err = readArchive(ctx, tx, id)
		return err
	})
	if err != nil {
		return err
	}
	after, err := change(before)
	if err != nil {
		return err
	}
	var gone, added []club.Night
	before.Nights, after.Nights = withoutSame(before.Nights, after.Nights), withoutSame(after.Nights, before.Nights)
	if countGames(before.Nights...)+countGames(after.Nights...) > gamesAtOnce {
		gone, added = withoutIDs(before.Nights, after.Nights), withoutIDs(after.Nights, before.Nights)
		before.Nights, after.Nights = withoutIDs(before.Nights, gone), withoutIDs(after.Nights, added)
		// If this fails, the hourly expiry does it.
		defer func() { _ = s.deleteHiddenNights(context.WithoutCancel(ctx), id) }()
		if err := s.writeHidden(ctx, id, after.LastMember, added); err != nil {
			return err
		}
	}
	return s.changeClub(ctx, id, func(ctx context.Context, tx *sql.Tx) error {
		err := tx.QueryRowContext(ctx, `SELECT id FROM clubs WHERE id = $1 AND revision = $2`, id, revision+1).Scan(&id)
		if err == nil {
			err = toggleHidden(ctx, tx, id, slices.Concat(gone, added))
		}
		if errors.Is(err, sql.ErrNoRows) {
			return refusal{errOvertaken}
		}
		if err != nil {
			return err
		}
		return s.writeArchive(ctx, tx, id, before, after)
	})
}

func withoutSame(nights, others []club.Night) []club.Night {
	byID := nightsByID(others)
	return slices.DeleteFunc(slices.Clone(nights), func(n club.Night) bool { return byID[n.ID] != nil && reflect.DeepEqual(*byID[n.ID], n) })
}

func withoutIDs(nights, others []club.Night) []club.Night {
	byID := nightsByID(others)
	return slices.DeleteFunc(slices.Clone(nights), func(n club.Night) bool { return byID[n.ID] != nil })
}

// writeHidden stores new nights under negative dates, and blank rows for the new members that they refer to.
func (s *Store) writeHidden(ctx context.Context, id ClubID, lastMember club.MemberID, nights []club.Night) error {
	err := s.deleteHiddenNights(ctx, id)
	if err == nil {
		err = s.write(ctx, func(ctx context.Context, tx *sql.Tx) error {
			var member club.MemberID
			err := tx.QueryRowContext(ctx, `SELECT last_member FROM clubs WHERE id = $1`, id).Scan(&member)
			for ; member < lastMember && err == nil; member++ {
				err = exec(ctx, tx, `INSERT INTO members VALUES ($1, $2, '', '', 0, NULL, 0, FALSE, 0) ON CONFLICT DO NOTHING`, id, member+1)
			}
			return err
		})
	}
	var batch []club.Night
	for i, night := range nights {
		night.Date = -night.Date
		if batch = append(batch, night); err == nil && (countGames(batch...)+10*len(batch) >= gamesAtOnce || i == len(nights)-1) {
			err = s.write(ctx, func(ctx context.Context, tx *sql.Tx) error { return s.writeNights(ctx, tx, id, nil, batch) })
			batch = nil
		}
	}
	return err
}

// toggleHidden fails with sql.ErrNoRows if another change has deleted one of the nights.
func toggleHidden(ctx context.Context, tx *sql.Tx, id ClubID, nights []club.Night) error {
	for some := range slices.Chunk(nights, 100) {
		args, toggled := row{id}, 0
		for _, night := range some {
			args = append(args, night.ID)
		}
		err := eachRow(ctx, tx, `UPDATE nights SET date = -date WHERE club = $1 AND id IN `+placeholders(1, len(args))+` RETURNING id`, args, row{new(int64)}, func() { toggled++ })
		if err != nil {
			return err
		}
		if toggled != len(some) {
			return sql.ErrNoRows
		}
	}
	return nil
}

func (s *Store) deleteHiddenNights(ctx context.Context, id ClubID) error {
	return s.deleteInBatches(ctx, `DELETE FROM nights WHERE club = $1 AND date < 0 AND id IN (SELECT id FROM nights WHERE club = $1 AND date < 0 LIMIT 4)`, id)
}
