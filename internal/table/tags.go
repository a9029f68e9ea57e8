package table

import (
	"bufio"
	"bytes"
	"errors"
	"io"
	"strconv"
	"strings"
)

// The caps on a workbook's shared strings, each of which takes excelize some 200 bytes and is copied for each cell.
const (
	maxSharedSize = 4 << 20
	maxSharedTags = 300_000
	// maxTagText is the XML of the longest cell, with every character written like &#54861;.
	maxTagText = 8*MaxCellLength + 1024
)

// tag is what follows a "<", up to the next: one tag, and any text after it.
type tag []byte

// name is the tag's name without its namespace. That of an end tag is empty.
func (t tag) name() []byte {
	start := 0
	for i, c := range t {
		switch c {
		case ':':
			start = i + 1
		case ' ', '>', '/', '\t', '\r', '\n':
			return t[start:i]
		}
	}
	return nil
}

func (t tag) closes(name string) bool {
	return len(t) > 0 && t[0] == '/' && string(t[1:].name()) == name
}

func (t tag) text() []byte { return t[bytes.IndexByte(t, '>')+1:] }

func (t tag) closesItself() bool { return bytes.HasSuffix(t[:len(t)-len(t.text())], []byte("/>")) }

// rowNumber is the r attribute, or 0.
func (t tag) rowNumber() int {
	for field := range bytes.FieldsSeq(t) {
		if value, found := bytes.CutPrefix(field, []byte("r=")); found {
			number, _ := strconv.ParseInt(strings.Trim(string(value), `"'/>`), 10, 32)
			return int(number)
		}
	}
	return 0
}

// tagReader splits XML at each "<". It measures what excelize is about to parse, at a fraction of the cost.
type tagReader struct {
	*bufio.Reader
}

func newTagReader(r io.Reader) tagReader { return tagReader{bufio.NewReaderSize(r, maxTagText)} }

// next returns a tag that is valid until the next call, or io.EOF.
func (r tagReader) next() (tag, error) {
	content, err := r.ReadSlice('<')
	switch {
	case err == nil:
		return content[:len(content)-1], nil
	case errors.Is(err, bufio.ErrBufferFull):
		return nil, Error{Fault: LongCell}
	case !errors.Is(err, io.EOF):
		return nil, Error{Fault: Damaged}
	case len(content) == 0:
		return nil, io.EOF
	}
	return content, nil
}

// sharedStrings unzips the text that cells refer to by number, if the workbook has any.
func (a *archive) sharedStrings(name string) ([]byte, error) {
	if a.parts[strings.ToLower(name)] == nil {
		return nil, nil
	}
	content, err := a.read(name, maxSharedSize, maxSharedTags)
	if err != nil {
		return nil, err
	}
	tags, length, open := newTagReader(bytes.NewReader(content)), 0, false
	for {
		t, err := tags.next()
		switch {
		case errors.Is(err, io.EOF):
			return content, nil
		case err != nil:
			return nil, err
		case string(t.name()) == "si" && open, bytes.HasPrefix(t, []byte("![CDATA[")) && !bytes.Contains(t, []byte("]]>")):
			return nil, Error{Fault: Damaged} // Either would hide a string's true length.
		case string(t.name()) == "si":
			length, open = 0, !t.closesItself()
		case t.closes("si"):
			open = false
		case bytes.HasPrefix(t, []byte("!")):
			length += len(t)
		default:
			length += len(t.text())
		}
		if length > maxTagText {
			return nil, Error{Fault: LongCell}
		}
	}
}
