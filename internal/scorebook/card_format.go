package scorebook

import (
	"strike/internal/bowling"
	"strike/internal/calendar"
	"strike/internal/wire"
)

const (
	// cardVersion is that of the stored format, which docs/formats.md lists.
	cardVersion = 4
	cardIDBits  = 30
)

// Encode packs the card for a cookie: its ID (30), the date of its first finished game or 0, and its sheet, and since
// version 3 its restated scores, a count and the IDs of earlier cards; since version 2, whether a restart can be undone
// (1), and if so the same for the card before it; since version 3 a count of renamings, and both names of each;
// since version 4 the ball, centre and league, and the name of the ball's owner.
func (c Card) Encode() []byte {
	w := wire.NewWriter(cardVersion)
	c.pack(w)
	if w.Bool(c.previous != nil); c.previous != nil {
		c.previous.pack(w)
	}
	w.Count(len(c.renamings))
	for _, change := range c.renamings {
		change.from.Pack(w)
		change.to.Pack(w)
	}
	for _, detail := range Compared() {
		w.Text(c.Details[detail])
	}
	w.Text(string(c.BallOwner))
	return w.Bytes()
}

func (c Card) pack(w *wire.Writer) {
	w.Bits(int(c.ID), cardIDBits)
	c.Date.Pack(w)
	c.Sheet.Pack(w)
	c.Sheet.PackRestated(w)
	packCardIDs(w, c.earlier)
}

func packCardIDs(w *wire.Writer, ids []CardID) {
	w.Count(len(ids))
	for _, id := range ids {
		w.Bits(int(id), cardIDBits)
	}
}

func unpackCardIDs(r *wire.Reader) (ids []CardID) {
	for range r.Count(maxCards - 1) {
		ids = append(ids, CardID(r.Bits(cardIDBits)))
	}
	return ids
}

// DecodeCard reverses Card.Encode.
func DecodeCard(data []byte) (Card, error) {
	const longest = 256
	r := wire.NewReader(data, cardVersion)
	card := unpackCard(r)
	if r.Version() > 1 && r.Bool() {
		card.previous = new(unpackCard(r))
	}
	if r.Version() > 2 {
		for range r.Count(maxRenamings) {
			card.renamings = append(card.renamings, renaming{bowling.UnpackName(r), bowling.UnpackName(r)})
		}
	}
	if r.Version() > 3 {
		for _, detail := range Compared() {
			card.Details[detail], _ = detail.Parse(r.Text(longest))
		}
		card.BallOwner = bowling.Name(r.Text(longest))
	}
	return card, r.Close()
}

func unpackCard(r *wire.Reader) Card {
	card := Card{ID: CardID(r.Bits(cardIDBits)), Date: calendar.Unpack(r), Sheet: bowling.UnpackSheet(r)}
	if r.Version() > 2 {
		card.Sheet = card.Sheet.UnpackRestated(r)
		card.earlier = unpackCardIDs(r)
	}
	return card
}

// Text spells the card for the browser to keep.
func (c Card) Text() string { return wire.ToLink(c.Encode()) }

// ParseCard reverses Card.Text.
func ParseCard(text string) (Card, error) {
	data, err := wire.FromLink(text)
	if err != nil {
		return Card{}, err
	}
	return DecodeCard(data)
}
