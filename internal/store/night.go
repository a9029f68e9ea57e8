package store

import (
	"cmp"
	"context"
	"database/sql"
	"errors"
	"time"

	"strike/internal/bowling"
	"strike/internal/calendar"
	"strike/internal/club"
)

// Calendar lists a club's nights, the latest first.
func (s *Store) Calendar(ctx context.Context, id ClubID) (nights []club.NightSummary, err error) {
	err = s.read(ctx, func(ctx context.Context, tx *sql.Tx) (err error) {
		nights, err = readCalendar(ctx, tx, id)
		return err
	})
	return nights, err
}

func readCalendar(ctx context.Context, tx *sql.Tx, id ClubID) (nights []club.NightSummary, _ error) {
	var n club.NightSummary
	err := eachRow(ctx, tx, `SELECT date, bowlers, bowled FROM nights WHERE club = $1 AND date > 0 ORDER BY date DESC`, row{id},
		row{&n.Date, &n.Bowlers, &n.Games}, func() { nights = append(nights, n) })
	return nights, err
}

// OpenNights lists those whose lanes' links still work.
func (s *Store) OpenNights(ctx context.Context, id ClubID) (nights []club.Night, err error) {
	err = s.read(ctx, func(ctx context.Context, tx *sql.Tx) (err error) {
		nights, err = readNights(ctx, tx, `n.club = $1 AND n.ends > $2`, id, s.now().Unix())
		return err
	})
	return nights, err
}

// Totals adds up each member's games in each of some periods, but for those of one night unless that is 0.
func (s *Store) Totals(ctx context.Context, id ClubID, periods []club.Season, except int64) (all []club.Totals, err error) {
	err = s.read(ctx, func(ctx context.Context, tx *sql.Tx) (err error) {
		all, err = readTotals(ctx, tx, id, periods, except)
		return err
	})
	return all, err
}

func readTotals(ctx context.Context, tx *sql.Tx, id ClubID, periods []club.Season, except int64) (all []club.Totals, _ error) {
	var member club.MemberID
	var total club.Total
	for _, period := range periods {
		totals := club.Totals{}
		err := eachRow(ctx, tx, `SELECT e.member, COUNT(*), SUM(g.score), MAX(n.date) FROM `+nightsGames+`
			n.club = $1 AND n.date >= $2 AND n.date <= $3 AND n.id <> $4 AND COALESCE(e.member, 0) <> 0 GROUP BY e.member`,
			row{id, int64(period.From), int64(period.To), except}, row{&member, &total.Games, &total.Pins, &total.Last}, func() { totals[member] = total })
		if all = append(all, totals); err != nil {
			return nil, err
		}
	}
	return all, nil
}

// These end in the start of a WHERE clause. CROSS JOIN makes SQLite begin with the nights, and not read a whole club for each.
const (
	nightsEntrants = `nights n CROSS JOIN entrants e LEFT JOIN members m ON m.club = e.club AND m.id = e.member
		LEFT JOIN line_ups l ON l.club = e.club AND l.night = e.night AND l.entrant = e.id WHERE e.club = n.club AND e.night = n.id AND `
	nightsGames = `nights n CROSS JOIN entrants e CROSS JOIN club_games g
		WHERE e.club = n.club AND e.night = n.id AND g.club = n.club AND g.night = n.id AND g.entrant = e.id AND `
)

// Nights returns those from one date through another, oldest first.
func (s *Store) Nights(ctx context.Context, id ClubID, from, to calendar.Date) (nights []club.Night, err error) {
	err = s.readLarge(ctx, func(ctx context.Context, tx *sql.Tx) (err error) {
		nights, err = readNightsIn(ctx, tx, id, from, to)
		return err
	})
	return nights, err
}

func readNightsIn(ctx context.Context, tx *sql.Tx, id ClubID, from, to calendar.Date) ([]club.Night, error) {
	return readNights(ctx, tx, `n.club = $1 AND n.date >= $2 AND n.date <= $3`, id, int64(from), int64(to))
}

// readScoresIn is a quicker readNightsIn, whose games have only their scores. Its nights must not be written back.
func readScoresIn(ctx context.Context, tx *sql.Tx, id ClubID, from, to calendar.Date) ([]club.Night, error) {
	where, args := `n.club = $1 AND n.date >= $2 AND n.date <= $3 AND n.date > 0`, row{id, int64(from), int64(to)}
	nights, err := readNightRows(ctx, tx, where, args)
	if err == nil {
		err = readEntrants(ctx, tx, nights, where, args)
	}
	if err != nil {
		return nil, err
	}
	return nights, readScores(ctx, tx, nights, where, args)
}

