package upload

import (
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/labstack/echo/v4"

	"strike/internal/bowling"
	"strike/internal/calendar"
	"strike/internal/fault"
	"strike/internal/gamefile"
	"strike/internal/scorebook"
	"strike/templates/scorebookview"
	"strike/web/respond"
)

var (
	errNothingToImport = fault.New(fault.Invalid, "nothing-to-import")
	errYear            = fault.New(fault.Invalid, "year")
)

// form is a file, and what the player has said about it.
type form struct {
	scorebookview.Answers
	content   []byte
	previewed bool
	options   gamefile.Options
}

func parseForm(c echo.Context, site *respond.Site) (f form, err error) {
	now := site.LocalTime(c)
	f.options = gamefile.Options{Language: site.Language(c).Tag, Today: calendar.Of(now), Zone: now.Location(), Encoding: respond.Field(c, "encoding")}
	if order := gamefile.Order(respond.Field(c, "order")); slices.Contains(gamefile.Orders(), order) {
		f.options.Order = order
	}
	if f.previewed = c.Request().PostForm.Has("content"); !f.previewed {
		f.content, f.File, err = readUpload(c)
		return f, err
	}
	f.parseAnswers(c)
	if f.content, err = unpackFile(c.FormValue("content")); err != nil {
		return f, echo.ErrBadRequest
	}
	return f, nil
}

func readUpload(c echo.Context) (content []byte, name string, _ error) {
	upload, header, err := c.Request().FormFile("file")
	if err != nil {
		return nil, "", fault.ErrNoFile
	}
	content = make([]byte, header.Size)
	_, err = io.ReadFull(upload, content)
	c.Request().MultipartForm.File = nil // The form's own copy may be twice the size.
	return content, oneLine(header.Filename), errors.Join(err, upload.Close())
}

func oneLine(typed string) string {
	line, _ := scorebook.League.Parse(typed)
	return line
}

func (f *form) parseAnswers(c echo.Context) {
	f.File, f.KeepBoth = oneLine(respond.Field(c, "file-name")), respond.Field(c, "keep-both") != ""
	f.Bowler, f.Date, f.Year = respond.Field(c, "bowler"), respond.Field(c, "date"), respond.Field(c, "year")
	o := &f.options
	o.Bowler, _ = bowling.ParseFullName(f.Bowler)
	o.Date, _ = calendar.Parse(f.Date)
	year := respond.WholeNumber(strings.TrimSuffix(f.Year, "년"))
	if _, valid := calendar.New(year, 12, 31); valid {
		o.Year = year
	}
	o.KeepFuture, o.HiddenRows, o.Names = respond.Field(c, "future") != "", respond.Field(c, "hidden-rows") != "", gamefile.Role(respond.Field(c, "tab-names"))
	o.Roles, o.Tables, o.Fixes, o.Vouched = map[string]gamefile.Role{}, map[string]bool{}, map[gamefile.CellKey]string{}, map[gamefile.RowKey]bool{}
	for field := range c.Request().PostForm {
		kind, key, _ := strings.Cut(field, "-")
		var cell gamefile.CellKey
		_, _ = fmt.Sscanf(key, "%d-%d-%d", &cell.Tab, &cell.Row, &cell.Place)
		switch value := respond.Field(c, field); {
		case kind+"-" == scorebookview.RolePrefix && value != "":
			o.Roles[key] = gamefile.Role(value)
		case kind == "table":
			// The field says how the table's box was drawn, so that only a change counts as a choice.
			if take := respond.Field(c, "take-"+key) != ""; value != fmt.Sprint(take) {
				o.Tables[key] = take
			}
		case kind == "fix" && field != scorebookview.FixField(cell, value):
			o.Fixes[cell] = value
		case kind == "vouch":
			o.Vouched[cell.RowKey] = true
		}
	}
}

// missing says what the player has yet to answer.
func (f form) missing(reading gamefile.Reading) error {
	switch _, nameErr := bowling.ParseFullName(f.Bowler); {
	case len(reading.Entries) == 0:
		return errNothingToImport
	case reading.NeedsBowler && nameErr != nil:
		return respond.AtField("bowler", nameErr)
	case reading.NeedsYear && f.options.Year == 0:
		return respond.AtField("year", errYear)
	case reading.NeedsDate:
		return scorebook.CheckDate(f.options.Date, f.options.Today)
	}
	return nil
}
