package store

import (
	"context"
	"fmt"
	"time"

	"github.com/jackc/pgx/v5"

	"strike/internal/secret"
)

// notify tells other replicas of a change. It follows the commit, because
// inside one it would make all commits wait in line. Losing it only delays them.
func (s *Store) notify(ctx context.Context, changed Room) {
	if s.server == nil || changed.Code == "" {
		return
	}
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), time.Second)
	defer cancel()
	_, _ = s.writer.ExecContext(ctx, `SELECT pg_notify('strike_rooms', $1)`, fmt.Sprint(string(changed.Code), " ", changed.Revision))
}

// ListenToRooms reports changes to rooms until ctx ends. It may miss some, so
// RoomRevisions has to be asked too. SQLite reports none.
func (s *Store) ListenToRooms(ctx context.Context, changed func(code secret.Code, revision int64)) {
	const pause = 2 * time.Second
	for s.server != nil {
		if err := s.listen(ctx, changed); ctx.Err() == nil {
			s.log.Warn("cannot listen for changes to rooms; they arrive a little late meanwhile", "error", err)
		}
		select {
		case <-ctx.Done():
			return
		case <-time.After(pause):
		}
	}
}

func (s *Store) listen(ctx context.Context, changed func(secret.Code, int64)) error {
	connection, err := pgx.ConnectConfig(ctx, s.server)
	if err != nil {
		return err
	}
	defer func() { _ = connection.Close(ctx) }()
	if _, err := connection.Exec(ctx, `LISTEN strike_rooms`); err != nil {
		return err
	}
	for {
		notification, err := connection.WaitForNotification(ctx)
		if err != nil {
			return err
		}
		var room Room
		if _, err := fmt.Sscan(notification.Payload, &room.Code, &room.Revision); err == nil {
			changed(room.Code, room.Revision)
		}
	}
}
