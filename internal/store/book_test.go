package store_test

import (
	"math/rand/v2"
	"reflect"
	"slices"
	"sync"
	"testing"
	"time"

	"strike/internal/bowling"
	"strike/internal/bowling/bowlingtest"
	"strike/internal/calendar"
	"strike/internal/scorebook"
	"strike/internal/secret"
	"strike/internal/store"
	"strike/internal/store/storetest"
)

func someGames(t testing.TB, count int) []scorebook.Entry {
	random := rand.New(rand.NewPCG(1, uint64(count)))
	bowler, entries := bowlingtest.PinByPin(random, 0.85), make([]scorebook.Entry, count)
	for i := range entries {
		entries[i] = scorebook.Entry{
			Date: calendar.Date(20000 + random.IntN(30)), Bowler: []bowling.Name{"홍길동", "O’Neil", "PJS", "pjs"}[random.IntN(4)],
			Result: scorebook.StoredResult(random.IntN(301), bowling.NoTap, nil), Details: scorebook.Details{"a", "b", "c", "d", "'; --"},
		}
		if i%2 == 0 {
			entries[i].Result, entries[i].Details = scorebook.ResultOf(bowler.Game(t, bowling.Standard)), scorebook.Details{}
		}
	}
	return entries
}

func adding(entries ...scorebook.Entry) store.BookChange {
	return func(book scorebook.Book) (scorebook.Book, error) { return book.Add(entries...), nil }
}

func newBook(t testing.TB, s *store.Store, entries ...scorebook.Entry) store.BookID {
	t.Helper()
	locker, err := s.CreateLocker(t.Context(), secret.NewLink())
	check(t, err)
	check(t, s.AddGames(t.Context(), locker.Book, nil, adding(entries...)))
	return locker.Book
}

func readBook(t testing.TB, s *store.Store, id store.BookID) scorebook.Book {
	t.Helper()
	book, err := s.ReadBook(t.Context(), id)
	check(t, err)
	return book
}

func TestAStoredBookChangesLikeOneInMemory(t *testing.T) {
	t.Parallel()
	storetest.OnBothEngines(t, func(t *testing.T, address string) {
		s, games := storetest.Open(t, address, time.Now), someGames(t, 50)
		other, id, model := newBook(t, s, games...), newBook(t, s, games...), scorebook.Book{}.Add(games...)
		card := scorebook.Card{ID: 7, Date: 19000, Sheet: bowling.Solo("KYJ", games[0].Game())}
		file := func(b scorebook.Book) (scorebook.Book, error) { return b.FileAll(card), nil }
		whole := func(change store.BookChange) error { return s.UpdateBook(t.Context(), id, nil, change) }
		forCard := func(change store.BookChange) error { return s.UpdateForCard(t.Context(), id, card, change) }
		ninth := func(change store.BookChange) error { return s.UpdateGame(t.Context(), id, 9, change) }
		both := func(change store.BookChange) error {
			return s.UpdateBook(t.Context(), id, nil, change)
		}
		for i, step := range []struct {
			update func(store.BookChange) error
			change store.BookChange
		}{
			{whole, func(b scorebook.Book) (scorebook.Book, error) {
				noted := games[0]
				noted.Details[scorebook.Note] = "dry"
				b, _ = b.Import(scorebook.Upload{File: "a.csv", Entries: append(someGames(t, 150), noted)}, 20800)
				return b, nil
			}},
			{forCard, file},
			{forCard, file},
			{ninth, func(b scorebook.Book) (scorebook.Book, error) { return b.Delete(9) }},
			{both, func(b scorebook.Book) (scorebook.Book, error) { return b.Rename("pjs", "홍길동") }},
			{ninth, func(b scorebook.Book) (scorebook.Book, error) { return b.Restore(9) }},
			{whole, func(b scorebook.Book) (scorebook.Book, error) { b, _, err := b.UndoImport(1); return b, err }},
		} {
			check(t, step.update(step.change))
			model, _ = step.change(model)
			overview, err := s.Overview(t.Context(), id, 2)
			check(t, err)
			if !slices.Equal(readBook(t, s, id).Entries(), model.Entries()) || !reflect.DeepEqual(overview, model.Overview(2)) {
				t.Fatalf("after step %d: got %+v, want %+v", i, overview, model.Overview(2))
			}
		}
		if !slices.Equal(readBook(t, s, other).Entries(), scorebook.Book{}.Add(games...).Entries()) {
			t.Error("another book changed")
		}
	})
}

func TestWritersAtOnceLoseAndDoubleNothing(t *testing.T) {
	t.Parallel()
	storetest.OnBothEngines(t, func(t *testing.T, address string) {
		replicas := []*store.Store{storetest.Open(t, address, time.Now), storetest.Open(t, address, time.Now)}
		id, game := newBook(t, replicas[0]), someGames(t, 1)
		var writers sync.WaitGroup
		for i := range 40 {
			// Each change is sent to both replicas.
			writers.Go(func() {
				_ = replicas[i%2].AddGames(t.Context(), id, store.Once{byte(i / 2)}, adding(game...))
			})
		}
		writers.Wait()
		if games := readBook(t, replicas[1], id).Len(); games != 20 {
			t.Errorf("got %d games, want 20", games)
		}
	})
}

func TestABookHasALimit(t *testing.T) {
	t.Parallel()
	storetest.OnBothEngines(t, func(t *testing.T, address string) {
		s := storetest.Open(t, address, time.Now)
		id := newBook(t, s)
		check(t, s.Exec(t.Context(), `UPDATE books SET games = 49999`))
		expectError(t, "two more", s.AddGames(t.Context(), id, nil, adding(someGames(t, 2)...)), store.ErrBookFull)
		check(t, s.AddGames(t.Context(), id, nil, adding(someGames(t, 1)...)))
	})
}
