package scorebook

import "strike/internal/fault"

// The reasons.
var (
	ErrTotal      = fault.New(fault.Invalid, "total")
	ErrDate       = fault.New(fault.Invalid, "date")
	ErrFutureDate = fault.New(fault.Invalid, "future-date")
	ErrLongDetail = fault.New(fault.Invalid, "long-detail")
	ErrNoGame     = fault.New(fault.Missing, "no-game")
	ErrNoBowler   = fault.New(fault.Missing, "no-bowler")
	ErrNoImport   = fault.New(fault.Invalid, "no-import")
)
