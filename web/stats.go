package web

import (
	"net/http"
	"strings"

	"github.com/labstack/echo/v4"

	"strike/internal/baseball"
	"strike/internal/i18n"
	"strike/internal/record"
	"strike/internal/solver"
	"strike/templates"
)

const statsPath = "/baseball/stats"

// statistics is a player's number baseball record.
type statistics struct {
	*site
	cookies *cookies
	coach   *solver.Coach
}

func (s statistics) routes(r router) {
	r.get(statsPath, s.show)
	r.get(statsPath+"/restore", s.askToRestore)
	r.post(statsPath+"/restore", s.restore)
	r.get(statsPath+"/clear", s.askToClear)
	r.post(statsPath+"/clear", s.clear)
}

// update changes the record. One that cannot be opened is left as it is, since the right key may come back.
func (s statistics) update(c echo.Context, change func(record.Record) record.Record) error {
	held := s.cookies.record.Load(c.Request())
	if held.Unreadable {
		return nil
	}
	_, err := s.cookies.record.Save(c.Response(), c.Request(), change(held.Value))
	return err
}

func (s statistics) open(c echo.Context) *templates.Stats {
	held := s.cookies.record.Load(c.Request())
	view := &templates.Stats{Page: s.page(c, statsPath), Record: held.Value, Unreadable: held.Unreadable, Today: s.today(c)}
	view.Stamp = held.Stamp
	for variant := range view.Optimum {
		view.Optimum[variant] = s.coach.Optimum(baseball.Variant(variant))
	}
	return view
}

func (s statistics) show(c echo.Context) error {
	if err := s.cookies.record.Reseal(c.Response(), c.Request()); err != nil {
		return err
	}
	return render(c, http.StatusOK, s.open(c).Screen())
}

// savedRecord reads the code field, which may hold the whole link around a code.
func savedRecord(c echo.Context) (record.Record, error) {
	typed := strings.TrimSpace(field(c, "code"))
	saved, err := record.OpenCode(typed[strings.LastIndex(typed, "=")+1:])
	if err != nil {
		return saved, errStatsCode
	}
	return saved, nil
}

func (s statistics) askToRestore(c echo.Context) error {
	view := s.open(c)
	saved, err := savedRecord(c)
	if err != nil {
		view.Typed = field(c, "code")
		return refusal{err: err, field: "code"}.answer(c, view)
	}
	view.Path = statsPath + "/restore?code=" + saved.Code()
	return render(c, http.StatusOK, templates.Confirm{
		Page: view.Page, Question: view.Text("stats.restore-question"), Yes: view.Text("stats.restore"),
		Detail: view.Format("stats.restore-detail", i18n.Args{Count: saved.Played(), Total: view.Record.Played()}),
		Action: statsPath + "/restore", Back: statsPath, Fields: []templates.Field{{Name: "code", Value: saved.Code()}},
	}.Screen())
}

func (s statistics) restore(c echo.Context) error {
	view := s.open(c)
	saved, err := savedRecord(c)
	if err == nil {
		err = checkStamp(c, view.Stamp)
	}
	if err != nil {
		return refusal{err: err}.answer(c, view)
	}
	if _, err := s.cookies.record.Save(c.Response(), c.Request(), saved); err != nil {
		return err
	}
	return redirect(c, statsPath)
}

func (s statistics) askToClear(c echo.Context) error {
	page := s.open(c).Page
	page.Path = statsPath + "/clear"
	return render(c, http.StatusOK, templates.Confirm{
		Page: page, Question: page.Text("stats.clear-question"), Detail: page.Text("stats.clear-detail"), Yes: page.Text("stats.clear"),
		Action: page.Path, Back: statsPath,
	}.Screen())
}

func (s statistics) clear(c echo.Context) error {
	view := s.open(c)
	if err := checkStamp(c, view.Stamp); err != nil {
		return refusal{err: err}.answer(c, view)
	}
	if err := s.cookies.record.Clear(c.Response(), c.Request()); err != nil {
		return err
	}
	return redirect(c, statsPath)
}
