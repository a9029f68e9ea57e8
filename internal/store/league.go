package store

import (
	"context"
	"database/sql"
	"errors"
	"reflect"
	"slices"

	"strike/internal/calendar"
	"strike/internal/club"
	"strike/internal/league"
)

func rulesRow(r *league.Rules) row {
	return row{
		&r.TeamSize, &r.LegalLineUp, &r.Games, &r.By, &r.Formula.Basis, &r.Formula.Percent, &r.Cap,
		&r.Team.Game, &r.Team.Series, &r.Head.Game, &r.Head.Series, &r.Earned, &r.AbsentLess, &r.Vacancy,
	}
}

func readRules(ctx context.Context, tx *sql.Tx, id ClubID, seasons []club.Season) error {
	if len(seasons) == 0 {
		return nil
	}
	var season int
	var rules league.Rules
	return eachRow(ctx, tx, `SELECT * FROM leagues WHERE club = $1`, row{id}, append(row{&id, &season}, rulesRow(&rules)...), func() {
		seasons[slices.IndexFunc(seasons, func(s club.Season) bool { return s.ID == season })].Rules = rules
	})
}

// writeSeasons keeps the rows of those that stay, since a league's teams and matches go with them.
func writeSeasons(ctx context.Context, tx *sql.Tx, id ClubID, before, after []club.Season) (err error) {
	for _, s := range before {
		if !slices.ContainsFunc(after, func(kept club.Season) bool { return kept.ID == s.ID }) {
			err = errors.Join(err, exec(ctx, tx, `DELETE FROM seasons WHERE club = $1 AND id = $2`, id, s.ID),
				exec(ctx, tx, `DELETE FROM line_ups WHERE club = $1 AND night IN (SELECT id FROM nights WHERE club = $1 AND date >= $2 AND date <= $3)`, id, int64(s.From), int64(s.To)))
		}
	}
	for _, s := range after {
		if slices.Contains(before, s) {
			continue
		}
		err = errors.Join(err, exec(ctx, tx, `INSERT INTO seasons VALUES ($1, $2, $3, $4, $5) ON CONFLICT (club, id) DO UPDATE SET name = $3, first_day = $4, last_day = $5`,
			id, s.ID, s.Name, int64(s.From), int64(s.To)))
		if s.IsLeague() {
			err = errors.Join(err, exec(ctx, tx, `DELETE FROM leagues WHERE club = $1 AND season = $2`, id, s.ID), insert(ctx, tx, `leagues`, []row{append(row{id, s.ID}, rulesRow(&s.Rules)...)}))
		}
	}
	return err
}

// Fixtures returns a league's teams and matches.
func (s *Store) Fixtures(ctx context.Context, id ClubID, season int) (f club.Fixtures, err error) {
	err = s.read(ctx, func(ctx context.Context, tx *sql.Tx) (err error) {
		f, err = readFixtures(ctx, tx, id, season)
		return err
	})
	return f, err
}

func readFixtures(ctx context.Context, tx *sql.Tx, id ClubID, season int) (f club.Fixtures, _ error) {
	const where = ` WHERE club = $1 AND season = $2 ORDER BY place`
	var (
		t league.Team
		r club.Regular
		m league.Match
	)
	err := errors.Join(
		eachRow(ctx, tx, `SELECT id, name, imported, withdrawn FROM teams`+where, row{id, season}, row{&t.ID, &t.Name, &t.Import, &t.Withdrawn}, func() { f.Teams = append(f.Teams, t) }),
		eachRow(ctx, tx, `SELECT team, member FROM regulars`+where, row{id, season}, row{&r.Team, &r.Member}, func() { f.Regulars = append(f.Regulars, r) }),
		eachRow(ctx, tx, `SELECT week, date, lane, first_team, second_team, standing, first_won, second_won, reason, imported FROM matches`+where, row{id, season},
			row{&m.Week, &m.Date, &m.Lane, &m.Teams[0], &m.Teams[1], &m.Place, &m.Override.Won[0], &m.Override.Won[1], &m.Override.Reason, &m.Import},
			func() { f.Matches = append(f.Matches, m) }))
	return f, err
}

