package web_test

import (
	"archive/zip"
	"bytes"
	"fmt"
	"io/fs"
	"net/http"
	"net/url"
	"strings"
	"testing"

	"strike/internal/bowling"
	"strike/internal/calendar"
	"strike/internal/club"
	"strike/internal/secret"
	"strike/internal/store"
	"strike/internal/store/storetest"
	"strike/internal/table"
	"strike/internal/webtest"
	"strike/web"
)

// testClub is a club and its organiser's browser.
type testClub struct {
	*webtest.Player
	home string
}

func (s *testSite) club(roster string) testClub {
	player := s.visit("/bowling/club")
	c := testClub{player, player.Submit("club", "목요 <b>").URL.Path}
	player.Press("roster")
	player.Submit("list", roster)
	return c
}

// startNight returns the night's path.
func (c testClub) startNight(settings url.Values) string {
	c.Get(c.home + "/new-night")
	form := c.Fill("[name=games]", settings)
	c.Send(form)
	c.Send(form)
	return c.home + "/night/" + form.Values.Get("date")
}

// gridForm fills in rows, each given as a name and its boxes parted by commas.
func gridForm(player *webtest.Player, rows ...string) webtest.Form {
	values := url.Values{}
	for _, row := range rows {
		boxes := strings.Split(row, ",")
		values[player.Page.Find("[data-entrant="+boxes[0]+"] input").AttrOr("name", "")] = boxes[1:]
	}
	return player.Fill("[data-totals] button", values)
}

func (c testClub) score(night string, rows ...string) {
	c.Get(night + "/scores")
	c.Send(gridForm(c.Player, rows...))
}

func standings(player *webtest.Player, night string) string {
	page := player.Get(night)
	return page.Data("player") + " / " + page.Data("rank") + " / " + page.Data("total")
}

func (c testClub) laneLink(night string) string {
	return c.Get(night + "/lanes").Link("lane-link")
}

func TestTwoNightsAndTheirSeason(t *testing.T) {
	onBothEngines(t, func(t *testing.T, site *testSite) {
		c := site.club("Al 150\nBo\nCy")
		first := c.startNight(url.Values{"date": {"2026-12-18"}, "came": {"Al", "Bo"}, "guests": {"Dee 100"}, "handicap": {"percent"}, "games": {"2"}})
		c.score(first, "Al,150,160", "Bo,,180", "Dee,115,115")
		const result = "Al Dee Bo / 1 1 3 / 390 390 180"
		expect(t, "the first night", standings(c.Player, first), result)
		expectIn(t, c.Page.Data("share"), "Rank · Name · 1G · 2G · Hcp · Total · Avg\n1 · Al · 150 · 160 · 80 · 390 · 155.0\n")

		second := c.startNight(nil)
		c.score(second, "Al,200,200", "Bo,100,100")
		expect(t, "the second, set up as the first", standings(c.Player, second), "Al Bo / 1 2 / 480 232")
		c.Get(c.home + "/member?name=Al")
		c.Submit("average", "190")
		expect(t, "the first, after all that", standings(c.Player, first), result)

		c.Get(second + "/setup")
		expect(t, "unticking someone with scores", c.Submit("came", "Al").Refusal(), "422 has-games")
		c.Send(c.Fill("[name=games]", url.Values{"came": {"Al", "Bo", "Cy"}, "rank": {"over"}, "date": {"2026-12-24"}}))
		expect(t, "a latecomer, on the night moved", c.Page.Data("player")+" "+c.Page.Words("td.deciding"), "Al Bo Cy +100 -160 ")

		page := site.visit(c.home).Page
		expectAll(t, "the season", page.Texts("[data-member] > *"), "Al", "177.5", "2", "4", "200", "–", "▲45.0", "Bo", "126.6", "2", "3", "180", "–", "▼80.0")
		expect(t, "a period", c.Get(c.home+"?from=2026-12-01&to=2026-12-20").Data("member")+" "+c.Press("bowler").Data("average"), "Bo Al 180")
		c.Get(c.home + "/roster")
		c.Submit("list", "dee")
		expect(t, "a guest made a member", c.Get(c.home+"?sort=name").Data("member"), "Al Bo dee")
	})
}

