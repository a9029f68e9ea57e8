package scorebook

import (
	"slices"

	"strike/internal/wire"
)

const uploadVersion = 2

// Needed keeps of an upload only the games that importing it needs, so that it is no larger than
// this book would be with them. The book may change before it arrives.
func (b Book) Needed(upload Upload) Upload {
	b, _ = b.correct(upload.Corrections, b.history.LastImport+1)
	changing := map[outline]bool{}
	for i, twin := range pair(b.entries, upload.Entries) {
		if entry := upload.Entries[i]; twin == unpaired || combine(b.entries[twin], entry) != b.entries[twin] {
			changing[entry.outline()] = true
		}
	}
	// Like games count one by one, so all of them come along.
	needed := slices.DeleteFunc(slices.Clone(upload.Entries), func(e Entry) bool { return !changing[e.outline()] })
	upload.Entries, upload.Known = needed, upload.Known+len(upload.Entries)-len(needed)
	return upload
}

// Encode packs the upload for a cookie: a count of the file's games; those to merge, as a scorebook; and since
// version 2 the file's name, then a count of corrections, and for each a count of its game's ID and, for each
// field, whether it changes (1), and if so its text as it was and as it is to be.
func (u Upload) Encode() []byte {
	w := wire.NewWriter(uploadVersion)
	w.Count(len(u.Entries) + u.Known)
	// Added in date order, the games need no room for their IDs.
	w.Text(string(Book{}.Add(Book{}.Add(u.Entries...).entries...).Encode()))
	w.Text(shortName(u.File))
	w.Count(len(u.Corrections))
	for _, c := range u.Corrections {
		w.Count(int(c.Was.ID))
		for f := range fieldCount {
			was, now := c.Was.get(f), c.Now.get(f)
			if w.Bool(was != now); was != now {
				w.Text(was)
				w.Text(now)
			}
		}
	}
	return w.Bytes()
}

// DecodeUpload reverses Upload.Encode. Its corrections have only the fields that change.
func DecodeUpload(data []byte) (upload Upload, _ error) {
	r := wire.NewReader(data, uploadVersion)
	total, games := r.Count(MaxGames), r.Text(len(data))
	if r.Version() > 1 {
		upload.File = r.Text(4 * maxFileName)
		for range r.Count(MaxPacked) {
			c := Correction{Was: Entry{ID: unpackID(r)}}
			for f := range fieldCount {
				if r.Bool() {
					c.Was.set(f, r.Text(len(data)))
					c.Now.set(f, r.Text(len(data)))
				}
			}
			upload.Corrections = append(upload.Corrections, c)
		}
	}
	if err := r.Close(); err != nil {
		return Upload{}, err
	}
	book, err := DecodeBook([]byte(games))
	upload.Entries, upload.Known = book.entries, max(0, total-book.Len())
	return upload, err
}

func shortName(file string) string {
	name := []rune(file)
	return string(name[:min(len(name), maxFileName)])
}
