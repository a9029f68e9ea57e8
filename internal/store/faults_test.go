package store_test

import (
	"bytes"
	"context"
	"log/slog"
	"net"
	"net/url"
	"os"
	"sync"
	"testing"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgproto3"

	"strike/internal/bowling"
	"strike/internal/calendar"
	"strike/internal/club"
	"strike/internal/room"
	"strike/internal/scorebook"
	"strike/internal/secret"
	"strike/internal/store"
	"strike/internal/store/storetest"
	"strike/internal/webtest"
)

func manyGames(count int, name bowling.Name) []scorebook.Entry {
	entries := make([]scorebook.Entry, count)
	for i := range entries {
		entries[i] = scorebook.Entry{Date: calendar.Date(15000 + i/3), Bowler: name, Result: scorebook.StoredResult(100+i%100, bowling.Standard, nil)}
	}
	return entries
}

func TestALargeChangeLosesNothingThatOvertakesIt(t *testing.T) {
	t.Parallel()
	storetest.OnBothEngines(t, func(t *testing.T, address string) {
		s := storetest.Open(t, address, time.Now)
		locker, err := s.CreateLocker(t.Context(), secret.NewLink())
		check(t, err)
		want := 0
		for overtakings := range 3 {
			want += 600 + overtakings
			check(t, s.UpdateBook(t.Context(), locker.Book, nil, func(b scorebook.Book) (scorebook.Book, error) {
				if overtakings--; overtakings >= 0 {
					check(t, s.AddGames(t.Context(), locker.Book, nil, adding(manyGames(1, "Bo")...)))
				}
				return b.Add(manyGames(600, "Al")...), nil
			}))
			check(t, s.DeleteExpired(t.Context(), 0))
			if book, err := s.ReadBook(t.Context(), locker.Book); err != nil || book.Len() != want || s.Count(t.Context(), "games") != want {
				t.Fatalf("the book has %d games and the table %d, want %d: %v", book.Len(), s.Count(t.Context(), "games"), want, err)
			}
		}
		check(t, s.DeleteLocker(t.Context(), locker.Book))
		if left := s.Count(t.Context(), "books"); left != 0 {
			t.Errorf("%d rows are left", left)
		}
	})
}

func newClub(t *testing.T, s *store.Store) store.Club {
	t.Helper()
	link := secret.NewLink()
	check(t, s.CreateClub(t.Context(), link, secret.NewLink(), club.New("C")))
	c, err := s.FindClub(t.Context(), link)
	check(t, err)
	return c
}

func TestALargeImportIntoAClubLosesNothingThatOvertakesItAndIsUndone(t *testing.T) {
	t.Parallel()
	storetest.OnBothEngines(t, func(t *testing.T, address string) {
		s := storetest.Open(t, address, time.Now)
		c, overtake := newClub(t, s), true
		check(t, s.UpdateArchive(t.Context(), c.ID, func(a club.Archive) (_ club.Archive, err error) {
			if overtake {
				overtake = false
				check(t, s.UpdateClub(t.Context(), c.ID, func(c club.Club) (club.Club, error) { return c.Add(0, bowling.Profile{Name: "Bo"}) }))
			}
			a, _, err = a.Import(scorebook.Upload{Entries: manyGames(900, "Al")}, nil, 20000, store.NewID)
			return a, err
		}))
		archive, err := s.ReadArchive(t.Context(), c.ID)
		if err != nil || len(archive.Roster) != 2 || archive.Roster[0].Name != "Bo" || len(archive.Entries()) != 900 || archive.Entries()[0].Bowler != "Al" {
			t.Fatalf("got %v with %d games: %v", archive.Roster, len(archive.Entries()), err)
		}
		check(t, s.UpdateArchive(t.Context(), c.ID, func(a club.Archive) (_ club.Archive, err error) {
			a, _, err = a.UndoImport(1, store.NewID)
			return a, err
		}))
		if nights, members := s.Count(t.Context(), "nights"), s.Count(t.Context(), "members"); nights != 0 || members != 1 {
			t.Errorf("%d nights and %d members are left", nights, members)
		}
	})
}

func TestWhatIsDeletedIsInNoneOfSQLitesFiles(t *testing.T) {
	t.Parallel()
	file := storetest.SQLite(t)
	s := storetest.Open(t, file, time.Now)
	holds := func() bool {
		main, _ := os.ReadFile(file)
		log, _ := os.ReadFile(file + "-wal")
		return bytes.Contains(append(main, log...), []byte("Zebedee"))
	}
	locker, err := s.CreateLocker(t.Context(), secret.NewLink())
	check(t, err)
	check(t, s.UpdateBook(t.Context(), locker.Book, nil, adding(manyGames(600, "Zebedee")...)))
	c := newClub(t, s)
	check(t, s.UpdateClub(t.Context(), c.ID, func(c club.Club) (club.Club, error) { return c.Add(0, bowling.Profile{Name: "Zebedee"}) }))
	check(t, s.DeleteClub(t.Context(), c.ID))
	before := holds()
	if check(t, s.DeleteLocker(t.Context(), locker.Book)); !before || holds() {
		t.Errorf("the name is there: %v before, and %v after", before, holds())
	}
}

