package scorebook

// Error is a reason that a change to a book is refused. Its text is a stable code.
type Error string

func (e Error) Error() string { return string(e) }

// The reasons.
const (
	ErrTotal      Error = "total"
	ErrDate       Error = "date"
	ErrFutureDate Error = "future-date"
	ErrLongDetail Error = "long-detail"
	ErrNoGame     Error = "no-game"
	ErrNoBowler   Error = "no-bowler"
	ErrNoImport   Error = "no-import"
)
