package bowling

import "strike/internal/fault"

// The refusals.
var (
	ErrPins          = fault.New(fault.Invalid, "pins")
	ErrTooManyPins   = fault.New(fault.Invalid, "too-many-pins")
	ErrLeave         = fault.New(fault.Invalid, "leave")
	ErrFinished      = fault.New(fault.Invalid, "finished")
	ErrNoSuchBall    = fault.New(fault.Invalid, "no-such-ball")
	ErrNoSuchGame    = fault.New(fault.Invalid, "no-such-game")
	ErrNothingToUndo = fault.New(fault.Invalid, "nothing-to-undo")
	ErrName          = fault.New(fault.Invalid, "name")
	ErrDuplicateName = fault.New(fault.Invalid, "duplicate-name")
	ErrBowlers       = fault.New(fault.Invalid, "bowlers")
	ErrScoring       = fault.New(fault.Invalid, "scoring")
	ErrHandicap      = fault.New(fault.Invalid, "handicap")
	ErrFullName      = fault.New(fault.Invalid, "full-name")
	ErrFlat          = fault.New(fault.Invalid, "flat")
	ErrNoSuchBowler  = fault.New(fault.Invalid, "no-such-bowler")
	ErrLastBowler    = fault.New(fault.Invalid, "last-bowler")
	ErrAverage       = fault.New(fault.Invalid, "average")
)
