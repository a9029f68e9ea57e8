package scorebook

import (
	"cmp"
	"math/bits"
	"slices"

	"strike/internal/bowling"
	"strike/internal/calendar"
	"strike/internal/wire"
)

const (
	// bookVersion is that of the stored format, which docs/formats.md lists.
	bookVersion = 4
	// MaxPacked is the most games that DecodeBook takes. No cookie holds so many.
	MaxPacked = 1000
	// MaxID is the highest ID that can be stored.
	MaxID      = 1 << 30
	maxDateGap = 1 << 16
	// unusual stands in place of the scoring of an entry that needs more fields.
	// Other entries take no more room than they did in version 1.
	unusual = 3
)

// bookFormat is what the entries of a packed book refer to.
type bookFormat struct {
	// cards is the latest to have filed a game. Entries of earlier ones lose their origin.
	cards []CardID
	names []bowling.Name
	texts []string
}

func formatOf(entries []Entry) bookFormat {
	var f bookFormat
	filed := slices.DeleteFunc(slices.Clone(entries), func(e Entry) bool { return e.Origin.Bowler == "" })
	slices.SortFunc(filed, func(x, y Entry) int { return cmp.Compare(y.ID, x.ID) })
	for _, entry := range filed {
		if len(f.cards) < maxCards && !slices.Contains(f.cards, entry.Origin.Card) {
			f.cards = append(f.cards, entry.Origin.Card)
		}
	}
	if f.cards == nil {
		f.cards = []CardID{0}
	}
	for _, entry := range entries {
		if f.names = including(f.names, entry.Bowler); f.cardOf(entry) >= 0 {
			f.names = including(f.names, entry.Origin.Bowler)
		}
		for _, text := range entry.Details {
			f.texts = including(f.texts, text)
		}
	}
	return f
}

// cardOf is the index of the card that filed an entry, or -1.
func (f bookFormat) cardOf(entry Entry) int { return slices.IndexFunc(f.cards, entry.Origin.isCard) }

func including[T ~string](list []T, text T) []T {
	if text == "" || slices.Contains(list, text) {
		return list
	}
	return append(list, text)
}

// Encode packs the book for a cookie. Each name and detail is written once, and each date as the days since the one
// before.
//
//   - The ID of the card that filed last (30); since version 4 a count, and the IDs of those before it.
//   - A count, and the names; since version 3 a count, and the texts of details.
//   - A count, and the entries, oldest first.
//   - Since version 3: a count for the last game ID; in version 3 alone, counts for the IDs after and through which the
//     last import runs; whether a deleted entry follows (1).
//   - Since version 4: a count for the last import's number; a count, and the imports; for each entry with a number or a
//     past, counts for its place from 1 and its number, and its past as text; a count of 0.
func (b Book) Encode() []byte {
	f := formatOf(append(b.Entries(), b.history.Deleted))
	w := wire.NewWriter(bookVersion)
	w.Bits(int(f.cards[0]), cardIDBits)
	packCardIDs(w, f.cards[1:])
	w.Count(len(f.names))
	for _, name := range f.names {
		name.Pack(w)
	}
	w.Count(len(f.texts))
	for _, text := range f.texts {
		w.Text(text)
	}
	w.Count(len(b.entries))
	var before Entry
	for _, entry := range b.entries {
		f.pack(w, entry, before)
		before = entry
	}
	w.Count(int(b.history.LastID))
	if w.Bool(b.history.Deleted.ID != 0); b.history.Deleted.ID != 0 {
		f.pack(w, b.history.Deleted, Entry{})
	}
	w.Count(b.history.LastImport)
	w.Count(len(b.history.Imports))
	for _, made := range b.history.Imports {
		made.pack(w)
	}
	// Few games have a number or a past, so each is listed by its place.
	for i, entry := range append(b.Entries(), b.history.Deleted) {
		if entry.Number != 0 || entry.Past != "" {
			w.Count(i + 1)
			w.Count(entry.Number)
			w.Text(string(entry.Past))
		}
	}
	w.Count(0)
	return w.Bytes()
}

// pack writes an entry: a count of days since the one before; the index of its name, in as few bits as the last index
// needs; whether a card filed it (1), and if so that card's index, likewise; scoring (2); its balls. Its ID follows
// that of the one before. Since version 3 the scoring may be unusual, and then come: whether its ID follows (1), or else
// a count; edited (1), and if so the index of its name on the card; for each of five details a count, which is 0 or a
// text's place; scoring (2); has balls (1); its balls or its score (9).
func (f bookFormat) pack(w *wire.Writer, entry, before Entry) {
	card := f.cardOf(entry)
	edited, inTurn := card >= 0 && entry.Origin.Edited, entry.ID == before.ID+1
	w.Count(int(entry.Date - before.Date))
	w.Bits(slices.Index(f.names, entry.Bowler), f.nameBits())
	if w.Bool(card >= 0); card >= 0 {
		w.Bits(card, indexBits(len(f.cards)))
	}
	if inTurn && !edited && entry.HasBalls() && entry.Details == (Details{}) {
		w.Bits(int(entry.scoring), 2)
		entry.Game().Pack(w)
		return
	}
	w.Bits(unusual, 2)
	if w.Bool(inTurn); !inTurn {
		w.Count(int(entry.ID))
	}
	if w.Bool(edited); edited {
		w.Bits(slices.Index(f.names, entry.Origin.Bowler), f.nameBits())
	}
	for _, text := range entry.Details {
		w.Count(slices.Index(f.texts, text) + 1)
	}
	w.Bits(int(entry.scoring), 2)
	if w.Bool(entry.HasBalls()); entry.HasBalls() {
		entry.Game().Pack(w)
	} else {
		w.Bits(entry.Score(), 9)
	}
}

