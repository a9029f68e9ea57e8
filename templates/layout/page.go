// Package layout draws the frame around every screen, and the controls that screens share.
package layout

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
	// Origin starts absolute links, such as "https://strike.example".
	Origin string
	// Path is where a GET shows this screen again.
	Path string
	// Posted means that the page answers a post.
	Posted bool
	// Copy means that the page is for the service worker to keep. It is the same for everyone, and its script fills it in.
	Copy bool
	// Stamp is that of the state which the screen's forms change.
	Stamp  session.Stamp
	Notice Notice
	// HasStore is whether the server can offer what needs one.
	HasStore bool
	// ExpireAfter is the days that a locker or club with games is kept unchanged, or 0 for ever. ExpireEmptyAfter is for one without.
	ExpireAfter, ExpireEmptyAfter int
}

// Common returns the Page within a screen.
func (p *Page) Common() *Page { return p }

// View is any screen.
type View interface {
	Common() *Page
	Screen() templ.Component
}

// GameView is a screen whose game the script updates in place.
type GameView interface {
	View
	// Fragment is the element with the id "game", alone.
	Fragment() templ.Component
}

// Notice is a message above the controls.
type Notice struct {
	Code, Text string
	// Refusal means that what the player sent was not saved.
	Refusal bool
	// Repeat marks the refusal of a post that had done its work already.
	Repeat bool
	// Field is the id of the input at fault, if one is.
	Field string
}

// Field is a hidden form field.
type Field struct {
	Name, Value string
}

// Decimal spells a figure with two decimals.
func Decimal(x float64) string { return strconv.FormatFloat(x, 'f', 2, 64) }
