// Package static embeds the stylesheet, scripts and icons, and names each after its content.
package static

import (
	"bytes"
	"crypto/sha256"
	"embed"
	"errors"
	"fmt"
	"io/fs"
	"path"

	"github.com/klauspost/compress/gzip"
)

//go:embed css/*.css *.js *.svg *.png third_party/*.js
var sources embed.FS

// Prefix starts the URL of every file.
const Prefix = "/static/"

// File is ready to serve.
type File struct {
	Type  string
	Plain []byte
	// Gzip is nil for a file that is compressed already.
	Gzip []byte
}

// Assets is the files, and the URLs that pages refer to them by.
type Assets struct {
	Style, Script, Icon, Icon192, Icon512, Preview string

	files map[string]File
}

// Load joins, hashes and compresses the files.
func Load() (*Assets, error) {
	a := &Assets{files: map[string]File{}}
	return a, errors.Join(
		a.add(&a.Style, "strike.css", "text/css; charset=utf-8", "css/*.css"),
		a.add(&a.Script, "strike.js", "text/javascript; charset=utf-8", "third_party/*.js", "strike.js"),
		a.add(&a.Icon, "icon.svg", "image/svg+xml", "icon.svg"),
		a.add(&a.Icon192, "icon-192.png", "image/png", "icon-192.png"),
		a.add(&a.Icon512, "icon-512.png", "image/png", "icon-512.png"),
		a.add(&a.Preview, "preview.png", "image/png", "preview.png"),
	)
}

// Find returns the file at a URL.
func (a *Assets) Find(url string) (File, bool) {
	file, ok := a.files[url]
	return file, ok
}

func (a *Assets) add(url *string, name, contentType string, patterns ...string) error {
	content, err := join(patterns)
	if err != nil {
		return err
	}
	file := File{Type: contentType, Plain: content}
	if path.Ext(name) != ".png" {
		file.Gzip, err = compress(content)
	}
	sum := sha256.Sum256(content)
	*url = fmt.Sprintf("%s%x-%s", Prefix, sum[:5], name)
	a.files[*url] = file
	return err
}

// join reads the files that match, in order, with a line break between them.
func join(patterns []string) ([]byte, error) {
	var parts [][]byte
	for _, pattern := range patterns {
		names, err := fs.Glob(sources, pattern)
		if err != nil {
			return nil, err
		}
		for _, name := range names {
			part, err := sources.ReadFile(name)
			if err != nil {
				return nil, err
			}
			parts = append(parts, part)
		}
	}
	return bytes.Join(parts, []byte("\n")), nil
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
