package clubweb

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"net/url"
	"slices"
	"strconv"
	"strings"

	"strike/internal/bowling"
	"strike/internal/calendar"
	"strike/internal/club"
	"strike/internal/fault"
	"strike/internal/gamefile"
	"strike/internal/i18n"
	"strike/internal/league"
	"strike/templates/clubview"
	"strike/web/respond"
)

var (
	errPoints       = fault.New(fault.Invalid, "points")
	errNoStakes     = fault.New(fault.Invalid, "no-stakes")
	errTeamLine     = fault.New(fault.Invalid, "team-line")
	errWeekOff      = fault.New(fault.Invalid, "week-off")
	errSetUpChanged = fault.New(fault.Outdated, "set-up-changed")
	errPosition     = fault.New(fault.Invalid, "position")
)

// typed is the posted form, which a refusal shows again.
func (v visit) typed() url.Values {
	form := url.Values{}
	for name := range v.c.Request().PostForm {
		form[name] = respond.Fields(v.c, name)
	}
	return form
}

// readNumber sets a figure, if the form has its field.
func (v visit) readNumber(into *int, field string, lowest, highest int) (err error) {
	if v.c.Request().PostForm.Has(field) {
		*into, err = v.number(field, lowest, highest)
	}
	return err
}

// readPoints sets a multiple of a step, if the form has its field.
func (v visit) readPoints(into *league.Points, field string, step, most league.Points) error {
	if !v.c.Request().PostForm.Has(field) {
		return nil
	}
	typed := strings.NewReplacer(",", ".", "½", ".5").Replace(cmp.Or(bowling.TrimName(v.field(field)), "0"))
	value, err := strconv.ParseFloat(typed, 64)
	value *= float64(league.Point)
	if err != nil || !(value >= 0 && value <= float64(most)) || math.Mod(value, float64(step)) != 0 {
		return respond.Refusal{Cause: errPoints, Field: field, Args: i18n.Args{Cell: step.String(), Clash: most.String()}}
	}
	*into = league.Points(value)
	return nil
}

// parseRules changes those that the form has.
func (v visit) parseRules(r league.Rules) (league.Rules, error) {
	const perfect, half, most = 300, league.Point / 2, 99 * league.Point
	if by := league.HandicapBy(v.field("handicap-by")); slices.Contains(league.HandicapWays(), by) {
		r.By = by
	}
	if unopposed := v.field("unopposed"); unopposed != "" {
		r.Earned = unopposed == "earned"
	}
	least := 1
	if r.By == league.NoHandicap {
		least = 0
	}
	err := cmp.Or(
		v.readNumber(&r.TeamSize, "team-size", 1, league.MaxTeamSize), v.readNumber(&r.Games, "games", 1, league.MaxGames),
		v.readNumber(&r.Formula.Basis, "basis", least, perfect), v.readNumber(&r.Formula.Percent, "percent", least, 100),
		v.readNumber(&r.Cap, "cap", 0, perfect*league.MaxTeamSize),
		v.readPoints(&r.Team.Game, "game-points", half, most), v.readPoints(&r.Team.Series, "series-points", half, most),
		v.readPoints(&r.Head.Game, "head-game-points", half, most), v.readPoints(&r.Head.Series, "head-series-points", half, most),
		v.readNumber(&r.LegalLineUp, "legal-line-up", 1, league.MaxTeamSize),
		v.readNumber(&r.AbsentLess, "absent-less", 0, perfect), v.readNumber(&r.Vacancy, "vacancy", 0, perfect),
	)
	// No team has more to bring, so this is all that a larger number could mean.
	if r.LegalLineUp = min(r.LegalLineUp, r.TeamSize); err == nil && r.AtStake() == 0 {
		err = respond.AtField("game-points", errNoStakes)
	}
	return r, err
}

func (v visit) listIn(field string) []string {
	return strings.FieldsFunc(v.field(field), func(r rune) bool { return strings.ContainsRune(",; \t\r\n", r) })
}

