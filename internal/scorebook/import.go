package scorebook

import (
	"slices"

	"strike/internal/wire"
)

const (
	importVersion = 1
	maxImported   = 1 << 20
)

// Import is a file's games on their way into a book, which may change before they arrive.
type Import struct {
	// Total is the number of games in the file.
	Total int

	games Book
}

// PlanImport keeps of a file's games only what Merge needs, so the result is
// no larger than this book would be with them.
func (b Book) PlanImport(file []Entry) Import {
	missing := b.Missing(file)
	// Like games count one by one, so those that the book has already come along.
	var twins []Entry
	for _, entry := range b.entries {
		if entry.fromCard = false; slices.ContainsFunc(missing, entry.sameGame) {
			twins = append(twins, entry)
		}
	}
	return Import{Total: len(file), games: Book{}.Add(twins...).Add(missing...)}
}

// Merge adds the imported games that the book lacks. Doing so twice adds nothing.
func (b Book) Merge(imported Import) Book { return b.Add(b.Missing(imported.games.entries)...) }

// Encode packs the import for a cookie.
func (i Import) Encode() []byte {
	w := wire.NewWriter(importVersion)
	w.Count(i.Total)
	w.Text(string(i.games.Encode()))
	return w.Bytes()
}

// DecodeImport reverses Import.Encode.
func DecodeImport(data []byte) (Import, error) {
	r := wire.NewReader(data, importVersion)
	imported := Import{Total: r.Count(maxImported)}
	games := r.Text(len(data))
	err := r.Close()
	if err == nil {
		imported.games, err = DecodeBook([]byte(games))
	}
	return imported, err
}
