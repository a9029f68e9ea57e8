package web_test

import (
	"archive/zip"
	"bytes"
	"io/fs"
	"net/http"
	"net/url"
	"strings"
	"testing"

	"strike/internal/secret"
	"strike/internal/store/storetest"
	"strike/internal/webtest"
	"strike/web"
	"strike/web/internal/sitetest"
)

// downloadText is all that the club's download holds.
func downloadText(t *testing.T, c sitetest.Club) (all string) {
	t.Helper()
	download := c.Get(c.Home + "/download").Body
	archive, err := zip.NewReader(bytes.NewReader(download), int64(len(download)))
	sitetest.Expect(t, "opening the download", err, nil)
	for _, name := range []string{"games.csv", "roster.csv", "nights.csv"} {
		content, _ := fs.ReadFile(archive, name)
		sitetest.ExpectIn(t, string(content), "Al")
		all += string(content)
	}
	return all
}

// This test is here, and not with the club's, because it needs the routes of the whole site.
func TestEveryRouteKeepsMembersAndLanesToTheirRights(t *testing.T) {
	t.Parallel()
	site := sitetest.NewOn(t, storetest.SQLite(t))
	c, other := site.Club("Al\nBo"), site.Club("Cy")
	night := c.StartNight(url.Values{"lanes": {"2"}, "draw": {"random"}})
	c.Get(night + "/line-up")
	c.Send(c.Fill("[name=lane-1]", url.Values{"lane-1": {"1"}, "lane-2": {"2"}}))
	c.Score(night, "Al,100,,", "Bo,100,,")
	laneLink := c.LaneLink(night)
	laneSecret := laneLink[strings.LastIndex(laneLink, "/")+1:]
	organiserLink := c.Get(c.Home).Link("organiser-link")
	before, lane := downloadText(t, c), site.Visit(laneLink)
	sheet := lane.Press("sheet").Data("room")
	stranger := site.Visit("/")
	stranger.Client.Jar.SetCookies(c.URL(c.Home+"/"), other.Client.Jar.Cookies(c.URL(other.Home)))

	// Every form would accept these fields from an organiser. The scores are for Bo, on the other lane.
	fields, _ := url.ParseQuery("lane=1&replaced=0&season=S&from=2026-01-01&to=2026-02-01&club=X&list=Z&name=Al&new-name=Z&import=0&date=2026-12-20&came=Al&games=1&basis=200&percent=80&first-lane=1&link=" + secret.NewLink().Text() +
		"&entrant=2&was-2=100&scores-2=1&was-1=&was-1=1&was-1=&was-1=&team-1=9&lane-1=1&content=")
	routes, _ := web.Routes(site.Options)
	tried := 0
	for _, route := range routes {
		for _, laneNumber := range []string{"0", "1", "2"} {
			path := strings.NewReplacer("/c/:club", c.Home, ":date", "2026-12-25", ":lane", laneNumber, ":link", laneSecret, ":code", sheet).Replace(route)
			if !isTried(route) || strings.HasSuffix(route, "/events") {
				continue
			}
			for who, visitor := range map[string]*webtest.Player{"member": site.Visit(c.Home), "lane": lane, "another club's organiser": stranger} {
				for _, method := range []string{http.MethodGet, http.MethodPost} {
					page := visitor.Send(webtest.Form{Method: method, Action: path, Values: fields})
					if tried++; bytes.Contains(page.Body, []byte(organiserLink)) || page.Find("[name=file], [data-action=lane-link]").Length() > 0 {
						t.Errorf("%s %s shows a %s the organiser's things", method, route, who)
					}
				}
			}
		}
		if isTried(route) {
			sitetest.Expect(t, "the club after "+route, downloadText(t, c), before)
		}
	}
	sitetest.Expect(t, "that routes were tried", tried > 500, true)
}

func isTried(route string) bool {
	return strings.HasPrefix(route, "/c/") || strings.HasPrefix(route, "/lane/") || strings.HasPrefix(route, "/r/")
}

func TestNoRouteLetsAMemberChangeALeague(t *testing.T) {
	t.Parallel()
	site := sitetest.NewOn(t, storetest.SQLite(t))
	l := site.League(nil)
	l.SetUp(url.Values{"teams": {"Aces: Al, Amy\nBees: Bo, Bea"}})
	l.Start("2026-12-25")
	member := site.Visit(l.Home)
	routes, _ := web.Routes(site.Options)
	tried := 0
	for _, route := range routes {
		if strings.Contains(route, "/league/") {
			path := strings.NewReplacer("/c/:club", l.Home, ":season", "1", ":date", "2026-12-25", ":team", "1").Replace(route)
			status := member.Send(webtest.Form{Method: http.MethodPost, Action: path, Values: url.Values{"date": {"2027-01-01"}}}).Status
			if tried++; status != http.StatusForbidden && status != http.StatusMethodNotAllowed {
				t.Errorf("a member's post to %s got %d", route, status)
			}
		}
	}
	sitetest.Expect(t, "that routes were tried", tried > 8, true)
}
