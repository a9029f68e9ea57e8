package i18n

// Args fills the blanks in a message.
type Args struct {
	// Count is how many there are of what the message is about. It chooses the plural form.
	Count int
	// Place is a position in a list, from 1.
	Place int

	Limit, Percent, Lowest, Highest int
	FirstDate, LastDate             string

	// Number baseball
	Digits, Before, After, Saved, Current int
	Guess, Verdict, RightVerdict, Clues   string
	// Guesses and Optimum are expected numbers of guesses, with two decimals.
	Guesses, Optimum string

	// Bowling
	Game, Frame, Total, Average, Basis, Made, Chances int
	Name, Names, Ball, Mark                           string

	// Imported files. Clash is what a Cell disagrees with.
	Row                 int
	Cell, Clash, Reason string
}
