package scorebook

import (
	"strike/internal/bowling"
	"strike/internal/calendar"
	"strike/internal/wire"
)

const (
	// cardVersion is that of the stored format, which docs/formats.md lays out.
	cardVersion = 2
	cardIDBits  = 30
)

// Encode packs the card for a cookie.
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
