package cookies

import (
	"slices"

	"strike/internal/paths"
	"strike/internal/room"
	"strike/internal/secret"
	"strike/internal/session"
	"strike/internal/wire"
)

const (
	savedSheetsVersion = 1
	// maxSavedSheets is one for each day that a room lasts, and one more.
	maxSavedSheets = 8
)

// SavedSheets is the live sheets that the scorebook has taken games from, the latest first.
type SavedSheets []secret.Code

// With puts a sheet first.
func (s SavedSheets) With(code secret.Code) SavedSheets {
	others := slices.DeleteFunc(slices.Clone(s), func(other secret.Code) bool { return other == code })
	return append(SavedSheets{code}, others[:min(len(others), maxSavedSheets-1)]...)
}

// Encode packs a count, and each room's code as text.
func (s SavedSheets) Encode() []byte {
	w := wire.NewWriter(savedSheetsVersion)
	w.Count(len(s))
	for _, code := range s {
		w.Text(string(code))
	}
	return w.Bytes()
}

func decodeSavedSheets(data []byte) (saved SavedSheets, _ error) {
	r := wire.NewReader(data, savedSheetsVersion)
	for range r.Count(maxSavedSheets) {
		saved = append(saved, secret.Code(r.Text(room.CodeLength)))
	}
	return saved, r.Close()
}

// FollowedSheets holds SavedSheets for as long as a room lasts without a move. Each page that adds to it is under its path.
func FollowedSheets(jar session.Jar) session.Cookie[SavedSheets] {
	return session.NewCookie(jar, "saved-sheets", paths.Bowling, decodeSavedSheets).Lasting(int(room.Life.Seconds()))
}
