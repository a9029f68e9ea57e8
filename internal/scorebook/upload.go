package scorebook

import (
	"slices"

	"strike/internal/wire"
)

const uploadVersion = 1

// Upload is a file's games on their way into a book, which may change before they arrive.
type Upload struct {
	// Total is the number of games in the file.
	Total int

	games Book
}

// PlanUpload keeps of a file's games only what importing them needs, so the
// result is no larger than this book would be with them.
func (b Book) PlanUpload(file []Entry) Upload {
	missing := b.missing(file)
	outlines := map[outline]bool{}
	for _, entry := range missing {
		outlines[entry.outline()] = true
	}
	// Like games count one by one, so those that the book has already come along.
	var twins []Entry
	for _, entry := range b.entries {
		if entry.Origin = (Origin{}); outlines[entry.outline()] {
			twins = append(twins, entry)
		}
	}
	// Added in date order, the games need no room for their IDs.
	return Upload{Total: len(file), games: Book{}.Add(Book{}.Add(slices.Concat(twins, missing)...).entries...)}
}

// Entries lists the games to import.
func (u Upload) Entries() []Entry { return u.games.Entries() }

// Encode packs the upload for a cookie.
func (u Upload) Encode() []byte {
	w := wire.NewWriter(uploadVersion)
	w.Count(u.Total)
	w.Text(string(u.games.Encode()))
	return w.Bytes()
}

// DecodeUpload reverses Upload.Encode.
func DecodeUpload(data []byte) (Upload, error) {
	r := wire.NewReader(data, uploadVersion)
	upload := Upload{Total: r.Count(MaxGames)}
	games := r.Text(len(data))
	err := r.Close()
	if err == nil {
		upload.games, err = DecodeBook([]byte(games))
	}
	return upload, err
}
