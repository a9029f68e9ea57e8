package cookies

import (
	"errors"

	"strike/internal/paths"
	"strike/internal/record"
	"strike/internal/session"
	"strike/internal/wire"
)

const unsureVersion = 1

// Unsure is a result whose write to a locker failed, and may have been made all the same. Once is that write's identity.
type Unsure struct {
	Once   []byte
	Record record.Record
}

// Encode packs both as texts.
func (u Unsure) Encode() []byte {
	w := wire.NewWriter(unsureVersion)
	w.Text(string(u.Once))
	w.Text(string(u.Record.Encode()))
	return w.Bytes()
}

func decodeUnsure(data []byte) (Unsure, error) {
	const longest = 1024
	r := wire.NewReader(data, unsureVersion)
	once := []byte(r.Text(longest))
	kept, err := record.Decode([]byte(r.Text(longest)))
	return Unsure{once, kept}, errors.Join(r.Close(), err)
}

// UnsureResult holds one until the locker can say whether it has it.
func UnsureResult(jar session.Jar) session.Cookie[Unsure] {
	return session.NewCookie(jar, "stats-unsure", paths.Baseball, decodeUnsure)
}
