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

// upload reads a body through the gate, and then works for some time.
func upload(t *testing.T, gate respond.FileGate, body io.Reader, takes time.Duration) <-chan error {
	t.Helper()
	done := make(chan error, 1)
	c := echo.New().NewContext(httptest.NewRequestWithContext(t.Context(), http.MethodPost, "/", body), httptest.NewRecorder())
	go func() {
		done <- gate.Admit(func(c echo.Context) error {
			if _, err := io.Copy(io.Discard, c.Request().Body); err != nil {
				return echo.ErrBadRequest
			}
			return gate.Work(c, func() error {
				time.Sleep(takes)
				return nil
			})
		})(c)
	}()
	return done
}

func megabytes(count int) io.Reader { return strings.NewReader(strings.Repeat(",", count<<20)) }

func TestFortyFilesQueueBesideUploadsThatHaveStalled(t *testing.T) {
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

func TestAFileThatWouldWaitTooLongIsRefused(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		gate := respond.NewFileGate()
		first := upload(t, gate, megabytes(30), time.Minute)
		synctest.Wait()
		if err := <-upload(t, gate, megabytes(3), 0); !errors.Is(err, fault.ErrFilesBusy) {
			t.Errorf("3 MB beside 30: got %v", err)
		}
		if err := errors.Join(<-first, <-upload(t, gate, megabytes(32), 0)); err != nil {
			t.Errorf("afterwards: %v", err)
		}
	})
}
