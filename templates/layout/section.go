package layout

import "strike/internal/paths"

// Section is a part of the site with its own colours and tabs.
type Section string

// The sections.
const (
	Home     Section = "home"
	Baseball Section = "baseball"
	Bowling  Section = "bowling"
)

// Link is one in the masthead. Action is its stable name.
type Link struct{ Path, Label, Action string }

// Frame says where a screen belongs and what it loads.
type Frame struct {
	Section Section
	// Tab is the path of the tab to mark.
	Tab   string
	Title string
	// Back, if it has a path, takes the place of the site's navigation, together with the Steps.
	Back  Link
	Steps []Link
	// Summary, if set, is what the preview of a link to this page says.
	Summary string
	// PreviewTitle, if set, is its title there.
	PreviewTitle string
	// Styles and Scripts name files in static/css and static/js, beyond those that every page loads.
	Styles, Scripts []string
	// IsGame fetches htmx early, before the game's script asks for it.
	IsGame bool
	// LanguageForm, if set, is the id of a form that the language button sends, since a GET cannot show this screen.
	LanguageForm string
}

func (f Frame) styles() []string  { return append([]string{"site"}, f.Styles...) }
func (f Frame) scripts() []string { return append([]string{"site"}, f.Scripts...) }

type tab struct {
	path, label string
}

func (s Section) tabs(hasStore bool) []tab {
	switch s {
	case Baseball:
		return []tab{{paths.Baseball, "tab.play"}, {paths.Daily, "tab.daily"}, {paths.NewDuel, "tab.duel"}}
	case Bowling:
		tabs := []tab{{paths.Bowling, "tab.sheet"}, {paths.ScoreLine, "tab.line"}, {paths.Scorebook, "tab.scorebook"}}
		if hasStore {
			return append(tabs, tab{paths.NewClub, "tab.club"})
		}
		return tabs
	default:
		return nil
	}
}
