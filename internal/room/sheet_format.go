package room

import (
	"strike/internal/bowling"
	"strike/internal/scorebook"
	"strike/internal/wire"
)

// pack writes: the scorers' seat; the moves; the encoded card as text; the time it closes; the LaneInfo; a count, and the
// earlier cards as texts. In place of the time and the LaneInfo, version 1 had a count for its lane, and unless that was 0
// its night's key, the time and its lane's address.
func (s LiveSheet) pack(w *wire.Writer) {
	w.Key(s.Scorer)
	s.Moves.pack(w)
	w.Text(string(s.Card.Encode()))
	w.Time(s.Closes)
	s.LaneInfo.pack(w)
	w.Count(len(s.earlier))
	for _, packed := range s.earlier {
		w.Text(packed)
	}
}

func unpackSheet(from *wire.Reader) LiveSheet {
	s := LiveSheet{Scorer: from.Key(), Moves: unpackMoves(from)}
	card, err := scorebook.DecodeCard([]byte(from.Text(MaxCardSize)))
	from.Require(err == nil)
	s.Card = card
	if from.Version() > 1 {
		s.Closes, s.LaneInfo = from.Time(), unpackLaneInfo(from)
	} else if s.LaneInfo.Lane = from.Count(wire.MaxCount); s.LaneInfo.Lane > 0 {
		from.Key() // its night's
		s.Closes = from.Time()
		from.Text(MaxCardSize) // its lane's address
	}
	for range from.Count(maxEarlier) {
		s.earlier = append(s.earlier, from.Text(MaxCardSize))
	}
	return s
}

// pack writes counts for the lane and the games, and each list of names after a count.
func (t LaneInfo) pack(w *wire.Writer) {
	w.Count(t.Lane)
	w.Count(t.Games)
	for _, names := range [][]bowling.Name{t.Uncounted, t.LeftOut} {
		w.Count(len(names))
		for _, name := range names {
			name.Pack(w)
		}
	}
}

func unpackLaneInfo(from *wire.Reader) LaneInfo {
	const mostNames = 1000
	t := LaneInfo{Lane: from.Count(wire.MaxCount), Games: from.Count(wire.MaxCount)}
	for _, names := range []*[]bowling.Name{&t.Uncounted, &t.LeftOut} {
		for range from.Count(mostNames) {
			*names = append(*names, bowling.UnpackName(from))
		}
	}
	return t
}
