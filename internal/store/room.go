package store

import (
	"context"
	"database/sql"
	"errors"

	"strike/internal/room"
	"strike/internal/secret"
)

// Room is a room as stored. Its revision grows with each change.
type Room struct {
	room.Room
	Code     secret.Code
	Revision int64
}

// RoomChange makes a room from a room.
type RoomChange func(Room) (room.Room, error)

func (r *Room) scan(row *sql.Row) error {
	var state []byte
	err := row.Scan(&r.Code, &r.Revision, &state)
	if err == nil {
		r.Room, err = room.Decode(state)
	}
	return err
}

// oldestMove is that of a room which is about to expire. An expired room is not found, even before it is deleted.
func (s *Store) oldestMove() int64 { return s.now().Add(-room.Life).Unix() }

// CreateRoom stores a room under a new code. If its maker has one already, it returns that.
func (s *Store) CreateRoom(ctx context.Context, maker room.Seat, r room.Room) (created Room, err error) {
	err = s.write(ctx, func(ctx context.Context, tx *sql.Tx) (err error) {
		if err = s.grow(ctx, tx, smallSize); err == nil {
			created, err = createRoom(ctx, tx, maker, r, 0)
		}
		return err
	})
	return created, err
}

// createRoom takes the club that the room is deleted with, or 0.
func createRoom(ctx context.Context, tx *sql.Tx, maker room.Seat, r room.Room, club ClubID) (created Room, err error) {
	for {
		_, err = tx.ExecContext(ctx, `INSERT INTO rooms (code, maker, revision, moved, state, club) VALUES ($1, $2, 1, $3, $4, $5) ON CONFLICT DO NOTHING`,
			string(secret.NewCode(room.CodeLength)), maker[:], r.Moved.Unix(), r.Encode(), sql.NullInt64{Int64: int64(club), Valid: club != 0})
		if err == nil {
			err = created.scan(tx.QueryRowContext(ctx, `SELECT code, revision, state FROM rooms WHERE maker = $1`, maker[:]))
		}
		// No row means that the code was in use.
		if !errors.Is(err, sql.ErrNoRows) {
			return created, err
		}
	}
}

// FindRoom returns the room with a code, or ErrNotFound.
func (s *Store) FindRoom(ctx context.Context, code secret.Code) (found Room, err error) {
	err = s.attempt(ctx, func(ctx context.Context) error {
		return found.scan(s.readers.QueryRowContext(ctx, `SELECT code, revision, state FROM rooms WHERE code = $1 AND moved > $2`, string(code), s.oldestMove()))
	})
	return found, err
}

// UpdateRoom applies a change to a room as it is at that moment, and returns the result.
// A lane's sheet changes its night, and follows it, in the same transaction.
func (s *Store) UpdateRoom(ctx context.Context, code secret.Code, change RoomChange) (changed Room, err error) {
	var club Version
	err = s.writeInTurn(ctx, Topic(code), func(ctx context.Context, tx *sql.Tx) error {
		err := changed.scan(tx.QueryRowContext(ctx, `SELECT code, revision, state FROM rooms WHERE code = $1 AND moved > $2`+s.forUpdate, string(code), s.oldestMove()))
		if err != nil {
			return err
		}
		before := changed.Sheet.Card
		if changed.Room, err = change(changed); err != nil {
			return refusal{err}
		}
		if club, err = s.followNight(ctx, tx, before, &changed); err != nil {
			return err
		}
		changed.Revision++
		_, err = tx.ExecContext(ctx, `UPDATE rooms SET revision = $2, moved = $3, state = $4 WHERE code = $1`,
			string(code), changed.Revision, changed.Moved.Unix(), changed.Encode())
		return err
	})
	if err == nil {
		s.notifyOthers(ctx, changed.Version())
		s.notify(ctx, club)
	}
	return changed, err
}
