package upload

import (
	"encoding/base64"
	"io"
	"strings"

	"github.com/klauspost/compress/flate"

	"strike/internal/gamefile"
)

// MaxPreview is the size of a preview's form: a packed file that did not shrink, and the fields for its tables and doubts.
const MaxPreview = gamefile.MaxSize*4/3 + 512<<10

// packFile spells a file for a hidden field. The preview carries it, so the
// server keeps nothing that the player has not imported, and any replica can go on.
func packFile(file []byte) string {
	var text strings.Builder
	encoder := base64.NewEncoder(base64.RawURLEncoding, &text)
	// Nothing here can fail: the level is valid, and the writing is to memory.
	compressor, _ := flate.NewWriter(encoder, flate.DefaultCompression)
	_, _ = compressor.Write(file)
	_, _ = compressor.Close(), encoder.Close()
	return text.String()
}

// unpackFile stops one byte past the largest file, which is enough to refuse it.
func unpackFile(text string) ([]byte, error) {
	return io.ReadAll(io.LimitReader(flate.NewReader(base64.NewDecoder(base64.RawURLEncoding, strings.NewReader(text))), gamefile.MaxSize+1))
}