// NightsOf returns every night, with no entrant but the member or else the guest with a name.
func (s *Store) NightsOf(ctx context.Context, id ClubID, member club.MemberID, guest bowling.Name) (nights []club.Night, err error) {
	err = s.readLarge(ctx, func(ctx context.Context, tx *sql.Tx) (err error) {
		if nights, err = readNightRows(ctx, tx, `n.club = $1 AND n.date > 0`, row{id}); err != nil {
			return err
		}
		if member == 0 {
			return readEntrantsWithGames(ctx, tx, nights, `n.club = $1 AND n.date > 0 AND e.member IS NULL AND e.guest_key = $2`, row{id, guest.Key()})
		}
		return readEntrantsWithGames(ctx, tx, nights, `n.club = $1 AND n.date > 0 AND e.member = $2`, row{id, member})
	})
	return nights, err
}

// FindNight returns the night that has a date, or else the one that had it, or ErrNotFound.
func (s *Store) FindNight(ctx context.Context, id ClubID, date calendar.Date) (night club.Night, err error) {
	err = s.read(ctx, func(ctx context.Context, tx *sql.Tx) error {
		var former int
		err := tx.QueryRowContext(ctx, `SELECT id, 0 FROM nights WHERE club = $1 AND date = $2
			UNION ALL SELECT night, 1 FROM former_dates WHERE club = $1 AND date = $2 ORDER BY 2`, id, int64(date)).Scan(&night.ID, &former)
		if err == nil {
			night, err = readNight(ctx, tx, id, night.ID)
		}
		return err
	})
	return night, err
}

// ReadNight returns the night with an ID, or ErrNotFound.
func (s *Store) ReadNight(ctx context.Context, id ClubID, nightID int64) (night club.Night, err error) {
	err = s.read(ctx, func(ctx context.Context, tx *sql.Tx) (err error) {
		night, err = readNight(ctx, tx, id, nightID)
		return err
	})
	return night, err
}

// LastSettings is those of the latest night that was set up, and not only imported.
func (s *Store) LastSettings(ctx context.Context, id ClubID) (club.Settings, error) {
	settings := club.DefaultSettings()
	err := s.read(ctx, func(ctx context.Context, tx *sql.Tx) error {
		nights, err := readNightRows(ctx, tx, `n.club = $1 AND n.date = (SELECT MAX(date) FROM nights WHERE club = $1 AND ends > 0 AND date > 0)`, row{id})
		if len(nights) > 0 {
			settings = nights[0].Settings
		}
		return err
	})
	return settings, err
}

func readNight(ctx context.Context, tx *sql.Tx, id ClubID, night int64) (club.Night, error) {
	nights, err := readNights(ctx, tx, `n.club = $1 AND n.id = $2`, id, night)
	if err != nil || len(nights) == 0 {
		return club.Night{}, cmp.Or(err, sql.ErrNoRows)
	}
	return nights[0], nil
}

// readNights takes a condition on the nights, which are called n.
func readNights(ctx context.Context, tx *sql.Tx, where string, args ...any) ([]club.Night, error) {
	where += ` AND n.date > 0`
	nights, err := readNightRows(ctx, tx, where, args)
	if err != nil {
		return nil, err
	}
	var (
		id        int64
		byID      = nightsByID(nights)
		card      club.CardBox
		uncounted club.Uncounted
	)
	err = errors.Join(readEntrantsWithGames(ctx, tx, nights, where, args),
		eachRow(ctx, tx, `SELECT n.id, card, number - 1 FROM nights n JOIN lane_cards c ON c.club = n.club AND c.night = n.id WHERE `+where+` ORDER BY place`, args,
			row{&id, &card.Card, &card.Box}, func() { byID[id].Cards = append(byID[id].Cards, card) }),
		eachRow(ctx, tx, `SELECT n.id, lane, card, number - 1, score, name FROM nights n JOIN uncounted_games u ON u.club = n.club AND u.night = n.id WHERE `+where+` ORDER BY place`, args,
			row{&id, &uncounted.Lane, &uncounted.Card, &uncounted.Box, &uncounted.Score, &uncounted.Name}, func() { byID[id].Unplaced = append(byID[id].Unplaced, uncounted) }))
	return nights, err
}

func nightsByID(nights []club.Night) map[int64]*club.Night {
	byID := map[int64]*club.Night{}
	for i := range nights {
		byID[nights[i].ID] = &nights[i]
	}
	return byID
}

func readNightRows(ctx context.Context, tx *sql.Tx, where string, args row) (nights []club.Night, err error) {
	var n club.Night
	var ends int64
	s := &n.Settings
	err = eachRow(ctx, tx, `SELECT id, date, ends, games, handicap, basis, percent, over_average, teams_over, blind, teams, lanes, first_lane, balanced, last_entrant
		FROM nights n WHERE `+where+` ORDER BY date`, args,
		row{&n.ID, &n.Date, &ends, &s.Games, &s.Handicap, &s.Formula.Basis, &s.Formula.Percent, &s.OverAverage, &s.TeamsOver, &s.Blind, &s.Teams, &s.Lanes, &s.FirstLane, &s.Balanced, &n.LastEntrant},
		func() {
			if n.Ends = (time.Time{}); ends > 0 {
				n.Ends = time.Unix(ends, 0)
			}
			nights = append(nights, n)
		})
	return nights, err
}
