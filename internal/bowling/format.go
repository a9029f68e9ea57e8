package bowling

import (
	"slices"
	"strings"

	"strike/internal/calendar"
	"strike/internal/wire"
)

// sheetVersion is the version of the format behind sheet links. docs/formats.md
// lists it. A format that holds a sheet has to be at version 2 or later.
const sheetVersion = 3

// Link spells the sheet for a URL: since version 2 its date, which may be none; then the sheet without its undo
// history; since version 3, its restated scores.
func (s Sheet) Link(date calendar.Date) string {
	s.amendments = nil
	w := wire.NewWriter(sheetVersion)
	date.Pack(w)
	s.Pack(w)
	s.PackRestated(w)
	return wire.ToLink(w.Bytes())
}

// OpenLink reverses Sheet.Link.
func OpenLink(link string) (_ Sheet, date calendar.Date, _ error) {
	data, err := wire.FromLink(link)
	if err != nil {
		return Sheet{}, 0, err
	}
	r := wire.NewReader(data, sheetVersion)
	if r.Version() > 1 {
		date = calendar.Unpack(r)
	}
	sheet := UnpackSheet(r)
	if r.Version() > 2 {
		sheet = sheet.UnpackRestated(r)
	}
	return sheet, date, r.Close()
}

// Pack writes the sheet as a part of a larger format: the Scoring (2); counts of the handicap basis, its percent, the
// earlier games known only by their sum, and† those listed after them; bowlers less one (3). For each bowler: a profile;
// counts of the summed pins and† of the summed games that they bowled; for† each listed game, bowled (1) and if so its
// score (9); the Game. Then a count, and the amendments. † marks what came with version 2.
func (s Sheet) Pack(w *wire.Writer) {
	w.Bits(int(s.scoring), 2)
	w.Count(s.handicap.Basis)
	w.Count(s.handicap.Percent)
	w.Count(s.summedGames)
	w.Count(s.listedGames)
	w.Bits(len(s.bowlers)-1, 3)
	for i := range s.bowlers {
		bowler := &s.bowlers[i]
		packProfile(w, bowler.Profile, bowler.Presence)
		w.Count(bowler.earlier.summedPins)
		w.Count(bowler.earlier.summedGames)
		for _, result := range bowler.earlier.listed[:s.listedGames] {
			result.pack(w)
		}
		bowler.Game.Pack(w)
	}
	w.Count(len(s.amendments))
	for _, a := range s.amendments {
		a.pack(w)
	}
}

// UnpackSheet reverses Sheet.Pack. It fails the reader on anything that the rules refuse.
func UnpackSheet(r *wire.Reader) Sheet {
	s := NewSheet(UnpackScoring(r), Handicap{r.Count(PerfectScore), r.Count(100)})
	if s.summedGames = r.Count(maxSeriesGames); r.Version() > 1 {
		s.listedGames = r.Count(maxListed)
	}
	s.bowlers = make([]Bowler, r.Bits(3)+1)
	for i := range s.bowlers {
		bowler := &s.bowlers[i]
		bowler.Profile, bowler.Presence = unpackProfile(r)
		bowler.earlier = s.unpackEarlier(r)
		bowler.Game = UnpackGame(r, s.scoring)
	}
	for range r.Count(maxAmendments) {
		s.amendments = append(s.amendments, s.unpackAmendment(r))
	}
	r.Require(s.isSound())
	return s
}

// PackRestated writes what Pack leaves out: for each bowler, whether this game's score is restated (1), and if so that score (9).
func (s Sheet) PackRestated(w *wire.Writer) {
	for i := range s.bowlers {
		s.bowlers[i].restated.pack(w)
	}
}

// UnpackRestated reverses PackRestated.
func (s Sheet) UnpackRestated(r *wire.Reader) Sheet {
	for i := range s.bowlers {
		if result := unpackResult(r); result.Bowled {
			var err error
			s, err = s.Restate(i, s.GameNumber(), int(result.Pins))
			r.Require(err == nil)
		}
	}
	return s
}