// writeFixtures comes after the roster has been written.
func (s *Store) writeFixtures(ctx context.Context, tx *sql.Tx, id ClubID, season int, before, after club.Fixtures, roster []club.Member) error {
	if reflect.DeepEqual(before, after) {
		return nil
	}
	if added := len(after.Matches) - len(before.Matches); added > 0 {
		if err := s.grow(ctx, tx, gameSize*added); err != nil {
			return err
		}
	}
	var teams, regulars, matches []row
	for place, t := range after.Teams {
		teams = append(teams, row{id, season, t.ID, place, string(t.Name), t.Import, t.Withdrawn})
	}
	for place, r := range after.Regulars {
		if slices.ContainsFunc(roster, func(m club.Member) bool { return m.ID == r.Member }) {
			regulars = append(regulars, row{id, season, r.Member, r.Team, place})
		}
	}
	for place, m := range after.Matches {
		matches = append(matches, row{
			id, season, place, int64(m.Week), int64(m.Date), m.Lane, m.Teams[0], m.Teams[1], m.Place, int(m.Override.Won[0]), int(m.Override.Won[1]), m.Override.Reason, m.Import,
		})
	}
	replace := func(table string, rows []row) error {
		return errors.Join(exec(ctx, tx, `DELETE FROM `+table+` WHERE club = $1 AND season = $2`, id, season), insert(ctx, tx, table, rows))
	}
	return errors.Join(replace(`teams`, teams), replace(`regulars`, regulars), replace(`matches`, matches))
}

// ReadLeague returns a season that is one, or ErrNotFound.
func (s *Store) ReadLeague(ctx context.Context, id ClubID, season int) (club.League, error) {
	return s.league(ctx, id, season, readNightsIn)
}

// ReadLeagueScores is a quicker ReadLeague, whose games have only their scores.
func (s *Store) ReadLeagueScores(ctx context.Context, id ClubID, season int) (club.League, error) {
	return s.league(ctx, id, season, readScoresIn)
}

type nightsReader func(_ context.Context, _ *sql.Tx, _ ClubID, from, to calendar.Date) ([]club.Night, error)

func (s *Store) league(ctx context.Context, id ClubID, season int, nights nightsReader) (l club.League, err error) {
	err = s.readLarge(ctx, func(ctx context.Context, tx *sql.Tx) (err error) {
		l, err = readLeague(ctx, tx, id, season, nights)
		return err
	})
	return l.WithCurrentAverages(), err
}

func readLeague(ctx context.Context, tx *sql.Tx, id ClubID, season int, nights nightsReader) (l club.League, _ error) {
	c, err := readClub(ctx, tx, id)
	if err != nil {
		return l, err
	}
	if l.Club, l.Season = c.Club, c.Season(season); !l.Season.IsLeague() {
		return l, sql.ErrNoRows
	}
	dates, err := readCalendar(ctx, tx, id)
	if err != nil {
		return l, err
	}
	var fixturesErr, nightsErr, totalsErr error
	l.Fixtures, fixturesErr = readFixtures(ctx, tx, id, season)
	l.Nights, nightsErr = nights(ctx, tx, id, l.Season.From, l.Season.To)
	l.Earlier, totalsErr = readTotals(ctx, tx, id, c.PeriodsBefore(l.Season.From, dates)[1:], 0)
	return l, errors.Join(fixturesErr, nightsErr, totalsErr)
}

// UpdateLeague changes a league, its nights and its club, as they are at that moment.
func (s *Store) UpdateLeague(ctx context.Context, id ClubID, season int, change func(club.League) (club.League, error)) error {
	return s.changeClub(ctx, id, func(ctx context.Context, tx *sql.Tx) error {
		before, err := readLeague(ctx, tx, id, season, readNightsIn)
		if err != nil {
			return err
		}
		after, err := change(before.WithCurrentAverages())
		if err != nil {
			return refusal{err}
		}
		archiveOf := func(l club.League) club.Archive {
			return club.Archive{Club: l.Club, Nights: l.Nights, Leagues: map[int]club.Fixtures{season: l.Fixtures}}
		}
		return s.writeArchive(ctx, tx, id, archiveOf(before), archiveOf(after.WithCurrentAverages()))
	})
}
