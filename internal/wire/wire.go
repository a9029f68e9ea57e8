// Package wire packs values into bits, because everything Strike stores has
// to fit in a cookie or a link.
package wire

import (
	"errors"
	"math/bits"
	"time"
)

// MaxCount is the largest number that Count takes.
const MaxCount = 1 << 30

// timeHalf is half the bits of a time, in Unix milliseconds.
const timeHalf = 22

// The reasons.
var (
	ErrMalformed = errors.New("malformed data")
	ErrVersion   = errors.New("unknown format version")
)

// Writer appends values, least significant bit first. In the comment beside each encoder, a number in brackets is a
// width in bits, and a count, a text, a time and a key are what the methods of those names write.
type Writer struct {
	data    []byte
	pending uint64
	held    int
}

// NewWriter starts a payload with the version of its format.
func NewWriter(version int) *Writer {
	w := &Writer{data: make([]byte, 0, 128)}
	w.Bits(version, 8)
	return w
}

// Bits writes the low width bits of value. The width is at most 31.
func (w *Writer) Bits(value, width int) {
	w.pending |= (uint64(value) & (1<<width - 1)) << w.held
	for w.held += width; w.held >= 8; w.held -= 8 {
		w.data = append(w.data, byte(w.pending))
		w.pending >>= 8
	}
}

// Bool writes one bit.
func (w *Writer) Bool(value bool) {
	bit := 0
	if value {
		bit = 1
	}
	w.Bits(bit, 1)
}

// Count writes a number n from 0 to 2³⁰ as the Elias gamma code of n + 1: w zeros, a one, and the low w bits of n + 1.
// So 0 takes one bit, 1 and 2 take three, and so on.
func (w *Writer) Count(value int) {
	width := bits.Len(uint(value+1)) - 1
	w.Bits(1<<width, width+1)
	w.Bits(value+1, width)
}

// Text writes a string after a count of its bytes.
func (w *Writer) Text(value string) {
	w.Count(len(value))
	for i := range len(value) {
		w.Bits(int(value[i]), 8)
	}
}

// Time writes Unix milliseconds, the high half first (22 + 22), or 0 for the zero time.
func (w *Writer) Time(t time.Time) {
	millis := max(0, t.UnixMilli())
	w.Bits(int(millis>>timeHalf), timeHalf)
	w.Bits(int(millis), timeHalf)
}

// Key writes sixteen bytes.
func (w *Writer) Key(key [16]byte) {
	for _, b := range key {
		w.Bits(int(b), 8)
	}
}

// Bytes returns what was written, padded with zeros to a whole byte.
func (w *Writer) Bytes() []byte {
	if w.held > 0 {
		return append(w.data, byte(w.pending))
	}
	return w.data
}

// Reader reads what a Writer wrote. After a failure it yields only zeros, so
// a decoder checks for errors once, with Close.
type Reader struct {
	data    []byte
	pending uint64
	held    int
	version int
	err     error
}

// NewReader opens a payload of any version from 1 to newest.
func NewReader(data []byte, newest int) *Reader {
	r := &Reader{data: data}
	if r.version = r.Bits(8); r.Require(r.version > 0) && r.version > newest {
		r.err = ErrVersion
	}
	return r
}

// Version is that of the payload.
func (r *Reader) Version() int { return r.version }

// Bits reads width bits.
func (r *Reader) Bits(width int) int {
	for ; r.held < width && len(r.data) > 0; r.held += 8 {
		r.pending |= uint64(r.data[0]) << r.held
		r.data = r.data[1:]
	}
	if !r.Require(r.held >= width) {
		return 0
	}
	value := r.pending & (1<<width - 1)
	r.pending >>= width
	r.held -= width
	return int(value)
}

// Bool reads one bit.
func (r *Reader) Bool() bool { return r.Bits(1) == 1 }

// Count reads a number, and fails if it is above limit.
func (r *Reader) Count(limit int) int {
	width := 0
	for !r.Bool() {
		if width++; !r.Require(width <= 30) {
			return 0
		}
	}
	value := 1<<width + r.Bits(width) - 1
	if !r.Require(value <= limit) {
		return 0
	}
	return value
}

// Text reads a string of at most limit bytes.
func (r *Reader) Text(limit int) string {
	text := make([]byte, r.Count(limit))
	for i := range text {
		text[i] = byte(r.Bits(8))
	}
	return string(text)
}

// Time reads a time.
func (r *Reader) Time() time.Time {
	if millis := int64(r.Bits(timeHalf))<<timeHalf | int64(r.Bits(timeHalf)); millis > 0 {
		return time.UnixMilli(millis)
	}
	return time.Time{}
}

// Key reads sixteen bytes.
func (r *Reader) Key() (key [16]byte) {
	for i := range key {
		key[i] = byte(r.Bits(8))
	}
	return key
}

// Require fails the reader unless ok, and reports whether it is still sound.
func (r *Reader) Require(ok bool) bool {
	if !ok && r.err == nil {
		r.err = ErrMalformed
	}
	return r.err == nil
}

// Close returns the first failure. Data left over is one.
func (r *Reader) Close() error {
	r.Require(len(r.data) == 0 && r.pending == 0)
	return r.err
}
