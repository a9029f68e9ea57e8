package templates

// Each declaration here has the shape that it was released with, and forwards
// to the package that does the work now. Nothing in Strike uses them.

import (
	"strings"

	"github.com/a-h/templ"

	"strike/internal/baseball"
	"strike/internal/bowling"
	"strike/internal/calendar"
	"strike/internal/cookies"
	"strike/internal/gamefile"
	"strike/internal/i18n"
	"strike/internal/paths"
	"strike/internal/record"
	"strike/internal/scorebook"
	"strike/internal/session"
	"strike/internal/solver"
	"strike/static"
	"strike/templates/baseballview"
	"strike/templates/bowlingview"
	"strike/templates/homeview"
	"strike/templates/layout"
	"strike/templates/scorebookview"
)

type (
	// Notice is a message above the controls.
	Notice = layout.Notice
	// Field is a hidden form field.
	Field = layout.Field
	// Mode is where a game of number baseball comes from.
	Mode = baseballview.Mode
	// News is a kind of change to a game.
	News = baseballview.News
	// Mistake is the first answer that does not fit the number revealed.
	Mistake = baseball.Mistake
	// Filing is whether a finished sheet's games are in the scorebook.
	Filing = scorebook.Filing
	// Cache has no effect.
	Cache struct{}
)

// The values of Mode, News and Filing.
const (
	FreePlay  = baseballview.FreePlay
	Daily     = baseballview.Daily
	Challenge = baseballview.Challenge

	NoNews  = baseballview.NoNews
	Dealt   = baseballview.Dealt
	Guessed = baseballview.Guessed
	Hinted  = baseballview.Hinted
	Noted   = baseballview.Noted

	Filed          = scorebook.Filed
	NotFiled       = scorebook.NotFiled
	BookFull       = scorebook.BookFull
	BookUnreadable = scorebook.BookUnreadable
)

// BoxName spells a box for a form.
func BoxName(box bowling.Box) string { return box.String() }

// ParseBox reverses BoxName.
func ParseBox(name string) (bowling.Box, bool) { return bowling.ParseBox(name) }

// EntryName tells one filed game from the others.
func EntryName(entry scorebook.Entry) string { return scorebookview.EntryName(entry) }

// JoinNames lists names for a sentence.
func JoinNames(names []bowling.Name) string { return bowling.JoinNames(names) }

// SheetPath is the link that shows a sheet to anyone.
func SheetPath(sheet bowling.Sheet) string { return paths.SharedSheet(sheet, 0) }

// VariantArgs fills the blanks of a message that follows the variant.
func VariantArgs(variant baseball.Variant) i18n.Args { return baseballview.VariantArgs(variant) }

// View is any screen.
type View interface {
	Common() *Page
	Screen() templ.Component
}

// Page is what every screen needs.
type Page struct {
	*i18n.Language
	Assets       *static.Assets
	Cache        *Cache
	Origin, Path string
	Stamp        session.Stamp
	Notice       Notice
	// Partial draws a game without the page around it.
	Partial bool
}

// Common returns the Page within a screen.
func (p *Page) Common() *Page { return p }

// VerdictWords spells a verdict as it is called.
func (p *Page) VerdictWords(verdict baseball.Verdict) string {
	return baseballview.VerdictWords(p.Language, verdict)
}

func (p *Page) page() layout.Page {
	return layout.Page{Language: p.Language, Assets: p.Assets, Origin: p.Origin, Path: p.Path, Stamp: p.Stamp, Notice: p.Notice}
}

func (p *Page) game(view layout.GameView) templ.Component {
	if p.Partial {
		return view.Fragment()
	}
	return view.Screen()
}

// Home offers the two games.
type Home struct{ Page }

// Screen draws the page.
func (v Home) Screen() templ.Component { return (&homeview.Home{Page: v.page()}).Screen() }

// Message says one thing and leads home.
type Message struct {
	Page
	Sign, Title, Body string
}

// Screen draws the page.
func (v Message) Screen() templ.Component {
	return (&layout.Message{Page: v.page(), Sign: v.Sign, Title: v.Title, Body: v.Body}).Screen()
}

// Confirm asks before something is lost.
type Confirm struct {
	Page
	Question, Detail, Yes, Action, Back string
	Fields                              []Field
	OfferExport                         bool
}

// Screen draws the page.
func (v Confirm) Screen() templ.Component {
	view := layout.Confirm{
		Page: v.page(), Section: layout.Bowling, Question: v.Question, Detail: v.Detail, Yes: v.Yes, Action: v.Action, Back: v.Back, Fields: v.Fields,
	}
	if strings.HasPrefix(v.Back, paths.Baseball) {
		view.Section = layout.Baseball
	}
	if v.OfferExport {
		view.Offer = scorebookview.ExportLink(v.Language)
	}
	return view.Screen()
}

// Baseball is a game in which the player guesses.
type Baseball struct {
	Page
	Mode        Mode
	Base        string
	Game        baseball.Game
	Date, Today calendar.Date
	Typed       string
	Pen         baseball.Mark
	News        News
	Noted       int
}

// Address is the URL of the game, or with a suffix, of a page under it.
func (v *Baseball) Address(suffix string) string {
	return paths.Board{Base: v.Base + suffix, Date: v.Date}.Page(baseball.Unmarked)
}