// isSound reports whether the sheet can be played, now and after each undo.
func (s Sheet) isSound() bool {
	if !s.hasSoundBowlers() {
		return false
	}
	for _, a := range slices.Backward(s.amendments) {
		if !s.has(a.box.Bowler) || a.kind == bowlerMoved && a.box.Bowler == 0 {
			return false
		}
		if a.kind == frameChanged {
			continue
		}
		if s = s.revert(a); !s.hasSoundBowlers() {
			return false
		}
	}
	return true
}

func (s Sheet) hasSoundBowlers() bool {
	for i := range s.bowlers {
		// Not Name.Same: version 1 allowed names that differ only in width.
		same := func(b Bowler) bool { return strings.EqualFold(string(b.Name), string(s.bowlers[i].Name)) }
		if slices.ContainsFunc(s.bowlers[:i], same) {
			return false
		}
	}
	return s.hasPlayers()
}

// packProfile writes: the name; has an average (1); a count of the average; and since version 2 the flat handicap's sign
// (1), a count of its size, and the Presence (2). In version 1 every name had three characters.
func packProfile(w *wire.Writer, profile Profile, presence Presence) {
	profile.Name.Pack(w)
	w.Bool(profile.Average.Known)
	w.Count(profile.Average.Pins)
	w.Bool(profile.Flat < 0)
	w.Count(max(profile.Flat, -profile.Flat))
	w.Bits(int(presence), 2)
}

func unpackProfile(r *wire.Reader) (Profile, Presence) {
	profile := Profile{Name: UnpackName(r), Average: Average{Known: r.Bool(), Pins: r.Count(PerfectScore)}}
	if r.Version() == 1 {
		return profile, Bowling
	}
	negative := r.Bool()
	if profile.Flat = r.Count(MaxFlat); negative {
		profile.Flat = -profile.Flat
	}
	return profile, Presence(r.Bits(2))
}

func (s Sheet) unpackEarlier(r *wire.Reader) earlierGames {
	earlier := earlierGames{summedPins: r.Count(PerfectScore * s.summedGames), summedGames: s.summedGames}
	if r.Version() > 1 {
		earlier.summedGames = r.Count(s.summedGames)
	}
	for i := range s.listedGames {
		earlier.listed[i] = unpackResult(r)
	}
	return earlier
}

func (r Result) pack(w *wire.Writer) {
	if w.Bool(r.Bowled); r.Bowled {
		w.Bits(int(r.Pins), 9)
	}
}

func unpackResult(r *wire.Reader) (result Result) {
	if result.Bowled = r.Bool(); result.Bowled {
		result.Pins = int16(r.Bits(9))
		r.Require(result.Pins <= PerfectScore)
	}
	return result
}

// pack writes: since version 2 the kind (2); counts of the bowler, the frame and the balls on the sheet after the
// change; and the frame or profile as it was, if one changed.
func (a amendment) pack(w *wire.Writer) {
	w.Bits(int(a.kind), 2)
	w.Count(a.box.Bowler)
	w.Count(a.box.Frame)
	w.Count(a.balls)
	switch a.kind {
	case frameChanged:
		a.frame.pack(w)
	case bowlerChanged:
		packProfile(w, a.profile, a.presence)
	default:
	}
}

func (s Sheet) unpackAmendment(r *wire.Reader) (a amendment) {
	const maxBalls = MaxBowlers * (2*FrameCount + 1)
	if r.Version() > 1 {
		a.kind = amendmentKind(r.Bits(2))
	}
	a.box, a.balls = Box{Bowler: r.Count(MaxBowlers - 1), Frame: r.Count(FrameCount - 1)}, r.Count(maxBalls)
	switch a.kind {
	case frameChanged:
		a.frame = NewGame(s.scoring).frames[a.box.Frame].unpack(r)
	case bowlerChanged:
		a.profile, a.presence = unpackProfile(r)
	default:
	}
	return a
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
	name, err := ParseFullName(r.Text(maxNameBytes))
	r.Require(err == nil)
	return name
}
