// Package webtest uses the site in tests, as a browser without scripts would.
package webtest

import (
	"bytes"
	"io"
	"maps"
	"mime/multipart"
	"net/http"
	"net/http/cookiejar"
	"net/url"
	"regexp"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/PuerkitoBio/goquery"
)

// Player is one browser: its cookies, and the page it is on. Every answer is
// checked for a server error, a missing message, and headers too large for nginx.
type Player struct {
	Client *http.Client
	// Header is sent with each request.
	Header http.Header
	Page   Page
	// Written is the cookies set since the last call, redirects included.
	Written []*http.Cookie
	// StoreDown allows the answer that says so.
	StoreDown bool

	t    testing.TB
	base *url.URL
}

// NewPlayer opens a browser on a site, such as "http://127.0.0.1:8080".
func NewPlayer(t testing.TB, site string, transport http.RoundTripper) *Player {
	t.Helper()
	jar, _ := cookiejar.New(nil)
	base, err := url.Parse(site)
	if err != nil {
		t.Fatal(err)
	}
	p := &Player{Header: http.Header{}, t: t, base: base}
	p.Client = &http.Client{Jar: jar, Transport: transport, CheckRedirect: func(next *http.Request, _ []*http.Request) error {
		p.inspect(next.Response)
		return nil
	}}
	return p
}

func (p *Player) inspect(response *http.Response) {
	var head bytes.Buffer
	_ = response.Header.Write(&head)
	if size := len("HTTP/1.1 422 Unprocessable Entity\r\n\r\n") + head.Len(); size > 4096 {
		p.t.Errorf("%s has %d bytes of headers", response.Request.URL.Path, size)
	}
	p.Written = append(p.Written, response.Cookies()...)
}

// URL makes a path absolute.
func (p *Player) URL(path string) *url.URL {
	p.t.Helper()
	target, err := p.base.Parse(path)
	if err != nil {
		p.t.Fatal(err)
	}
	return target
}

// Try makes a request. If no answer comes, or a proxy's own, the player stays on their page.
func (p *Player) Try(method, path, contentType string, body io.Reader) (answered bool) {
	p.t.Helper()
	request, err := http.NewRequestWithContext(p.t.Context(), method, p.URL(path).String(), body)
	if err != nil {
		p.t.Fatal(err)
	}
	request.Header, p.Written = p.Header.Clone(), nil
	request.Header.Set("Content-Type", contentType)
	response, err := p.Client.Do(request)
	if err != nil {
		return false
	}
	defer response.Body.Close()
	content, err := io.ReadAll(response.Body)
	if err != nil || response.StatusCode == http.StatusBadGateway {
		return false
	}
	p.inspect(response)
	document, err := goquery.NewDocumentFromReader(bytes.NewReader(content))
	failed := response.StatusCode >= http.StatusInternalServerError && (!p.StoreDown || response.StatusCode != http.StatusServiceUnavailable)
	if err != nil || failed || utf8.Valid(content) && regexp.MustCompile(`\[\[\pL`).Match(content) {
		p.t.Errorf("%s %s answered %d: %v\n%s", method, path, response.StatusCode, err, content)
	}
	page := Page{document, response.StatusCode, response.Header, response.Request.URL, content}
	page.asShown()
	p.Page = page
	return true
}

// Do makes a request that must be answered.
func (p *Player) Do(method, path, contentType string, body io.Reader) Page {
	p.t.Helper()
	if !p.Try(method, path, contentType, body) {
		p.t.Fatalf("%s %s got no answer", method, path)
	}
	return p.Page
}

// Get opens a page.
func (p *Player) Get(path string) Page {
	p.t.Helper()
	return p.Do(http.MethodGet, path, "", nil)
}

// FormType is the content type of a form post.
const FormType = "application/x-www-form-urlencoded"

// Form is a form, filled in and ready to send.
type Form struct {
	Method, Action string
	Values         url.Values
}

// Send submits a form.
func (p *Player) Send(form Form) Page {
	p.t.Helper()
	if form.Method != http.MethodPost {
		path, _, _ := strings.Cut(form.Action, "#")
		return p.Get(path + "?" + form.Values.Encode())
	}
	return p.Do(form.Method, form.Action, FormType, strings.NewReader(form.Values.Encode()))
}

// Fill returns the form around a control, with values in place of its own.
func (p *Player) Fill(control string, values url.Values) Form {
	p.t.Helper()
	element := p.Page.Find(control).First().Closest("form")
	if element.Length() == 0 {
		p.t.Fatalf("%s has no form around %s: %s", p.Page.URL, control, p.Page.Words("main, #game"))
	}
	form := Form{strings.ToUpper(element.AttrOr("method", "get")), element.AttrOr("action", ""), url.Values{}}
	for _, input := range element.Find("input[name]:not([type]), input[type=hidden], input[type=date], input[checked]").EachIter() {
		form.Values.Add(input.AttrOr("name", ""), input.AttrOr("value", ""))
	}
	for _, area := range element.Find("textarea").EachIter() {
		form.Values.Add(area.AttrOr("name", ""), area.Text())
	}
	for _, option := range element.Find("option[selected]").EachIter() {
		form.Values.Add(option.Closest("select").AttrOr("name", ""), option.AttrOr("value", ""))
	}
	maps.Copy(form.Values, values)
	return form
}

// Submit sends the form that has a field.
func (p *Player) Submit(name string, values ...string) Page {
	p.t.Helper()
	return p.Send(p.Fill("[name="+name+"]", url.Values{name: values}))
}

// Press follows the link, or presses the button, with a data-action.
func (p *Player) Press(action string) Page {
	p.t.Helper()
	selector := "[data-action=" + action + "]"
	control := p.Page.Find(selector).First()
	if href, isLink := control.Attr("href"); isLink {
		return p.Get(href)
	}
	values := url.Values{}
	if name, named := control.Attr("name"); named {
		values.Set(name, control.AttrOr("value", ""))
	}
	return p.Send(p.Fill(selector, values))
}

// FileForm is the body of a post with one file.
func FileForm(content []byte) (body *bytes.Buffer, contentType string) {
	body = new(bytes.Buffer)
	form := multipart.NewWriter(body)
	file, _ := form.CreateFormFile("file", "games.csv")
	_, _ = file.Write(content)
	_ = form.Close()
	return body, form.FormDataContentType()
}

// Upload sends the form that has a file field.
func (p *Player) Upload(content []byte) Page {
	p.t.Helper()
	body, contentType := FileForm(content)
	return p.Do(http.MethodPost, p.Fill("[type=file]", nil).Action, contentType, body)
}
