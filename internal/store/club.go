package store

import (
	"context"
	"database/sql"
	"errors"
	"reflect"
	"slices"
	"strings"

	"strike/internal/bowling"
	"strike/internal/club"
	"strike/internal/scorebook"
	"strike/internal/secret"
)

// ClubID names a stored club.
type ClubID int64

// Club is a club as stored. Its revision grows with each change to it or its nights.
type Club struct {
	club.Club
	ID       ClubID
	Revision int64
}

// CreateClub stores a club under its members' link and its organiser's, unless either has one already.
func (s *Store) CreateClub(ctx context.Context, members, organiser secret.Link, c club.Club) error {
	err := s.write(ctx, func(ctx context.Context, tx *sql.Tx) error {
		if err := s.grow(ctx, tx, containerSize); err != nil {
			return err
		}
		id := ClubID(NewID())
		if err := tx.QueryRowContext(ctx, `SELECT club FROM organisers WHERE hash = $1`, shortHash(organiser)).Scan(new(ClubID)); !errors.Is(err, sql.ErrNoRows) {
			return err
		}
		err := tx.QueryRowContext(ctx, `INSERT INTO clubs (id, link, changed) VALUES ($1, $2, $3) ON CONFLICT DO NOTHING RETURNING id`,
			id, members.Hash(), s.now().Unix()).Scan(&id)
		if err != nil {
			return err
		}
		return errors.Join(setOrganiser(ctx, tx, id, organiser, members, false), writeClub(ctx, tx, id, club.Club{}, c))
	})
	if errors.Is(err, ErrNotFound) {
		return nil
	}
	return err
}

// FindClub returns the club that a members' link opens, or ErrNotFound.
func (s *Store) FindClub(ctx context.Context, members secret.Link) (found Club, err error) {
	err = s.read(ctx, func(ctx context.Context, tx *sql.Tx) error {
		if err := tx.QueryRowContext(ctx, `SELECT id FROM clubs WHERE link = $1`, members.Hash()).Scan(&found.ID); err != nil {
			return err
		}
		found, err = readClub(ctx, tx, found.ID)
		return err
	})
	return found, err
}

func readClub(ctx context.Context, tx *sql.Tx, id ClubID) (Club, error) {
	c := Club{ID: id}
	err := tx.QueryRowContext(ctx, `SELECT name, revision, settle_games, last_member, last_game, last_import FROM clubs WHERE id = $1`, id).
		Scan(&c.Name, &c.Revision, &c.SettleGames, &c.LastMember, &c.History.LastID, &c.History.LastImport)
	if err != nil {
		return c, err
	}
	var (
		m       club.Member
		former  string
		average sql.NullInt64
		season  club.Season
		made    scorebook.Import
	)
	err = errors.Join(
		eachRow(ctx, tx, `SELECT id, name, former, flat, average, typed, retired, imported FROM members WHERE club = $1 AND id <= $2 ORDER BY id`, row{id, c.LastMember},
			row{&m.ID, &m.Name, &former, &m.Flat, &average, &m.Typed, &m.Retired, &m.Import}, func() {
				m.Average, m.Former = averageOf(average), nil
				for name := range strings.Lines(former) {
					m.Former = append(m.Former, bowling.Name(strings.TrimSuffix(name, "\n")))
				}
				c.Roster = append(c.Roster, m)
			}),
		eachRow(ctx, tx, `SELECT id, name, first_day, last_day FROM seasons WHERE club = $1 ORDER BY first_day`, row{id},
			row{&season.ID, &season.Name, &season.From, &season.To}, func() { c.Seasons = append(c.Seasons, season) }),
		eachRow(ctx, tx, `SELECT number, date, file, after_game, through_game, changed FROM club_imports WHERE club = $1 ORDER BY number`, row{id},
			row{&made.Number, &made.Date, &made.File, &made.Added.After, &made.Added.Through, &made.Changed}, func() { c.History.Imports = append(c.History.Imports, made) }),
	)
	return c, errors.Join(err, readRules(ctx, tx, id, c.Seasons))
}

// changeClub makes other changes to a club wait, and tells its watchers and its lanes' sheets afterwards.
func (s *Store) changeClub(ctx context.Context, id ClubID, change transaction) error {
	var revision int64
	err := s.writeInTurn(ctx, id.Topic(), func(ctx context.Context, tx *sql.Tx) (err error) {
		if revision, err = s.lockClub(ctx, tx, id); err != nil {
			return err
		}
		return change(ctx, tx)
	})
	if err == nil {
		s.notify(ctx, Version{id.Topic(), revision})
		s.updateLaneSheets(context.WithoutCancel(ctx), id)
	}
	return err
}

func (s *Store) lockClub(ctx context.Context, tx *sql.Tx, id ClubID) (revision int64, err error) {
	err = tx.QueryRowContext(ctx, `UPDATE clubs SET revision = revision + 1, changed = $2 WHERE id = $1 AND changed > 0 RETURNING revision`, id, s.now().Unix()).Scan(&revision)
	return revision, err
}