func TestADatabaseThatTakesNoWritesIsNotUp(t *testing.T) {
	t.Parallel()
	s := storetest.Open(t, storetest.SQLite(t), time.Now)
	check(t, s.Exec(t.Context(), `PRAGMA query_only = on`))
	expectError(t, "while it cannot be written", s.Ping(t.Context()), store.ErrUnavailable)
	check(t, s.Exec(t.Context(), `PRAGMA query_only = off`))
	check(t, s.Ping(t.Context()))
	s.LimitSize(1)
	expectError(t, "at its limit", s.Ping(t.Context()), store.ErrUnavailable)
}

func TestAServerThatFallsSilentDoesNotHoldUpTheStart(t *testing.T) {
	t.Parallel()
	webtest.Long(t, "a timeout")
	listener, err := new(net.ListenConfig).Listen(t.Context(), "tcp", "127.0.0.1:0")
	check(t, err)
	defer listener.Close()
	go func() {
		for connection, err := listener.Accept(); err == nil; connection, err = listener.Accept() {
			defer func() { _ = connection.Close() }()
			server := pgproto3.NewBackend(connection, connection)
			_, _ = server.ReceiveStartupMessage()
			server.Send(&pgproto3.AuthenticationOk{})
			server.Send(&pgproto3.ReadyForQuery{TxStatus: 'I'})
			_ = server.Flush()
		}
	}()
	ctx, cancel := context.WithTimeout(t.Context(), time.Minute)
	defer cancel()
	s, err := store.Open(ctx, "postgres://strike@"+listener.Addr().String()+"/strike?sslmode=disable", time.Now, slog.New(slog.DiscardHandler))
	check(t, err)
	check(t, ctx.Err())
	check(t, s.Close())
}

// holding runs a statement in a transaction that stays open.
func holding(t *testing.T, address, statement string) pgx.Tx {
	t.Helper()
	ctx := context.WithoutCancel(t.Context())
	connection, err := pgx.Connect(ctx, address)
	check(t, err)
	t.Cleanup(func() { _ = connection.Close(ctx) })
	tx, err := connection.Begin(ctx)
	check(t, err)
	_, err = tx.Exec(ctx, statement)
	check(t, err)
	return tx
}

func waitingForLocks(t *testing.T, tx pgx.Tx) (count int) {
	t.Helper()
	check(t, tx.QueryRow(t.Context(), `SELECT COUNT(DISTINCT pid) FROM pg_locks WHERE NOT granted AND pg_backend_pid() = ANY(pg_blocking_pids(pid))`).Scan(&count))
	return count
}

func newRoom(t *testing.T, s *store.Store) secret.Code {
	t.Helper()
	seat := room.Seat(secret.NewLink())
	created, err := s.CreateRoom(t.Context(), seat, room.NewSheet(scorebook.Card{Sheet: bowling.Solo("PJS", bowling.NewGame(bowling.Standard))}, seat, time.Now()))
	check(t, err)
	return created.Code
}

func TestAStuckRoomFailsAlone(t *testing.T) {
	t.Parallel()
	address := storetest.PostgreSQL(t)
	s := storetest.Open(t, address, time.Now)
	stuck, other := newRoom(t, s), newRoom(t, s)
	move := func(code secret.Code) error {
		_, err := s.UpdateRoom(t.Context(), code, func(r store.Room) (room.Room, error) { return r.Room, nil })
		return err
	}
	tx, failures := holding(t, address, `SELECT 1 FROM rooms WHERE code = '`+string(stuck)+`' FOR UPDATE`), make(chan error, 30)
	for range cap(failures) {
		go func() { failures <- move(stuck) }()
	}
	webtest.Await(t, "a move to wait", func() bool { return waitingForLocks(t, tx) > 0 })
	if check(t, move(other)); s.Connections() > 3 {
		t.Errorf("the stuck room has taken %d connections", s.Connections())
	}
	for range cap(failures) {
		expectError(t, "a move in it", <-failures, store.ErrUnavailable)
	}
}

func TestDeletingAClubLocksItsRoomsFirstAsALanesMoveDoes(t *testing.T) {
	t.Parallel()
	address := storetest.PostgreSQL(t)
	patient, err := url.Parse(address)
	check(t, err)
	patient.RawQuery += "&lock_timeout=60s"
	s := storetest.Open(t, patient.String(), time.Now)
	c := newClub(t, s)
	newRoom(t, s)
	check(t, s.Exec(t.Context(), `UPDATE rooms SET club = (SELECT id FROM clubs)`))
	move := holding(t, address, `SELECT 1 FROM rooms FOR UPDATE`)
	var deleting sync.WaitGroup
	var deleted error
	deleting.Go(func() { deleted = s.DeleteClub(t.Context(), c.ID) })
	webtest.Await(t, "the deletion to wait", func() bool { return waitingForLocks(t, move) > 0 })
	_, err = move.Exec(t.Context(), `SELECT 1 FROM clubs FOR UPDATE NOWAIT`)
	check(t, err)
	check(t, move.Commit(t.Context()))
	deleting.Wait()
	check(t, deleted)
}
