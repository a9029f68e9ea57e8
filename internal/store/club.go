package store

import (
	"context"
	"database/sql"
	"errors"

	"strike/internal/club"
	"strike/internal/room"
	"strike/internal/scorebook"
	"strike/internal/secret"
)

// Club is a club during one transaction. Its methods keep the database's
// first failure, which then fails the transaction whatever else happens.
type Club struct {
	club.Club
	ID int64
	// Signal is the room whose revision grows with each change to the club.
	Signal Room

	ctx context.Context //nolint:containedctx // A Club lives no longer than its transaction.
	tx  *sql.Tx
	err error
	// sizes has the bytes of each night that was read, and added is how much saving has grown them.
	sizes map[[16]byte]int
	added int
}

func findClub(ctx context.Context, tx *sql.Tx, where string, key any) (*Club, error) {
	c := &Club{ctx: ctx, tx: tx, sizes: map[[16]byte]int{}}
	var state []byte
	err := tx.QueryRowContext(ctx, `SELECT id, signal, state FROM clubs WHERE `+where, key).Scan(&c.ID, &c.Signal.Code, &state)
	if err == nil {
		c.Club, err = club.Decode(state)
	}
	if err == nil {
		err = c.Signal.scan(tx.QueryRowContext(ctx, `SELECT code, revision, state FROM rooms WHERE code = $1`, string(c.Signal.Code)))
	}
	return c, err
}

func (c *Club) use(do func(*Club) error) error {
	err := do(c)
	switch {
	case c.err != nil:
		return c.err
	case err != nil:
		return refusal{err}
	}
	return nil
}

// CreateClub stores a club under its members' link, unless that has one already.
func (s *Store) CreateClub(ctx context.Context, link secret.Link, c club.Club) error {
	err := s.write(ctx, func(ctx context.Context, tx *sql.Tx) error {
		if err := s.grow(ctx, tx, containerSize); err != nil {
			return err
		}
		id := newID()
		err := tx.QueryRowContext(ctx, `INSERT INTO clubs (id, link, signal, changed, state) VALUES ($1, $2, '', $3, $4) ON CONFLICT DO NOTHING RETURNING id`,
			id, link.Hash(), s.now().Unix(), c.Encode()).Scan(&id)
		if err != nil {
			return err
		}
		signal, err := createRoom(ctx, tx, room.Seat(secret.NewLink()), room.NewSignal(id))
		if err == nil {
			_, err = tx.ExecContext(ctx, `UPDATE clubs SET signal = $2 WHERE id = $1`, id, string(signal.Code))
		}
		return err
	})
	if errors.Is(err, ErrNotFound) {
		return nil
	}
	return err
}

// ReadClub shows read the club that a members' link opens, as it is at one moment.
func (s *Store) ReadClub(ctx context.Context, link secret.Link, read func(*Club) error) error {
	return s.read(ctx, func(ctx context.Context, tx *sql.Tx) error {
		c, err := findClub(ctx, tx, `link = $1`, link.Hash())
		if err != nil {
			return err
		}
		return c.use(read)
	})
}

// UpdateClub lets change edit a club and its nights while other changes wait. It returns the club's signal.
func (s *Store) UpdateClub(ctx context.Context, link secret.Link, change func(*Club) error) (signal Room, err error) {
	err = s.write(ctx, func(ctx context.Context, tx *sql.Tx) (err error) {
		signal, err = s.changeClub(ctx, tx, `link = $1`, link.Hash(), change)
		return err
	})
	if err == nil {
		s.notify(ctx, signal)
	}
	return signal, err
}

func (s *Store) changeClub(ctx context.Context, tx *sql.Tx, where string, key any, change func(*Club) error) (Room, error) {
	c, err := findClub(ctx, tx, where+s.forUpdate, key)
	if err == nil {
		err = c.use(change)
	}
	if err == nil && c.added > 0 {
		err = s.grow(ctx, tx, c.added)
	}
	if err != nil {
		return Room{}, err
	}
	c.Signal.Revision++
	c.exec(`UPDATE clubs SET changed = $2, state = $3 WHERE id = $1`, s.now().Unix(), c.Encode())
	c.exec(`UPDATE rooms SET revision = $3 WHERE club = $1 AND code = $2`, string(c.Signal.Code), c.Signal.Revision)
	return c.Signal, c.err
}

// followLane writes a move on a lane's sheet into its night, if that is still there.
func (s *Store) followLane(ctx context.Context, tx *sql.Tx, before scorebook.Card, after room.Room) (signal Room, _ error) {
	lane := after.Sheet.Lane
	if lane.Number == 0 || !club.Concerns(before, after.Sheet.Card) {
		return Room{}, nil
	}
	return s.changeClub(ctx, tx, `id = $1`, after.Club, func(c *Club) error {
		for night := range c.nights(`id = $2`, lane.Night[:]) {
			c.Save(c.Follow(night, lane.Number, before, after.Sheet.Card))
		}
		return nil
	})
}

// Delete deletes the club, its nights and its lanes' sheets.
func (c *Club) Delete() { c.exec(`DELETE FROM clubs WHERE id = $1`) }

// exec gives the statement the club's ID as its first argument.
func (c *Club) exec(statement string, args ...any) {
	if c.err == nil {
		_, c.err = c.tx.ExecContext(c.ctx, statement, append([]any{c.ID}, args...)...)
	}
}

// query is exec for rows.
func (c *Club) query(scan func(*sql.Rows) error, statement string, args ...any) {
	if c.err != nil {
		return
	}
	rows, err := c.tx.QueryContext(c.ctx, statement, append([]any{c.ID}, args...)...)
	if c.err = err; err != nil {
		return
	}
	defer rows.Close()
	for c.err == nil && rows.Next() {
		c.err = scan(rows)
	}
	c.err = errors.Join(c.err, rows.Err())
}
