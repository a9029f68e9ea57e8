package scorebook_test

import (
	"slices"
	"strings"
	"testing"

	"strike/internal/bowling"
	"strike/internal/bowling/bowlingtest"
	"strike/internal/scorebook"
)

func TestACardLeavesAnEditedGameAlone(t *testing.T) {
	t.Parallel()
	card := scorebook.Card{ID: 1, Date: day, Sheet: bowling.Solo("PJS", entry(t, day, "PJS", strings.Repeat("X", 12)).Game())}
	edited := total(day, "KYJ", 250)
	edited.ID = 1
	book, err := scorebook.Book{}.FileAll(card).Edit(edited, day)
	if book = book.File(card, book.Outdated(card)...).FileAll(card); err != nil || !slices.Equal(scores(book), []int{250}) {
		t.Errorf("got %v and %v", scores(book), err)
	}
}

func TestEditsOutliveAnUndoOnTheSheet(t *testing.T) {
	t.Parallel()
	cardWith := func(line string) scorebook.Card {
		return scorebook.Card{ID: 1, Date: day, Sheet: bowling.Solo("Cat", bowlingtest.Line(t, strings.Repeat("X", 11)+line, bowling.Standard))}
	}
	book := scorebook.Book{}.FileAll(cardWith("X"))
	edited := book.Entries()[0]
	edited.Bowler, edited.Details[scorebook.Note] = "Catherine", "new ball"
	book, _ = book.Edit(edited, day)
	book, err := scorebook.DecodeBook(book.Follow(cardWith("X"), cardWith("")).Encode())
	got := book.Follow(cardWith(""), cardWith("8")).Entries()
	if err != nil || book.Len() != 0 || len(got) != 1 || got[0].Score() != 298 || got[0].Bowler != edited.Bowler || got[0].Details != edited.Details {
		t.Errorf("got %+v and %v", got, err)
	}
}
