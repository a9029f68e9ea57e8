package clubweb

import (
	"crypto/sha256"
	"errors"

	"github.com/labstack/echo/v4"

	"strike/internal/club"
	"strike/internal/cookies"
	"strike/internal/i18n"
	"strike/internal/paths"
	"strike/internal/scorebook"
	"strike/internal/secret"
	"strike/internal/store"
	"strike/templates/clubview"
	"strike/templates/layout"
	"strike/web/respond"
	"strike/web/seats"
)

const errClubName respond.Reason = "club-name"

// derive makes a secret from another, which it does not give away.
func derive(from [16]byte, purpose string) secret.Link {
	sum := sha256.Sum256(append(from[:], purpose...))
	return secret.Link(sum[:])
}

func parseClubName(c echo.Context) (string, error) {
	name, err := scorebook.League.Parse(respond.Field(c, "club"))
	if err != nil || name == "" {
		return "", respond.Refusal{Cause: errClubName, Field: "club", Args: i18n.Args{Limit: scorebook.League.MaxLength()}}
	}
	return name, nil
}

func (h handler) offerView(c echo.Context) *clubview.Offer {
	view := &clubview.Offer{Page: h.Site.Page(c, paths.NewClub, ""), Link: respond.PostedLink(c).Text(), Name: respond.Field(c, "club")}
	if last := cookies.LastClub(h.Jar).Load(c.Request()); last.Found() {
		// A club that is gone, or cannot be reached, is not offered.
		_ = h.Store.ReadClub(c.Request().Context(), last.Value, func(found *store.Club) error {
			view.LastName, view.Last = found.Name, paths.ClubWith(last.Value)
			return nil
		})
	}
	return view
}

func (h handler) offer(c echo.Context) error { return respond.Show(c, h.offerView(c)) }

// create derives the members' link from the secret in the form, so that a double tap makes one club.
func (h handler) create(c echo.Context) error {
	key := respond.PostedLink(c)
	link := derive(key, "members")
	name, err := parseClubName(c)
	if err == nil {
		err = h.Store.CreateClub(c.Request().Context(), link, club.New(name, seats.SeatOf(key)))
	}
	if err != nil {
		return respond.Refuse(c, h.offerView(c), err)
	}
	return h.enterWith(c, paths.ClubWith(link), key)
}

func (h handler) enterWith(c echo.Context, at paths.Club, key secret.Link) error {
	if _, err := cookies.Organiser(h.Jar, at).Save(c.Response(), c.Request(), key); err != nil {
		return err
	}
	return respond.Redirect(c, at.Page())
}

func (h handler) becomeOrganiser(c echo.Context) error {
	var at paths.Club
	key, err := secret.ParseLink(c.Param("link"))
	if err != nil {
		return respond.ErrDamagedLink
	}
	err = h.read(c, func(v visit) error {
		if at = v.paths; !v.opensWith(key) {
			return respond.ErrReplacedLink
		}
		return nil
	})
	if err != nil {
		return err
	}
	return h.enterWith(c, at, key)
}

func renameClub(v visit) (_ string, err error) {
	v.Name, err = parseClubName(v.c)
	return v.paths.Page(), err
}

func confirmRelink(v visit) (layout.View, error) {
	return v.ask("club.relink", v.paths.Relink(), v.paths.Page(), respond.NewLinkField()), nil
}

// relink lets a new secret open the club beside the old one, until finishRelink. If this answer is lost, nobody is shut out.
func (h handler) relink(c echo.Context) error {
	var at paths.Club
	key := respond.PostedLink(c)
	err := h.update(c, func(v visit) error {
		switch at = v.paths; {
		case v.opensWith(key): // It was sent twice.
		case !v.organises():
			return respond.ErrNotOrganiser
		default:
			v.NextOrganiser = seats.SeatOf(key)
		}
		return nil
	})
	if err != nil {
		return err
	}
	return h.enterWith(c, at, key)
}

func (v visit) relinking() bool { return v.organises() && seats.SeatOf(v.key) == v.NextOrganiser }

func finishRelink(v visit) error {
	if v.relinking() {
		v.Organiser, v.NextOrganiser = v.NextOrganiser, [16]byte{}
	}
	return nil
}

// remember lets the browser find the club again, and keep its right for longer.
func (h handler) remember(v visit) error {
	link, err := linkOf(v.c)
	if err == nil {
		_, err = cookies.LastClub(h.Jar).Save(v.c.Response(), v.c.Request(), link)
	}
	return errors.Join(err, cookies.Organiser(h.Jar, v.paths).Renew(v.c.Response(), v.c.Request()))
}

func confirmDelete(v visit) (layout.View, error) {
	view := v.ask("club.delete", v.paths.Delete(), v.paths.Page())
	view.Offer = clubview.DownloadLink(view.Language, v.paths)
	return view, nil
}

func deleteClub(v visit) (string, error) {
	v.Delete()
	return paths.NewClub, nil
}
