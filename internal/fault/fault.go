// Package fault has the one kind of error that a player is told about.
package fault

// Kind says what went wrong. Each has its own HTTP status.
type Kind int

// The kinds.
const (
	// Invalid is input or a move that the rules refuse.
	Invalid Kind = iota
	Forbidden
	Missing
	// DeadLink is a link that opens nothing, so there is no screen for a notice.
	DeadLink
	// Outdated is a form from a page that is behind.
	Outdated
	Busy
	Unavailable
)

// Error is a refusal. Its Code is stable, and names its message.
type Error struct {
	Kind Kind
	Code string
}

// New makes an Error.
func New(kind Kind, code string) error { return Error{kind, code} }

func (e Error) Error() string { return e.Code }

// Is matches by code, so that the deprecated reasons of package respond still match.
func (e Error) Is(target error) bool { return target.Error() == e.Code }
