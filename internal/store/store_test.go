package store_test

import (
	"errors"
	"log/slog"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"sync"
	"testing"
	"time"

	"strike/internal/scorebook"
	"strike/internal/secret"
	"strike/internal/store"
	"strike/internal/store/storetest"
)

func check(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func expectError(t testing.TB, what string, got, want error) {
	t.Helper()
	if !errors.Is(got, want) {
		t.Fatalf("%s: got %v, want %v", what, got, want)
	}
}

func TestReplicasCanStartTogether(t *testing.T) {
	t.Parallel()
	storetest.OnBothEngines(t, func(t *testing.T, address string) {
		var replicas sync.WaitGroup
		link, books := secret.NewLink(), make([]store.BookID, 4)
		for i := range books {
			replicas.Go(func() {
				locker, err := storetest.Open(t, address, time.Now).CreateLocker(t.Context(), link)
				if books[i] = locker.Book; err != nil {
					t.Error(err)
				}
			})
		}
		if replicas.Wait(); len(slices.Compact(books)) != 1 {
			t.Errorf("one link made the lockers %v", books)
		}
	})
}

func TestANewerSchemaIsRefused(t *testing.T) {
	t.Parallel()
	storetest.OnBothEngines(t, func(t *testing.T, address string) {
		newer := storetest.Open(t, address, time.Now)
		check(t, newer.Exec(t.Context(), `INSERT INTO goose_db_version (version_id, is_applied) VALUES (999, true)`))
		check(t, newer.Close())
		before, _ := os.ReadFile(address) // nothing, on PostgreSQL
		_, err := store.Open(t.Context(), address, time.Now, slog.New(slog.DiscardHandler))
		expectError(t, "opening", err, store.ErrNewerSchema)
		expectError(t, "a backup", store.Backup(t.Context(), address, storetest.SQLite(t)), store.ErrNewerSchema)
		if after, _ := os.ReadFile(address); string(after) != string(before) {
			t.Error("the file was changed")
		}
	})
}

func TestADatabaseThatComesLateIsUsed(t *testing.T) {
	t.Parallel()
	obstacle := filepath.Join(t.TempDir(), "folder")
	check(t, os.WriteFile(obstacle, nil, 0o600))
	s := storetest.Open(t, filepath.Join(obstacle, "strike.db"), time.Now)
	_, err := s.CreateLocker(t.Context(), secret.NewLink())
	expectError(t, "before", err, store.ErrUnavailable)
	check(t, os.Remove(obstacle))
	_, err = s.CreateLocker(t.Context(), secret.NewLink())
	check(t, err)
}

func TestAChangeThatCannotBeWrittenIsRefusedWhole(t *testing.T) {
	t.Parallel()
	storetest.OnBothEngines(t, func(t *testing.T, address string) {
		s := storetest.Open(t, address, time.Now)
		id := newBook(t, s, someGames(t, 3)...)
		if s.IsSQLite() {
			check(t, s.Exec(t.Context(), `PRAGMA max_page_count = 1`))
		} else {
			check(t, s.Exec(t.Context(), `ALTER TABLE games ADD CHECK (id < 500)`))
		}
		expectError(t, "adding", s.AddGames(t.Context(), id, nil, adding(someGames(t, 1000)...)), store.ErrUnavailable)
		if book := readBook(t, s, id); book.Len() != 3 || !reflect.DeepEqual(book.History(), scorebook.History{LastID: 3}) {
			t.Errorf("the book has %d games and the history %+v", book.Len(), book.History())
		}
	})
}

func TestAnExpiredCodeIsDeletedWithItsSealedLink(t *testing.T) {
	t.Parallel()
	storetest.OnBothEngines(t, func(t *testing.T, address string) {
		made := time.Now()
		s, code := storetest.Open(t, address, func() time.Time { return made }), secret.Code("123456789012")
		locker, err := s.CreateLocker(t.Context(), secret.NewLink())
		check(t, err)
		check(t, s.SetLockerCode(t.Context(), locker.Book, code, store.LockerCode{Seal: "sealed", Expires: made.Add(time.Minute)}))
		check(t, s.DeleteExpired(t.Context(), 0))
		_, err = s.FindLockerCode(t.Context(), code)
		check(t, err)

		check(t, storetest.Open(t, address, func() time.Time { return made.Add(time.Minute) }).DeleteExpired(t.Context(), 0))
		_, err = s.FindLockerCode(t.Context(), code)
		expectError(t, "the code, by a clock at which it would be good", err, store.ErrNotFound)
	})
}
