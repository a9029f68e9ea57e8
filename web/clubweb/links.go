package clubweb

import (
	"errors"

	"github.com/labstack/echo/v4"

	"strike/internal/fault"
	"strike/internal/paths"
	"strike/internal/secret"
	"strike/web/respond"
)

func (h handler) becomeOrganiser(c echo.Context) error {
	members, membersErr := linkIn(c, "club")
	key, keyErr := linkIn(c, "link")
	if err := errors.Join(membersErr, keyErr); err != nil {
		return err
	}
	return h.enter(c, members, key)
}

// enter makes the browser an organiser's.
func (h handler) enter(c echo.Context, members, key secret.Link) error {
	v, err := h.open(c, members, key)
	if err != nil {
		return err
	}
	if !v.organises() {
		return fault.ErrReplacedLink
	}
	if err := v.hold(key); err != nil {
		return err
	}
	return backToClub(v)
}

func confirmRelink(v visit) error {
	return respond.Show(v.c, v.ask("club.relink", v.paths.Relink(), v.paths.Page(), respond.NewLinkField()))
}

// relink lets a new secret open the club beside the old one, until the club's page is opened with it.
func relink(v visit) error {
	next := respond.PostedLink(v.c)
	if found, err := v.Store.FindOrganiser(v.ctx(), next); err == nil && found.Club == v.club.ID {
		return v.enter(v.c, v.members, next) // It was sent twice.
	}
	if !v.organises() {
		return fault.ErrNotOrganiser
	}
	if err := v.Store.BeginOrganiser(v.ctx(), v.club.ID, next, v.members); err != nil {
		return err
	}
	return v.enter(v.c, v.members, next)
}

func confirmReplaceMembersLink(v visit) error {
	return respond.Show(v.c, v.ask("club.replace-members", v.paths.ReplaceMembersLink(), v.paths.Page(), respond.NewLinkField()))
}

// replaceMembersLink may lose its answer: the organiser's secret leads from the old address to the new.
func replaceMembersLink(v visit) error {
	if v.c.Param("club") != v.members.Text() {
		return respond.Redirect(v.c, v.paths.Page()+"?replaced=members") // The link that the form was for has been replaced already.
	}
	members := respond.PostedLink(v.c).Derive("members")
	if err := v.Store.SetClubLinks(v.ctx(), v.club.ID, v.key, members); err != nil {
		return err
	}
	v.paths = paths.ClubWith(members)
	if err := v.hold(v.key); err != nil {
		return err
	}
	return respond.Redirect(v.c, v.paths.Page()+"?replaced=members")
}