func (v leagueVisit) parsePlan() (plan league.Plan, err error) {
	if plan.First, _ = calendar.Parse(v.field("first")); !v.league.Season.Holds(plan.First) {
		return plan, respond.AtField("first", club.ErrOutsideSeason)
	}
	if err := cmp.Or(v.readNumber(&plan.Weeks, "weeks", 1, league.MaxWeeks), v.readNumber(&plan.FirstLane, "first-lane", 1, club.MaxLane)); err != nil {
		return plan, err
	}
	for _, text := range v.listIn("off") {
		date, valid := calendar.Parse(text)
		if plan.Off = append(plan.Off, date); !valid || !plan.Falls(date) || !v.league.Season.Holds(date) {
			return plan, respond.Refusal{Cause: errWeekOff, Field: "off", Args: i18n.Args{Cell: text, FirstDate: plan.First.String()}}
		}
	}
	for _, text := range v.listIn("positions") {
		week := respond.WholeNumber(text)
		if plan.Positions = append(plan.Positions, week); week < 2 || week > plan.Weeks {
			return plan, respond.Refusal{Cause: errPosition, Field: "positions", Args: i18n.Args{Highest: plan.Weeks}}
		}
	}
	return plan, nil
}

func (v leagueVisit) parseTeams() ([]club.ListedTeam, error) {
	var known []bowling.Name
	for _, member := range v.club.Roster {
		known = append(known, member.Name)
	}
	teams, badLine := gamefile.ReadTeams(v.ctx(), v.field("teams"), known)
	if badLine > 0 {
		return nil, respond.Refusal{Cause: errTeamLine, Field: "teams", Args: i18n.Args{Row: badLine}}
	}
	return teams, nil
}

// setUpOf is the fingerprint of all that the form changes.
func setUpOf(l club.League) string {
	return clubview.Fingerprint(fmt.Sprint(l.Rules(), l.Listed(), l.Plan(), l.Club.SettleGames))
}

func (v leagueVisit) setupView() *clubview.LeagueSetup {
	return &clubview.LeagueSetup{
		LeaguePage: v.leaguePage(v.at.Setup()), Rules: v.league.Rules(), Teams: gamefile.TeamsText(v.league.Listed()), Was: cmp.Or(v.field("was"), setUpOf(v.league)),
	}
}

// isDoubtful reports whether a changed list has a team of another size, or may respell a bowler.
func (v leagueVisit) isDoubtful(teams []club.ListedTeam, rules league.Rules) bool {
	if gamefile.TeamsText(teams) == gamefile.TeamsText(v.league.Listed()) {
		return false
	}
	return len(v.league.Replaced(teams)) > 0 || slices.ContainsFunc(teams, func(t club.ListedTeam) bool { return t.Name != "" && len(t.Bowlers) != rules.TeamSize })
}

func showLeagueSetup(v leagueVisit) error { return respond.Show(v.c, v.setupView()) }

func saveLeagueSetup(v leagueVisit) error {
	changedLanguage := v.Site.TakeLanguage(v.c)
	view := v.setupView()
	rules, err := v.parseRules(view.Rules)
	if err == nil {
		view.Rules = rules
	}
	for _, preset := range league.Presets() {
		if preset.Name == v.field("preset") {
			view.Choose(preset)
			return respond.Show(v.c, view)
		}
	}
	if err != nil || changedLanguage || v.field("then") == "update" {
		return v.show(view, err)
	}
	if err := v.setUp(view); err != nil {
		return v.show(view, err)
	}
	return respond.Redirect(v.c, v.sheetAddress())
}

// setUp saves the form, unless it has to ask first. Sent again, the form that it has asked in is saved.
func (v leagueVisit) setUp(view *clubview.LeagueSetup) error {
	var settle int
	teams, teamsErr := v.parseTeams()
	plan, planErr := v.parsePlan()
	if err := cmp.Or(teamsErr, v.readNumber(&settle, "settle-games", 1, mostSettleGames), planErr); err != nil {
		return err
	}
	view.Shown = clubview.Fingerprint(fmt.Sprint(teams, view.Rules.TeamSize))
	mustAsk := v.isDoubtful(teams, view.Rules) && v.field("shown") != view.Shown
	var current string
	err := v.update(func(l club.League) (club.League, error) {
		current, l.Club.SettleGames = setUpOf(l), cmp.Or(settle, l.Club.SettleGames)
		l, err := l.SetUp(view.Rules, teams, plan, v.Site.Today(v.c))
		switch {
		case err != nil || setUpOf(l) == current:
			return l, err
		case view.Was != current:
			return l, errSetUpChanged
		case mustAsk:
			return l, errUnanswered
		}
		return l, nil
	})
	if errors.Is(err, errSetUpChanged) {
		view.Was = current
	} else if errors.Is(err, errUnanswered) {
		view.Read = teams
	}
	return err
}
