package web

import (
	"errors"
	"net/http"
	"strconv"
	"strings"

	"github.com/labstack/echo/v4"
	"golang.org/x/text/width"

	"strike/internal/gamecsv"
)

// The largest request bodies, in bytes.
const (
	maxForm   = 16 << 10
	maxUpload = gamecsv.MaxSize + maxForm
)

// readForm parses a post's body before any handler runs, since FormValue would
// hide a body that is too large or malformed. Nothing is written to disk.
func readForm(next echo.HandlerFunc) echo.HandlerFunc {
	return func(c echo.Context) error {
		r, limit := c.Request(), int64(maxForm)
		if r.Method != http.MethodPost {
			return next(c)
		}
		if c.Path() == importPath {
			limit = maxUpload
		}
		if r.ContentLength > limit {
			return echo.ErrStatusRequestEntityTooLarge
		}
		r.Body = http.MaxBytesReader(c.Response(), r.Body, limit)
		err := r.ParseForm()
		if err == nil && strings.HasPrefix(r.Header.Get(echo.HeaderContentType), echo.MIMEMultipartForm) {
			err = r.ParseMultipartForm(limit)
		}
		if _, tooLarge := errors.AsType[*http.MaxBytesError](err); tooLarge {
			return echo.ErrStatusRequestEntityTooLarge
		}
		if err != nil {
			return echo.ErrBadRequest
		}
		return next(c)
	}
}

// field returns a field of the form or the query, as valid UTF-8.
func field(c echo.Context, name string) string { return validText(c.FormValue(name)) }

// fields returns every value of a repeated field in a post.
func fields(c echo.Context, name string) []string {
	values := c.Request().PostForm[name]
	for i, value := range values {
		values[i] = validText(value)
	}
	return values
}

func validText(text string) string { return strings.ToValidUTF8(text, "\uFFFD") }

// wholeNumber reads a number as typed. Anything else is -1, which no field accepts.
func wholeNumber(typed string) int {
	n, err := strconv.Atoi(strings.TrimSpace(width.Fold.String(typed)))
	if err != nil {
		return -1
	}
	return n
}
