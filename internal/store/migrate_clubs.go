package store

import (
	"context"
	"database/sql"
	"errors"
	"strconv"
	"time"

	"strike/internal/bowling"
	"strike/internal/calendar"
	"strike/internal/club"
	"strike/internal/room"
	"strike/internal/scorebook"
	"strike/internal/secret"
	"strike/internal/wire"
)

// unpackClubsVersion is the migration that turns the first schema's packed clubs and nights into rows.
const unpackClubsVersion = 4

const longestPackedText = 4096

func unpackClubs(ctx context.Context, tx *sql.Tx) error {
	var id ClubID
	var ids []ClubID
	err := errors.Join(
		exec(ctx, tx, `DELETE FROM rooms WHERE code IN (SELECT signal FROM clubs)`),
		eachRow(ctx, tx, `SELECT id FROM clubs`, nil, row{&id}, func() { ids = append(ids, id) }))
	for _, id := range ids {
		if err == nil {
			err = unpackClub(ctx, tx, id)
		}
	}
	if err != nil {
		return err
	}
	return rewriteLaneSheets(ctx, tx)
}

// packedClub is a club while it is unpacked. undoable is the number of the import that can be undone, or 0.
type packedClub struct {
	club.Club
	undoable int
}

// unpackClub reads a club of the first schema: its name; settings; the keys of the organiser and the next; a count of
// imports; whether the last can be undone (1); a count, and for each member a profile, retired (1), a count for the
// import that added them, and a count and their former names.
func unpackClub(ctx context.Context, tx *sql.Tx, id ClubID) error {
	var state []byte
	var changed int64
	if err := tx.QueryRowContext(ctx, `SELECT state, changed FROM clubs WHERE id = $1`, id).Scan(&state, &changed); err != nil {
		return err
	}
	r := wire.NewReader(state, 1)
	c := packedClub{Club: club.New(r.Text(longestPackedText))}
	unpackSettings(r) // They were those of the latest night.
	organiser, next := r.Key(), r.Key()
	if c.History.LastImport = r.Count(wire.MaxCount); r.Bool() {
		c.undoable = c.History.LastImport
	}
	for range r.Count(club.MaxMembers) {
		c.LastMember++
		member := club.Member{ID: c.LastMember, Profile: unpackProfile(r), Typed: calendar.Of(time.Unix(changed, 0)), Retired: r.Bool(), Import: r.Count(wire.MaxCount)}
		for range r.Count(club.MaxMembers) {
			member.Former = append(member.Former, bowling.Name(r.Text(longestPackedText)))
		}
		c.Roster = append(c.Roster, member)
	}
	organisers := []row{{organiser[:], id, false}}
	if next != [16]byte{} {
		organisers = append(organisers, row{next[:], id, true})
	}
	var nights [][]byte
	err := errors.Join(r.Close(), insert(ctx, tx, `organisers (hash, club, is_next)`, organisers),
		eachRow(ctx, tx, `SELECT state FROM packed_nights WHERE club = $1 ORDER BY date`, row{id}, row{&state}, func() { nights = append(nights, state) }))
	for _, packed := range nights {
		if err == nil {
			err = c.unpackNight(ctx, tx, id, packed)
		}
	}
	if err != nil {
		return err
	}
	if c.History.LastID > 0 {
		c.History.Imports = []scorebook.Import{{Number: c.undoable, Added: scorebook.Span{Through: c.History.LastID}}}
	}
	return writeClub(ctx, tx, id, club.Club{}, c.Club)
}

