package web

import (
	"net/http"

	"github.com/labstack/echo/v4"

	"strike/internal/baseball"
	"strike/internal/session"
	"strike/templates"
)

const (
	challengePath  = "/baseball/challenge"
	challengeLabel = "challenge"
)

// challenges are secrets that players send each other. A link's token is the sealed game before its first guess.
type challenges struct {
	board
	cookies *cookies
	links   session.Sealer
}

func (ch challenges) routes(r router) {
	r.get(challengePath, ch.form)
	r.post(challengePath, ch.create)
	r.get(challengePath+"/:token/share", ch.share)
	r.post(challengePath+"/:token/hint", ch.move(ch.open, ch.hint))
	ch.play(r, challengePath+"/:token", ch.open)
}

func (ch challenges) form(c echo.Context) error {
	return render(c, http.StatusOK, templates.NewChallenge{Page: ch.page(c, challengePath)}.Screen())
}

func (ch challenges) create(c echo.Context) error {
	view := templates.NewChallenge{Page: ch.page(c, challengePath), Typed: field(c, "secret")}
	var secret baseball.Code
	var err error
	if view.Variant, err = chosenVariant(c, baseball.ThreeOfNine); err == nil {
		secret, err = view.Variant.Parse(view.Typed)
	}
	if err != nil {
		return refusal{err, templates.VariantArgs(view.Variant), "secret"}.answer(c, &view)
	}
	token := ch.links.Seal(challengeLabel, baseball.NewGame(view.Variant, secret).Encode())
	return redirect(c, challengePath+"/"+token+"/share")
}

func (ch challenges) share(c echo.Context) error {
	game, err := ch.unseal(c.Param("token"))
	if err != nil {
		return err
	}
	target := challengePath + "/" + c.Param("token")
	view := templates.ChallengeLink{Page: ch.page(c, target+"/share"), Variant: game.Variant(), Target: target}
	return render(c, http.StatusOK, view.Screen())
}

func (ch challenges) unseal(token string) (baseball.Game, error) {
	if data, _, err := ch.links.Open(challengeLabel, token); err == nil {
		if game, err := baseball.DecodeGame(data); err == nil {
			return game, nil
		}
	}
	return baseball.Game{}, errDamagedLink
}

func (ch challenges) open(c echo.Context) (seat, error) {
	token, held := c.Param("token"), ch.cookies.challenges.Load(c.Request())
	game, err := ch.unseal(token)
	if err != nil {
		return seat{}, err
	}
	if begun, found := held.Value.Find(token); found {
		game = begun
	}
	base := challengePath + "/" + token
	view := templates.Baseball{Page: bind(ch.page(c, base), held), Mode: templates.Challenge, Base: base, Game: game}
	return seat{view, func(game baseball.Game) (session.Stamp, error) {
		return ch.cookies.challenges.Save(c.Response(), c.Request(), held.Value.With(token, game))
	}}, nil
}
