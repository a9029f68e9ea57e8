package webtest

import (
	"net/http"
	"net/url"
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

// Data joins, with spaces, every value of an attribute such as data-total, given as "total".
func (p Page) Data(name string) string {
	values := p.Find("[data-" + name + "]").Map(func(_ int, s *goquery.Selection) string { return s.AttrOr("data-"+name, "") })
	return strings.Join(strings.Fields(strings.Join(values, " ")), " ")
}

// Words is the text of the elements that match, with single spaces.
func (p Page) Words(selector string) string {
	return strings.Join(strings.Fields(p.Find(selector).Text()), " ")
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
