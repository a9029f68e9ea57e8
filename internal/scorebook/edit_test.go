package scorebook_test

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"strike/internal/bowling"
	"strike/internal/bowling/bowlingtest"
	"strike/internal/scorebook"
)

func TestImportAddsOnlyWhatIsMissing(t *testing.T) {
	nines, other := entry(t, day, "PJS", strings.Repeat("9-", 10)), entry(t, day, "PJS", strings.Repeat("81", 10))
	for name, c := range map[string]struct {
		held, given []scorebook.Entry
		added       int
	}{
		"like games count one by one": {[]scorebook.Entry{nines}, []scorebook.Entry{nines, nines}, 1},
		"a total of a known game":     {[]scorebook.Entry{nines}, []scorebook.Entry{total(day, "pjs", 90)}, 0},
		"other balls, the same total": {[]scorebook.Entry{nines}, []scorebook.Entry{other}, 1},
		"another date":                {[]scorebook.Entry{nines}, []scorebook.Entry{total(day+1, "PJS", 90)}, 1},
	} {
		t.Run(name, func(t *testing.T) {
			if added := bookOf(c.held...).Import(c.given).Import(c.given).Len() - len(c.held); added != c.added {
				t.Errorf("added %d, want %d", added, c.added)
			}
		})
	}
}

func TestUndoingAnImportLeavesOtherGames(t *testing.T) {
	book := bookOf(total(day, "PJS", 1)).Import([]scorebook.Entry{total(day, "PJS", 2)}).Add(total(day, "PJS", 3))
	span := book.History().Imported
	book, err := book.UndoImport(span)
	if _, again := book.UndoImport(span); err != nil || !slices.Equal(scores(book), []int{1, 3}) || !errors.Is(again, scorebook.ErrNoImport) {
		t.Errorf("got %v, with %v and then %v", scores(book), err, again)
	}
}

func TestACardLeavesAnEditedGameAlone(t *testing.T) {
	card := scorebook.Card{ID: 1, Date: day, Sheet: bowling.Solo("PJS", entry(t, day, "PJS", strings.Repeat("X", 12)).Game())}
	edited := total(day, "KYJ", 250)
	edited.ID = 1
	book, err := scorebook.Book{}.FileAll(card).Edit(edited)
	if book = book.File(card, book.Outdated(card)...).FileAll(card); err != nil || !slices.Equal(scores(book), []int{250}) {
		t.Errorf("got %v and %v", scores(book), err)
	}
}

func TestEditsOutliveAnUndoOnTheSheet(t *testing.T) {
	cardWith := func(line string) scorebook.Card {
		return scorebook.Card{ID: 1, Date: day, Sheet: bowling.Solo("Cat", bowlingtest.Line(t, strings.Repeat("X", 11)+line, bowling.Standard))}
	}
	book := scorebook.Book{}.FileAll(cardWith("X"))
	edited := book.Entries()[0]
	edited.Bowler, edited.Details[scorebook.Note] = "Catherine", "new ball"
	book, _ = book.Edit(edited)
	book, err := scorebook.DecodeBook(book.Follow(cardWith("X"), cardWith("")).Encode())
	got := book.Follow(cardWith(""), cardWith("8")).Entries()
	if err != nil || book.Len() != 0 || len(got) != 1 || got[0].Score() != 298 || got[0].Bowler != edited.Bowler || got[0].Details != edited.Details {
		t.Errorf("got %+v and %v", got, err)
	}
}
