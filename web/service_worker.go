package web

import (
	"bytes"
	"context"
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"maps"
	"net/http"
	"regexp"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/labstack/echo/v4"

	"strike/internal/paths"
	"strike/static"
	"strike/templates/baseballview"
	"strike/templates/homeview"
	"strike/templates/layout"
	"strike/web/bowlingweb"
	"strike/web/respond"
)

// release is what the service worker needs to open Strike with no signal. It comes
// within the worker's script, so that a browser has all of one release or none of it.
type release struct {
	Folder string   `json:"folder"`
	Files  []string `json:"files"`
	// Pages is the copies, and Copies the index of the one for each language and address.
	Pages   []string                  `json:"pages"`
	Copies  map[string]map[string]int `json:"copies"`
	Headers map[string]string         `json:"headers"`
}

func copies(start func(path string) layout.Page) map[string]layout.View {
	views, game := bowlingweb.Copies(start), &baseballview.Offline{Page: start(paths.OfflineGame)}
	views[paths.Home], views[paths.Offline] = &homeview.Home{Page: start(paths.Home)}, &homeview.Offline{Page: start(paths.Home)}
	views[paths.Baseball], views[paths.OfflineGame] = game, game
	return views
}

func newRelease(site *respond.Site) (release, error) {
	r := release{Folder: site.Assets.Folder(), Copies: map[string]map[string]int{}, Headers: map[string]string{echo.HeaderContentType: echo.MIMETextHTMLCharsetUTF8}}
	for name, values := range pageHeaders() {
		r.Headers[name] = values[0]
	}
	for _, language := range site.Catalog.Languages() {
		views := copies(func(path string) layout.Page {
			return layout.Page{Language: language, Assets: site.Assets, Path: path, HasStore: site.HasStore, Copy: true}
		})
		r.Copies[language.Tag] = map[string]int{}
		for _, path := range slices.Sorted(maps.Keys(views)) {
			var page strings.Builder
			if err := views[path].Screen().Render(context.Background(), &page); err != nil {
				return r, err
			}
			if !slices.Contains(r.Pages, page.String()) {
				r.Pages = append(r.Pages, page.String())
			}
			r.Copies[language.Tag][path] = slices.Index(r.Pages, page.String())
		}
	}
	files := regexp.MustCompile(static.Prefix+`[^"]+\.(js|css|svg)`).FindAllString(strings.Join(r.Pages, ""), -1)
	// Scripts fetch these by themselves.
	r.Files = slices.Compact(slices.Sorted(slices.Values(append(files, site.Assets.Module("waiting"), site.Assets.Module("scoring"), site.Assets.Module("picture")))))
	return r, nil
}

// serviceWorker keeps one address, so browsers have to check it for changes.
func serviceWorker(site *respond.Site) echo.HandlerFunc {
	build := sync.OnceValues(func() ([]byte, error) {
		r, err := newRelease(site)
		if err != nil {
			return nil, err
		}
		data, err := json.Marshal(r)
		code, _ := site.Assets.Find(site.Assets.Module("service-worker"))
		return fmt.Appendf(nil, "self.release = %s;\n%s", data, code.Plain), err
	})
	return func(c echo.Context) error {
		script, err := build()
		if err != nil {
			return err
		}
		c.Response().Header().Set(echo.HeaderCacheControl, "no-cache")
		c.Response().Header().Set("Etag", fmt.Sprintf(`W/"%.8x"`, sha256.Sum256(script)))
		http.ServeContent(c.Response(), c.Request(), paths.ServiceWorker, time.Time{}, bytes.NewReader(script))
		return nil
	}
}
