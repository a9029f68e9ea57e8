package respond

import (
	"archive/zip"
	"bytes"
	"io"
	"net/http"
	"time"

	"strike/internal/fault"

	"github.com/labstack/echo/v4"
	"golang.org/x/sync/semaphore"
)

const (
	// fileBudget is the bytes of files in hand at once. Each counts as at least smallestShare.
	fileBudget    = 8 << 20
	smallestShare = fileBudget / 32
	// fileTime is how long a file may take to be answered, and a large one to arrive.
	fileTime = 2 * time.Minute
)

// FileGate bounds the memory that imports and exports take together.
type FileGate struct {
	inHand, atWork *semaphore.Weighted
}

// NewFileGate returns the gate that all routes with files must share.
func NewFileGate() FileGate {
	return FileGate{semaphore.NewWeighted(fileBudget), semaphore.NewWeighted(1)}
}

// Admit refuses a request, without keeping its body, if there are too many files in hand.
func (g FileGate) Admit(next echo.HandlerFunc) echo.HandlerFunc {
	return func(c echo.Context) error {
		share := min(max(c.Request().ContentLength, smallestShare), fileBudget)
		if c.Request().ContentLength < 0 {
			share = fileBudget
		}
		if !g.inHand.TryAcquire(share) {
			// A browser shows no answer until it has sent everything.
			_, _ = io.CopyN(io.Discard, c.Request().Body, fileBudget)
			c.Response().Header().Set(echo.HeaderRetryAfter, "10")
			return fault.ErrFilesBusy
		}
		defer g.inHand.Release(share)
		connection, deadline := http.NewResponseController(c.Response()), time.Now().Add(fileTime)
		if _ = connection.SetWriteDeadline(deadline); share > smallestShare {
			_ = connection.SetReadDeadline(deadline)
		}
		return next(c)
	}
}

// Work runs for one admitted request at a time. It must not send the response, which a slow client could hold up.
func (g FileGate) Work(c echo.Context, work func() error) error {
	if err := g.atWork.Acquire(c.Request().Context(), 1); err != nil {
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
	rest := min(max(int64(file.Len()), smallestShare), fileBudget) - smallestShare
	if !g.inHand.TryAcquire(rest) {
		return fault.ErrFilesBusy
	}
	defer g.inHand.Release(rest)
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
