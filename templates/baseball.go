package templates

import (
	"strings"

	"github.com/a-h/templ"

	"strike/internal/baseball"
	"strike/internal/calendar"
	"strike/internal/i18n"
)

// Mode is where a game of number baseball comes from.
type Mode string

// The modes.
const (
	FreePlay  Mode = "baseball"
	Daily     Mode = "daily"
	Challenge Mode = "challenge"
)

// News is a kind of change to a game.
type News int

// The kinds.
const (
	NoNews News = iota
	Dealt
	Guessed
	Hinted
	Noted
)

// Baseball is a game in which the player guesses.
type Baseball struct {
	Page
	Mode Mode
	// Base is the path that the game's moves are posted under.
	Base string
	Game baseball.Game
	// Date and Today are set for the daily puzzle.
	Date, Today calendar.Date
	// Typed is a refused guess, to be put back in the field.
	Typed string
	// Pen is the mark chosen on the memo pad, if that is open.
	Pen baseball.Mark
	// News is what the last move changed, for a screen reader to announce.
	News News
	// Noted is the digit that the last move marked.
	Noted int
}

// fewPossible is the most secrets that a hint lists.
const fewPossible = 12

// Address is the URL of the game, or with a suffix, of a page under it.
func (v *Baseball) Address(suffix string) string {
	if v.Mode == Daily {
		return v.Base + suffix + "?date=" + v.Date.String()
	}
	return v.Base + suffix
}

func (v *Baseball) place() place {
	if v.Mode == Challenge {
		return place{ballpark, "/baseball/challenge"}
	}
	return place{ballpark, v.Base}
}

func (v *Baseball) title() string { return v.Text(string(v.Mode) + ".title") }

func (v *Baseball) subtitle() string {
	if v.Mode == Daily {
		return v.Date.String()
	}
	return v.variantName(v.Game.Variant())
}

func (v *Baseball) fields() []Field {
	if v.Mode == Daily {
		return []Field{{"date", v.Date.String()}}
	}
	return nil
}

// unlessPersonal takes controls from the cache, if nothing of this player's shows on them.
func (v *Baseball) unlessPersonal(name string, draw func(*Baseball) templ.Component) templ.Component {
	if v.Mode != FreePlay || v.Notice.Refusal || v.Pen != baseball.Unmarked || v.Game.Memo() != (baseball.Memo{}) {
		return draw(v)
	}
	return v.cached(cacheKey{component: name, state: [3]int{int(v.Game.Variant())}}, string(v.Stamp), func(stamp string) templ.Component {
		return draw(&Baseball{Page: v.blankPage(stamp), Mode: FreePlay, Base: v.Base, Game: v.Game})
	})
}

func (v *Baseball) outcome() string {
	return v.counted("outcome."+string(v.Game.State()), v.Game.Turns())
}

func (v *Baseball) helpText() []string {
	args := VariantArgs(v.Game.Variant())
	paragraphs := []string{
		v.Format("help.secret", args), v.Text("help.verdicts"), v.Text("help.example." + number(args.Digits)),
		v.Text("help.memo"), v.Format("help.limit", args),
	}
	if args.Lowest == 0 {
		paragraphs[0] += " " + v.Text("help.leading-zero")
	}
	if v.Mode == Daily {
		return append(paragraphs, v.Text("help.daily"))
	}
	return append(paragraphs, v.Text("help.hint"))
}

// resultText tells how the game went without giving away any digit.
func (v *Baseball) resultText() string {
	score := v.Text("result.lost")
	if v.Game.State() == baseball.Won {
		score = v.counted("result.won", v.Game.Turns())
	}
	if v.Game.Hinted() {
		score += " " + v.Text("result.hinted")
	}
	lines := []string{"Strike · " + v.title() + " · " + v.subtitle(), score}
	for _, clue := range v.Game.Clues() {
		balls, strikes := clue.Verdict.Balls, clue.Verdict.Strikes
		lines = append(lines, strings.Repeat("○", balls)+strings.Repeat("●", strikes)+strings.Repeat("·", clue.Guess.Len()-balls-strikes))
	}
	return strings.Join(append(lines, v.Origin+v.Base), "\n")
}

func (v *Baseball) markName(mark baseball.Mark) string { return v.Text("mark." + mark.String()) }

func (v *Baseball) notedText() string {
	if mark := v.Game.Memo()[v.Noted]; mark != baseball.Unmarked {
		return number(v.Noted) + ": " + v.markName(mark)
	}
	return number(v.Noted) + ": " + v.Text("memo.cleared")
}

func (v *Baseball) hintText(hint baseball.Hint) string {
	if hint.Exact {
		return v.Format("hint.best", i18n.Args{Code: hint.Guess.String()})
	}
	return v.Format("hint.estimate", i18n.Args{Code: hint.Guess.String()})
}

// keypadDigits is the order of a keyboard's top row.
func keypadDigits(variant baseball.Variant) []int {
	return []int{1, 2, 3, 4, 5, 6, 7, 8, 9, 0}[:10-variant.Lowest()]
}

func joinCodes(codes []baseball.Code) string {
	texts := make([]string, len(codes))
	for i, code := range codes {
		texts[i] = code.String()
	}
	return strings.Join(texts, ", ")
}
