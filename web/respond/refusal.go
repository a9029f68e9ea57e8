package respond

import (
	"errors"

	"strike/internal/fault"
	"strike/internal/i18n"
)

// Refusal adds to an error what its message needs.
type Refusal struct {
	Cause error
	// Field is the id of the input at fault, if one is.
	Field string
	Args  i18n.Args
	// Text, if it is set, takes the place of the message that the error's code names.
	Text string
}

func (r Refusal) Error() string { return r.Cause.Error() }

func (r Refusal) Unwrap() error { return r.Cause }

// AtField blames an input for an error.
func AtField(id string, err error) error { return Refusal{Cause: err, Field: id} }

// IsRepeat reports whether a post was refused because it had done its work already.
func IsRepeat(err error) bool {
	return errors.Is(err, fault.ErrRepeated)
}
