package session

import "errors"

// contents is the one value in a session.
type contents struct {
	data []byte
}

type contentsKey struct{}

var errNotSession = errors.New("the codec takes only session values")

// codec is the securecookie.Codec behind the store: one seal over bytes that
// are packed already. The stock codec's gob and double base64 leave no room
// for a scorebook.
type codec struct {
	sealer Sealer
}

func (c codec) Encode(name string, value any) (string, error) {
	values, _ := value.(map[any]any)
	held, ok := values[contentsKey{}].(contents)
	if !ok {
		return "", errNotSession
	}
	return c.sealer.Seal(name, held.data), nil
}

func (c codec) Decode(name, text string, destination any) error {
	values, ok := destination.(*map[any]any)
	if !ok {
		return errNotSession
	}
	data, err := c.sealer.Open(name, text)
	if err == nil {
		(*values)[contentsKey{}] = contents{data}
	}
	return err
}
