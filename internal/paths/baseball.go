package paths

import (
	"net/url"
	"strconv"

	"strike/internal/baseball"
	"strike/internal/calendar"
)

// Number baseball.
const (
	Baseball        = "/baseball"
	BaseballRestart = Baseball + "/restart"
	FreePlay        = Baseball + "/play"
	Quit            = Baseball + "/quit"
	Goodbye         = Baseball + "/goodbye"
	GoodbyeAgain    = Goodbye + "?again=1"
	// OfflineGame is played in the browser alone, and takes its results later.
	OfflineGame = Baseball + "/offline"
	Daily       = Baseball + "/daily"
	// Archive is below Daily so that it is sent the daily puzzle's cookie, which it only reads.
	Archive      = Daily + "/archive"
	NewChallenge = Baseball + "/challenge"

	Reverse        = Baseball + "/reverse"
	ReverseAnswer  = Reverse + "/answer"
	ReverseUndo    = Reverse + "/undo"
	ReverseRestart = Reverse + "/restart"

	Stats        = Baseball + "/stats"
	StatsRestore = Stats + "/restore"
	StatsClear   = Stats + "/clear"
	// StatsRestoreWithDaily takes the post of StatsRestore at an address that is sent the daily puzzle's cookie.
	StatsRestoreWithDaily = Daily + "/restore-stats"
)

// Board is the addresses of one game in which the player guesses.
type Board struct {
	Base string
	// Date picks a daily puzzle. Other games have none.
	Date calendar.Date
}

// Page shows the game, with the memo pad open if there is a pen.
func (b Board) Page(pen baseball.Mark) string { return b.Base + b.query(pen) }

// Review judges the game once it is over.
func (b Board) Review() string { return b.Base + "/review" + b.query(baseball.Unmarked) }

// Guess takes a guess.
func (b Board) Guess() string { return b.Base + "/guess" }

// Memo takes a mark for a digit.
func (b Board) Memo() string { return b.Base + "/memo" }

// Hint adds a hint to the game.
func (b Board) Hint() string { return b.Base + "/hint" }

// GiveUp ends the game.
func (b Board) GiveUp() string { return b.Base + "/give-up" }

// ConfirmGiveUp asks before it ends the game.
func (b Board) ConfirmGiveUp() string { return b.GiveUp() + b.query(baseball.Unmarked) }

func (b Board) query(pen baseball.Mark) string {
	query := url.Values{}
	if b.Date != 0 {
		query.Set("date", b.Date.String())
	}
	if pen != baseball.Unmarked {
		query.Set("mark", pen.String())
	}
	if len(query) == 0 {
		return ""
	}
	return "?" + query.Encode()
}

// DailyPuzzle is the puzzle of a date, played as the daily.
func DailyPuzzle(date calendar.Date) Board { return Board{Base: Daily, Date: date} }

// PastPuzzle is the daily puzzle with a number, played in the archive.
func PastPuzzle(number int) Board { return Board{Base: Archive + "/" + strconv.Itoa(number)} }

// ArchivePage shows earlier months of the archive, counting from 0.
func ArchivePage(page int) string {
	if page == 0 {
		return Archive
	}
	return Archive + "?page=" + strconv.Itoa(page)
}

// RefusedAnswer shows the reverse game with an answer that it refused at a stamp.
func RefusedAnswer(verdict baseball.Verdict, stamp string) string {
	return Reverse + "?" + url.Values{"refused": {verdict.String()}, "at": {stamp}}.Encode()
}

// Challenge is the game behind a challenge link.
func Challenge(token string) Board { return Board{Base: NewChallenge + "/" + token} }

// ShareChallenge shows a challenge's link to its maker.
func ShareChallenge(token string) string { return Challenge(token).Base + "/share" }

// NewChallengeOf takes the secret of a challenge in a variant.
func NewChallengeOf(variant baseball.Variant) string {
	return NewChallenge + "?digits=" + strconv.Itoa(variant.Length()) + "&range=" + variant.Range()
}

// SavedStats is the link that holds a player's statistics.
func SavedStats(code string) string { return StatsRestore + "?code=" + code }
