package web

import (
	"errors"
	"io"
	"net/http"
	"net/url"
	"slices"
	"strconv"

	"github.com/labstack/echo/v4"

	"strike/internal/bowling"
	"strike/internal/gamecsv"
	"strike/internal/i18n"
	"strike/templates"
)

// maxReport bounds the query that tells how an import went, since the
// scorebook beside it leaves little room in the response headers.
const maxReport = 300

func (b book) export(c echo.Context) error {
	view, _ := b.open(c)
	if view.Unreadable {
		return refusal{err: errBookUnreadable}.answer(c, view)
	}
	file, err := gamecsv.Export(view.Book.Entries())
	if err != nil {
		return err
	}
	header := c.Response().Header()
	header.Set(echo.HeaderCacheControl, "no-store")
	header.Set(echo.HeaderContentDisposition, `attachment; filename="strike-`+b.today(c).String()+`.csv"`)
	return c.Blob(http.StatusOK, "text/csv; charset=utf-8", file)
}

// importFile needs no stamp: sent twice, a file adds nothing.
func (b book) importFile(c echo.Context) error {
	view, _ := b.open(c)
	if view.Unreadable {
		return refusal{err: errBookUnreadable}.answer(c, view)
	}
	if order := gamecsv.Order(field(c, "order")); slices.Contains(gamecsv.Orders(), order) {
		view.Order = order
	}
	imported, err := readUpload(c, view.Order)
	if wrong, ok := errors.AsType[gamecsv.Error](err); ok {
		return refuseFile(c, view, wrong)
	}
	if err != nil {
		return refusal{err: err, field: "file"}.answer(c, view)
	}
	missing := view.Book.Missing(imported.Entries)
	merged, err := view.Book.Add(missing...)
	if err != nil {
		return refusal{err: err, field: "file"}.answer(c, view)
	}
	if _, err := b.cookies.book.Save(c.Response(), c.Request(), merged); err != nil {
		return err
	}
	report := url.Values{"added": {strconv.Itoa(len(missing))}, "known": {strconv.Itoa(len(imported.Entries) - len(missing))}}
	if len(imported.Shortened) > 0 {
		report.Set("shortened", "1")
	}
	for _, alias := range imported.Shortened {
		if len(report.Encode()+url.QueryEscape(string(alias.Name))) < maxReport {
			report.Add("as", string(alias.Name))
		}
	}
	return redirect(c, bookPath+"?"+report.Encode())
}

func readUpload(c echo.Context, order gamecsv.Order) (gamecsv.Imported, error) {
	upload, _, err := c.Request().FormFile("file")
	if err != nil {
		return gamecsv.Imported{}, errNoFile
	}
	file, err := io.ReadAll(upload)
	if err := errors.Join(err, upload.Close()); err != nil {
		return gamecsv.Imported{}, err
	}
	return gamecsv.Import(file, order)
}

func refuseFile(c echo.Context, view *templates.Scorebook, wrong gamecsv.Error) error {
	status := http.StatusUnprocessableEntity
	if wrong.Cause == gamecsv.CauseTooLarge {
		status = http.StatusRequestEntityTooLarge
	}
	args := i18n.Args{Row: wrong.Row, Value: excerpt(wrong.Value), Other: excerpt(wrong.Other), Limit: gamecsv.MaxGames}
	if wrong.Cause == gamecsv.CauseFrames {
		args.Value = lineMessage(view.Language, wrong.Line)
	}
	text := view.Format("csv."+string(wrong.Cause), args) + " " + view.Text("import.nothing")
	view.Notice = templates.Notice{Code: "csv-" + string(wrong.Cause), Text: text, Refusal: true, Field: "file"}
	return render(c, status, view.Screen())
}

// excerpt cuts a cell down to what a message can quote.
func excerpt(cell string) string {
	const longest = 60
	if runes := []rune(cell); len(runes) > longest {
		return string(runes[:longest]) + "…"
	}
	return cell
}

// importReport says what the redirect after an import or a filing tells of it.
func importReport(c echo.Context, language *i18n.Language) templates.Notice {
	added, known := wholeNumber(field(c, "added")), wholeNumber(field(c, "known"))
	if added < 0 {
		return templates.Notice{}
	}
	text := language.Format("import.added", i18n.Args{Count: added})
	if known > 0 {
		text += " " + language.Format("import.known", i18n.Args{Count: known})
	}
	var names []bowling.Name
	for _, short := range c.QueryParams()["as"] {
		if name, err := bowling.ParseName(short); err == nil {
			names = append(names, name)
		}
	}
	if field(c, "shortened") != "" {
		text += " " + language.Format("import.shortened", i18n.Args{Name: templates.JoinNames(names)})
	}
	return templates.Notice{Code: "added", Text: text}
}