func TestPhonesAtANightOverwriteNothingUnseen(t *testing.T) {
	onBothEngines(t, func(t *testing.T, site *testSite) {
		c := site.club("Al\nBo")
		night := c.startNight(url.Values{"lanes": {"1"}, "games": {"2"}})
		lane, member := site.visit(c.laneLink(night)), site.visit(night)
		stream := member.Follow()
		c.score(night, "Al,100,")
		stream.Until(`data-step="5"`)
		expect(t, "a slip", lane.Send(gridForm(lane, "Al,,", "Bo,1500,")).Refusal(), "422 total")
		lane.Get(lane.Page.URL.Path)
		outdated := gridForm(lane, "Al,110,", "Bo,150,")
		c.score(night, "Al,105,")
		expectIn(t, lane.Send(outdated).Words("[data-clash]"), "105 for Al’s 1G, and that stays. To use your 110")
		lane.Press("save")
		expect(t, "after a clash, and saving again", standings(member, night), "Bo Al / 1 2 / 150 105")
		lane.Send(gridForm(lane, "Al,110,"))
		lane.Press("standings")
		expect(t, "the way back from the standings", lane.Press("lane").Data("entrant") != "", true)

		lane.Press("sheet")
		press(t, lane, perfect+" "+perfect)
		expect(t, "after a game on the sheet", standings(member, night), "Bo Al / 1 2 / 450 410")
		stream.Until(`data-step="` + member.Page.Data("step") + `"`)
		expect(t, "the same sheet on another phone", site.visit(c.laneLink(night)).Press("sheet").Data("room"), lane.Page.Data("room"))

		link := c.laneLink(night)
		site.setTime("2026-12-26T06:00:00Z")
		expect(t, "the next morning", lane.Press("undo").Refusal()+", "+lane.Send(outdated).Refusal()+", "+lane.Get(link).Refusal(), "403 watching, 403, 403")
	})
}

func TestAClubsHistoryIsImportedOnceAndUndone(t *testing.T) {
	onBothEngines(t, func(t *testing.T, site *testSite) {
		c := site.club("Al")
		bring := func() webtest.Page {
			c.Get(c.home)
			c.Upload([]byte("date,name,G1,G2\n2025-01-02,al,100,110\n2025-01-02,Bob,120,\n2025-01-09,Bobby,130,140\n"))
			return c.Press("confirm-import")
		}
		expect(t, "nights and members", bring().Data("night")+" "+c.Page.Data("member"), "2025-01-09 2025-01-02 Bobby Bob Al")
		c.Press("undo-import")
		expect(t, "after undo", c.Page.Data("night")+c.Press("roster").Data("listed"), "Al")
		bring()
		c.Get(c.home + "/member?name=Bobby")
		expect(t, "a name in use", c.Submit("new-name", "Bob").Refusal(), "422 merge")
		c.Submit("merge", "Bob")
		expectIn(t, bring().Words("[data-notice]"), "0 games added. 5 were here")
		expect(t, "the merged member", c.Page.Data("member")+" "+c.Page.Data("games"), "Bob Al 3 2")

		workbook, err := table.Read(t.Context(), c.Get(c.home+"/night/2025-01-02/workbook").Body, "")
		expect(t, "opening the workbook", err, nil)
		var rows []string
		for _, row := range workbook[0].Rows {
			rows = append(rows, strings.Join(row.Cells, " "))
		}
		expectAll(t, "the workbook", rows[:3], "Rank Name 1G 2G Total Avg", "1 Al 100 110 210 105", "2 Bob 120  120 120")
	})
}

// downloadText is all that the club's download holds.
func (c testClub) downloadText(t *testing.T) (all string) {
	t.Helper()
	download := c.Get(c.home + "/download").Body
	archive, err := zip.NewReader(bytes.NewReader(download), int64(len(download)))
	expect(t, "opening the download", err, nil)
	for _, name := range []string{"games.csv", "roster.csv", "nights.csv"} {
		content, _ := fs.ReadFile(archive, name)
		expectIn(t, string(content), "Al")
		all += string(content)
	}
	return all
}

