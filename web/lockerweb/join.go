package lockerweb

import (
	"errors"
	"path"
	"strings"
	"time"

	"github.com/labstack/echo/v4"

	"strike/internal/cookies"
	"strike/internal/fault"
	"strike/internal/paths"
	"strike/internal/scorebook"
	"strike/internal/secret"
	"strike/internal/store"
	"strike/templates/layout"
	"strike/templates/lockerview"
	"strike/web/keep"
	"strike/web/respond"
)

const (
	codeLife  = 10 * time.Minute
	codeLabel = "locker code"
)

var errWrongCode = fault.New(fault.Invalid, "locker-code")

// linked returns the locker in the address, and the one that the browser has now, whose Book is 0 if it has none.
func (h handler) linked(c echo.Context) (target heldLocker, current store.Locker, err error) {
	if target.link, err = secret.ParseLink(c.Param("link")); err != nil {
		return target, current, fault.ErrDamagedLink
	}
	if target.Locker, err = h.store.FindLocker(c.Request().Context(), target.link); err != nil {
		return target, current, err
	}
	if current, err = h.keeper.Locker(c); keep.InCookies(err) {
		return target, store.Locker{}, nil
	}
	return target, current, err
}

func (h handler) joinView(c echo.Context, target heldLocker, current store.Locker) *lockerview.Join {
	return &lockerview.Join{
		Page: h.site.Page(c, paths.LockerLinks+target.link.Text(), ""), Holds: holdingsOf(target.Locker), HasOther: current.Book != 0,
	}
}

func (h handler) confirmJoin(c echo.Context) error {
	target, current, err := h.linked(c)
	if err != nil {
		return err
	}
	if current.Book == target.Book {
		view := h.view(c, target)
		view.Notice = layout.Notice{Code: "here", Text: view.Text("locker.here")}
		return respond.Show(c, view)
	}
	view := h.joinView(c, target, current)
	latest, err := h.store.ReadLatest(c.Request().Context(), target.Book)
	if err != nil {
		return err
	}
	view.Bowlers = scorebook.PageOf(latest.Bowlers(), 1)
	return respond.Show(c, view)
}

func (h handler) join(c echo.Context) error {
	target, current, err := h.linked(c)
	if err != nil {
		return err
	}
	report := cookies.Report{Outcome: cookies.Joined}
	if current.Book != 0 && current.Book != target.Book {
		err := h.files.Work(c, func() (err error) {
			report.Merged, report.Baseball, err = h.keeper.Copy(c.Request().Context(), current, target.Locker)
			return err
		})
		if err != nil {
			return respond.Refuse(c, h.joinView(c, target, current), err)
		}
	}
	if err := h.keeper.Hold(c, target.link); err != nil {
		return err
	}
	respond.LeaveReport(c, paths.MoveScorebook, report)
	return respond.Redirect(c, paths.MoveScorebook)
}

// makeCode leaves a code that is still good, which someone may be typing.
func (h handler) makeCode(c echo.Context, held heldLocker) error {
	if current, _ := h.currentCode(c, held); current == "" {
		code := secret.NewCode(store.LockerCodeLength)
		stored := store.LockerCode{Seal: h.codes.Seal(codeLabel, append([]byte(code), held.link.Encode()...)), Expires: h.site.Now().Add(codeLife)}
		if err := h.store.SetLockerCode(c.Request().Context(), held.Book, code, stored); err != nil {
			return respond.Refuse(c, h.view(c, held), err)
		}
	}
	return respond.Redirect(c, paths.Locker+"#code")
}

func (h handler) openCode(stored store.LockerCode) (secret.Code, secret.Link, error) {
	data, err := h.codes.Open(codeLabel, stored.Seal)
	if err != nil {
		return "", secret.Link{}, errWrongCode
	}
	link, err := secret.DecodeLink(data[store.LockerCodeLength:])
	return secret.Code(data[:store.LockerCodeLength]), link, err
}

// currentCode is the locker's code and its minutes left, rounded up, if it has one.
func (h handler) currentCode(c echo.Context, held heldLocker) (secret.Code, int) {
	stored, err := h.store.CodeOfLocker(c.Request().Context(), held.Book)
	if err != nil {
		return "", 0
	}
	code, _, _ := h.openCode(stored)
	return code, int((stored.Expires.Sub(h.site.Now()) + time.Minute - 1) / time.Minute)
}

// linkFor also takes a pasted link, which is the way into an app that has no address bar.
func (h handler) linkFor(c echo.Context, typed string) (secret.Link, error) {
	if link, err := secret.ParseLink(path.Base(strings.TrimSpace(typed))); err == nil {
		return link, nil
	}
	code, valid := secret.ParseCode(typed, store.LockerCodeLength)
	if !valid {
		return secret.Link{}, errWrongCode
	}
	stored, err := h.store.FindLockerCode(c.Request().Context(), code)
	if errors.Is(err, store.ErrNotFound) {
		return secret.Link{}, errWrongCode
	}
	if err != nil {
		return secret.Link{}, err
	}
	_, link, err := h.openCode(stored)
	return link, err
}

func (h handler) enterCode(c echo.Context) error {
	typed := respond.Field(c, "code")
	link, err := h.linkFor(c, typed)
	if err == nil {
		return respond.Redirect(c, paths.LockerLinks+link.Text())
	}
	if held, lockerErr := h.find(c); lockerErr == nil {
		view := h.view(c, held)
		view.Typed = typed
		return respond.Refuse(c, view, respond.AtField("typed-code", err))
	}
	view := h.offer(c)
	view.Typed = typed
	return respond.Refuse(c, view, respond.AtField("typed-code", err))
}
