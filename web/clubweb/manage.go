package clubweb

import (
	"github.com/labstack/echo/v4"

	"strike/internal/club"
	"strike/internal/cookies"
	"strike/internal/fault"
	"strike/internal/i18n"
	"strike/internal/paths"
	"strike/internal/scorebook"
	"strike/templates/clubview"
	"strike/web/respond"
)

var errClubName = fault.New(fault.Invalid, "club-name")

// parseTitle reads the name of a club or a season.
func parseTitle(c echo.Context, field, id string) (string, error) {
	name, err := scorebook.League.Parse(respond.Field(c, field))
	if err != nil || name == "" {
		return "", respond.Refusal{Cause: errClubName, Field: id, Args: i18n.Args{Limit: scorebook.League.MaxLength()}}
	}
	return name, nil
}

func (h handler) offerView(c echo.Context) *clubview.Offer {
	view := &clubview.Offer{Page: h.Site.Page(c, paths.NewClub, ""), Link: respond.PostedLink(c).Text(), Name: respond.Field(c, "club")}
	if last := cookies.LastClub(h.Jar).Load(c.Request()); last.Found() {
		// A club that is gone, or cannot be reached, is not offered.
		if found, err := h.Store.FindClub(c.Request().Context(), last.Value); err == nil {
			view.LastName, view.Last = found.Name, paths.ClubWith(last.Value)
		}
	}
	return view
}

func (h handler) offer(c echo.Context) error { return respond.Show(c, h.offerView(c)) }

// resume leads the home page to today's night in the last club, if it has one.
func (h handler) resume(c echo.Context) error {
	ctx, today := c.Request().Context(), h.Site.Today(c)
	if last := cookies.LastClub(h.Jar).Load(c.Request()); last.Found() {
		if found, err := h.Store.FindClub(ctx, last.Value); err == nil {
			if nights, _ := h.Store.Nights(ctx, found.ID, today, today); len(nights) > 0 {
				return respond.Resume(c, paths.ClubWith(last.Value).Night(today).Page(), h.Site.Language(c).Format("club.resume", i18n.Args{Name: found.Name}))
			}
		}
	}
	return respond.NothingToResume(c)
}

// create derives the members' link from the secret in the form, so that a double tap makes one club.
func (h handler) create(c echo.Context) error {
	key := respond.PostedLink(c)
	name, err := parseTitle(c, "club", "club")
	if err == nil {
		err = h.Store.CreateClub(c.Request().Context(), key.Derive("members"), key, club.New(name))
	}
	if err != nil {
		return respond.Refuse(c, h.offerView(c), err)
	}
	return h.enter(c, key.Derive("members"), key)
}

func renameClub(v visit) error {
	name, err := parseTitle(v.c, "club", "club")
	if err == nil {
		err = v.Store.UpdateClub(v.ctx(), v.club.ID, func(c club.Club) (club.Club, error) {
			c.Name = name
			return c, nil
		})
	}
	if err != nil {
		return v.refuseOnClubPage(err)
	}
	return backToClub(v)
}

func backToClub(v visit) error { return respond.Redirect(v.c, v.paths.Page()) }

func confirmDelete(v visit) error {
	view := v.ask("club.delete", v.paths.Delete(), v.paths.Page())
	view.Offer = clubview.DownloadLink(view.Language, v.paths)
	return respond.Show(v.c, view)
}

func deleteClub(v visit) error {
	if err := v.Store.DeleteClub(v.ctx(), v.club.ID); err != nil {
		return v.refuseOnClubPage(err)
	}
	return respond.Redirect(v.c, paths.NewClub)
}
