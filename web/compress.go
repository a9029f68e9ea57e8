package web

import (
	"bytes"
	"errors"
	"io"
	"net/http"
	"runtime"

	"github.com/a-h/templ"
	"github.com/klauspost/compress/gzhttp"
	"github.com/klauspost/compress/gzhttp/writer"
	"github.com/klauspost/compress/gzip"
)

const (
	maxCompressors = 4
	// gzipLevel is low because answers are small: the default saves a few dozen bytes for a tenth more time.
	gzipLevel = gzip.BestSpeed
)

// newCompression gzips pages and exports with a few shared compressors. Each
// weighs a megabyte, and gzhttp alone would keep one for every response in flight.
func newCompression() (func(http.Handler) http.HandlerFunc, error) {
	idle := make(chan *gzip.Writer, min(runtime.GOMAXPROCS(0), maxCompressors))
	for range cap(idle) {
		compressor, err := gzip.NewWriterLevel(nil, gzipLevel)
		if err != nil {
			return nil, err
		}
		idle <- compressor
	}
	return gzhttp.NewWrapper(
		gzhttp.EnableZstd(false),
		gzhttp.CompressionLevel(gzipLevel),
		gzhttp.ContentTypes([]string{"text/html", "text/csv"}),
		gzhttp.Implementation(writer.GzipWriterFactory{
			Levels: func() (int, int) { return gzipLevel, gzipLevel },
			New: func(client io.Writer, _ int) writer.GzipWriter {
				return gzipBody{Buffer: templ.GetBuffer(), client: client, idle: idle}
			},
		}),
	)
}

// gzipBody gathers a response, and sends it compressed when it is closed.
type gzipBody struct {
	*bytes.Buffer
	client io.Writer
	idle   chan *gzip.Writer
}

// Flush sends nothing early, since streams do not come this way.
func (gzipBody) Flush() error { return nil }

func (b gzipBody) Close() error {
	packed := templ.GetBuffer()
	defer templ.ReleaseBuffer(packed)
	defer templ.ReleaseBuffer(b.Buffer)
	if err := b.compressInto(packed); err != nil {
		return err
	}
	_, err := packed.WriteTo(b.client)
	return err
}

// compressInto writes to memory, so that a slow client cannot hold a compressor.
func (b gzipBody) compressInto(packed *bytes.Buffer) error {
	compressor := <-b.idle
	defer func() { b.idle <- compressor }()
	compressor.Reset(packed)
	_, err := b.WriteTo(compressor)
	return errors.Join(err, compressor.Close())
}
