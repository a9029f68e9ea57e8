package respond_test

import (
	"errors"
	"io"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/labstack/echo/v4"

	"strike/internal/fault"
	"strike/web/respond"
)

// upload posts a file through the gate, which then works on it for some time.
func upload(t *testing.T, gate respond.FileGate, file io.Reader, takes time.Duration) <-chan error {
	t.Helper()
	done, e := make(chan error, 1), echo.New()
	e.HTTPErrorHandler = func(err error, _ echo.Context) { done <- err }
	respond.Router{Echo: e}.Upload("/", 6<<20, func(c echo.Context) error {
		done <- gate.Work(c, func() error {
			time.Sleep(takes)
			return nil
		})
		return nil
	}, gate.Admit)
	const start, end = "--part\r\nContent-Disposition: form-data; name=file; filename=games.csv\r\n\r\n", "\r\n--part--\r\n"
	request := httptest.NewRequestWithContext(t.Context(), http.MethodPost, "/", io.MultiReader(strings.NewReader(start), file, strings.NewReader(end)))
	if sized, isSized := file.(*strings.Reader); isSized {
		request.ContentLength = int64(len(start) + sized.Len() + len(end))
	}
	request.Header.Set(echo.HeaderContentType, echo.MIMEMultipartForm+"; boundary=part")
	go e.ServeHTTP(httptest.NewRecorder(), request)
	return done
}

func megabytes(count int) io.Reader { return strings.NewReader(strings.Repeat(",", count<<20)) }

func TestFortyFilesQueueBesideUploadsThatHaveStalled(t *testing.T) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		gate := respond.NewFileGate()
		for range 10 {
			rest, stalled := io.Pipe()
			defer func() { _ = stalled.Close() }()
			upload(t, gate, io.MultiReader(strings.NewReader("date"), rest), 0)
		}
		synctest.Wait()
		var uploads []<-chan error
		for range 40 {
			uploads = append(uploads, upload(t, gate, io.LimitReader(megabytes(1), 300<<10), 200*time.Millisecond))
		}
		for _, done := range uploads {
			if err := <-done; err != nil {
				t.Error(err)
			}
		}
	})
}

// slowReader takes a millisecond for each read.
type slowReader struct{ io.Reader }

func (r slowReader) Read(p []byte) (int, error) {
	time.Sleep(time.Millisecond)
	return r.Reader.Read(p)
}

func TestLargeFilesThatArriveTogetherAllGetIn(t *testing.T) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		gate := respond.NewFileGate()
		var uploads []<-chan error
		for range 16 {
			uploads = append(uploads, upload(t, gate, slowReader{megabytes(5)}, time.Second))
		}
		for _, done := range uploads {
			if err := <-done; err != nil {
				t.Error(err)
			}
		}
	})
}

func TestAFileThatWouldWaitTooLongIsRefused(t *testing.T) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		gate := respond.NewFileGate()
		var stalled []*io.PipeWriter
		for range 3 {
			rest, sender := io.Pipe()
			stalled = append(stalled, sender)
			upload(t, gate, io.MultiReader(megabytes(1), rest), 0)
		}
		synctest.Wait()
		if err := <-upload(t, gate, megabytes(3), 0); !errors.Is(err, fault.ErrFilesBusy) {
			t.Errorf("beside three large files: got %v", err)
		}
		if err := <-upload(t, gate, strings.NewReader("date"), 0); err != nil {
			t.Errorf("a small file: %v", err)
		}
		for _, sender := range stalled {
			_ = sender.Close()
		}
		if err := <-upload(t, gate, megabytes(3), 0); err != nil {
			t.Errorf("afterwards: %v", err)
		}
	})
}
