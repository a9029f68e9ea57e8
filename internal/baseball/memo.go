package baseball

// Mark is what a player has noted about a digit.
type Mark uint8

// The marks. FirstPlace+1 is the second place, and so on.
const (
	Unmarked Mark = iota
	Out
	In
	FirstPlace
)

// Place returns the place that the mark fixes a digit at, from 1, or else 0.
func (m Mark) Place() int { return max(0, int(m)-int(FirstPlace)+1) }

// String spells a mark as forms do: "out", "in", or a place.
func (m Mark) String() string {
	switch m {
	case Unmarked:
		return ""
	case Out:
		return "out"
	case In:
		return "in"
	default:
		return string(rune('0' + m.Place()))
	}
}

// Marks lists the marks that a player can make.
func (v Variant) Marks() []Mark {
	return []Mark{Out, In, FirstPlace, FirstPlace + 1, FirstPlace + 2, FirstPlace + 3}[:2+v.Length()]
}

// FindMark reverses Mark.String. It returns Unmarked for anything else.
func (v Variant) FindMark(name string) Mark {
	for _, mark := range v.Marks() {
		if mark.String() == name {
			return mark
		}
	}
	return Unmarked
}

// Memo is the player's notes, by digit. They need not be true.
type Memo [10]Mark

// Memo returns the notes made in this game.
func (g Game) Memo() Memo { return g.memo }

// Note marks a digit, or clears the mark if it is there already.
func (g Game) Note(digit int, mark Mark) (Game, error) {
	if digit < g.variant.Lowest() || digit > 9 || mark == Unmarked || mark.Place() > g.variant.Length() {
		return g, ErrMark
	}
	if g.memo[digit] == mark {
		mark = Unmarked
	}
	g.memo[digit] = mark
	return g, nil
}
