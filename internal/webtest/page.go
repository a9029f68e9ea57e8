package webtest

import (
	"net/http"
	"net/url"
	"slices"
	"strconv"
	"strings"

	"github.com/PuerkitoBio/goquery"

	"strike/internal/baseball"
)

// Page is an answer, after any redirects.
type Page struct {
	*goquery.Document
	Status int
	Header http.Header
	URL    *url.URL
	Body   []byte
}

// asShown leaves what a browser shows, with the stamp that its script gives each form.
func (p Page) asShown() {
	// What is in a template is not on the page.
	p.Find("template").Remove()
	if stamp, ok := p.Find("#game").Attr("data-stamp"); ok {
		p.Find("[name=at]").SetAttr("value", stamp)
	}
}

// Values lists the values of an attribute such as data-total, given as "total", without the empty ones.
func (p Page) Values(name string) []string {
	values := p.Find("[data-" + name + "]").Map(func(_ int, s *goquery.Selection) string { return s.AttrOr("data-"+name, "") })
	return slices.DeleteFunc(values, func(value string) bool { return value == "" })
}

// Texts lists the text of each element that matches, with single spaces.
func (p Page) Texts(selector string) []string {
	return p.Find(selector).Map(func(_ int, s *goquery.Selection) string { return strings.Join(strings.Fields(s.Text()), " ") })
}

// Data is Values joined with spaces.
func (p Page) Data(name string) string { return strings.Join(p.Values(name), " ") }

// Words is Texts joined with spaces.
func (p Page) Words(selector string) string { return strings.Join(p.Texts(selector), " ") }

// Link is where the first link with a data-action leads.
func (p Page) Link(action string) string {
	return p.Find("[data-action="+action+"]").AttrOr("href", "")
}

// Refusal is the status and the error code, such as "422 length".
func (p Page) Refusal() string {
	return strings.TrimSpace(strconv.Itoa(p.Status) + " " + p.Data("error"))
}

// Clues reads the guesses on a number baseball page.
func (p Page) Clues(variant baseball.Variant) []baseball.Clue {
	var clues []baseball.Clue
	for _, row := range p.Find("[data-guess]").EachIter() {
		guess, _ := variant.Parse(row.AttrOr("data-guess", ""))
		verdict, _ := baseball.ParseVerdict(row.AttrOr("data-strikes", "") + "S" + row.AttrOr("data-balls", "") + "B")
		clues = append(clues, baseball.Clue{Guess: guess, Verdict: verdict})
	}
	return clues
}

// LinkPreview is the title and description that a chat app shows for the page.
func (p Page) LinkPreview() string {
	return p.Find("[property='og:title']").AttrOr("content", "") + " | " + p.Find("[property='og:description']").AttrOr("content", "")
}
