// Package baseballview draws the screens of number baseball.
package baseballview

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
	"time"

	"strike/internal/baseball"
	"strike/internal/calendar"
	"strike/internal/daily"
	"strike/internal/i18n"
	"strike/internal/paths"
	"strike/internal/record"
	"strike/templates/layout"
)

// Mode is where a game of number baseball comes from.
type Mode string

// The modes.
const (
	FreePlay   Mode = "baseball"
	Daily      Mode = "daily"
	Challenge  Mode = "challenge"
	PastPuzzle Mode = "past"
	// Together is a duel, of which only the review is drawn here.
	Together Mode = "duel"
)

// HasHints reports whether the coach helps. Daily puzzles are compared between players, so there it does not.
func (m Mode) HasHints() bool { return m == FreePlay || m == Challenge }

// HasOneGo reports whether a game that is given up is gone for good.
func (m Mode) HasOneGo() bool { return m != FreePlay }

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

// Board is a game in which the player guesses.
type Board struct {
	layout.Page
	Mode  Mode
	Paths paths.Board
	Game  baseball.Game
	// Possible is the secrets that fit the clues. It is needed only beside a hint.
	Possible []baseball.Code
	// Date and Today are set for a daily puzzle, on its day or in the archive.
	Date, Today calendar.Date
	// Shared is the date in a link to the daily puzzle, or 0.
	Shared calendar.Date
	// Next is when the puzzle after the daily opens.
	Next time.Time
	// Recorded is a puzzle's result, if its moves are not in this browser. Game then has only the secret.
	Recorded *record.Result
	// Unfinished is the date of another daily puzzle, which a move in this one forfeits.
	Unfinished calendar.Date
	// Streak is the run of wins that losing would end, or that a daily puzzle has added to. It is needed only if ShowsStreak.
	Streak int
	// Watching hides the controls from a visitor who may not play.
	Watching bool
	// Typed is a refused guess, to be put back in the field.
	Typed string
	// Pen is the mark chosen on the memo pad, if that is open.
	Pen baseball.Mark
	// News is what the last move changed, for a screen reader to announce.
	News News
	// Noted is the digit that the last move marked.
	Noted int
	// Offline means that the browser plays the game by itself. Only its opening is drawn here.
	Offline bool
}

// fewPossible is the most secrets that a hint lists.
const fewPossible = 12

// frame is shared with the review, which loads other files.
func (m Mode) frame(title string, styles, scripts []string) layout.Frame {
	tab := paths.Baseball
	switch m {
	case Daily, PastPuzzle:
		tab = paths.Daily
	case Challenge, Together:
		tab = paths.NewDuel
	}
	return layout.Frame{Section: layout.Baseball, Tab: tab, Title: title, Styles: styles, Scripts: scripts, IsGame: slices.Contains(scripts, "board") || slices.Contains(scripts, "offline-board")}
}

// WarnsOfLoss reports whether the view says what leaving the game would cost.
func (v *Board) WarnsOfLoss() bool { return v.Mode == FreePlay && v.Game.Underway() }

// ShowsStreak reports whether the view needs Streak.
func (v *Board) ShowsStreak() bool { return v.WarnsOfLoss() || v.Mode == Daily && v.won() }

func (v *Board) result() record.Result {
	if v.Recorded != nil {
		return *v.Recorded
	}
	return record.ResultOf(v.Game)
}

func (v *Board) won() bool { return v.result().Won }

func (v *Board) state() baseball.State {
	if v.won() {
		return baseball.Won
	}
	return v.Game.State()
}

// isPast reports whether this is a daily puzzle from before today.
func (v *Board) isPast() bool { return v.Paths.Date < v.Today }

func puzzleOf(date calendar.Date) string { return paths.DailyPuzzle(date).Page(baseball.Unmarked) }

// title never calls an earlier day's puzzle today's.
func (v *Board) title() string {
	switch {
	case v.Offline:
		return v.Text("offline-game.title")
	case v.Mode != Daily || !v.isPast():
		return v.numbered(string(v.Mode) + ".title")
	case v.Paths.Date == v.Today-1:
		return v.numbered("daily.yesterday")
	}
	return v.numbered("past.title")
}

func (v *Board) numbered(message string) string {
	title := v.Text(message)
	if v.Date >= daily.First {
		return title + " #" + strconv.Itoa(daily.Number(v.Date))
	}
	return title
}

func (v *Board) subtitle() string {
	if date := cmp.Or(v.Date, v.Paths.Date); date != 0 {
		return date.String()
	}
	return VariantName(v.Language, v.Game.Variant())
}

func (v *Board) fields() []layout.Field {
	if v.Mode == Daily {
		return []layout.Field{{Name: "date", Value: v.Paths.Date.String()}}
	}
	return nil
}

func (v *Board) outcome() string {
	switch {
	case v.Recorded == nil:
		return v.Count("outcome."+string(v.Game.State()), v.Game.Turns())
	case v.Recorded.Guesses > 0:
		return v.Count("outcome.won", v.Recorded.Guesses)
	}
	return v.score()
}

func (v *Board) helpText() []string {
	args := VariantArgs(v.Game.Variant())
	paragraphs := []string{
		v.Format("help.secret", args), v.Text("help.verdicts"), v.Text("help.example." + strconv.Itoa(args.Digits)),
		v.Text("help.memo"), v.Format("help.limit", args),
	}
	if args.Lowest == 0 {
		paragraphs[0] += " " + v.Text("help.leading-zero")
	}
	if !v.Mode.HasHints() {
		return append(paragraphs, v.Text("help."+string(v.Mode)))
	}
	return append(paragraphs, v.Text("help.hint"))
}

func (v *Board) keypad() Keypad {
	return Keypad{
		Page: &v.Page, Paths: v.Paths, Game: v.Game, Fields: v.fields(), Typed: v.Typed, Pen: v.Pen, HasHints: v.Mode.HasHints(),
	}
}

func (v *Board) notedText() string {
	if mark := v.Game.Memo()[v.Noted]; mark != baseball.Unmarked {
		return strconv.Itoa(v.Noted) + ": " + markName(v.Language, mark)
	}
	return strconv.Itoa(v.Noted) + ": " + v.Text("memo.cleared")
}

func (v *Board) hintText(hint baseball.Hint) string {
	if hint.Exact {
		return v.Format("hint.best", i18n.Args{Guess: hint.Guess.String()})
	}
	return v.Format("hint.estimate", i18n.Args{Guess: hint.Guess.String()})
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

func (v *Board) scripts() []string {
	if v.Mode == Daily {
		return []string{"board", "share", "countdown"}
	}
	return []string{"board", "share"}
}
