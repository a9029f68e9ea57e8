package scorebookweb

import (
	"errors"
	"io"
	"net/http"
	"net/url"
	"slices"
	"strconv"

	"github.com/labstack/echo/v4"

	"strike/internal/bowling"
	"strike/internal/cookies"
	"strike/internal/gamecsv"
	"strike/internal/i18n"
	"strike/internal/paths"
	"strike/templates/layout"
	"strike/web/respond"
)

// maxReport bounds the query that tells how an import went, since the
// scorebook beside it leaves little room in the response headers.
const maxReport = 300

func (h handler) export(c echo.Context) error {
	held := h.cookie.Load(c.Request())
	if held.Unreadable() {
		return respond.Refuse(c, h.view(c, held), respond.ErrBookUnreadable)
	}
	file, err := gamecsv.Export(held.Value.Entries())
	if err != nil {
		return err
	}
	header := c.Response().Header()
	header.Set(echo.HeaderCacheControl, "no-store")
	header.Set(echo.HeaderContentDisposition, `attachment; filename="strike-`+h.site.Today(c).String()+`.csv"`)
	return c.Blob(http.StatusOK, "text/csv; charset=utf-8", file)
}

// importFile needs no stamp: sent twice, a file adds nothing.
func (h handler) importFile(c echo.Context) error {
	held := h.cookie.Load(c.Request())
	if held.Unreadable() {
		return respond.Refuse(c, h.view(c, held), respond.ErrBookUnreadable)
	}
	imported, err := readUpload(c)
	missing := held.Value.Missing(imported.Entries)
	merged := held.Value.Add(missing...)
	if err == nil && !cookies.BookFits(merged) {
		err = respond.ErrBookFull
	}
	if err != nil {
		return respond.Refuse(c, h.view(c, held), respond.AtField("file", err))
	}
	if _, err := h.cookie.Save(c.Response(), c.Request(), merged); err != nil {
		return err
	}
	return respond.Redirect(c, paths.Scorebook+"?"+reportQuery(imported, len(missing)))
}

func chosenOrder(c echo.Context) gamecsv.Order {
	if order := gamecsv.Order(respond.Field(c, "order")); slices.Contains(gamecsv.Orders(), order) {
		return order
	}
	return gamecsv.AnyOrder
}

func readUpload(c echo.Context) (gamecsv.Imported, error) {
	upload, _, err := c.Request().FormFile("file")
	if err != nil {
		return gamecsv.Imported{}, respond.ErrNoFile
	}
	file, err := io.ReadAll(upload)
	if err := errors.Join(err, upload.Close()); err != nil {
		return gamecsv.Imported{}, err
	}
	return gamecsv.Import(file, chosenOrder(c))
}

func reportQuery(imported gamecsv.Imported, added int) string {
	report := url.Values{"added": {strconv.Itoa(added)}, "known": {strconv.Itoa(len(imported.Entries) - added)}}
	if len(imported.Shortened) > 0 {
		report.Set("shortened", "1")
	}
	for _, alias := range imported.Shortened {
		if len(report.Encode()+url.QueryEscape(string(alias.Name))) < maxReport {
			report.Add("as", string(alias.Name))
		}
	}
	return report.Encode()
}

// importReport turns the query after an import or a filing into a notice.
func importReport(c echo.Context, language *i18n.Language) layout.Notice {
	added, known := respond.WholeNumber(respond.Field(c, "added")), respond.WholeNumber(respond.Field(c, "known"))
	if added < 0 {
		return layout.Notice{}
	}
	text := language.Count("import.added", added)
	if known > 0 {
		text += " " + language.Count("import.known", known)
	}
	var names []bowling.Name
	for _, short := range c.QueryParams()["as"] {
		if name, err := bowling.ParseName(short); err == nil {
			names = append(names, name)
		}
	}
	if respond.Field(c, "shortened") != "" {
		text += " " + language.Format("import.shortened", i18n.Args{Names: bowling.JoinNames(names)})
	}
	return layout.Notice{Code: "added", Text: text}
}
