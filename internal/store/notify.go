package store

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/jackc/pgx/v5"

	"strike/internal/secret"
)

// Topic names something that pages watch: a room by its code, or a club.
type Topic string

const clubTopic = "club-"

// Topic is the club's.
func (id ClubID) Topic() Topic { return Topic(clubTopic + strconv.FormatInt(int64(id), 10)) }

// Room returns the code of the room that the topic names, if it names one.
func (t Topic) Room() (secret.Code, bool) {
	return secret.Code(t), !strings.HasPrefix(string(t), clubTopic)
}

// Version is a topic at one revision.
type Version struct {
	Topic    Topic
	Revision int64
}

// Version is the room's.
func (r Room) Version() Version { return Version{Topic(r.Code), r.Revision} }

// Version is the club's.
func (c Club) Version() Version { return Version{c.ID.Topic(), c.Revision} }

// Revisions returns the revision of each topic that still exists.
func (s *Store) Revisions(ctx context.Context, topics []Topic) (map[Topic]int64, error) {
	const atOnce = 100
	var rooms, clubs row
	for _, topic := range topics {
		if code, isRoom := topic.Room(); isRoom {
			rooms = append(rooms, string(code))
		} else if id, err := strconv.ParseInt(string(topic[len(clubTopic):]), 10, 64); err == nil {
			clubs = append(clubs, id)
		}
	}
	var v Version
	var id ClubID
	revisions := map[Topic]int64{}
	return revisions, s.read(ctx, func(ctx context.Context, tx *sql.Tx) (err error) {
		for codes := range slices.Chunk(rooms, atOnce) {
			err = errors.Join(err, eachRow(ctx, tx, `SELECT code, revision FROM rooms WHERE moved > $1 AND code IN `+placeholders(1, 1+len(codes)),
				append(row{s.oldestMove()}, codes...), row{&v.Topic, &v.Revision}, func() { revisions[v.Topic] = v.Revision }))
		}
		for ids := range slices.Chunk(clubs, atOnce) {
			err = errors.Join(err, eachRow(ctx, tx, `SELECT id, revision FROM clubs WHERE id IN `+placeholders(0, len(ids)),
				ids, row{&id, &v.Revision}, func() { revisions[id.Topic()] = v.Revision }))
		}
		return err
	})
}

// OnClubChange has a function told of each change that this process makes to a club.
func (s *Store) OnClubChange(changed func(Version)) { s.changed.Store(&changed) }

func (s *Store) notify(ctx context.Context, v Version) {
	if changed := s.changed.Load(); changed != nil && v.Topic != "" {
		(*changed)(v)
	}
	s.notifyOthers(ctx, v)
}

// notifyOthers tells other replicas of a change. It follows the commit, because
// inside one it would make all commits wait in line. Losing it only delays them.
func (s *Store) notifyOthers(ctx context.Context, v Version) {
	if s.server == nil || v.Topic == "" {
		return
	}
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), time.Second)
	defer cancel()
	_, _ = s.writer.ExecContext(ctx, `SELECT pg_notify('strike_rooms', $1)`, fmt.Sprint(string(v.Topic), " ", v.Revision))
}

// Listen reports other replicas' changes until ctx ends. It may miss some, so
// Revisions has to be asked too. SQLite reports none.
func (s *Store) Listen(ctx context.Context, changed func(Version)) {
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

func (s *Store) listen(ctx context.Context, changed func(Version)) error {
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
		var v Version
		if _, err := fmt.Sscan(notification.Payload, &v.Topic, &v.Revision); err == nil {
			changed(v)
		}
	}
}
