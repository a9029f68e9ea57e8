package cookies_test

import (
	"math/rand/v2"
	"slices"
	"testing"

	"strike/internal/bowling"
	"strike/internal/bowling/bowlingtest"
	"strike/internal/calendar"
	"strike/internal/cookies"
	"strike/internal/scorebook"
)

func TestTheCookieHoldsAHundredPinByPinGames(t *testing.T) {
	t.Parallel()
	for _, chance := range []float64{0.9, 0.85, 0.8} {
		bowler := bowlingtest.PinByPin(rand.New(rand.NewPCG(12, 12)), chance)
		var book scorebook.Book
		for i, next := 0, book; cookies.BookFits(next); i++ {
			name := []bowling.Name{"홍길동", "김철수", "PJS", "KYJ"}[i%4]
			book = next
			next = book.Add(scorebook.Entry{Date: calendar.Date(20800 + i/12*7), Bowler: name, Result: scorebook.ResultOf(bowler.Game(t, bowling.Standard))})
		}
		if book.Len() < 100 || cookies.PercentFull(book) < 98 || len(book.Encode()) > cookies.BookCapacity {
			t.Errorf("at %v a pin: %d games in %d bytes", chance, book.Len(), len(book.Encode()))
		}
		if back, err := scorebook.DecodeBook(book.Encode()); err != nil || !slices.Equal(back.Entries(), book.Entries()) {
			t.Errorf("at %v a pin, the book does not come back: %v", chance, err)
		}
		t.Logf("%d games at an average of %d", book.Len(), book.Stats().Average())
	}
}
