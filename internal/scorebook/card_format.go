package scorebook

import (
	"strike/internal/bowling"
	"strike/internal/calendar"
	"strike/internal/wire"
)

const (
	// cardVersion is that of the stored format, which docs/formats.md lists.
	cardVersion = 2
	cardIDBits  = 30
)

// Encode packs the card for a cookie: its ID (30), the date of its first finished game or 0, and its sheet; since
// version 2, whether a restart can be undone (1), and if so the same for the card before it.
func (c Card) Encode() []byte {
	w := wire.NewWriter(cardVersion)
	c.pack(w)
	if w.Bool(c.previous != nil); c.previous != nil {
		c.previous.pack(w)
	}
	return w.Bytes()
}

func (c Card) pack(w *wire.Writer) {
	w.Bits(int(c.ID), cardIDBits)
	c.Date.Pack(w)
	c.Sheet.Pack(w)
}

// DecodeCard reverses Card.Encode.
func DecodeCard(data []byte) (Card, error) {
	r := wire.NewReader(data, cardVersion)
	card := unpackCard(r)
	if r.Version() > 1 && r.Bool() {
		card.previous = new(unpackCard(r))
	}
	return card, r.Close()
}

func unpackCard(r *wire.Reader) Card {
	return Card{ID: CardID(r.Bits(cardIDBits)), Date: calendar.Unpack(r), Sheet: bowling.UnpackSheet(r)}
}
