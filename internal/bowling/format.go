package bowling

import (
	"slices"
	"strings"

	"strike/internal/wire"
)

// sheetVersion is the version of the format behind sheet links. docs/formats.md lays it out.
const sheetVersion = 1

// Link spells the sheet for a URL, without its undo history.
func (s Sheet) Link() string {
	s.amendments = nil
	w := wire.NewWriter(sheetVersion)
	s.Pack(w)
	return wire.ToLink(w.Bytes())
}

// OpenLink reverses Sheet.Link.
func OpenLink(link string) (Sheet, error) {
	data, err := wire.FromLink(link)
	if err != nil {
		return Sheet{}, err
	}
	r := wire.NewReader(data, sheetVersion)
	sheet := UnpackSheet(r)
	return sheet, r.Close()
}

// Pack writes the sheet as a part of a larger format.
func (s Sheet) Pack(w *wire.Writer) {
	w.Bits(int(s.scoring), 2)
	w.Count(s.handicap.Basis)
	w.Count(s.handicap.Percent)
	w.Count(s.earlierGames)
	w.Bits(len(s.bowlers)-1, 3)
	for i := range s.bowlers {
		bowler := &s.bowlers[i]
		bowler.Name.Pack(w)
		w.Bool(bowler.Average.Known)
		w.Count(bowler.Average.Pins)
		w.Count(bowler.Earlier)
		bowler.Game.Pack(w)
	}
	w.Count(len(s.amendments))
	for _, a := range s.amendments {
		w.Count(a.box.Bowler)
		w.Count(a.box.Frame)
		w.Count(a.balls)
		a.before.pack(w)
	}
}

// UnpackSheet reverses Sheet.Pack. It fails the reader on anything that the rules refuse.
func UnpackSheet(r *wire.Reader) Sheet {
	const maxBalls = MaxBowlers * (2*FrameCount + 1)
	s := NewSheet(UnpackScoring(r), Handicap{r.Count(PerfectScore), r.Count(100)})
	s.earlierGames = r.Count(maxSeriesGames)
	count := r.Bits(3) + 1
	s.bowlers = make([]Bowler, 0, count)
	for range count {
		name := UnpackName(r)
		// Not Name.Same: stored sheets may hold names that differ only in width.
		r.Require(!slices.ContainsFunc(s.bowlers, func(b Bowler) bool { return strings.EqualFold(string(b.Name), string(name)) }))
		average := Average{Known: r.Bool(), Pins: r.Count(PerfectScore)}
		earlier := r.Count(PerfectScore * s.earlierGames)
		s.bowlers = append(s.bowlers, Bowler{name, average, UnpackGame(r, s.scoring), earlier})
	}
	for range r.Count(maxAmendments) {
		a := amendment{box: Box{Bowler: r.Count(count - 1), Frame: r.Count(FrameCount - 1)}, balls: r.Count(maxBalls)}
		a.before = s.Frame(a.box).firstBalls(0).unpack(r)
		s.amendments = append(s.amendments, a)
	}
	return s
}

// UnpackScoring reads a Scoring from two bits.
func UnpackScoring(r *wire.Reader) Scoring {
	if scoring := Scoring(r.Bits(2)); r.Require(scoring < ScoringCount) {
		return scoring
	}
	return Standard
}

// Pack writes the name as a part of a larger format.
func (n Name) Pack(w *wire.Writer) { w.Text(string(n)) }

// UnpackName reverses Name.Pack.
func UnpackName(r *wire.Reader) Name {
	name, err := ParseName(r.Text(maxNameBytes))
	r.Require(err == nil)
	return name
}
