package clubweb_test

import (
	"fmt"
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
	"strike/web/internal/sitetest"
)

// afterTwoNights runs a test on a club whose second night was set up as the first. Al's entering average was changed afterwards.
func afterTwoNights(t *testing.T, test func(t *testing.T, c sitetest.Club, first, second string)) {
	t.Helper()
	sitetest.OnBothEngines(t, func(t *testing.T, site *sitetest.Site) {
		c := site.Club("Al 150\nBo\nCy")
		first := c.StartNight(url.Values{"date": {"2026-12-18"}, "came": {"Al", "Bo"}, "guests": {"Dee 100"}, "handicap": {"percent"}, "games": {"2"}})
		c.Score(first, "Al,150,160", "Bo,,180", "Dee,115,115")
		second := c.StartNight(nil)
		c.Score(second, "Al,200,200", "Bo,100,100")
		c.Get(c.Home + "/member?name=Al")
		c.Submit("average", "190")
		test(t, c, first, second)
	})
}

func TestANightKeepsItsResultWhateverComesLater(t *testing.T) {
	t.Parallel()
	afterTwoNights(t, func(t *testing.T, c sitetest.Club, first, _ string) {
		sitetest.Expect(t, "the first night", sitetest.Standings(c.Player, first), "Al Dee Bo / 1 1 3 / 390 390 180")
		sitetest.ExpectIn(t, c.Page.Data("share"), "\n1. Al: Total 390 (1G 150, 2G 160, Hcp 80, Avg 155.0)\n")
	})
}

func TestANightIsSetUpAsTheOneBefore(t *testing.T) {
	t.Parallel()
	afterTwoNights(t, func(t *testing.T, c sitetest.Club, _, second string) {
		sitetest.Expect(t, "the second night", sitetest.Standings(c.Player, second), "Al Bo / 1 2 / 480 232")
	})
}

func TestANightsSetUpChangesButLosesNoScores(t *testing.T) {
	t.Parallel()
	afterTwoNights(t, func(t *testing.T, c sitetest.Club, _, second string) {
		c.Get(second + "/setup")
		sitetest.Expect(t, "unticking someone with scores", c.Submit("came", "Al").Refusal(), "422 has-games")
		c.Send(c.Fill("[name=games]", url.Values{"came": {"Al", "Bo", "Cy"}, "rank": {"over"}, "date": {"2026-12-24"}}))
		sitetest.Expect(t, "a latecomer, on the night moved", c.Page.Data("player")+" "+c.Page.Words("td.deciding"), "Al Bo Cy +100 -160 ")
	})
}

func TestASeasonOrAPeriodAddsUpItsNights(t *testing.T) {
	t.Parallel()
	afterTwoNights(t, func(t *testing.T, c sitetest.Club, _, _ string) {
		sitetest.ExpectAll(t, "the season", c.Get(c.Home).Texts("[data-member] > *"), "Al", "177.5 → 190", "2", "4", "200", "–", "▲45.0", "Bo", "126.6", "2", "3", "180", "–", "▼80.0")
		sitetest.Expect(t, "a period", c.Get(c.Home+"?from=2026-12-01&to=2026-12-20").Data("member")+" "+c.Press("bowler").Data("average"), "Bo Al 180")
	})
}

func TestAGuestWhoJoinsBringsTheirGames(t *testing.T) {
	t.Parallel()
	afterTwoNights(t, func(t *testing.T, c sitetest.Club, _, _ string) {
		c.Get(c.Home + "/roster")
		c.Submit("list", "dee")
		sitetest.Expect(t, "the season", c.Get(c.Home+"?sort=name").Data("member"), "Al Bo dee")
	})
}

func TestPhonesAtANightOverwriteNothingUnseen(t *testing.T) {
	t.Parallel()
	sitetest.OnBothEngines(t, func(t *testing.T, site *sitetest.Site) {
		c := site.Club("Al\nBo")
		night := c.StartNight(url.Values{"lanes": {"1"}, "games": {"2"}})
		lane, member := site.Visit(c.LaneLink(night)), site.Visit(night)
		stream := member.Follow()
		c.Score(night, "Al,100,")
		stream.Until(`data-step="5"`)
		sitetest.Expect(t, "a slip", lane.Send(sitetest.GridForm(lane, "Al,,", "Bo,1500,")).Refusal(), "422 total")
		lane.Get(lane.Page.URL.Path)
		outdated := sitetest.GridForm(lane, "Al,110,", "Bo,150,")
		c.Score(night, "Al,105,")
		sitetest.ExpectIn(t, lane.Send(outdated).Words("[data-clash]"), "105 for Al’s 1G, and that stays. To use your 110")
		lane.Press("save")
		sitetest.Expect(t, "after a clash, and saving again", sitetest.Standings(member, night), "Bo Al / 1 2 / 150 105")
		lane.Send(sitetest.GridForm(lane, "Al,110,"))
		lane.Press("standings")
		sitetest.Expect(t, "the way back from the standings", lane.Press("lane").Data("entrant") != "", true)

		lane.Press("sheet")
		sitetest.Press(t, lane, sitetest.Perfect+" "+sitetest.Perfect)
		sitetest.Expect(t, "after a game on the sheet", sitetest.Standings(member, night), "Bo Al / 1 2 / 450 410")
		stream.Until(`data-step="` + member.Page.Data("step") + `"`)
		sitetest.Expect(t, "the same sheet on another phone", site.Visit(c.LaneLink(night)).Press("sheet").Data("room"), lane.Page.Data("room"))

		link := c.LaneLink(night)
		site.SetTime("2026-12-26T06:00:00Z")
		sitetest.Expect(t, "the next morning", lane.Press("undo").Refusal()+", "+lane.Send(outdated).Refusal()+", "+lane.Get(link).Refusal(), "403 watching, 403, 403")
	})
}

