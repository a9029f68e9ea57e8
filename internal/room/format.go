package room

import (
	"strike/internal/bowling"
	"strike/internal/duel"
	"strike/internal/race"
	"strike/internal/wire"
)

const (
	// version is that of the stored format, which docs/formats.md lists.
	version = 2
	// MaxCardSize bounds a sheet with all that can be undone, in bytes.
	MaxCardSize = 4000
)

// Encode packs the room for the store: a count for its Kind; the time of its last move; then members and a duel or a
// race with its past, or else a live sheet. Version 1 had no past, and after the time whether it was a club's (1), and
// if so that ID (30 + 30). It shows the secrets.
func (r Room) Encode() []byte {
	w := wire.NewWriter(version)
	w.Count(int(r.Kind))
	w.Time(r.Moved)
	switch r.Kind {
	case Duel:
		r.packMembers(w)
		r.Duel.Pack(w)
	case Race:
		r.packMembers(w)
		r.Race.Pack(w)
		r.Race.PackPast(w)
	case Sheet:
		r.Sheet.pack(w)
	}
	return w.Bytes()
}

// Decode reverses Room.Encode.
func Decode(data []byte) (Room, error) {
	from := wire.NewReader(data, version)
	r := Room{Kind: Kind(from.Count(int(Sheet))), Moved: from.Time()}
	if from.Version() == 1 && from.Bool() {
		from.Bits(30) // the two halves of a club's ID
		from.Bits(30)
	}
	switch r.Kind {
	case Duel:
		r.unpackMembers(from, 2)
		r.Duel = duel.Unpack(from)
	case Race:
		r.unpackMembers(from, race.MaxRunners+1)
		if r.Race = race.Unpack(from); from.Version() > 1 {
			r.Race = r.Race.UnpackPast(from)
		}
	case Sheet:
		r.Sheet = unpackSheet(from)
	}
	return r, from.Close()
}

// packMembers writes: counts for the host's ID and the last ID; closed (1); a count, and the members; a count, and the
// members removed, in a duel each with a count for its rival's ID and their duel. Version 1 had only the seats removed.
func (r Room) packMembers(w *wire.Writer) {
	w.Count(r.Host)
	w.Count(r.lastID)
	w.Bool(r.Closed)
	w.Count(len(r.Members))
	for _, member := range r.Members {
		member.pack(w)
	}
	w.Count(len(r.removed))
	for _, gone := range r.removed {
		if gone.pack(w); r.Kind == Duel {
			w.Count(gone.rival)
			gone.duel.Pack(w)
		}
	}
}

func (r *Room) unpackMembers(from *wire.Reader, most int) {
	r.Host, r.lastID, r.Closed = from.Count(wire.MaxCount), from.Count(wire.MaxCount), from.Bool()
	r.Members = make([]Member, from.Count(most))
	from.Require(len(r.Members) > 0)
	for i := range r.Members {
		r.Members[i] = unpackMember(from)
	}
	for range from.Count(maxRemoved) {
		var gone removal
		if from.Version() == 1 {
			gone.Seat = from.Key()
		} else if gone.Member = unpackMember(from); r.Kind == Duel {
			gone.rival, gone.duel = from.Count(wire.MaxCount), duel.Unpack(from)
		}
		r.removed = append(r.removed, gone)
	}
}

// pack writes a count for the ID, the seat, the name, the time last seen and the moves.
func (m Member) pack(w *wire.Writer) {
	w.Count(m.ID)
	w.Key(m.Seat)
	w.Text(string(m.Name))
	w.Time(m.Seen)
	m.Moves.pack(w)
}

func unpackMember(from *wire.Reader) Member {
	const longestName = 120
	return Member{from.Count(wire.MaxCount), from.Key(), bowling.Name(from.Text(longestName)), from.Time(), unpackMoves(from)}
}

// pack writes a count of all moves; then a count, and the hashes (30) of the latest.
func (m Moves) pack(w *wire.Writer) {
	w.Count(m.Count)
	w.Count(len(m.latest))
	for _, move := range m.latest {
		w.Bits(int(move), moveHashBits)
	}
}

func unpackMoves(from *wire.Reader) Moves {
	m := Moves{Count: from.Count(wire.MaxCount)}
	m.latest = make([]MoveHash, from.Count(sheetMoves))
	for i := range m.latest {
		m.latest[i] = MoveHash(from.Bits(moveHashBits))
	}
	return m
}
