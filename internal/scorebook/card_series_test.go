package scorebook_test

import (
	"encoding/hex"
	"slices"
	"strings"
	"testing"

	"strike/internal/bowling"
	"strike/internal/scorebook"
	"strike/internal/wire"
)

func perfectCard(t *testing.T, id scorebook.CardID, name bowling.Name) scorebook.Card {
	t.Helper()
	return scorebook.Card{ID: id, Date: day, Sheet: bowling.Solo(name, entry(t, day, name, strings.Repeat("X", 12)).Game())}
}

func TestASeriesFromVersion2FindsItsGamesByNameAndScore(t *testing.T) {
	t.Parallel()
	w := wire.NewWriter(2)
	w.Bits(2, 30)
	day.Pack(w)
	perfectCard(t, 1, "Lee").Sheet.Restart().Pack(w)
	w.Bool(false)
	card, err := scorebook.DecodeCard(w.Bytes())
	if err != nil {
		t.Fatal(err)
	}
	renamed, _ := card.Sheet.Edit(0, bowling.Profile{Name: "Lea"})
	book := bookOf(total(day-7, "Lee", 300), total(day, "Lee", 300)).Follow(card, card.With(renamed)).Restate(card.With(renamed), 0, 1, 250)
	if !slices.Equal(scores(book), []int{300, 250}) || !slices.Equal(book.Bowlers(), []bowling.Name{"Lea", "Lee"}) {
		t.Errorf("got %+v", book.Entries())
	}
}

func TestACookieRemembersTheLatestThirteenCards(t *testing.T) {
	t.Parallel()
	var book scorebook.Book
	for id := range scorebook.CardID(15) {
		book = book.FileAll(perfectCard(t, id+1, "Lee"))
	}
	book, err := scorebook.DecodeBook(book.Encode())
	var cards []scorebook.CardID
	for _, game := range book.Entries() {
		cards = append(cards, game.Origin.Card)
	}
	if err != nil || !slices.Equal(cards, []scorebook.CardID{0, 0, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15}) {
		t.Errorf("got %v, %v", cards, err)
	}
}

// The sample is game 2 of a series, after card 1. Lee is now Lea, and her 300 in it is restated as 250. Never rewrite it.
func TestACardOfVersion3Opens(t *testing.T) {
	t.Parallel()
	data, _ := hex.DecodeString("0302000000501417085359987296000000722c612a2b53ea530000004084a9ac8c30958501")
	card, err := scorebook.DecodeCard(data)
	if err != nil {
		t.Fatal(err)
	}
	first := perfectCard(t, 1, "Lee")
	game, held := scorebook.Book{}.FileAll(first).CatchUp(scorebook.Revised([]scorebook.Card{first, card})).Earlier(card, 0, 1)
	if !held || game.Bowler != "Lea" || card.Sheet.Standing(0).SeriesScratch != 550 {
		t.Errorf("got %+v and %+v", game, card.Sheet.Standing(0))
	}
}