func TestEveryRouteKeepsMembersAndLanesToTheirRights(t *testing.T) {
	site := newSiteOn(t, storetest.SQLite(t))
	c, other := site.club("Al\nBo"), site.club("Cy")
	night := c.startNight(url.Values{"lanes": {"2"}, "draw": {"random"}})
	c.Get(night + "/line-up")
	c.Send(c.Fill("[name=lane-1]", url.Values{"lane-1": {"1"}, "lane-2": {"2"}}))
	c.score(night, "Al,100,,", "Bo,100,,")
	laneLink := c.laneLink(night)
	laneSecret := laneLink[strings.LastIndex(laneLink, "/")+1:]
	organiserLink := c.Get(c.home).Link("organiser-link")
	before, lane := c.downloadText(t), site.visit(laneLink)
	sheet := lane.Press("sheet").Data("room")
	stranger := site.visit("/")
	stranger.Client.Jar.SetCookies(c.URL(c.home+"/"), other.Client.Jar.Cookies(c.URL(other.home)))

	// Every form would accept these fields from an organiser. The scores are for Bo, on the other lane.
	fields, _ := url.ParseQuery("club=X&list=Z&name=Al&new-name=Z&import=0&date=2026-12-20&came=Al&games=1&basis=200&percent=80&first-lane=1&link=" + secret.NewLink().Text() +
		"&entrant=2&was-2=100&scores-2=1&was-1=&was-1=1&was-1=&was-1=&team-1=9&lane-1=1&content=")
	routes, _ := web.Routes(site.options)
	tried := 0
	for _, route := range routes {
		for _, laneNumber := range []string{"0", "1", "2"} {
			path := strings.NewReplacer("/c/:club", c.home, ":date", "2026-12-25", ":lane", laneNumber, ":link", laneSecret, ":code", sheet).Replace(route)
			if !strings.HasPrefix(route, "/c/") && !strings.HasPrefix(route, "/r/") || strings.HasSuffix(route, "/events") {
				continue
			}
			for who, visitor := range map[string]*webtest.Player{"member": site.visit(c.home), "lane": lane, "another club's organiser": stranger} {
				for _, method := range []string{http.MethodGet, http.MethodPost} {
					page := visitor.Send(webtest.Form{Method: method, Action: path, Values: fields})
					if tried++; bytes.Contains(page.Body, []byte(organiserLink)) || page.Find("[name=file], [data-action=lane-link]").Length() > 0 {
						t.Errorf("%s %s shows a %s the organiser's things", method, route, who)
					}
				}
			}
		}
		if strings.HasPrefix(route, "/c/") || strings.HasPrefix(route, "/r/") {
			expect(t, "the club after "+route, c.downloadText(t), before)
		}
	}
	expect(t, "that routes were tried", tried > 500, true)
}

func TestTheOrganisersLinkIsReplacedAndTheClubDeleted(t *testing.T) {
	onBothEngines(t, func(t *testing.T, site *testSite) {
		c := site.club("Al")
		lane := site.visit(c.laneLink(c.startNight(url.Values{"lanes": {"1"}})))
		lane.Press("sheet")
		link := func() string { return c.Get(c.home).Link("organiser-link") }
		old := link()
		second := site.visit(old)
		c.Press("replace-link")
		expect(t, "replacing", c.Press("confirm").Data("notice"), "relinked")
		expect(t, "the old link", second.Get(c.home+"/roster").Refusal()+" "+second.Get(old).Refusal(), "403 404")

		current := link()
		site.setKeys(secondKey)
		c.Get(current)
		c.Press("delete-club")
		c.Press("confirm")
		expect(t, "the club and its lane's sheet", c.Get(c.home).Refusal()+" "+reloadRoom(lane).Refusal(), "404 404 no-room")
	})
}

// BenchmarkSeason has 200 members, who all bowl three games every week for ten years.
func BenchmarkSeason(b *testing.B) {
	for engine, database := range map[string]func(testing.TB) string{"SQLite": storetest.SQLite, "PostgreSQL": storetest.PostgreSQL} {
		b.Run(engine, func(b *testing.B) {
			site, people, typed := newSiteOn(b, database(b)), []bowling.Profile{}, []club.Typed{}
			for i := range club.MaxMembers {
				people = append(people, bowling.Profile{Name: bowling.Name(fmt.Sprint("회원", i))})
				for box := range 3 {
					typed = append(typed, club.Typed{Entrant: i + 1, Box: box, Score: 100 + (i*7+box*31)%150})
				}
			}
			c := site.club("회원0")
			link, _ := secret.ParseLink(strings.TrimPrefix(c.home, "/c/"))
			_, err := site.options.Store.UpdateClub(b.Context(), link, func(stored *store.Club) (err error) {
				night, _ := club.Night{Settings: club.DefaultSettings()}.Enter(people...)
				night, _, _ = night.Type(0, typed)
				for week := range calendar.Date(522) {
					night.Key, night.Date = secret.NewLink(), 20812-7*week
					stored.Save(night)
				}
				stored.Club, err = stored.Add(people...)
				return err
			})
			expect(b, "filling the club", err, nil)
			for name, query := range map[string]string{"year": "", "ten years": "?from=2016-01-01", "member": "/bowler?name=회원7"} {
				b.Run(name, func(b *testing.B) {
					for b.Loop() {
						expect(b, "the status", c.Get(c.home+query).Status, http.StatusOK)
					}
				})
			}
		})
	}
}
