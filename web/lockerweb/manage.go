package lockerweb

import (
	"errors"

	"github.com/labstack/echo/v4"

	"strike/internal/paths"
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

// ask starts a question whose answer is posted to the route that shows it.
func (h handler) ask(c echo.Context, held heldLocker, topic string, fields ...layout.Field) *layout.Confirm {
	return h.site.Page(c, c.Path(), held.stamp()).Ask(layout.Home, topic, c.Path(), paths.Locker, fields...)
}

func (h handler) confirmRelink(c echo.Context, held heldLocker) error {
	return respond.Show(c, h.ask(c, held, "locker.relink", respond.NewLinkField()))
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
	view := h.ask(c, held, "locker.leave")
	view.Offer, view.Scripts = view.ShareLink(view.Origin+paths.LockerLinks+held.link.Text()), []string{"share"}
	return respond.Show(c, view)
}

func (h handler) leave(c echo.Context, _ heldLocker) error { return h.forget(c, left) }

func (h handler) confirmDelete(c echo.Context, held heldLocker) error {
	view := h.ask(c, held, "locker.delete")
	view.Detail, view.Offer = view.Count("locker.delete-detail", held.Games), lockerview.DownloadLink(view.Language)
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
