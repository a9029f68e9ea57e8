package templates_test

import (
	"strings"
	"testing"

	"strike/internal/baseball"
	"strike/internal/bowling"
	"strike/internal/bowling/bowlingtest"
	"strike/internal/i18n"
	"strike/internal/scorebook"
	"strike/static"
	"strike/templates"
)

func TestTheReleasedScreensDraw(t *testing.T) {
	t.Parallel()
	catalog, catalogErr := i18n.Load()
	assets, assetsErr := static.Load()
	if catalogErr != nil || assetsErr != nil {
		t.Fatal(catalogErr, assetsErr)
	}
	page := templates.Page{Language: catalog.Match("en"), Assets: assets, Cache: &templates.Cache{}}
	guessed, _ := baseball.NewGame(baseball.ThreeOfNine, baseball.ThreeOfNine.Code(0)).Guess("321")
	board := templates.Baseball{Page: page, Mode: templates.FreePlay, Base: "/baseball", Game: guessed}
	game := bowlingtest.Line(t, strings.Repeat("9-", 10), bowling.Standard)
	sheet, book := bowling.Solo("PJS", game), scorebook.Book{}.Add(scorebook.Entry{Date: 20000, Bowler: "PJS", Result: scorebook.ResultOf(game)})
	for want, view := range map[string]templates.View{
		"Number baseball":      &templates.Home{Page: page},
		"A title":              &templates.Message{Page: page, Title: "A title"},
		`data-action="export"`: &templates.Confirm{Page: page, OfferExport: true},
		`data-guess="321"`:     &board,
		"Review the game":      &templates.Review{Baseball: board},
		`value="12"`:           &templates.NewChallenge{Page: page, Typed: "12"},
		"/a-target":            &templates.ChallengeLink{Page: page, Target: "/a-target"},
		`data-ask="123"`:       &templates.Reverse{Page: page, Ask: baseball.ThreeOfNine.Code(0)},
		`"unreadable"`:         &templates.Stats{Page: page, Unreadable: true},
		`data-filing="full"`:   &templates.Bowling{Page: page, Sheet: sheet, Filing: templates.BookFull},
		"is not finished":      &templates.Setup{Page: page, Discards: "loss.unfinished"},
		`data-total="90"`:      &templates.Line{Page: page, Game: &game},
		`data-bowler="PJS"`:    &templates.SharedSheet{Page: page, Sheet: sheet},
		`data-entry="90"`:      &templates.Scorebook{Page: page, Book: book},
	} {
		var html strings.Builder
		if err := view.Screen().Render(t.Context(), &html); err != nil || !strings.Contains(html.String(), want) || strings.Contains(html.String(), "[[") {
			t.Errorf("%T lacks %s or a message: %v\n%s", view, want, err, &html)
		}
	}
}
