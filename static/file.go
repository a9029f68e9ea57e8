package static

import (
	"bytes"
	"errors"
	"path"

	"github.com/klauspost/compress/gzip"
	"github.com/tdewolff/minify/v2"
	"github.com/tdewolff/minify/v2/css"
	"github.com/tdewolff/minify/v2/js"
)

// File is ready to serve.
type File struct {
	Type  string
	Plain []byte
	// Gzip is nil for a file that is compressed already.
	Gzip []byte
}

func prepare(name string, content []byte) (file File, err error) {
	switch path.Ext(name) {
	case ".png":
		return File{Type: "image/png", Plain: content}, nil
	case ".svg":
		file.Type = "image/svg+xml"
	case ".css":
		file.Type = "text/css; charset=utf-8"
		content, err = shrink(css.Minify, content)
	case ".js":
		file.Type = "text/javascript; charset=utf-8"
		if path.Dir(name) != "third_party" {
			content, err = shrink(js.Minify, content)
		}
	}
	if err != nil {
		return file, err
	}
	file.Plain = content
	file.Gzip, err = compress(content)
	return file, err
}

func shrink(minifier minify.MinifierFunc, content []byte) ([]byte, error) {
	var small bytes.Buffer
	// The minifier writes over its input.
	err := minifier(minify.New(), &small, bytes.NewReader(bytes.Clone(content)), nil)
	return small.Bytes(), err
}

func compress(content []byte) ([]byte, error) {
	var compressed bytes.Buffer
	w, err := gzip.NewWriterLevel(&compressed, gzip.BestCompression)
	if err != nil {
		return nil, err
	}
	_, err = w.Write(content)
	err = errors.Join(err, w.Close())
	return compressed.Bytes(), err
}
