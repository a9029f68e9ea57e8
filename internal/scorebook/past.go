package scorebook

import (
	"slices"

	"strike/internal/bowling"
	"strike/internal/calendar"
	"strike/internal/wire"
)

// Past is what has happened to a game since it was added, so that it can be taken
// back. It stays packed, and is empty for nearly every game.
type Past string

type past struct {
	// shared says that another phone or a card had the game too, so undoing its import leaves it.
	// scoredTwice says that two cards had it.
	shared, scoredTwice bool
	// firstScore is the score before a player changed it, or 0.
	firstScore int
	// revisions has the oldest first.
	revisions []revision
}

// revision is what one field was before an import or a card changed it.
type revision struct {
	// by is the import's number, or byCard.
	by     int
	field  field
	before string
}

const byCard = 0

// field is a part of a game. Each detail is one, from firstDetail on. Their order is part of the stored format.
type field int

const (
	dateField field = iota
	bowlerField
	resultField
	firstDetail
	fieldCount = firstDetail + field(DetailCount)
)

func (e Entry) get(f field) string {
	switch f {
	case dateField:
		return e.Date.String()
	case bowlerField:
		return string(e.Bowler)
	case resultField:
		return string([]byte{byte(e.scoring), byte(e.score >> 8), byte(e.score)}) + e.balls
	}
	return e.Details[f-firstDetail]
}

func (e *Entry) set(f field, value string) {
	switch {
	case f == dateField:
		e.Date, _ = calendar.Parse(value)
	case f == bowlerField:
		e.Bowler = bowling.Name(value)
	case f >= firstDetail:
		e.Details[f-firstDetail] = value
	case len(value) >= 3:
		e.Result = Result{value[3:], int16(value[1])<<8 | int16(value[2]), bowling.Scoring(value[0])}
	}
}

// revised returns a changed game, which remembers what it was.
func (e Entry) revised(by int, changed Entry) Entry {
	p := e.Past.open()
	for f := range fieldCount {
		earlier := slices.ContainsFunc(p.revisions, func(r revision) bool { return r.by == by && r.field == f })
		if e.get(f) != changed.get(f) && !earlier {
			p.revisions = append(p.revisions, revision{by, f, e.get(f)})
		}
	}
	changed.Past = p.pack()
	return changed
}

// without takes back the revisions of an import or a card. A field that has been revised
// since stays as it is, and will go back to what it was before both.
func (e Entry) without(by int) Entry {
	p := e.Past.open()
	for i, undone := range p.revisions {
		if undone.by != by {
			continue
		}
		if next := slices.IndexFunc(p.revisions[i+1:], func(r revision) bool { return r.field == undone.field }); next >= 0 {
			p.revisions[i+1+next].before = undone.before
		} else {
			e.set(undone.field, undone.before)
		}
	}
	e.Past = p.forget(func(r revision) bool { return r.by == by })
	return e
}

// withoutCard is the game before a card was merged with it, if one was.
func (e Entry) withoutCard() (_ Entry, had bool) {
	p := e.Past.open()
	if e.Origin.Edited || !slices.ContainsFunc(p.revisions, func(r revision) bool { return r.by == byCard }) {
		return e, false
	}
	p.shared = false
	e.Origin, e.Past = Origin{}, p.pack()
	return e.without(byCard), true
}

// shared notes that another source has the game too, and ties it to that one's card unless it has its own.
func (e Entry) shared(origin Origin) Entry {
	p := e.Past.open()
	if p.shared = true; e.Origin.Bowler == "" {
		e.Origin = origin
	} else if origin.Bowler != "" && origin.Card != e.Origin.Card {
		p.scoredTwice = true
	}
	e.Past = p.pack()
	return e
}

// pastAfterEdit keeps an undo from taking back what a player has changed since.
func (e Entry) pastAfterEdit(edited Entry) Past {
	p := e.Past.open()
	if edited.score != e.score && p.firstScore == 0 {
		p.firstScore = e.Score()
	}
	return p.forget(func(r revision) bool { return e.get(r.field) != edited.get(r.field) })
}

func (p past) forget(which func(revision) bool) Past {
	p.revisions = slices.DeleteFunc(p.revisions, which)
	return p.pack()
}

const pastVersion = 1

// pack writes: shared (1); scored twice (1); a count of the first score; a count of revisions,
// and for each a count of its import, its field (3) and the text that it held.
func (p past) pack() Past {
	if !p.shared && p.firstScore == 0 && len(p.revisions) == 0 {
		return ""
	}
	w := wire.NewWriter(pastVersion)
	w.Bool(p.shared)
	w.Bool(p.scoredTwice)
	w.Count(p.firstScore)
	w.Count(len(p.revisions))
	for _, r := range p.revisions {
		w.Count(r.by)
		w.Bits(int(r.field), 3)
		w.Text(r.before)
	}
	return Past(w.Bytes())
}

func (packed Past) open() (p past) {
	if packed == "" {
		return p
	}
	r := wire.NewReader([]byte(packed), pastVersion)
	p = past{shared: r.Bool(), scoredTwice: r.Bool(), firstScore: r.Count(bowling.PerfectScore)}
	for range r.Count(len(packed)) {
		p.revisions = append(p.revisions, revision{r.Count(MaxID), field(r.Bits(3)), r.Text(len(packed))})
	}
	if r.Close() != nil {
		return past{}
	}
	return p
}
