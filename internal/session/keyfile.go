package session

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
)

// ErrNotKept means that no key can be kept in a folder.
var ErrNotKept = errors.New("cannot keep a key")

// ReadKeys reads a file of keys.
func ReadKeys(path string) (Keys, error) {
	text, err := os.ReadFile(filepath.Clean(path))
	if err != nil {
		return nil, err
	}
	keys, err := ParseKeys(string(text))
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	return keys, nil
}

// KeptKeys returns the keys kept in a folder, making one first if there are none.
func KeptKeys(folder string) (Keys, error) {
	if folder == "" {
		return nil, fmt.Errorf("%w: there is no folder for it", ErrNotKept)
	}
	path := filepath.Join(folder, "keys")
	if _, err := os.Stat(path); err != nil {
		if err := createKeyFile(path); err != nil && !errors.Is(err, fs.ErrExist) {
			return nil, fmt.Errorf("%w: %w", ErrNotKept, err)
		}
	}
	return ReadKeys(path)
}

// createKeyFile links a finished file into place, so that servers starting
// together agree on one key and none reads half of it.
func createKeyFile(path string) error {
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		return err
	}
	draft, err := os.CreateTemp(filepath.Dir(path), "keys-*") // mode 0600
	if err != nil {
		return err
	}
	defer func() { _ = os.Remove(draft.Name()) }()
	_, err = draft.WriteString(NewKey().secret + "\n")
	if err := errors.Join(err, draft.Sync(), draft.Close()); err != nil {
		return err
	}
	if err := os.Link(draft.Name(), path); err == nil || errors.Is(err, fs.ErrExist) {
		return err
	}
	return os.Rename(draft.Name(), path) // Some volumes have no hard links.
}