// unpackNight reads: key; date; settings; the time its lanes end; a count for the last ID; then three lists, each after
// its count: the lanes' cards, the uncounted games, and the bowlers with their games.
func (c *packedClub) unpackNight(ctx context.Context, tx *sql.Tx, id ClubID, packed []byte) error {
	r := wire.NewReader(packed, 1)
	key := secret.Link(r.Key())
	n := club.Night{ID: IDOf(key), Date: calendar.Unpack(r), Settings: unpackSettings(r), Ends: r.Time(), LastEntrant: r.Count(wire.MaxCount)}
	for range r.Count(wire.MaxCount) {
		n.Cards = append(n.Cards, club.CardBox{Card: scorebook.CardID(r.Count(wire.MaxCount)), Box: r.Count(wire.MaxCount)})
	}
	for range r.Count(club.MaxEntrants) {
		n.Unplaced = append(n.Unplaced, club.Uncounted{
			Lane: r.Count(wire.MaxCount), CardBox: club.CardBox{Box: r.Count(wire.MaxCount)}, Score: r.Count(bowling.PerfectScore), Name: bowling.Name(r.Text(longestPackedText)),
		})
	}
	for range r.Count(club.MaxEntrants) {
		e := club.Entrant{ID: r.Count(wire.MaxCount), Person: club.Person{Profile: unpackProfile(r)}, Team: r.Count(wire.MaxCount), Lane: r.Count(wire.MaxCount)}
		member, _ := c.Find(e.Name)
		for range r.Count(club.MaxGames) {
			e.Games = append(e.Games, c.unpackGame(r))
		}
		e.Member = member.ID
		n.Entrants = append(n.Entrants, e)
	}
	// Each lane's link came from the night's key, and its sheet was made under that link.
	var lanes, links []row
	for _, lane := range n.Lanes() {
		lanes, links = append(lanes, row{id, n.ID, lane, 0}), append(links, row{shortHash(key.Derive("lane " + strconv.Itoa(lane))), id, n.ID, lane})
	}
	if err := r.Close(); err != nil {
		return err
	}
	return errors.Join(writeNight(ctx, tx, id, club.Night{}, n), insert(ctx, tx, `lanes (club, night, lane, replaced)`, lanes), insert(ctx, tx, `lane_links`, links))
}

func (c *packedClub) unpackGame(r *wire.Reader) club.Game {
	if !r.Bool() {
		return club.Game{}
	}
	g := club.Game{Bowled: true, Result: scorebook.StoredResult(r.Bits(9), bowling.UnpackScoring(r), []byte(r.Text(longestPackedText)))}
	g.Disputed, g.Lane = r.Count(bowling.PerfectScore), r.Count(wire.MaxCount)
	if imported := r.Count(wire.MaxCount); imported != 0 && imported == c.undoable {
		c.History.LastID++
		g.ID = c.History.LastID
	}
	if r.Bool() {
		for detail := range g.Details {
			g.Details[detail] = r.Text(longestPackedText)
		}
	}
	return g
}

func unpackSettings(r *wire.Reader) club.Settings {
	return club.Settings{
		Games: r.Count(club.MaxGames), Handicap: club.HandicapRule(r.Count(int(club.PercentHandicap))),
		Formula: bowling.Handicap{Basis: r.Count(bowling.PerfectScore), Percent: r.Count(100)},
		Teams:   r.Count(club.MaxGroups), Lanes: r.Count(club.MaxGroups), FirstLane: r.Count(club.MaxLane), OverAverage: r.Bool(), Balanced: r.Bool(),
	}
}

func unpackProfile(r *wire.Reader) bowling.Profile {
	return bowling.Profile{Name: bowling.Name(r.Text(longestPackedText)), Flat: r.Bits(8) - bowling.MaxFlat, Average: bowling.Average{Pins: r.Bits(9), Known: r.Bool()}}
}

// rewriteLaneSheets ties each sheet to its lane, and packs it again without the links that it held.
func rewriteLaneSheets(ctx context.Context, tx *sql.Tx) error {
	var code string
	var state []byte
	sheets := map[string][]byte{}
	err := errors.Join(
		exec(ctx, tx, `UPDATE lanes SET sheet = (SELECT code FROM rooms JOIN lane_links l ON l.hash = maker WHERE l.club = lanes.club AND l.night = lanes.night AND l.lane = lanes.lane)`),
		eachRow(ctx, tx, `SELECT code, state FROM rooms WHERE club IS NOT NULL`, nil, row{&code, &state}, func() { sheets[code] = state }))
	for code, state := range sheets {
		sheet, decodeErr := room.Decode(state)
		if err = errors.Join(err, decodeErr); err == nil {
			err = exec(ctx, tx, `UPDATE rooms SET state = $2 WHERE code = $1`, code, sheet.Encode())
		}
	}
	return err
}
