package baseballweb

import (
	"github.com/labstack/echo/v4"

	"strike/internal/baseball"
	"strike/internal/daily"
	"strike/internal/fault"
	"strike/internal/i18n"
	"strike/internal/paths"
	"strike/internal/record"
	"strike/internal/session"
	"strike/internal/solver"
	"strike/templates/baseballview"
	"strike/templates/layout"
	"strike/web/keep"
	"strike/web/respond"
)

// statsHandler serves a player's number baseball record.
type statsHandler struct {
	site   *respond.Site
	coach  *solver.Coach
	keeper keep.Keeper
	puzzle session.Cookie[daily.Puzzle]
}

type statsFunc func(echo.Context, keep.Statistics) error

func (h statsHandler) register(r respond.Router) {
	r.Get(paths.Stats, h.withStats(h.show))
	r.Get(paths.StatsRestore, h.withStats(h.confirmRestore))
	r.Post(paths.StatsRestore, h.withStats(h.restore))
	r.Post(paths.StatsRestoreWithDaily, h.withStats(h.restore))
	r.Get(paths.StatsClear, h.withStats(h.confirmClear))
	r.Post(paths.StatsClear, h.withStats(h.clear))
}

func (h statsHandler) withStats(next statsFunc) echo.HandlerFunc {
	return func(c echo.Context) error {
		held, err := h.keeper.OpenStatistics(c)
		if err != nil {
			return err
		}
		return next(c, held)
	}
}

func (h statsHandler) view(c echo.Context, held keep.Statistics) *baseballview.Stats {
	view := &baseballview.Stats{
		Page: h.site.Page(c, paths.Stats, held.Stamp), Record: held.Value, Unreadable: held.Unreadable(), InLocker: held.InLocker, Today: h.site.Today(c),
	}
	for variant := range view.Optimum {
		view.Optimum[variant] = h.coach.Optimum(baseball.Variant(variant))
	}
	return view
}

func (h statsHandler) show(c echo.Context, held keep.Statistics) error {
	if err := h.keeper.RenewRecord(c, held); err != nil {
		return err
	}
	return respond.Show(c, h.view(c, held))
}

// savedRecord reads the code field, which may hold the whole link around a code.
func savedRecord(c echo.Context) (record.Record, error) {
	saved, err := record.OpenCode(respond.Field(c, "code"))
	if err != nil {
		return saved, fault.ErrStatsCode
	}
	return saved, nil
}

func (h statsHandler) refuseCode(c echo.Context, held keep.Statistics, err error) error {
	view := h.view(c, held)
	view.Typed = respond.Field(c, "code")
	return respond.Refuse(c, view, respond.AtField("code", err))
}

func (h statsHandler) confirmRestore(c echo.Context, held keep.Statistics) error {
	saved, err := savedRecord(c)
	if err != nil {
		return h.refuseCode(c, held, err)
	}
	page := h.site.Page(c, paths.SavedStats(saved.Code()), held.Stamp)
	view := page.Ask(layout.Baseball, "stats.restore", paths.StatsRestoreWithDaily, paths.Stats, layout.Field{Name: "code", Value: saved.Code()})
	view.Detail = page.Format("stats.restore-detail", i18n.Args{Saved: saved.Played(), Current: held.Value.Played()}) + baseballview.ReachOfChange(page.Language, held.InLocker)
	return respond.Show(c, view)
}

func (h statsHandler) restore(c echo.Context, held keep.Statistics) error {
	saved, err := savedRecord(c)
	if err != nil {
		return h.refuseCode(c, held, err)
	}
	// A finished puzzle cannot be played again, so its day would be missing from the streak.
	if puzzle := h.puzzle.Load(c.Request()).Value; puzzle.Game.State() != baseball.Playing {
		saved = saved.WithResultFrom(held.Value, puzzle.Date).AddDaily(puzzle.Date, puzzle.Game)
	}
	return h.replace(c, held, saved)
}

func (h statsHandler) confirmClear(c echo.Context, held keep.Statistics) error {
	view := h.site.Page(c, paths.StatsClear, held.Stamp).Ask(layout.Baseball, "stats.clear", paths.StatsClear, paths.Stats)
	view.Detail += baseballview.ReachOfChange(view.Language, held.InLocker)
	return respond.Show(c, view)
}

func (h statsHandler) clear(c echo.Context, held keep.Statistics) error {
	return h.replace(c, held, record.Record{})
}

func (h statsHandler) replace(c echo.Context, held keep.Statistics, replacement record.Record) error {
	if err := h.keeper.ReplaceRecord(c, held, replacement); err != nil {
		return respond.Refuse(c, h.view(c, held), err)
	}
	return respond.Redirect(c, paths.Stats)
}
