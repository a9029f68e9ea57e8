package scorebook_test

import (
	"reflect"
	"slices"
	"strings"
	"testing"

	"strike/internal/bowling"
	"strike/internal/bowling/bowlingtest"
	"strike/internal/calendar"
	"strike/internal/scorebook"
)

const day = calendar.Date(20800)

func entry(t testing.TB, date calendar.Date, name bowling.Name, line string) scorebook.Entry {
	t.Helper()
	return scorebook.Entry{Date: date, Bowler: name, Result: scorebook.ResultOf(bowlingtest.Line(t, line, bowling.Standard))}
}

func total(date calendar.Date, name bowling.Name, score int) scorebook.Entry {
	return scorebook.Entry{Date: date, Bowler: name, Result: scorebook.StoredResult(score, bowling.Standard, nil)}
}

func bookOf(entries ...scorebook.Entry) scorebook.Book { return scorebook.Book{}.Add(entries...) }

func scores(book scorebook.Book) []int {
	var totals []int
	for _, e := range book.Entries() {
		totals = append(totals, e.Score())
	}
	return totals
}

func TestACardFilesItsGameOnce(t *testing.T) {
	t.Parallel()
	var book scorebook.Book
	for _, step := range []struct {
		card scorebook.CardID
		line string
		want []int
	}{
		{1, strings.Repeat("X", 12), []int{300}},
		{1, strings.Repeat("X", 11) + "9", []int{299}},
		{1, strings.Repeat("X", 11), nil},
		{1, strings.Repeat("X", 12), []int{300}},
		{2, strings.Repeat("X", 12), []int{300, 300}},
		{2, strings.Repeat("9-", 10), []int{300, 90}},
	} {
		card := scorebook.Card{ID: step.card, Date: day, Sheet: bowling.Solo("PJS", bowlingtest.Line(t, step.line, bowling.Standard))}
		if unfiled := book.Unfiled(card); (len(unfiled) == 1) != card.Sheet.Finished() {
			t.Fatalf("before card %d files %s, %d games are unfiled", step.card, step.line, len(unfiled))
		}
		book = book.File(card, card.Sheet.Bowler(0))
		book, _ = scorebook.DecodeBook(book.Encode())
		if !slices.Equal(scores(book), step.want) || len(book.Unfiled(card)) > 0 {
			t.Fatalf("after card %d files %s: got %v, want %v", step.card, step.line, scores(book), step.want)
		}
	}
}

func TestWhatLeavingACardLoses(t *testing.T) {
	t.Parallel()
	always, never := func(scorebook.Book) bool { return true }, func(scorebook.Book) bool { return false }
	card := func(line string) scorebook.Card {
		return scorebook.Card{ID: 1, Date: day, Sheet: bowling.Solo("PJS", bowlingtest.Line(t, line, bowling.Standard))}
	}
	finished, empty := card(strings.Repeat("X", 12)), scorebook.Book{}
	for name, c := range map[string]struct {
		card           scorebook.Card
		filing, wanted scorebook.Filing
		loss           scorebook.Loss
	}{
		"no ball":    {card(""), scorebook.NotFiled, scorebook.NotFiled, scorebook.NoLoss},
		"unfinished": {card("X"), scorebook.NotFiled, scorebook.NotFiled, scorebook.UnfinishedGame},
		"not filed":  {finished, empty.Filing(finished, always), scorebook.NotFiled, scorebook.UnfiledGame},
		"no room":    {finished, empty.Filing(finished, never), scorebook.BookFull, scorebook.UnfiledGame},
		"filed":      {finished, empty.FileAll(finished).Filing(finished, never), scorebook.Filed, scorebook.NoLoss},
	} {
		t.Run(name, func(t *testing.T) {
			if loss := c.card.Loss(c.filing); c.filing != c.wanted || loss != c.loss {
				t.Errorf("got %q and %q, want %q and %q", c.filing, loss, c.wanted, c.loss)
			}
		})
	}
}

func TestGamesKeepDateOrderAndDeleteOnlyWhatExists(t *testing.T) {
	t.Parallel()
	book := bookOf(entry(t, day+1, "PJS", strings.Repeat("1-", 10)), entry(t, day, "PJS", strings.Repeat("2-", 10)), entry(t, day, "PJS", strings.Repeat("3-", 10)))
	for span, want := range map[[2]int][]int{{-1, 0}: {20, 30, 10}, {3, 4}: {20, 30, 10}, {1, 2}: {20, 10}, {0, 20}: nil} {
		if got := scores(book.Clear(span[0], span[1])); !slices.Equal(got, want) {
			t.Errorf("deleting %v: got %v, want %v", span, got, want)
		}
	}
}

func FuzzDecode(f *testing.F) {
	rulebook := entry(f, day, "홍길동", "X X X 72 (8)/ F9 X 7/ 9- XX8")
	corrected, _ := bowling.Solo("PJS", rulebook.Game()).Correct(bowling.Box{}, bowling.Fell(3))
	noted := total(day, "Al", 187)
	noted.Details = scorebook.Details{"Tuesday", "강남", "7", "Zen", "dry"}
	league := total(day, "홍길동", 180)
	league.Details[scorebook.League] = "Tuesday"
	changed, _ := imported(bookOf(rulebook, rulebook), noted, noted, league).Delete(1)
	f.Add(changed.Encode())
	f.Add(scorebook.Card{Sheet: corrected}.Encode())
	f.Add(changed.Needed(uploadOf(changed, noted, total(day, "Al", 178), rulebook, rulebook)).Encode())
	f.Fuzz(func(t *testing.T, data []byte) {
		if book, err := scorebook.DecodeBook(data); err == nil {
			if back, err := scorebook.DecodeBook(book.Encode()); err != nil || !slices.Equal(back.Entries(), book.Entries()) || !reflect.DeepEqual(back.History(), book.History()) || book.Stats().WithBalls > book.Len() {
				t.Fatalf("the book does not come back: %v", err)
			}
		}
		if upload, err := scorebook.DecodeUpload(data); err == nil {
			if back, err := scorebook.DecodeUpload(upload.Encode()); err != nil || back.Known != upload.Known || len(back.Entries) != len(upload.Entries) {
				t.Fatalf("the upload does not come back: %v", err)
			}
		}
		if card, err := scorebook.DecodeCard(data); err == nil {
			card.Sheet, _ = card.Sheet.Undo()
			if back, err := scorebook.DecodeCard(card.Encode()); err != nil || !slices.Equal(back.Sheet.Bowlers(), card.Sheet.Bowlers()) {
				t.Fatalf("the card does not come back: %v", err)
			}
		}
	})
}
