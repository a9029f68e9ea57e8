package store

import (
	"context"
	"database/sql"
	"sort"
	"strings"

	"strike/internal/bowling"
	"strike/internal/club"
	"strike/internal/scorebook"
)

// readEntrants fills in the nights' entrants, without their games. Its condition may also be on the entrants, which are called e.
func readEntrants(ctx context.Context, tx *sql.Tx, nights []club.Night, where string, args row) error {
	var (
		byID             = nightsByID(nights)
		night            int64
		e                club.Entrant
		average, offered sql.NullInt64
	)
	return eachRow(ctx, tx, `SELECT n.id, e.id, COALESCE(e.member, 0), COALESCE(m.name, e.guest), e.flat, e.average, e.average_from, e.team, e.lane, e.former_lane,
		COALESCE(l.place, 0), COALESCE(l.absent, 0), l.offered FROM `+nightsEntrants+where+` ORDER BY n.date, e.id`, args,
		row{&night, &e.ID, &e.Member, &e.Name, &e.Flat, &average, &e.AverageFrom, &e.Team, &e.Lane, &e.FormerLane, &e.Place, &e.Absent, &offered}, func() {
			e.Average, e.Offered = averageOf(average), averageOf(offered)
			byID[night].Entrants = append(byID[night].Entrants, e)
		})
}

func readEntrantsWithGames(ctx context.Context, tx *sql.Tx, nights []club.Night, where string, args row) error {
	if err := readEntrants(ctx, tx, nights, where, args); err != nil {
		return err
	}
	var (
		byID                            = nightsByID(nights)
		night                           int64
		entrant, number, score, scoring int
		balls, past                     []byte
		details                         string
		game                            = club.Game{Bowled: true}
	)
	return eachRow(ctx, tx, `SELECT n.id, e.id, g.number, g.score, g.scoring, g.balls, g.disputed, g.sheet, g.card, g.import_id, g.past, g.details FROM `+nightsGames+where, args,
		row{&night, &entrant, &number, &score, &scoring, &balls, &game.Disputed, &game.Lane, &game.Card, &game.ID, &past, &details}, func() {
			game.Result, game.Past, game.Details = scorebook.StoredResult(score, bowling.Scoring(scoring), balls), scorebook.Past(past), scorebook.Details{}
			copy(game.Details[:], strings.Split(details, "\n"))
			putGame(byID[night], entrant, number, game)
		})
}

// readScores gives the nights' entrants games that have nothing but a score.
func readScores(ctx context.Context, tx *sql.Tx, nights []club.Night, where string, args row) error {
	var (
		byID                            = nightsByID(nights)
		night                           int64
		entrant, number, score, scoring int
	)
	return eachRow(ctx, tx, `SELECT n.id, g.entrant, g.number, g.score, g.scoring FROM nights n CROSS JOIN club_games g WHERE g.club = n.club AND g.night = n.id AND `+where, args,
		row{&night, &entrant, &number, &score, &scoring}, func() {
			putGame(byID[night], entrant, number, club.Game{Bowled: true, Result: scorebook.StoredResult(score, bowling.Scoring(scoring), nil)})
		})
}

func putGame(night *club.Night, entrant, number int, game club.Game) {
	e := &night.Entrants[sort.Search(len(night.Entrants), func(i int) bool { return night.Entrants[i].ID >= entrant })]
	if e.Games == nil {
		e.Games = make([]club.Game, 0, night.Settings.Games)
	}
	e.Games = append(e.Games, make([]club.Game, max(0, number-len(e.Games)))...)
	e.Games[number-1] = game
}