func TestAClubsHistoryIsImportedOnceAndUndone(t *testing.T) {
	t.Parallel()
	sitetest.OnBothEngines(t, func(t *testing.T, site *sitetest.Site) {
		c := site.Club("Al")
		bring := func() webtest.Page {
			c.Get(c.Home)
			c.Upload([]byte("date,name,G1,G2\n2025-01-02,al,100,110\n2025-01-02,Bob,120,\n2025-01-09,Bobby,130,140\n"))
			return c.Press("confirm-import")
		}
		sitetest.Expect(t, "nights and members", bring().Data("night")+" "+c.Page.Data("member"), "2025-01-09 2025-01-02 Bobby Bob Al")
		c.Press("undo-import")
		sitetest.Expect(t, "after undo", c.Page.Data("night")+c.Press("roster").Data("listed"), "Al")
		bring()
		c.Get(c.Home + "/member?name=Bobby")
		sitetest.Expect(t, "a name in use", c.Submit("new-name", "Bob").Refusal(), "422 merge")
		c.Submit("merge", "Bob")
		sitetest.ExpectIn(t, bring().Words("[data-notice]"), "0 games added. 5 were here")
		sitetest.Expect(t, "the merged member", c.Page.Data("member")+" "+c.Page.Data("games"), "Bob Al 3 2")

		workbook, err := table.Read(t.Context(), c.Get(c.Home+"/night/2025-01-02/workbook").Body, "")
		sitetest.Expect(t, "opening the workbook", err, nil)
		var rows []string
		for _, row := range workbook[0].Rows {
			rows = append(rows, strings.Join(row.Cells, " "))
		}
		sitetest.ExpectAll(t, "the workbook", rows[:3], "Rank Name 1G 2G Total Avg", "1 Al 100 110 210 105", "2 Bob 120  120 120")
	})
}

func TestTheOrganisersLinkIsReplaced(t *testing.T) {
	t.Parallel()
	sitetest.OnBothEngines(t, func(t *testing.T, site *sitetest.Site) {
		c := site.Club("Al")
		old := c.Get(c.Home).Link("organiser-link")
		second := site.Visit(old)
		c.Press("replace-link")
		sitetest.Expect(t, "replacing", c.Press("confirm").Data("notice"), "relinked")
		sitetest.Expect(t, "the old link", second.Get(c.Home+"/roster").Refusal()+" "+second.Get(old).Refusal(), "403 404")
		current := c.Get(c.Home).Link("organiser-link")
		site.SetKeys(sitetest.SecondKey)
		c.Get(current)
		sitetest.Expect(t, "the new link, under another key", c.Get(c.Home+"/roster").Data("listed"), "Al")
	})
}

func TestADeletedClubTakesItsSheetsWithIt(t *testing.T) {
	t.Parallel()
	sitetest.OnBothEngines(t, func(t *testing.T, site *sitetest.Site) {
		c := site.Club("Al")
		lane := site.Visit(c.LaneLink(c.StartNight(url.Values{"lanes": {"1"}})))
		lane.Press("sheet")
		link := c.Get(c.Home).Link("organiser-link")
		site.SetKeys(sitetest.SecondKey)
		c.Get(link)
		c.Press("delete-club")
		c.Press("confirm")
		sitetest.Expect(t, "the club and its lane's sheet", c.Get(c.Home).Refusal()+" "+sitetest.ReloadRoom(lane).Refusal(), "404 404 no-room")
	})
}

// BenchmarkSeason has 200 members, who all bowl three games every week for ten years.
func BenchmarkSeason(b *testing.B) {
	for engine, database := range map[string]func(testing.TB) string{"SQLite": storetest.SQLite, "PostgreSQL": storetest.PostgreSQL} {
		b.Run(engine, func(b *testing.B) {
			site, people, typed := sitetest.NewOn(b, database(b)), []bowling.Profile{}, []club.Typed{}
			for i := range club.MaxMembers {
				people = append(people, bowling.Profile{Name: bowling.Name(fmt.Sprint("회원", i))})
				for box := range 3 {
					typed = append(typed, club.Typed{Entrant: i + 1, Box: box, Score: 100 + (i*7+box*31)%150})
				}
			}
			c := site.Club("회원0")
			link, _ := secret.ParseLink(strings.TrimPrefix(c.Home, "/c/"))
			stored, err := site.Options.Store.FindClub(b.Context(), link)
			if err == nil {
				err = site.Options.Store.UpdateClub(b.Context(), stored.ID, func(c club.Club) (club.Club, error) { return c.Add(0, people...) })
			}
			for week := calendar.Date(0); week < 522 && err == nil; week++ {
				err = site.Options.Store.CreateNight(b.Context(), stored.ID, store.NewID(), func(c club.Club, night club.Night) (club.Night, error) {
					night.Date, night.Settings = 20812-7*week, club.DefaultSettings()
					night, err := night.Enter(c.People(people, []club.Totals{nil})...)
					night, _, _ = night.Type(0, typed)
					return night, err
				})
			}
			sitetest.Expect(b, "filling the club", err, nil)
			for name, query := range map[string]string{"year": "", "ten years": "?from=2016-01-01", "member": "/bowler?name=회원7"} {
				b.Run(name, func(b *testing.B) {
					for b.Loop() {
						sitetest.Expect(b, "the status", c.Get(c.Home+query).Status, http.StatusOK)
					}
				})
			}
		})
	}
}
