package session

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"unicode/utf8"
)

// ErrNotKept means that no key can be kept in a folder.
var ErrNotKept = errors.New("cannot keep a key")

// ReadKeys reads a file of keys, which may have comments and a byte order mark.
func ReadKeys(path string) (Keys, error) {
	text, err := os.ReadFile(filepath.Clean(path))
	if err != nil {
		return nil, err
	}
	var bare strings.Builder
	for line := range strings.Lines(string(text)) {
		bare.WriteString(withoutComment(strings.TrimPrefix(line, "\ufeff")) + "\n")
	}
	keys, err := ParseKeys(bare.String())
	if word := strings.TrimPrefix(string(text), "\ufeff"); err != nil && len(strings.Fields(word)) == 1 {
		// A file of one word is a key, even if it starts with #.
		keys, err = ParseKeys(word)
	}
	if err != nil {
		return nil, fmt.Errorf("%s, without its # comments: %w", path, err)
	}
	// The first release took comments and the mark for keys. What it sealed with them still has to open.
	for field := range strings.FieldsFuncSeq(string(text), partsKeys) {
		if isLongEnough(field) && !slices.Contains(keys, Key{secret: strings.TrimSpace(field)}) {
			keys = append(keys, Key{secret: strings.TrimSpace(field), stray: true})
		}
	}
	return keys, nil
}

// withoutComment cuts a line at a # that stands in place of a key, or after a
// whole key and a space. Any other # is part of a key.
func withoutComment(line string) string {
	for i, r := range line {
		if r != '#' {
			continue
		}
		key := line[strings.LastIndex(line[:i], ",")+1 : i]
		if strings.TrimSpace(key) == "" || isLongEnough(key) && strings.TrimRight(key, " \t") != key {
			return line[:i]
		}
	}
	return line
}

func isLongEnough(field string) bool {
	return utf8.RuneCountInString(strings.TrimSpace(field)) >= MinKeyLength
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
