package baseballweb

import (
	"github.com/labstack/echo/v4"

	"strike/internal/baseball"
	"strike/internal/daily"
	"strike/internal/i18n"
	"strike/internal/paths"
	"strike/internal/record"
	"strike/internal/session"
	"strike/internal/solver"
	"strike/templates/baseballview"
	"strike/templates/layout"
	"strike/web/respond"
)

// statsHandler serves a player's number baseball record.
type statsHandler struct {
	site   *respond.Site
	coach  *solver.Coach
	cookie session.Cookie[record.Record]
	puzzle session.Cookie[daily.Puzzle]
}

func (h statsHandler) register(r respond.Router) {
	r.Get(paths.Stats, h.show)
	r.Get(paths.StatsRestore, h.confirmRestore)
	r.Post(paths.StatsRestore, h.restore)
	r.Post(paths.StatsRestoreWithDaily, h.restore)
	r.Get(paths.StatsClear, h.confirmClear)
	r.Post(paths.StatsClear, h.clear)
}

func (h statsHandler) current(c echo.Context) record.Record { return h.cookie.Load(c.Request()).Value }

// update changes the record. One that cannot be opened is left as it is, since the right key may come back.
func (h statsHandler) update(c echo.Context, change func(record.Record) record.Record) error {
	held := h.cookie.Load(c.Request())
	if held.Unreadable() {
		return nil
	}
	_, err := h.cookie.Save(c.Response(), c.Request(), change(held.Value))
	return err
}

func (h statsHandler) view(c echo.Context, held session.Held[record.Record]) *baseballview.Stats {
	view := &baseballview.Stats{Page: h.site.Page(c, paths.Stats, held.Stamp), Record: held.Value, Unreadable: held.Unreadable(), Today: h.site.Today(c)}
	for variant := range view.Optimum {
		view.Optimum[variant] = h.coach.Optimum(baseball.Variant(variant))
	}
	return view
}

func (h statsHandler) show(c echo.Context) error {
	if err := h.cookie.Renew(c.Response(), c.Request()); err != nil {
		return err
	}
	return respond.Show(c, h.view(c, h.cookie.Load(c.Request())))
}

// savedRecord reads the code field, which may hold the whole link around a code.
func savedRecord(c echo.Context) (record.Record, error) {
	saved, err := record.OpenCode(respond.Field(c, "code"))
	if err != nil {
		return saved, respond.ErrStatsCode
	}
	return saved, nil
}

func (h statsHandler) refuseCode(c echo.Context, held session.Held[record.Record], err error) error {
	view := h.view(c, held)
	view.Typed = respond.Field(c, "code")
	return respond.Refuse(c, view, respond.AtField("code", err))
}

func (h statsHandler) confirmRestore(c echo.Context) error {
	held := h.cookie.Load(c.Request())
	saved, err := savedRecord(c)
	if err != nil {
		return h.refuseCode(c, held, err)
	}
	page := h.site.Page(c, paths.SavedStats(saved.Code()), held.Stamp)
	return respond.Show(c, &layout.Confirm{
		Page: page, Section: layout.Baseball, Question: page.Text("stats.restore-question"), Yes: page.Text("stats.restore"),
		Detail: page.Format("stats.restore-detail", i18n.Args{Saved: saved.Played(), Current: held.Value.Played()}),
		Action: paths.StatsRestoreWithDaily, Back: paths.Stats, Fields: []layout.Field{{Name: "code", Value: saved.Code()}},
	})
}

func (h statsHandler) restore(c echo.Context) error {
	held := h.cookie.Load(c.Request())
	saved, err := savedRecord(c)
	if err != nil {
		return h.refuseCode(c, held, err)
	}
	if err := respond.CheckStamp(c, held.Stamp); err != nil {
		return respond.Refuse(c, h.view(c, held), err)
	}
	// A finished puzzle cannot be played again, so its day would be missing from the streak.
	if puzzle := h.puzzle.Load(c.Request()).Value; puzzle.Game.State() != baseball.Playing {
		saved = saved.AddDaily(puzzle.Date, puzzle.Game)
	}
	if _, err := h.cookie.Save(c.Response(), c.Request(), saved); err != nil {
		return err
	}
	return respond.Redirect(c, paths.Stats)
}

func (h statsHandler) confirmClear(c echo.Context) error {
	page := h.site.Page(c, paths.StatsClear, h.cookie.Load(c.Request()).Stamp)
	return respond.Show(c, &layout.Confirm{
		Page: page, Section: layout.Baseball, Question: page.Text("stats.clear-question"), Detail: page.Text("stats.clear-detail"),
		Yes: page.Text("stats.clear"), Action: paths.StatsClear, Back: paths.Stats,
	})
}

func (h statsHandler) clear(c echo.Context) error {
	held := h.cookie.Load(c.Request())
	if clearedAlready(c, held.Stamp, held.Fault) {
		return respond.Refuse(c, h.view(c, held), respond.ErrRepeated)
	}
	if err := respond.CheckStamp(c, held.Stamp); err != nil {
		return respond.Refuse(c, h.view(c, held), err)
	}
	if err := h.cookie.Clear(c.Response(), c.Request()); err != nil {
		return err
	}
	return respond.Redirect(c, paths.Stats)
}

// clearedAlready recognises a repeat of a post that deletes a cookie, which leaves no stamp to tell by.
func clearedAlready(c echo.Context, current session.Stamp, fault session.Fault) bool {
	return current == "" && fault == "" && respond.Field(c, "at") != ""
}
