package respond

import (
	"errors"
	"net/http"
	"os"
	"strconv"
	"strings"

	"github.com/labstack/echo/v4"
	"golang.org/x/text/width"

	"strike/internal/fault"
	"strike/internal/secret"
	"strike/internal/session"
	"strike/templates/layout"
)

// maxForm is the largest request body without a file, in bytes.
const maxForm = 16 << 10

// readForm parses a post's body, since FormValue would hide one that is too
// large or malformed. Nothing is written to disk.
func readForm(c echo.Context, limit int64) error {
	r := c.Request()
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
	if errors.Is(err, os.ErrDeadlineExceeded) {
		return echo.ErrRequestTimeout
	}
	if errors.Is(err, fault.ErrFilesBusy) {
		return fault.ErrFilesBusy
	}
	if err != nil {
		return echo.ErrBadRequest
	}
	return nil
}

// Field returns a field of the form or the query, as valid UTF-8.
func Field(c echo.Context, name string) string { return validText(c.FormValue(name)) }

// Fields returns every value of a repeated field in a post.
func Fields(c echo.Context, name string) []string {
	values := c.Request().PostForm[name]
	for i, value := range values {
		values[i] = validText(value)
	}
	return values
}

func validText(text string) string { return strings.ToValidUTF8(text, "\uFFFD") }

// WholeNumber reads a number as typed. Anything else is -1, which no field accepts.
func WholeNumber(typed string) int {
	n, err := strconv.Atoi(strings.TrimSpace(width.Fold.String(typed)))
	if err != nil {
		return -1
	}
	return n
}

// Number reads a field with WholeNumber.
func Number(c echo.Context, name string) int { return WholeNumber(Field(c, name)) }

// PostedLink is the new secret that a form proposes, so that a double tap makes one thing, or else a
// fresh one. It never comes from the address, where someone else could have put one that they know.
func PostedLink(c echo.Context) secret.Link {
	if link, err := secret.ParseLink(c.Request().PostForm.Get("link")); err == nil {
		return link
	}
	return secret.NewLink()
}

// NewLinkField proposes a fresh secret, for PostedLink.
func NewLinkField() layout.Field { return layout.Field{Name: "link", Value: secret.NewLink().Text()} }

// CheckStamp refuses a form that was drawn from another state than the current one.
func CheckStamp(c echo.Context, current session.Stamp) error {
	switch {
	case session.Stamp(Field(c, "at")) == current:
		return nil
	case current.MadeBy(c.Request()):
		return fault.ErrRepeated
	case current == "":
		return fault.ErrNoCookie
	}
	return fault.ErrStale
}

// ClearedAlready recognises a repeat of a post that deletes a cookie, which leaves no stamp to tell by.
func ClearedAlready(c echo.Context, current session.Stamp, fault session.Fault) bool {
	return current == "" && fault == "" && Field(c, "at") != ""
}
