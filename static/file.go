package static

import (
	"bytes"
	"errors"
	"path"

	"github.com/klauspost/compress/gzip"
)

// File is ready to serve.
type File struct {
	Type  string
	Plain []byte
	// Gzip is nil for a file that is compressed already.
	Gzip []byte
}

func prepare(name string, content []byte, w *gzip.Writer) (file File, err error) {
	switch path.Ext(name) {
	case ".png":
		return File{Type: "image/png", Plain: content}, nil
	case ".svg":
		file.Type = "image/svg+xml"
	case ".css":
		file.Type = "text/css; charset=utf-8"
	case ".js":
		file.Type = "text/javascript; charset=utf-8"
	}
	file.Plain = content
	file.Gzip, err = compress(content, w)
	return file, err
}

func compress(content []byte, w *gzip.Writer) ([]byte, error) {
	var compressed bytes.Buffer
	w.Reset(&compressed)
	_, err := w.Write(content)
	err = errors.Join(err, w.Close())
	return compressed.Bytes(), err
}
