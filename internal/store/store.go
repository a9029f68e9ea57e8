// Package store keeps what outgrows a cookie or is shared between phones, in
// SQLite or PostgreSQL, with one set of SQL for both.
package store

import (
	"context"
	"database/sql"
	"encoding/binary"
	"errors"
	"fmt"
	"log/slog"
	"sync"
	"sync/atomic"
	"time"

	"golang.org/x/sync/semaphore"

	"strike/internal/fault"
	"strike/internal/random"
	"strike/internal/secret"
)

// The reasons.
var (
	// ErrUnavailable stands for any failure of the database, such as being down or full.
	ErrUnavailable = fault.New(fault.Unavailable, "unavailable")
	ErrNotFound    = fault.New(fault.DeadLink, "not-found")
	ErrBookFull    = fault.New(fault.Invalid, "locker-full")
	ErrAllowance   = fault.New(fault.Busy, "allowance")
	ErrNotEmpty    = errors.New("the database is not empty")
	ErrNewerSchema = errors.New("the database is from a newer release of Strike")
)

// longestTransaction leaves time to say so before the server gives up on a response.
const longestTransaction = 25 * time.Second

// Store is an open database.
type Store struct {
	engine
	now func() time.Time
	log *slog.Logger

	migrating sync.Mutex
	migrated  atomic.Bool
	sizeLimit int64
	// changed is told of this process's own changes to clubs.
	changed atomic.Pointer[func(Version)]

	turns turns
	// large has a place for each read that may be long, so that those leave connections and processor time to the rest.
	large *semaphore.Weighted
	// lastWrite is when one succeeded, in Unix nanoseconds, or 0 if the latest failed.
	lastWrite atomic.Int64

	uses, failures, took atomic.Int64
}

// Open takes the path of a SQLite file or a postgres:// URL. A database that
// cannot be reached is only logged, and is tried again whenever it is needed.
func Open(ctx context.Context, address string, now func() time.Time, log *slog.Logger) (*Store, error) {
	const largeReads, answerTime = 2, 5 * time.Second
	engine, err := openEngine(address, serverTimeouts()...)
	if err != nil {
		return nil, err
	}
	s := &Store{engine: engine, now: now, log: log, turns: turns{busy: map[Topic]*turn{}}, large: semaphore.NewWeighted(largeReads)}
	// A migration may take any time, so a server has to answer something small first.
	if s.server != nil {
		brief, cancel := context.WithTimeout(ctx, answerTime)
		defer cancel()
		err = s.writer.PingContext(brief)
	}
	if err == nil {
		err = s.migrate(ctx)
	}
	if errors.Is(err, ErrNewerSchema) {
		return nil, errors.Join(err, s.Close())
	} else if err != nil {
		log.Error("cannot use the database; only games in cookies work until it is back", "error", err)
	}
	return s, nil
}

// Close ends the connections.
func (e engine) Close() error { return errors.Join(e.readers.Close(), e.writer.Close()) }

// refusal carries a caller's own error out of a transaction, so that it is not taken for the database's.
type refusal struct{ error }

type transaction func(context.Context, *sql.Tx) error

// read sees the database as it was at one moment.
func (s *Store) read(ctx context.Context, do transaction) error {
	options := &sql.TxOptions{ReadOnly: true, Isolation: s.snapshot}
	return s.attempt(ctx, func(ctx context.Context) error { return inTransaction(ctx, s.readers, options, do) })
}

// readLarge is read for what grows with a locker or a club.
func (s *Store) readLarge(ctx context.Context, do transaction) error {
	if err := s.large.Acquire(ctx, 1); err != nil {
		return err
	}
	defer s.large.Release(1)
	return s.read(ctx, do)
}

// write returns nil only once the change is durable.
func (s *Store) write(ctx context.Context, do transaction) error {
	err := s.attempt(ctx, func(ctx context.Context) error { return inTransaction(ctx, s.writer, nil, do) })
	if err == nil {
		s.lastWrite.Store(time.Now().UnixNano())
	} else if errors.Is(err, ErrUnavailable) {
		s.lastWrite.Store(0)
	}
	return err
}

// writeInTurn is write for a room or a club, which many phones may change at once.
func (s *Store) writeInTurn(ctx context.Context, topic Topic, do transaction) error {
	if s.server == nil {
		return s.write(ctx, do) // SQLite has no row locks to be stuck on.
	}
	release, err := s.turns.take(ctx, topic)
	if err != nil {
		return s.attempt(ctx, func(context.Context) error { return err })
	}
	defer func() { release(errors.Is(err, ErrUnavailable)) }()
	err = s.write(ctx, do)
	return err
}

// attempt bounds a use of the database, and turns its failure into an Error.
func (s *Store) attempt(ctx context.Context, use func(context.Context) error) error {
	ctx, cancel := context.WithTimeout(ctx, longestTransaction)
	defer cancel()
	began, err := time.Now(), s.migrate(ctx)
	if err == nil {
		err = use(ctx)
	}
	s.uses.Add(1)
	s.took.Add(int64(time.Since(began)))
	if refused, ok := errors.AsType[refusal](err); ok {
		return refused.error
	}
	switch {
	case err == nil:
		return nil
	case errors.Is(err, sql.ErrNoRows):
		return ErrNotFound
	case errors.Is(ctx.Err(), context.Canceled):
		return ctx.Err()
	}
	s.failures.Add(1)
	s.log.Error("the database failed", "error", err)
	return fmt.Errorf("%w: %w", ErrUnavailable, err)
}

func inTransaction(ctx context.Context, db *sql.DB, options *sql.TxOptions, do transaction) error {
	tx, err := db.BeginTx(ctx, options)
	if err != nil {
		return err
	}
	defer func() { _ = tx.Rollback() }()
	if err := do(ctx, tx); err != nil {
		return err
	}
	return tx.Commit()
}

// IDOf is the ID that a form's secret stands for, so that a form which is sent twice makes one thing.
func IDOf(link secret.Link) int64 { return int64(binary.BigEndian.Uint64(link.Hash()) >> 4) }

// NewID is drawn here, because the engines spell a counting key differently.
func NewID() int64 { return int64(random.Below(1<<30))<<30 | int64(random.Below(1<<30)) }
