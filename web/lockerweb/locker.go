package lockerweb

import (
	"encoding/hex"
	"errors"
	"net/http"

	"github.com/labstack/echo/v4"

	"strike/internal/cookies"
	"strike/internal/fault"
	"strike/internal/i18n"
	"strike/internal/paths"
	"strike/internal/scorebook"
	"strike/internal/secret"
	"strike/internal/session"
	"strike/internal/store"
	"strike/templates/layout"
	"strike/templates/lockerview"
	"strike/templates/scorebookview"
	"strike/web/keep"
	"strike/web/respond"
)

// heldLocker is the browser's locker, and the link by which it holds it.
type heldLocker struct {
	store.Locker
	link secret.Link
}

// stamp ties a form to this locker, in case the browser has another by the time it is sent.
func (l heldLocker) stamp() session.Stamp {
	return session.Stamp(hex.EncodeToString(l.link.Hash()[:6]))
}

func (h handler) find(c echo.Context) (held heldLocker, err error) {
	held.link, _ = h.keeper.Link(c)
	held.Locker, err = h.keeper.Locker(c)
	return held, err
}

// withLocker sends a browser without a locker to the page that offers one.
func (h handler) withLocker(next func(echo.Context, heldLocker) error) echo.HandlerFunc {
	return func(c echo.Context) error {
		held, err := h.find(c)
		switch {
		case keep.InCookies(err):
			return backToLocker(c)
		case err != nil:
			return err
		case c.Request().Method == http.MethodPost && session.Stamp(respond.Field(c, "at")) != held.stamp():
			return respond.Refuse(c, h.view(c, held), fault.ErrStale)
		}
		return next(c, held)
	}
}

func backToLocker(c echo.Context) error { return respond.Redirect(c, paths.Locker) }

func (h handler) offer(c echo.Context) *lockerview.Offer {
	return &lockerview.Offer{Page: h.site.Page(c, paths.Locker, ""), Link: respond.PostedLink(c).Text()}
}

func (h handler) view(c echo.Context, held heldLocker) *lockerview.Locker {
	view := &lockerview.Locker{Page: h.site.Page(c, paths.Locker, held.stamp()), Holds: holdingsOf(held.Locker)}
	view.Link = view.Origin + paths.LockerLinks + held.link.Text()
	view.Code, view.CodeMinutes = h.currentCode(c, held)
	return view
}

func holdingsOf(locker store.Locker) lockerview.Holdings {
	return lockerview.Holdings{Bowling: locker.Games, Baseball: locker.Record.Played()}
}

func (h handler) show(c echo.Context) error {
	held, err := h.find(c)
	if keep.InCookies(err) {
		return h.showOffer(c, errors.Is(err, fault.ErrLockerGone))
	}
	// The browser has shown that it has the new link, so the old one can go.
	if err == nil && held.Relinking {
		err = h.store.FinishRelink(c.Request().Context(), held.link)
	}
	if err == nil {
		err = h.keeper.Hold(c, held.link)
	}
	if err != nil {
		return err
	}
	view := h.view(c, held)
	if report := respond.TakeReport(c, paths.Locker); report.Outcome == cookies.Joined {
		view.Notice = layout.Notice{Code: "joined", Text: joinedText(view.Language, report)}
	}
	if held.Relinking {
		view.Notice = layout.Notice{Code: "relinked", Text: view.Text("locker.relinked")}
	}
	return respond.Show(c, view)
}

// joinedText speaks only of the games that the phone brought.
func joinedText(language *i18n.Language, report cookies.Report) string {
	text := language.Text("locker.joined")
	if report.Merged != (scorebook.Merged{}) {
		text += " " + language.Text("locker.joined-bowling") + " " + scorebookview.MergedText(language, report.Merged)
	}
	if report.Baseball > 0 {
		text += " " + language.Count("locker.joined-baseball", report.Baseball)
	}
	return text
}

func (h handler) showOffer(c echo.Context, gone bool) error {
	view := h.offer(c)
	switch done := respond.Field(c, "done"); {
	case gone:
		view.Notice = layout.Notice{Code: "locker-gone", Text: view.Text("error.locker-gone")}
	case done == left || done == deleted:
		view.Notice = layout.Notice{Code: done, Text: view.Text("locker." + done)}
	}
	return respond.Show(c, view)
}

func (h handler) create(c echo.Context) error {
	if _, err := h.keeper.Create(c); err != nil {
		return respond.Refuse(c, h.offer(c), err)
	}
	return respond.Redirect(c, paths.MoveScorebook)
}

// moveScorebook and moveStats only open what they move. If they are never
// reached, the next page that needs the scorebook or the statistics moves them.
func (h handler) moveScorebook(c echo.Context) error {
	if _, held := h.keeper.Link(c); !held {
		return h.showOffer(c, false)
	}
	book, err := h.keeper.OpenBook(c)
	if err != nil {
		return err
	}
	if report := respond.TakeReport(c, paths.MoveScorebook); report.Outcome == cookies.Joined {
		report.Merged = report.Plus(book.Status().Moved)
		respond.LeaveReport(c, paths.MoveStats, report)
	}
	return respond.Redirect(c, paths.MoveStats)
}

func (h handler) moveStats(c echo.Context) error {
	statistics, err := h.keeper.OpenStatistics(c)
	if err != nil {
		return err
	}
	if report := respond.TakeReport(c, paths.MoveStats); report.Outcome == cookies.Joined {
		report.Baseball += statistics.Moved
		respond.LeaveReport(c, paths.Locker, report)
	}
	if respond.Field(c, "then") == "scorebook" {
		return respond.Redirect(c, paths.ScorebookInNewLocker)
	}
	return backToLocker(c)
}