// Screen draws the page.
func (v *Baseball) Screen() templ.Component {
	return v.game(&baseballview.Board{
		Page: v.page(), Mode: v.Mode, Paths: paths.Board{Base: v.Base, Date: v.Date}, Game: v.Game, Today: v.Today,
		Possible: v.Game.Variant().Possible(v.Game.Clues()), Typed: v.Typed, Pen: v.Pen, News: v.News, Noted: v.Noted,
	})
}

// Review judges a game that is over.
type Review struct {
	Baseball
	Steps   solver.Review
	Optimum float64
}

// Screen draws the page.
func (v Review) Screen() templ.Component {
	return (&baseballview.Review{
		Page: v.page(), Mode: v.Mode, Paths: paths.Board{Base: v.Base, Date: v.Date},
		Won: v.Game.State() == baseball.Won, Steps: v.Steps, Optimum: v.Optimum,
	}).Screen()
}

// NewChallenge takes a secret to send.
type NewChallenge struct {
	Page
	Variant baseball.Variant
	Typed   string
}

// Screen draws the page.
func (v NewChallenge) Screen() templ.Component {
	return (&baseballview.NewChallenge{Page: v.page(), Variant: v.Variant, Typed: v.Typed}).Screen()
}

// ChallengeLink shows a challenge that is ready to send.
type ChallengeLink struct {
	Page
	Variant baseball.Variant
	Target  string
}

// Screen draws the page.
func (v ChallengeLink) Screen() templ.Component {
	return (&baseballview.ChallengeLink{Page: v.page(), Variant: v.Variant, Target: v.Target}).Screen()
}

// Reverse is a game in which the computer guesses.
type Reverse struct {
	Page
	Game            baseball.Reverse
	Ask             baseball.Code
	Refused, Number string
	Mistake         *Mistake
}

// Screen draws the page.
func (v Reverse) Screen() templ.Component {
	return v.game(&baseballview.Reverse{Page: v.page(), Game: v.Game, Guess: v.Ask, Refused: v.Refused, Number: v.Number, Mistake: v.Mistake})
}

// Stats shows a player's number baseball record.
type Stats struct {
	Page
	Record     record.Record
	Unreadable bool
	Today      calendar.Date
	Optimum    [baseball.VariantCount]float64
	Typed      string
}

// Screen draws the page.
func (v Stats) Screen() templ.Component {
	return (&baseballview.Stats{Page: v.page(), Record: v.Record, Unreadable: v.Unreadable, Today: v.Today, Optimum: v.Optimum, Typed: v.Typed}).Screen()
}

// Bowling is a sheet in play.
type Bowling struct {
	Page
	Sheet              bowling.Sheet
	Deck               bool
	Correcting, Rolled *bowling.Box
	Filing             Filing
}

// Address is the URL of the screen with the pin deck, or with the counts.
func (v *Bowling) Address(deck bool) string {
	if v.Correcting != nil {
		return paths.OwnSheet.Correction(*v.Correcting, deck)
	}
	return paths.OwnSheet.Page(deck)
}

// Screen draws the page.
func (v *Bowling) Screen() templ.Component {
	return v.game(&bowlingview.Game{
		Page: v.page(), Paths: paths.OwnSheet, Sheet: v.Sheet, Deck: v.Deck, Correcting: v.Correcting, Rolled: v.Rolled, Filing: v.Filing,
	})
}

// SetupForm is the fields of Setup as they were typed.
type SetupForm struct {
	Names, Averages      [bowling.MaxBowlers]string
	Scoring              bowling.Scoring
	Basis, Percent, Line string
}

// Setup takes the bowlers and the rules.
type Setup struct {
	Page
	SetupForm
	// Discards is the ID of the message for what starting would lose.
	Discards string
}

// Screen draws the page.
func (v Setup) Screen() templ.Component {
	form := bowlingview.SetupForm{Scoring: v.Scoring, Basis: v.Basis, Percent: v.Percent, Line: v.Line}
	for i := range form.Bowlers {
		form.Bowlers[i] = bowlingview.ProfileForm{Name: v.Names[i], Average: v.Averages[i]}
	}
	return (&bowlingview.Setup{Page: v.page(), SetupForm: form, Loss: scorebook.Loss(strings.TrimPrefix(v.Discards, "loss."))}).Screen()
}

// Line scores a written game.
type Line struct {
	Page
	Written    string
	Scoring    bowling.Scoring
	Game       *bowling.Game
	Name, Date string
}

// Query carries the line and its scoring in a URL.
func (v Line) Query() string { return paths.LineQuery(v.Written, v.Scoring) }

// Screen draws the page.
func (v Line) Screen() templ.Component {
	return (&bowlingview.Line{Page: v.page(), Written: v.Written, Scoring: v.Scoring, Game: v.Game, Name: v.Name, Date: v.Date}).Screen()
}

// SharedSheet is a sheet opened from its link.
type SharedSheet struct {
	Page
	Sheet bowling.Sheet
}

// Screen draws the page.
func (v SharedSheet) Screen() templ.Component {
	return (&bowlingview.SharedSheet{Page: v.page(), Sheet: v.Sheet}).Screen()
}

// Scorebook shows the games filed, and their statistics.
type Scorebook struct {
	Page
	Book       scorebook.Book
	Unreadable bool
	Order      gamefile.Order
}

// Screen draws the page.
func (v Scorebook) Screen() templ.Component {
	return (&scorebookview.Scorebook{
		Page: v.page(), Overview: v.Book.Overview(1), Unreadable: v.Unreadable, Space: scorebookview.Space{PercentFull: cookies.PercentFull(v.Book)},
	}).Screen()
}
