package web_test

import (
	"compress/gzip"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"sync"
	"testing"
	"testing/synctest"

	"strike/web/internal/sitetest"
)

// stalledClient takes nothing until it is resumed.
type stalledClient struct {
	*httptest.ResponseRecorder
	resume <-chan struct{}
}

func (c stalledClient) Write(data []byte) (int, error) {
	<-c.resume
	return c.ResponseRecorder.Write(data)
}

func TestStalledClientsHoldUpNobodyAndGetTheirOwnPages(t *testing.T) {
	t.Parallel()
	site := sitetest.New(t)
	synctest.Test(t, func(t *testing.T) {
		site.SetKeys(sitetest.FirstKey) // Made afresh in the bubble, the app fails the test if it deadlocks.
		resume := make(chan struct{})
		var stalled sync.WaitGroup
		for pins := range 10 {
			stalled.Go(func() {
				client := stalledClient{httptest.NewRecorder(), resume}
				site.ServeHTTP(client, gzipRequest(t, fmt.Sprintf("/bowling/score?line=X%d-", pins)))
				sitetest.ExpectIn(t, gunzip(t, client.Body), fmt.Sprintf(`value="X%d-"`, pins))
			})
		}
		synctest.Wait()
		prompt := httptest.NewRecorder()
		site.ServeHTTP(prompt, gzipRequest(t, "/"))
		sitetest.ExpectIn(t, gunzip(t, prompt.Body), "</html>")
		close(resume)
		stalled.Wait()
	})
}

func gzipRequest(t *testing.T, path string) *http.Request {
	t.Helper()
	request := httptest.NewRequestWithContext(t.Context(), http.MethodGet, path, nil)
	request.Header.Set("Accept-Encoding", "gzip")
	return request
}

func gunzip(t *testing.T, body io.Reader) string {
	t.Helper()
	reader, err := gzip.NewReader(body)
	if err != nil {
		t.Error(err)
		return ""
	}
	text, err := io.ReadAll(reader)
	if err != nil {
		t.Error(err)
	}
	return string(text)
}
