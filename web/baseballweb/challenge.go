package baseballweb

import (
	"github.com/labstack/echo/v4"

	"strike/internal/baseball"
	"strike/internal/challenge"
	"strike/internal/fault"
	"strike/internal/paths"
	"strike/internal/session"
	"strike/internal/solver"
	"strike/templates/baseballview"
	"strike/web/respond"
)

const challengeLabel = "challenge"

// challenges are secrets that players send each other. A link's token is the sealed game before its first guess.
type challenges struct {
	site   *respond.Site
	coach  *solver.Coach
	cookie session.Cookie[challenge.Attempts]
	links  session.Sealer
}

func (ch challenges) register(r respond.Router) {
	r.Get(paths.NewChallenge, ch.form)
	r.Post(paths.NewChallenge, ch.create)
	r.Get(paths.ShareChallenge(":token"), ch.share)
	boardHandler{ch.site, ch.coach, baseballview.Challenge, ch.load}.register(r, paths.Challenge(":token"))
}

func (ch challenges) form(c echo.Context) error {
	return respond.Show(c, &baseballview.NewChallenge{Page: ch.site.Page(c, paths.NewChallenge, "")})
}

func (ch challenges) create(c echo.Context) error {
	typed := respond.Field(c, "secret")
	variant, err := parseVariant(c).or(baseball.ThreeOfNine)
	view := &baseballview.NewChallenge{Page: ch.site.Page(c, paths.NewChallenge, ""), Variant: variant, Typed: typed}
	if err != nil {
		return respond.Refuse(c, view, err)
	}
	secret, err := variant.Parse(typed)
	if err != nil {
		return respond.Refuse(c, view, respond.Refusal{Cause: err, Field: "secret", Args: baseballview.VariantArgs(variant)})
	}
	return respond.Redirect(c, paths.ShareChallenge(ch.links.Seal(challengeLabel, baseball.NewGame(variant, secret).Encode())))
}

func (ch challenges) share(c echo.Context) error {
	token := ch.links.Mend(challengeLabel, c.Param("token"))
	game, err := ch.unseal(token)
	if err != nil {
		return err
	}
	return respond.Show(c, &baseballview.ChallengeLink{
		Page: ch.site.Page(c, paths.ShareChallenge(token), ""), Variant: game.Variant(), Target: paths.Challenge(token).Base,
	})
}

func (ch challenges) unseal(token string) (baseball.Game, error) {
	if data, err := ch.links.Open(challengeLabel, token); err == nil {
		if game, err := baseball.DecodeGame(data); err == nil {
			return game, nil
		}
	}
	return baseball.Game{}, fault.ErrDamagedLink
}

func (ch challenges) load(c echo.Context) (loadedGame, error) {
	token := ch.links.Mend(challengeLabel, c.Param("token"))
	game, err := ch.unseal(token)
	if err != nil {
		return loadedGame{}, err
	}
	held := ch.cookie.Load(c.Request())
	if begun, found := held.Value.Find(token); found {
		game = begun
	}
	stamp := session.Stamp(held.Value.Stamp(token, string(held.Stamp)))
	save := func(game baseball.Game) (session.Stamp, error) {
		return ch.cookie.Save(c.Response(), c.Request(), held.Value.KeepingStamps(string(held.Stamp)).With(token, game))
	}
	return loadedGame{game: game, paths: paths.Challenge(token), stamp: stamp, fault: held.Fault, mayPlay: true, save: save}, nil
}
