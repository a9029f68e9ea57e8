package lockerweb

import (
	"errors"

	"github.com/labstack/echo/v4"

	"strike/internal/i18n"
	"strike/internal/paths"
	"strike/internal/secret"
	"strike/internal/store"
	"strike/templates/layout"
	"strike/templates/lockerview"
	"strike/web/respond"
)

// What the page without a locker can be told was done.
const (
	left    = "left"
	deleted = "deleted"
)

// confirmation starts a question whose answer is posted to the route that shows it. Its messages' IDs start with topic.
func (h handler) confirmation(c echo.Context, held heldLocker, topic string) *layout.Confirm {
	page := h.site.Page(c, c.Path(), held.stamp())
	return &layout.Confirm{
		Page: page, Section: layout.Home, Question: page.Text(topic + "-question"), Yes: page.Text(topic), Action: c.Path(), Back: paths.Locker,
		Detail: page.Format(topic+"-detail", i18n.Args{Count: held.Games}),
	}
}

func (h handler) confirmRelink(c echo.Context, held heldLocker) error {
	view := h.confirmation(c, held, "locker.relink")
	view.Fields = []layout.Field{{Name: "link", Value: secret.NewLink().Text()}}
	return respond.Show(c, view)
}

func (h handler) relink(c echo.Context) error {
	link, ctx := respond.PostedLink(c), c.Request().Context()
	takeLink := func() error { return errors.Join(h.keeper.Hold(c, link), backToLocker(c)) }
	// Sent twice, the form may come with the link that it has replaced.
	if _, err := h.store.FindLocker(ctx, link); err == nil {
		return takeLink()
	}
	return h.withLocker(func(c echo.Context, held heldLocker) error {
		if err := h.store.BeginRelink(ctx, held.Book, link); err != nil {
			return respond.Refuse(c, h.view(c, held), err)
		}
		return takeLink()
	})(c)
}

func (h handler) confirmLeave(c echo.Context, held heldLocker) error {
	view := h.confirmation(c, held, "locker.leave")
	view.Offer, view.Scripts = view.ShareLink(view.Origin+paths.LockerLinks+held.link.Text()), []string{"share"}
	return respond.Show(c, view)
}

func (h handler) leave(c echo.Context, _ heldLocker) error { return h.forget(c, left) }

func (h handler) confirmDelete(c echo.Context, held heldLocker) error {
	view := h.confirmation(c, held, "locker.delete")
	view.Offer = lockerview.DownloadLink(view.Language)
	return respond.Show(c, view)
}

func (h handler) delete(c echo.Context, held heldLocker) error {
	if err := h.store.DeleteLocker(c.Request().Context(), held.Book); err != nil && !errors.Is(err, store.ErrNotFound) {
		return respond.Refuse(c, h.view(c, held), err)
	}
	return h.forget(c, deleted)
}

func (h handler) forget(c echo.Context, done string) error {
	if err := h.keeper.Leave(c); err != nil {
		return err
	}
	return respond.Redirect(c, paths.Locker+"?done="+done)
}
