package web_test

import (
	"net/http"
	"testing"

	"strike/web/internal/sitetest"
)

func TestAnotherReleasesFileIsServedButNotToBeKept(t *testing.T) {
	t.Parallel()
	player := sitetest.New(t).Visit("/")
	page := player.Get("/static/0123456789/css/site.css")
	sitetest.ExpectAll(t, "the answer", []string{page.Refusal(), page.URL.RawQuery, page.Header.Get("Cache-Control")}, "200", "tried=4", "no-store")
	sitetest.Expect(t, "a file that no release has", player.Get("/static/0123456789/css/none.css").Status, http.StatusNotFound)
}

func TestTheServiceWorkerIsSentAgainOnlyOnceItHasChanged(t *testing.T) {
	t.Parallel()
	player := sitetest.New(t).Visit("/")
	player.Header.Set("If-None-Match", player.Get("/service-worker.js").Header.Get("Etag"))
	sitetest.Expect(t, "the status", player.Get("/service-worker.js").Status, http.StatusNotModified)
}
