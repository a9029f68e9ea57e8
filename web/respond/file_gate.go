package respond

import (
	"archive/zip"
	"bytes"
	"cmp"
	"context"
	"errors"
	"io"
	"net/http"
	"time"

	"strike/internal/fault"

	"github.com/labstack/echo/v4"
	"golang.org/x/sync/semaphore"
)

const (
	// fileBudget is the bytes of files in hand at once. One file counts as at most largestShare.
	fileBudget   = 18 << 20
	largestShare = fileBudget / 3
	// smallFile is the most that has to arrive within the server's ordinary time, and needs no share.
	smallFile = 256 << 10
	// fileTime is how long a file may take to be answered, and a large one to arrive. queueTime is its longest wait for others.
	fileTime  = 2 * time.Minute
	queueTime = 30 * time.Second
)

// FileGate bounds the memory that imports and exports take together.
type FileGate struct {
	inHand, atWork *semaphore.Weighted
}

// NewFileGate returns the gate that all routes with files must share.
func NewFileGate() FileGate {
	return FileGate{semaphore.NewWeighted(fileBudget), semaphore.NewWeighted(1)}
}

// queue waits for a share of something, but not for long.
func queue(c echo.Context, of *semaphore.Weighted, share int64) error {
	ctx, cancel := context.WithTimeout(c.Request().Context(), queueTime)
	defer cancel()
	if of.Acquire(ctx, share) == nil {
		return nil
	}
	c.Response().Header().Set(echo.HeaderRetryAfter, "10")
	return cmp.Or[error](c.Request().Context().Err(), fault.ErrFilesBusy)
}

// countedBody takes a share of the budget once it has proved large, so that an upload which stalls early holds none.
// It takes all of it at once, or files that arrive together would each hold a part and wait for the rest.
type countedBody struct {
	io.ReadCloser
	take    func() error
	read    int
	isTaken bool
}

func (b *countedBody) Read(p []byte) (int, error) {
	if b.read > smallFile && !b.isTaken {
		if err := b.take(); err != nil {
			return 0, err
		}
		b.isTaken = true
	}
	n, err := b.ReadCloser.Read(p)
	b.read += n
	return n, err
}

// Admit counts a request's body among the files in hand.
func (g FileGate) Admit(next echo.HandlerFunc) echo.HandlerFunc {
	return func(c echo.Context) error {
		r, connection, deadline := c.Request(), http.NewResponseController(c.Response()), time.Now().Add(fileTime)
		if _ = connection.SetWriteDeadline(deadline); r.ContentLength < 0 || r.ContentLength > smallFile {
			_ = connection.SetReadDeadline(deadline)
		}
		share := min(r.ContentLength, largestShare)
		if share < 0 {
			share = largestShare
		}
		body := &countedBody{ReadCloser: r.Body, take: func() error { return queue(c, g.inHand, share) }}
		r.Body = body
		defer func() {
			if body.isTaken {
				g.inHand.Release(share)
			}
		}()
		err := next(c)
		if errors.Is(err, fault.ErrFilesBusy) {
			// A browser shows no answer until it has sent everything.
			_, _ = io.CopyN(io.Discard, body.ReadCloser, fileBudget)
		}
		return err
	}
}

// Work runs for one admitted request at a time. It must not send the response, which a slow client could hold up.
func (g FileGate) Work(c echo.Context, work func() error) error {
	if err := queue(c, g.atWork, 1); err != nil {
		return err
	}
	defer g.atWork.Release(1)
	return work()
}

// Download answers an admitted request with the file that write makes.
func (g FileGate) Download(c echo.Context, name, contentType string, write func(io.Writer) error) error {
	var file bytes.Buffer
	if err := g.Work(c, func() error { return write(&file) }); err != nil {
		return err
	}
	// It waits outside Work, for which those who have the shares may be waiting.
	if share := min(int64(file.Len()), largestShare); share > smallFile {
		if err := queue(c, g.inHand, share); err != nil {
			return err
		}
		defer g.inHand.Release(share)
	}
	header := c.Response().Header()
	header.Set(echo.HeaderCacheControl, "no-store")
	header.Set(echo.HeaderContentDisposition, `attachment; filename="`+name+`"`)
	return c.Blob(http.StatusOK, contentType, file.Bytes())
}

// AddToZip adds the file that write makes to a download.
func AddToZip(archive *zip.Writer, name string, modified time.Time, write func(io.Writer) error) error {
	file, err := archive.CreateHeader(&zip.FileHeader{Name: name, Method: zip.Deflate, Modified: modified})
	if err != nil {
		return err
	}
	return write(file)
}
