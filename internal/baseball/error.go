package baseball

// Error is a move that the rules refuse. Its text is a stable code.
type Error string

func (e Error) Error() string { return string(e) }

// The refusals.
const (
	ErrNotDigit      Error = "not-digit"
	ErrLength        Error = "length"
	ErrDuplicate     Error = "duplicate"
	ErrZero          Error = "zero"
	ErrRepeat        Error = "repeat"
	ErrOver          Error = "over"
	ErrVariant       Error = "variant"
	ErrMark          Error = "mark"
	ErrAnswer        Error = "answer"
	ErrContradiction Error = "contradiction"
)
