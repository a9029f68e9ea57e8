// Package fault has the one kind of error that a player is told about.
package fault

import (
	"errors"

	"strike/internal/calendar"
)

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
	// Name and Date are for its message, if it concerns a person, a team or a night.
	Name, Date string
}

// New makes an Error.
func New(kind Kind, code string) error { return Error{Kind: kind, Code: code} }

// About returns a refusal that names the person or team that it concerns, and the date unless that is 0.
func About[Name ~string](refusal error, name Name, date calendar.Date) error {
	e, _ := errors.AsType[Error](refusal)
	if e.Name = string(name); date != 0 {
		e.Date = date.String()
	}
	return e
}

func (e Error) Error() string { return e.Code }

// Is matches by code, so that the deprecated reasons of package respond still match.
func (e Error) Is(target error) bool { return target.Error() == e.Code }
