// Package templates draws the screens. Each is a struct of what it shows, with
// a Screen component.
package templates

//go:generate go tool templ generate -path ..

import (
	"strconv"

	"github.com/a-h/templ"

	"strike/internal/i18n"
	"strike/internal/session"
	"strike/static"
)

// Page is what every screen needs.
type Page struct {
	*i18n.Language
	Assets *static.Assets
	Cache  *Cache
	// Origin starts absolute links, such as "https://strike.example".
	Origin string
	// Path is where a GET shows this screen again.
	Path string
	// Stamp is that of the cookie which the screen's forms change.
	Stamp  session.Stamp
	Notice Notice
	// Partial asks for the game alone, for htmx to swap in.
	Partial bool
}

// Common gives access to the Page within a screen.
func (p *Page) Common() *Page { return p }

// View is any screen.
type View interface {
	Common() *Page
	Screen() templ.Component
}

// Notice is a message above the controls.
type Notice struct {
	Code, Text string
	// Refusal means that what the player sent was not recorded.
	Refusal bool
	// Field is the id of the input at fault, if one is.
	Field string
}

// Field is a hidden form field.
type Field struct {
	Name, Value string
}

// room is a part of the site with its own colours and tabs.
type room string

const (
	lobby    room = "lobby"
	ballpark room = "ballpark"
	alley    room = "alley"
)

type tab struct {
	path, label string
}

func (r room) tabs() []tab {
	switch r {
	case ballpark:
		return []tab{
			{"/baseball", "tab.play"},
			{"/baseball/daily", "tab.daily"},
			{"/baseball/challenge", "tab.challenge"},
			{"/baseball/reverse", "tab.reverse"},
			{"/baseball/stats", "tab.stats"},
		}
	case alley:
		return []tab{{"/bowling", "tab.sheet"}, {"/bowling/score", "tab.line"}, {"/bowling/scorebook", "tab.scorebook"}}
	default:
		return nil
	}
}

// place is where a screen belongs: its room, and the path of its tab.
type place struct {
	room room
	tab  string
}

func (p *Page) otherLanguage() (tag, name string) {
	if p.Tag == "ko" {
		return "en", "English"
	}
	return "ko", "한국어"
}

func (p *Page) counted(id string, count int) string { return p.Format(id, i18n.Args{Count: count}) }

func number(n int) string { return strconv.Itoa(n) }

func decimal(x float64) string { return strconv.FormatFloat(x, 'f', 2, 64) }
