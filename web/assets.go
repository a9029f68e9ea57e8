package web

import (
	"net/http"
	"strconv"
	"strings"

	"github.com/klauspost/compress/gzhttp"
	"github.com/labstack/echo/v4"

	"strike/internal/paths"
	"strike/web/respond"
)

func (h siteHandler) staticFile(c echo.Context) error {
	file, found := h.site.Assets.Find(c.Request().URL.Path)
	if !found {
		return h.otherRelease(c)
	}
	header, content := c.Response().Header(), file.Plain
	header.Set(echo.HeaderCacheControl, "public, max-age=31536000, immutable")
	header.Set(gzhttp.HeaderNoCompression, "1")
	if file.Gzip != nil && acceptsGzip(c.Request()) {
		header.Set(echo.HeaderContentEncoding, "gzip")
		content = file.Gzip
	}
	header.Set(echo.HeaderContentLength, strconv.Itoa(len(content)))
	return c.Blob(http.StatusOK, file.Type, content)
}

// otherRelease answers for a file of another release, during a rolling upgrade. It sends the browser round again, in the
// hope of a replica that has it, and then makes do with this release's file of that name, which must not be kept.
func (h siteHandler) otherRelease(c echo.Context) error {
	const tries = 4
	path := c.Request().URL.Path
	file, found := h.site.Assets.FindNamesake(path)
	if !found {
		return echo.ErrNotFound
	}
	c.Response().Header().Set(echo.HeaderCacheControl, "no-store")
	if tried := max(0, respond.Number(c, "tried")); tried < tries {
		// A new connection gets past a balancer that picks a replica for each.
		c.Response().Header().Set(echo.HeaderConnection, "close")
		return c.Redirect(http.StatusTemporaryRedirect, path+"?tried="+strconv.Itoa(tried+1))
	}
	return c.Blob(http.StatusOK, file.Type, file.Plain)
}

func acceptsGzip(r *http.Request) bool {
	for coding := range strings.SplitSeq(r.Header.Get(echo.HeaderAcceptEncoding), ",") {
		name, weight, weighted := strings.Cut(strings.ReplaceAll(coding, " ", ""), ";q=")
		if name == "gzip" {
			return !weighted || strings.Trim(weight, "0.") != ""
		}
	}
	return false
}

type manifest struct {
	Name       string         `json:"name"`
	About      string         `json:"description"`
	Start      string         `json:"start_url"`
	Display    string         `json:"display"`
	Theme      string         `json:"theme_color"`
	Background string         `json:"background_color"`
	Icons      []manifestIcon `json:"icons"`
}

type manifestIcon struct {
	Source  string `json:"src"`
	Sizes   string `json:"sizes"`
	Purpose string `json:"purpose"`
}

func (h siteHandler) manifest(c echo.Context) error {
	const navy = "#101a2e"
	c.Response().Header().Set(echo.HeaderContentType, "application/manifest+json")
	c.Response().Header().Add(echo.HeaderVary, "Accept-Language")
	return c.JSON(http.StatusOK, manifest{
		Name: "Strike", About: h.site.Language(c).Text("site.about"), Start: paths.Home, Display: "standalone", Theme: navy, Background: navy,
		Icons: []manifestIcon{{h.site.Assets.Icon192, "192x192", "any"}, {h.site.Assets.Icon512, "512x512", "any maskable"}},
	})
}
