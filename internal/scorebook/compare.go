package scorebook

import (
	"cmp"
	"maps"
	"slices"
	"strconv"
	"strings"
)

// Group is the games that share a ball, a centre, a league, or a place in their night.
type Group struct {
	// Value is empty for those without the detail.
	Value                  string
	Games, Pins, WithBalls int
	Strikes, Spares        Rate
}

// Average has its fraction dropped.
func (g Group) Average() int { return g.Pins / max(1, g.Games) }

// groups is by their values in lower case.
type groups map[string]Group

func (g groups) add(value string, game Group) {
	key := strings.ToLower(value)
	sum := g[key]
	g[key] = Group{value, sum.Games + 1, sum.Pins + game.Pins, sum.WithBalls + game.WithBalls, sum.Strikes.plus(game.Strikes), sum.Spares.plus(game.Spares)}
}

func (r Rate) plus(other Rate) Rate { return Rate{r.Made + other.Made, r.Chances + other.Chances} }

func (r Rate) minus(other Rate) Rate { return Rate{r.Made - other.Made, r.Chances - other.Chances} }

// comparisons collects the groups while a book is counted.
type comparisons struct {
	details [DetailCount]groups
	numbers groups
}

// Compared lists the details that games are compared by.
func Compared() []Detail { return []Detail{Ball, Centre, League} }

func newComparisons() comparisons {
	return comparisons{[DetailCount]groups{League: {}, Centre: {}, Ball: {}}, groups{}}
}

// add counts a game under each value that it has, since merged sources may have given it two.
func (c comparisons) add(entry Entry, number int, game Group) {
	c.numbers.add(strconv.Itoa(number), game)
	for _, detail := range Compared() {
		for value := range strings.SplitSeq(entry.Details[detail], detailJoint) {
			c.details[detail].add(value, game)
		}
	}
}

// sorted has the most games first, and the games of a night in their order.
func (c comparisons) sorted() (details [DetailCount][]Group, numbers []Group) {
	for _, detail := range Compared() {
		details[detail] = slices.SortedFunc(maps.Values(c.details[detail]), func(a, b Group) int { return cmp.Or(b.Games-a.Games, cmp.Compare(a.Value, b.Value)) })
	}
	return details, slices.SortedFunc(maps.Values(c.numbers), func(a, b Group) int { return cmp.Or(len(a.Value)-len(b.Value), cmp.Compare(a.Value, b.Value)) })
}
