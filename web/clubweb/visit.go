package clubweb

import (
	"cmp"
	"errors"

	"github.com/labstack/echo/v4"

	"strike/internal/bowling"
	"strike/internal/calendar"
	"strike/internal/club"
	"strike/internal/cookies"
	"strike/internal/i18n"
	"strike/internal/paths"
	"strike/internal/secret"
	"strike/internal/store"
	"strike/templates/clubview"
	"strike/templates/layout"
	"strike/web/respond"
	"strike/web/seats"
)

// visit is a club as one request finds it, during a transaction.
type visit struct {
	*store.Club
	c     echo.Context
	site  *respond.Site
	paths paths.Club
	// key is the organiser's secret, if the browser holds it.
	key secret.Link
}

type (
	viewFunc func(visit) (layout.View, error)
	// changeFunc returns where to go next.
	changeFunc func(visit) (string, error)
)

func (v visit) organises() bool { return v.key != secret.Link{} }

func (v visit) field(name string) string { return respond.Field(v.c, name) }

func (v visit) opensWith(key secret.Link) bool {
	return seats.SeatOf(key) == v.Organiser || seats.SeatOf(key) == v.NextOrganiser
}

// page starts a screen that a GET of path shows.
func (v visit) page(path string) clubview.Page {
	return clubview.Page{Page: v.site.Page(v.c, path, ""), Club: v.Name, Paths: v.paths, Organises: v.organises()}
}

// night is the one that the address names.
func (v visit) night() (club.Night, error) {
	date, _ := calendar.Parse(v.c.Param("date"))
	night, found := v.Night(date)
	if !found {
		return night, respond.ErrNoNight
	}
	return night, nil
}

func linkOf(c echo.Context) (secret.Link, error) {
	link, err := secret.ParseLink(c.Param("club"))
	if err != nil {
		return link, respond.ErrDamagedLink
	}
	return link, nil
}

func (h handler) visiting(c echo.Context, link secret.Link, use func(visit) error) func(*store.Club) error {
	return func(found *store.Club) error {
		v := visit{Club: found, c: c, site: h.Site, paths: paths.ClubWith(link)}
		if held := cookies.Organiser(h.Jar, v.paths).Load(c.Request()); held.Found() && v.opensWith(held.Value) {
			v.key = held.Value
		}
		return use(v)
	}
}

func (h handler) read(c echo.Context, use func(visit) error) error {
	link, err := linkOf(c)
	if err != nil {
		return err
	}
	return h.Store.ReadClub(c.Request().Context(), link, h.visiting(c, link, use))
}

// update leaves it to use to check the visitor's right.
func (h handler) update(c echo.Context, use func(visit) error) error {
	link, err := linkOf(c)
	if err != nil {
		return err
	}
	signal, err := h.Store.UpdateClub(c.Request().Context(), link, h.visiting(c, link, use))
	if err == nil {
		h.Rooms.Hub.Publish(signal)
	}
	return err
}

// organise is update for the organiser alone.
func (h handler) organise(c echo.Context, use func(visit) error) error {
	return h.update(c, forOrganiser(use))
}

func forOrganiser(use func(visit) error) func(visit) error {
	return func(v visit) error {
		if !v.organises() {
			return respond.ErrNotOrganiser
		}
		return use(v)
	}
}

func organised(view viewFunc) viewFunc {
	return func(v visit) (layout.View, error) {
		if !v.organises() {
			return nil, respond.ErrNotOrganiser
		}
		return view(v)
	}
}

// build ends its transaction before anything is sent, which a slow client could hold up.
func (h handler) build(c echo.Context, view viewFunc) (built layout.View, err error) {
	err = h.read(c, func(v visit) (err error) {
		built, err = view(v)
		return err
	})
	return built, err
}

func (h handler) show(view viewFunc) echo.HandlerFunc {
	return func(c echo.Context) error {
		built, err := h.build(c, view)
		if errors.Is(err, respond.ErrNoNight) {
			return h.refuse(c, seasonView, err)
		}
		if err != nil {
			return err
		}
		return respond.Show(c, built)
	}
}

// refuse draws a form again, with what was typed and why it was not taken.
func (h handler) refuse(c echo.Context, form viewFunc, reason error) error {
	if errors.Is(reason, respond.ErrNotOrganiser) {
		return reason
	}
	built, err := h.build(c, form)
	if err != nil {
		return err
	}
	return respond.Refuse(c, built, reason)
}

// change makes an organiser's change.
func (h handler) change(change changeFunc, form viewFunc) echo.HandlerFunc {
	return func(c echo.Context) error {
		var next string
		err := h.organise(c, func(v visit) (err error) {
			next, err = change(v)
			return err
		})
		if err != nil {
			return h.refuse(c, form, err)
		}
		return respond.Redirect(c, next)
	}
}

func backToClub(c echo.Context) error {
	link, err := linkOf(c)
	if err != nil {
		return err
	}
	return respond.Redirect(c, paths.ClubWith(link).Page())
}

// ask starts a question whose answer is posted to the address that shows it.
func (v visit) ask(topic, action, back string, fields ...layout.Field) *layout.Confirm {
	return v.page(action).Ask(layout.Bowling, topic, action, back, fields...)
}

// number reads a field that has to be within a range. An empty one is 0.
func (v visit) number(field, id string, lowest, highest int) (int, error) {
	n := respond.WholeNumber(cmp.Or(bowling.TrimName(v.field(field)), "0"))
	if n < lowest || n > highest {
		return 0, respond.Refusal{Cause: errRange, Field: id, Args: i18n.Args{Lowest: lowest, Highest: highest}}
	}
	return n, nil
}