// DecodeBook reverses Book.Encode.
func DecodeBook(data []byte) (Book, error) {
	r := wire.NewReader(data, bookVersion)
	f := bookFormat{cards: []CardID{CardID(r.Bits(cardIDBits))}}
	if r.Version() >= 4 {
		f.cards = append(f.cards, unpackCardIDs(r)...)
	}
	for range r.Count(MaxPacked) {
		f.names = append(f.names, bowling.UnpackName(r))
	}
	if r.Version() >= 3 {
		for range r.Count(len(data)) {
			f.texts = append(f.texts, r.Text(len(data)))
		}
	}
	entries := make([]Entry, r.Count(MaxPacked))
	var before Entry
	for i := range entries {
		entries[i] = f.unpack(r, before)
		before = entries[i]
	}
	history := History{LastID: before.ID}
	if r.Version() >= 3 {
		history.LastID = unpackID(r)
		if r.Version() == 3 {
			// It knew only the games that the last import added.
			if added := (Span{unpackID(r), unpackID(r)}); added.Len() > 0 {
				history.Imports, history.LastImport = []Import{{Number: 1, Added: added}}, 1
			}
		}
		if r.Bool() {
			history.Deleted = f.unpack(r, Entry{})
		}
	}
	if r.Version() >= 4 {
		history.LastImport = r.Count(MaxID)
		for range r.Count(MaxImports) {
			history.Imports = append(history.Imports, unpackImport(r))
		}
		for place := r.Count(len(entries) + 1); place > 0; place = r.Count(len(entries) + 1) {
			entry := &history.Deleted
			if place <= len(entries) {
				entry = &entries[place-1]
			}
			entry.Number, entry.Past = r.Count(MaxNumber), Past(r.Text(len(data)))
		}
	}
	return Book{entries, history}, r.Close()
}

// pack writes: a count for the number; the date; the file's name; counts for the ID after which its games start, the
// games added and the games changed.
func (i Import) pack(w *wire.Writer) {
	w.Count(i.Number)
	i.Date.Pack(w)
	w.Text(i.File)
	for _, count := range []int{int(i.Added.After), i.Added.Len(), i.Changed} {
		w.Count(count)
	}
}

func unpackImport(r *wire.Reader) Import {
	made := Import{Number: r.Count(MaxID), Date: calendar.Unpack(r), File: r.Text(4 * maxFileName)}
	made.Added.After = unpackID(r)
	made.Added.Through, made.Changed = made.Added.After+GameID(r.Count(MaxID)), r.Count(MaxID)
	return made
}

func (f bookFormat) unpack(r *wire.Reader, before Entry) Entry {
	entry := Entry{ID: before.ID + 1, Date: before.Date + calendar.Date(r.Count(maxDateGap)), Bowler: f.unpackName(r)}
	r.Require(entry.Date.Valid())
	if r.Bool() {
		entry.Origin = Origin{Card: f.unpackCard(r), Bowler: entry.Bowler}
	}
	if scoring := r.Bits(2); scoring != unusual {
		entry.Result = unpackBalls(r, bowling.Scoring(scoring))
		return entry
	}
	if !r.Bool() {
		entry.ID = unpackID(r)
	}
	if r.Require(entry.ID > 0 && entry.ID <= MaxID); r.Bool() {
		entry.Origin = Origin{entry.Origin.Card, f.unpackName(r), true}
	}
	for detail := range entry.Details {
		if text := r.Count(len(f.texts)); text > 0 {
			entry.Details[detail] = f.texts[text-1]
		}
	}
	scoring := bowling.UnpackScoring(r)
	if r.Bool() {
		entry.Result = unpackBalls(r, scoring)
		return entry
	}
	var err error
	entry.Result, err = Total(r.Bits(9), scoring)
	r.Require(err == nil)
	return entry
}

func unpackBalls(r *wire.Reader, scoring bowling.Scoring) Result {
	game := bowling.UnpackGame(r, scoring)
	if !r.Require(game.Finished()) {
		return Result{}
	}
	return ResultOf(game)
}

func unpackID(r *wire.Reader) GameID { return GameID(r.Count(MaxID)) }

func (f bookFormat) unpackName(r *wire.Reader) bowling.Name {
	if i := r.Bits(f.nameBits()); r.Require(i < len(f.names)) {
		return f.names[i]
	}
	return ""
}

func (f bookFormat) unpackCard(r *wire.Reader) CardID {
	if i := r.Bits(indexBits(len(f.cards))); r.Require(i < len(f.cards)) {
		return f.cards[i]
	}
	return 0
}

func (f bookFormat) nameBits() int { return indexBits(len(f.names)) }

func indexBits(length int) int { return bits.Len(uint(max(0, length-1))) }
