package static

import (
	"bytes"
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

func prepare(name string, content []byte) File {
	file := File{Plain: content}
	switch path.Ext(name) {
	case ".png":
		file.Type = "image/png"
		return file
	case ".svg":
		file.Type = "image/svg+xml"
	case ".css":
		file.Type = "text/css; charset=utf-8"
	case ".js":
		file.Type = "text/javascript; charset=utf-8"
	}
	// The level is valid and a buffer takes every write, so nothing here can fail.
	var compressed bytes.Buffer
	w, _ := gzip.NewWriterLevel(&compressed, gzip.BestCompression)
	_, _ = w.Write(content)
	_ = w.Close()
	file.Gzip = compressed.Bytes()
	return file
}
