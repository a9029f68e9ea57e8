package record

import "slices"

// Merge adds the results that the record lacks. Doing so twice adds nothing, and nor does merging back.
func (r Record) Merge(other Record) Record {
	r.parts, r.puzzles = slices.Clone(r.parts), slices.Clone(r.puzzles)
	for _, p := range other.parts {
		switch i := slices.IndexFunc(r.parts, func(own part) bool { return own.source == p.source }); {
		case i < 0:
			// Later games start a part of their own, so that streaks run in the order of play.
			r.parts, r.open = append(r.parts, p), false
		case p.played() > r.parts[i].played():
			r.parts[i] = p
		}
	}
	for _, p := range other.puzzles {
		if i, found := r.find(p.date); !found {
			r.puzzles = slices.Insert(r.puzzles, i, p)
		} else if p.cameBefore(r.puzzles[i]) {
			r.puzzles[i] = p
		}
	}
	return r.withinSize()
}

// cameBefore takes the worse of two results for the first, since the second was played knowing the secret.
func (p puzzle) cameBefore(other puzzle) bool {
	if p.late != other.late {
		return other.late
	}
	return other.wonIn != 0 && (p.wonIn == 0 || p.wonIn > other.wonIn)
}

// Copy is the record for another place to go on from. Its new games there are that place's own.
func (r Record) Copy() Record {
	r.open = false
	return r
}

// withinSize keeps the record small enough for a cookie, by adding its oldest parts and puzzles
// to the first part's sums. They still count, but would count again if they were merged in again.
func (r Record) withinSize() Record {
	const mostParts = 12
	for len(r.Encode()) > maxSize {
		if r.parts = slices.Clone(r.parts); len(r.parts) == 0 {
			r.parts = []part{{source: Source(r.puzzles[0].date)}}
		}
		if len(r.parts) > mostParts || len(r.puzzles) == 0 {
			r.parts[1] = r.parts[0].followedBy(r.parts[1])
			r.parts, r.open = r.parts[1:], r.open && len(r.parts) > 2
		} else {
			r.parts[0], r.puzzles = r.parts[0].withPuzzle(r.puzzles[0]), r.puzzles[1:]
		}
	}
	return r
}
