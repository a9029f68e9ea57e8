package cookies

import (
	"errors"

	"strike/internal/paths"
	"strike/internal/record"
	"strike/internal/session"
	"strike/internal/wire"
)

const unconfirmedVersion = 1

// Unconfirmed is a result whose write to a locker failed, and may have been made all the same. Once is that write's identity.
type Unconfirmed struct {
	Once   []byte
	Record record.Record
}

// Encode packs both as texts.
func (u Unconfirmed) Encode() []byte {
	w := wire.NewWriter(unconfirmedVersion)
	w.Text(string(u.Once))
	w.Text(string(u.Record.Encode()))
	return w.Bytes()
}

func decodeUnconfirmed(data []byte) (Unconfirmed, error) {
	const longest = 1024
	r := wire.NewReader(data, unconfirmedVersion)
	once := []byte(r.Text(longest))
	kept, err := record.Decode([]byte(r.Text(longest)))
	return Unconfirmed{once, kept}, errors.Join(r.Close(), err)
}

// UnconfirmedCookie holds one until the locker can say whether it has it.
func UnconfirmedCookie(jar session.Jar) session.Cookie[Unconfirmed] {
	return session.NewCookie(jar, "stats-unsure", paths.Baseball, decodeUnconfirmed)
}