// UpdateClub changes a club's name, roster or seasons, as they are at that moment.
func (s *Store) UpdateClub(ctx context.Context, id ClubID, change func(club.Club) (club.Club, error)) error {
	return s.changeClub(ctx, id, func(ctx context.Context, tx *sql.Tx) error {
		before, err := readClub(ctx, tx, id)
		if err != nil {
			return err
		}
		after, err := change(before.Club)
		if err != nil {
			return refusal{err}
		}
		return writeClub(ctx, tx, id, before.Club, after)
	})
}

// writeClub stores the difference between two states of a club.
func writeClub(ctx context.Context, tx *sql.Tx, id ClubID, before, after club.Club) error {
	err := exec(ctx, tx, `UPDATE clubs SET name = $2, settle_games = $3, last_member = $4, last_game = $5, last_import = $6 WHERE id = $1`,
		id, after.Name, after.SettleGames, after.LastMember, after.History.LastID, after.History.LastImport)
	if err != nil {
		return err
	}
	err = writeSeasons(ctx, tx, id, before.Seasons, after.Seasons)
	if !slices.Equal(before.History.Imports, after.History.Imports) && err == nil {
		var rows []row
		for _, i := range after.History.Imports {
			rows = append(rows, row{id, i.Number, int64(i.Date), i.File, i.Added.After, i.Added.Through, i.Changed})
		}
		err = errors.Join(exec(ctx, tx, `DELETE FROM club_imports WHERE club = $1`, id), insert(ctx, tx, `club_imports`, rows))
	}
	if err != nil {
		return err
	}
	return writeRoster(ctx, tx, id, before.Roster, after.Roster)
}

func writeRoster(ctx context.Context, tx *sql.Tx, id ClubID, before, after []club.Member) error {
	gone := map[club.MemberID]club.Member{}
	for _, m := range before {
		gone[m.ID] = m
	}
	for _, m := range after {
		was := gone[m.ID]
		if delete(gone, m.ID); reflect.DeepEqual(m, was) {
			continue
		}
		var former strings.Builder
		for _, name := range m.Former {
			former.WriteString(string(name) + "\n")
		}
		err := exec(ctx, tx, `INSERT INTO members VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9)
			ON CONFLICT (club, id) DO UPDATE SET name = $3, former = $4, flat = $5, average = $6, typed = $7, retired = $8, imported = $9`,
			id, m.ID, string(m.Name), former.String(), m.Flat, storedAverage(m.Average), int64(m.Typed), m.Retired, m.Import)
		if err == nil && !was.Name.Same(m.Name) {
			// A guest who joins brings their games.
			err = exec(ctx, tx, `UPDATE entrants SET member = $2, guest = '', guest_key = '' WHERE club = $1 AND member IS NULL AND guest_key = $3
				AND night NOT IN (SELECT night FROM entrants WHERE club = $1 AND member = $2)`, id, m.ID, m.Name.Key())
		}
		if err != nil {
			return err
		}
	}
	for _, m := range gone {
		err := errors.Join(
			exec(ctx, tx, `UPDATE entrants SET member = NULL, guest = $3, guest_key = $4 WHERE club = $1 AND member = $2`, id, m.ID, string(m.Name), m.Name.Key()),
			exec(ctx, tx, `DELETE FROM members WHERE club = $1 AND id = $2`, id, m.ID))
		if err != nil {
			return err
		}
	}
	return nil
}

// ReadArchive returns a club with all its nights.
func (s *Store) ReadArchive(ctx context.Context, id ClubID) (archive club.Archive, err error) {
	err = s.readLarge(ctx, func(ctx context.Context, tx *sql.Tx) (err error) {
		archive, _, err = readArchive(ctx, tx, id)
		return err
	})
	return archive, err
}

func readArchive(ctx context.Context, tx *sql.Tx, id ClubID) (_ club.Archive, revision int64, _ error) {
	c, err := readClub(ctx, tx, id)
	if err != nil {
		return club.Archive{}, 0, err
	}
	nights, err := readNights(ctx, tx, `n.club = $1`, id)
	archive := club.Archive{Club: c.Club, Nights: nights, Leagues: map[int]club.Fixtures{}}
	for _, season := range c.Seasons {
		if err == nil && season.IsLeague() {
			archive.Leagues[season.ID], err = readFixtures(ctx, tx, id, season.ID)
		}
	}
	return archive, c.Revision, err
}

func (s *Store) writeArchive(ctx context.Context, tx *sql.Tx, id ClubID, before, after club.Archive) error {
	err := s.writeNights(ctx, tx, id, before.Nights, after.Nights)
	if err == nil {
		err = writeClub(ctx, tx, id, before.Club, after.Club)
	}
	for season, fixtures := range after.Leagues {
		if err == nil {
			err = s.writeFixtures(ctx, tx, id, season, before.Leagues[season], fixtures, after.Roster)
		}
	}
	return err
}
