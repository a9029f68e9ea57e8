package room

import (
	"strike/internal/scorebook"
	"strike/internal/wire"
)

// pack writes: the scorers' seat; the moves; the encoded card as text; the time it closes; a count, and the earlier
// cards as texts. In place of the time, version 1 had a count for its lane, and unless that was 0 its night's key, the
// time and its lane's address.
func (s LiveSheet) pack(w *wire.Writer) {
	w.Key(s.Scorer)
	s.Moves.pack(w)
	w.Text(string(s.Card.Encode()))
	w.Time(s.Closes)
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
		s.Closes = from.Time()
	} else if lane := from.Count(wire.MaxCount); lane > 0 {
		from.Key() // its night's
		s.Closes = from.Time()
		from.Text(MaxCardSize) // its lane's address
	}
	for range from.Count(maxEarlier) {
		s.earlier = append(s.earlier, from.Text(MaxCardSize))
	}
	return s
}
