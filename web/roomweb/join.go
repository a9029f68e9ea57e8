package roomweb

import (
	"cmp"
	"errors"
	"net/http"
	"strings"

	"github.com/labstack/echo/v4"

	"strike/internal/cookies"
	"strike/internal/fault"
	"strike/internal/paths"
	"strike/internal/secret"
	"strike/internal/store"
	"strike/templates/roomview"
	"strike/web/respond"
	"strike/web/seats"
)

func (h handler) joinView(c echo.Context, typed string) *roomview.Join {
	return &roomview.Join{Page: h.site.Page(c, paths.Join, ""), Typed: typed, Last: cookies.LastRooms(c.Request())}
}

func (h handler) enterCode(c echo.Context) error {
	typed := cmp.Or(respond.Field(c, "code"), strings.ToValidUTF8(c.Param("code"), ""))
	if typed == "" && c.Request().Method != http.MethodPost {
		return respond.Show(c, h.joinView(c, ""))
	}
	// The home page has one field for a code. The post is passed on, so that the code stays out of the address.
	if _, isLockers := secret.ParseCode(typed, store.LockerCodeLength); isLockers && c.Request().Method == http.MethodPost {
		return c.Redirect(http.StatusTemporaryRedirect, paths.LockerEnter)
	}
	v, err := h.rooms.Find(c, typed)
	if errors.Is(err, fault.ErrNoRoom) {
		err = respond.AtField("code", err)
	}
	// A scorers' link does the same whether it is pasted or opened.
	_, rest, _ := strings.Cut(typed, v.Paths().Scorer(""))
	if link, damaged := secret.ParseLink(rest); err == nil && damaged == nil && seats.SeatOf(link) == v.Sheet.Scorer {
		return respond.Redirect(c, v.Paths().Scorer(link.Text()))
	}
	return enter(c, v, h.joinView(c, typed), err)
}
