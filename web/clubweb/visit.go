package clubweb

import (
	"cmp"
	"context"
	"errors"
	"net/http"
	"strconv"
	"strings"

	"github.com/labstack/echo/v4"

	"strike/internal/bowling"
	"strike/internal/calendar"
	"strike/internal/club"
	"strike/internal/cookies"
	"strike/internal/fault"
	"strike/internal/i18n"
	"strike/internal/paths"
	"strike/internal/secret"
	"strike/internal/store"
	"strike/templates/clubview"
	"strike/templates/layout"
	"strike/web/respond"
)

// visit is a club as one request finds it.
type visit struct {
	handler
	c    echo.Context
	club store.Club
	// members is the members' link, and paths the addresses under it. A lane's visitor has neither.
	members secret.Link
	paths   paths.Club
	// key is the organiser's secret, if the browser holds it. keyIsNext means that it has yet to replace the old one.
	key       secret.Link
	keyIsNext bool
}

func (v visit) ctx() context.Context { return v.c.Request().Context() }

func (v visit) organises() bool { return v.key != secret.Link{} }

func (v visit) field(name string) string { return respond.Field(v.c, name) }

func (v visit) posts() bool { return len(v.c.Request().PostForm) > 0 }

func linkIn(c echo.Context, param string) (secret.Link, error) {
	link, err := secret.ParseLink(c.Param(param))
	if err != nil {
		return link, fault.ErrDamagedLink
	}
	return link, nil
}

// open finds the club of a members' link. An organiser's key also finds it once that link has been replaced.
func (h handler) open(c echo.Context, members, key secret.Link) (v visit, err error) {
	v = visit{handler: h, c: c, members: members}
	var organiser store.Organiser
	if key != (secret.Link{}) {
		if organiser, err = h.Store.FindOrganiser(v.ctx(), key); err != nil && !errors.Is(err, store.ErrNotFound) {
			return v, err
		}
	}
	if v.club, err = h.Store.FindClub(v.ctx(), members); errors.Is(err, store.ErrNotFound) && organiser.Members != (secret.Link{}) {
		v.members = organiser.Members
		v.club, err = h.Store.FindClub(v.ctx(), v.members)
	}
	if v.paths = paths.ClubWith(v.members); err == nil && organiser.Club == v.club.ID {
		v.key, v.keyIsNext = key, organiser.Next
	}
	return v, err
}

func (h handler) forMembers(serve func(visit) error) echo.HandlerFunc {
	return func(c echo.Context) error {
		link, err := linkIn(c, "club")
		if err != nil {
			return err
		}
		asked := paths.ClubWith(link)
		v, err := h.open(c, link, cookies.Organiser(h.Jar, asked).Load(c.Request()).Value)
		if err != nil {
			return err
		}
		if v.paths != asked {
			if err := v.hold(v.key); err != nil {
				return err
			}
			if c.Request().Method != http.MethodPost {
				return respond.Redirect(c, v.paths.Page()+strings.TrimPrefix(c.Request().URL.RequestURI(), "/c/"+c.Param("club")))
			}
		}
		return serve(v)
	}
}

func (h handler) forOrganisers(serve func(visit) error) echo.HandlerFunc {
	return h.forMembers(func(v visit) error {
		if !v.organises() {
			return fault.ErrNotOrganiser
		}
		return serve(v)
	})
}

// night is the one that a form was drawn for, since another may have its date by now. Otherwise it has, or had, the date in the address.
func (v visit) night() (club.Night, error) {
	if id, err := strconv.ParseInt(v.field("night"), 10, 64); err == nil {
		return v.Store.ReadNight(v.ctx(), v.club.ID, id)
	}
	date, _ := calendar.Parse(v.c.Param("date"))
	return v.Store.FindNight(v.ctx(), v.club.ID, date)
}

func onNight(serve func(visit, club.Night) error) func(visit) error {
	return func(v visit) error {
		night, err := v.night()
		if errors.Is(err, store.ErrNotFound) {
			return v.refuseOnClubPage(fault.ErrNoNight)
		}
		if err != nil {
			return err
		}
		return serve(v, night)
	}
}

// hold gives the browser an organiser's secret.
func (v visit) hold(key secret.Link) error {
	_, err := cookies.Organiser(v.Jar, v.paths).Save(v.c.Response(), v.c.Request(), key)
	return err
}

// page starts a screen that a GET of path shows.
func (v visit) page(path string) clubview.Page {
	page := clubview.Page{Page: v.Site.Page(v.c, path, ""), Club: v.club.Club, Paths: v.paths, Organises: v.organises()}
	if v.field("saved") != "" {
		page.Notice = layout.Notice{Code: "saved", Text: page.Text("report.saved")}
	}
	return page
}

// saved leads back to a form, which says so.
func (v visit) saved(path string) error { return respond.Redirect(v.c, path+"?saved=1") }

// ask starts a question whose answer is posted to the address that shows it.
func (v visit) ask(topic, action, back string, fields ...layout.Field) *layout.Confirm {
	view := v.page(action).Ask(layout.Bowling, topic, action, back, fields...)
	view.Within = layout.Link{Path: v.paths.Page(), Label: v.club.Name, Action: "club"}
	return view
}

// number reads a field that has to be within a range. An empty one is 0.
func (v visit) number(field string, lowest, highest int) (int, error) {
	n := respond.WholeNumber(cmp.Or(strings.TrimSuffix(bowling.TrimName(v.field(field)), "%"), "0"))
	if n < lowest || n > highest {
		return 0, respond.Refusal{Cause: errRange, Field: field, Args: i18n.Args{Lowest: lowest, Highest: highest}}
	}
	return n, nil
}

// show draws a form, with a refusal if there is one.
func (v visit) show(view layout.View, refusal error) error {
	if refusal != nil && !errors.Is(refusal, errUnanswered) {
		return respond.Refuse(v.c, view, refusal)
	}
	return respond.Show(v.c, view)
}

// totalsBefore makes the averages that members have going into a date.
func (v visit) totalsBefore(date calendar.Date, exceptNight int64) ([]club.Totals, error) {
	nights, err := v.Store.Calendar(v.ctx(), v.club.ID)
	if err != nil {
		return nil, err
	}
	return v.Store.Totals(v.ctx(), v.club.ID, v.club.PeriodsBefore(date, nights), exceptNight)
}

// updateOpenNights gives tonight's bowlers the averages that a change to the roster or to earlier nights has made.
func (v visit) updateOpenNights(update func(club.Club, club.Night, []club.Totals) club.Night) error {
	nights, err := v.Store.OpenNights(v.ctx(), v.club.ID)
	for _, night := range nights {
		if night.HasLineUps() {
			continue // A league asks before its averages change.
		}
		totals, err := v.totalsBefore(night.Date, night.ID)
		if err == nil {
			err = v.Store.UpdateNight(v.ctx(), v.club.ID, night.ID, func(c club.Club, now club.Night) (club.Night, error) {
				return update(c, now, totals), nil
			})
		}
		if err != nil {
			return err
		}
	}
	return err
}
