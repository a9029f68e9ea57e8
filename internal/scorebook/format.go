package scorebook

import (
	"math/bits"
	"slices"

	"strike/internal/bowling"
	"strike/internal/calendar"
	"strike/internal/wire"
)

// The versions of the stored formats, which docs/formats.md lays out.
const (
	// Version 2 of the book differs only in allowing full names.
	bookVersion = 2
	cardVersion = 2
)

const (
	cardIDBits = 30
	// maxEntries bounds what decoding allocates. No cookie holds so many games.
	maxEntries = 1000
	maxDateGap = 1 << 16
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

// Encode packs the book for a cookie. Each name is written once, and each date
// as the days since the one before.
func (b Book) Encode() []byte {
	var names []bowling.Name
	for i := range b.entries {
		if !slices.Contains(names, b.entries[i].Bowler) {
			names = append(names, b.entries[i].Bowler)
		}
	}
	w := wire.NewWriter(bookVersion)
	w.Bits(int(b.card), cardIDBits)
	w.Count(len(names))
	for _, name := range names {
		name.Pack(w)
	}
	w.Count(len(b.entries))
	var date calendar.Date
	for _, entry := range b.entries {
		w.Count(int(entry.Date - date))
		date = entry.Date
		w.Bits(slices.Index(names, entry.Bowler), indexBits(names))
		w.Bool(entry.fromCard)
		w.Bits(int(entry.Game.Scoring()), 2)
		entry.Game.Pack(w)
	}
	return w.Bytes()
}

// DecodeBook reverses Book.Encode.
func DecodeBook(data []byte) (Book, error) {
	r := wire.NewReader(data, bookVersion)
	book := Book{card: CardID(r.Bits(cardIDBits))}
	names := make([]bowling.Name, r.Count(maxEntries))
	for i := range names {
		names[i] = bowling.UnpackName(r)
	}
	book.entries = make([]Entry, r.Count(maxEntries))
	var date calendar.Date
	for i := range book.entries {
		date += calendar.Date(r.Count(maxDateGap))
		name, fromCard := r.Bits(indexBits(names)), r.Bool()
		game := bowling.UnpackGame(r, bowling.UnpackScoring(r))
		if !r.Require(date.Valid() && name < len(names) && game.Finished()) {
			break
		}
		book.entries[i] = Entry{date, names[name], game, fromCard}
	}
	return book, r.Close()
}

func indexBits(names []bowling.Name) int { return bits.Len(uint(max(0, len(names)-1))) }
