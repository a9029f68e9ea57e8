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
	// BadFile is an upload that cannot be imported as it is, and LargeFile one that is not even read.
	BadFile
	LargeFile
)

// Error is a refusal. Its Code is stable, and names its message.
type Error struct {
	Kind Kind
	Code string
	Facts
}

// Facts is what an Error's message names.
type Facts struct {
	// Name is a person's or a team's, and Date a night's.
	Name, Date string
	// Mark is the one at fault in a written game. Standing counts the pins before it.
	Mark            string
	Frame, Standing int
	// Row is a file's, and Limit the one that was passed.
	Row, Limit int
}

// New makes an Error.
func New(kind Kind, code string) error { return Error{Kind: kind, Code: code} }

// Of returns the Error in err, or one without a Code.
func Of(err error) Error {
	e, _ := errors.AsType[Error](err)
	return e
}

// With returns a refusal with the facts for its message.
func With(refusal error, facts Facts) error {
	e := Of(refusal)
	e.Facts = facts
	return e
}

// About returns a refusal that names the person or team that it concerns, and the date unless that is 0.
func About[Name ~string](refusal error, name Name, date calendar.Date) error {
	facts := Facts{Name: string(name)}
	if date != 0 {
		facts.Date = date.String()
	}
	return With(refusal, facts)
}

func (e Error) Error() string { return e.Code }

// Is matches by code, so that the deprecated reasons of package respond still match.
func (e Error) Is(target error) bool { return target.Error() == e.Code }
