package bowling

// Error is a move or a set-up that the rules refuse. Its text is a stable code.
type Error string

func (e Error) Error() string { return string(e) }

// The refusals.
const (
	ErrPins          Error = "pins"
	ErrTooManyPins   Error = "too-many-pins"
	ErrLeave         Error = "leave"
	ErrFinished      Error = "finished"
	ErrNoSuchBall    Error = "no-such-ball"
	ErrNothingToUndo Error = "nothing-to-undo"
	ErrName          Error = "name"
	ErrDuplicateName Error = "duplicate-name"
	ErrBowlers       Error = "bowlers"
	ErrScoring       Error = "scoring"
	ErrHandicap      Error = "handicap"
	ErrFullName      Error = "full-name"
	ErrFlat          Error = "flat"
	ErrNoSuchBowler  Error = "no-such-bowler"
	ErrLastBowler    Error = "last-bowler"
	ErrAverage       Error = "average"
)
