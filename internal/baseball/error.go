package baseball

import "strike/internal/fault"

// The refusals.
var (
	ErrNotDigit      = fault.New(fault.Invalid, "not-digit")
	ErrLength        = fault.New(fault.Invalid, "length")
	ErrDuplicate     = fault.New(fault.Invalid, "duplicate")
	ErrZero          = fault.New(fault.Invalid, "zero")
	ErrRepeat        = fault.New(fault.Invalid, "repeat")
	ErrOver          = fault.New(fault.Invalid, "over")
	ErrVariant       = fault.New(fault.Invalid, "variant")
	ErrMark          = fault.New(fault.Invalid, "mark")
	ErrAnswer        = fault.New(fault.Invalid, "answer")
	ErrContradiction = fault.New(fault.Invalid, "contradiction")
)
