package cookies

import (
	"strike/internal/paths"
	"strike/internal/room"
	"strike/internal/secret"
	"strike/internal/session"
	"strike/internal/wire"
)

const savedSheetVersion = 1

// SavedSheet is the live sheet that the scorebook last took games from.
type SavedSheet struct {
	Code secret.Code
}

// Encode packs the room's code, as text.
func (s SavedSheet) Encode() []byte {
	w := wire.NewWriter(savedSheetVersion)
	w.Text(string(s.Code))
	return w.Bytes()
}

func decodeSavedSheet(data []byte) (SavedSheet, error) {
	r := wire.NewReader(data, savedSheetVersion)
	saved := SavedSheet{secret.Code(r.Text(room.CodeLength))}
	return saved, r.Close()
}

// LastSavedSheet holds a SavedSheet for as long as a room lasts without a move.
func LastSavedSheet(jar session.Jar) session.Cookie[SavedSheet] {
	return session.NewCookie(jar, "saved-sheet", paths.Scorebook, decodeSavedSheet).Lasting(int(room.Life.Seconds()))
}
