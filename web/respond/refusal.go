package respond

import (
	"errors"

	"strike/internal/i18n"
	"strike/internal/store"
)

// Reason is a refusal that comes from no rule package. Its text is a stable code.
type Reason string

func (r Reason) Error() string { return string(r) }

// The reasons.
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

// Refusal adds to an error what its message needs.
type Refusal struct {
	Cause error
	// Field is the id of the input at fault, if one is.
	Field string
	Args  i18n.Args
}

func (r Refusal) Error() string { return r.Cause.Error() }

func (r Refusal) Unwrap() error { return r.Cause }

// AtField blames an input for an error.
func AtField(id string, err error) error { return Refusal{Cause: err, Field: id} }

// IsRepeat reports whether a post was refused because it had done its work already.
func IsRepeat(err error) bool {
	return errors.Is(err, ErrRepeated) || errors.Is(err, store.ErrRepeated)
}
