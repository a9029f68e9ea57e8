package respond

import "github.com/labstack/echo/v4"

// Reason is a refusal. Its text is a stable code.
//
// Deprecated: compare the text of an error with the code. errors.Is still matches a Reason.
type Reason string

func (r Reason) Error() string { return string(r) }

// Is matches an error with the same code.
func (r Reason) Is(target error) bool { return target.Error() == string(r) }

// The reasons.
//
// Deprecated: see Reason.
const (
	ErrStale           Reason = "stale"
	ErrRepeated        Reason = "repeated"
	ErrNoCookie        Reason = "no-cookie"
	ErrWatching        Reason = "watching"
	ErrDamagedLink     Reason = "damaged-link"
	ErrUnconfirmed     Reason = "unconfirmed"
	ErrDate            Reason = "date"
	ErrUnfinished      Reason = "unfinished"
	ErrNoFile          Reason = "no-file"
	ErrStatsCode       Reason = "stats-code"
	ErrBookUnreadable  Reason = "book-unreadable"
	ErrBookFull        Reason = "full"
	ErrEditedElsewhere Reason = "edited-elsewhere"
	ErrFilesBusy       Reason = "files-busy"
	ErrReplacedLink    Reason = "replaced-link"
	ErrNoNight         Reason = "no-night"
	ErrNotOrganiser    Reason = "not-organiser"
	ErrLaneClosed      Reason = "lane-closed"
	ErrScoreClash      Reason = "score-clash"
	ErrNoRoom          Reason = "no-room"
	ErrWrongCodes      Reason = "wrong-codes"
	ErrManyRooms       Reason = "many-rooms"
	ErrNeedsCookies    Reason = "needs-cookies"
)

// WantsChanges reports whether the request asks for only what has changed.
//
// Deprecated: every answer has the whole game.
func WantsChanges(c echo.Context) bool { return FromScript(c) && Field(c, "reply") == "changes" }
