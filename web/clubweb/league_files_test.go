package clubweb_test

import (
	"fmt"
	"io"
	"net/http"
	"net/url"
	"strings"
	"testing"

	"strike/internal/calendar"
	"strike/internal/store/storetest"
	"strike/internal/webtest"
	"strike/web/internal/sitetest"
)

// leagueFile has an absentee, a latecomer, a vacancy ahead of a bowler, a newcomer and a bye.
const leagueFile = `Date,Match,Team,Bowler,Average,Game1,Game2
2026-12-04,1,Aces,Al,150,ABS,ABS
2026-12-04,1,Aces,Amy,180,190,170
2026-12-04,1,Bees,Vacant,,,
2026-12-04,1,Bees,Bea,,160,181
2026-12-04,2,Cats,Cy,170,ABS,150
2026-12-04,2,Cats,Cat,170,160,169
`

// Aces 400 and 380 v Bees 390 and 411. Cats need 320 a game, and have 320 and 319.
const leagueFileTable = "1 Bees 2 1 66.7 290 801 2 Aces 1 2 33.3 320 780 3 Cats 1 2 33.3 319 759"

func bringLeague(l sitetest.League, file []byte) webtest.Page {
	l.Get(l.Home)
	l.Upload(file)
	return l.Press("confirm-import")
}

func TestALeagueUnderWayIsImportedOnceAndUndone(t *testing.T) {
	t.Parallel()
	sitetest.OnBothEngines(t, func(t *testing.T, site *sitetest.Site) {
		l := site.League(smallRules())
		for range 2 {
			bringLeague(l, []byte(leagueFile))
			sitetest.Expect(t, "the standings", standings(l, ""), leagueFileTable)
		}
		l.Get(l.Home + "/undo-import")
		page := l.Press("confirm")
		sitetest.Expect(t, "what is left", page.Data("team")+page.Data("night")+page.Words("[data-action=roster]"), "Members (1)")
	})
}

func TestALeaguesFileIsReadAsPeopleSaveIt(t *testing.T) {
	t.Parallel()
	for name, change := range map[string]*strings.Replacer{
		"in Korean":          strings.NewReplacer("Date,Match,Team,Bowler,Average,Game1,Game2", "날짜,매치,팀,이름,에버,1G,2G", "ABS", "불참", "Vacant", "공석"),
		"with merged cells":  strings.NewReplacer("2026-12-04,1,Aces,Amy", ",,,Amy", "2026-12-04,1,Bees,Bea", ",,,Bea"),
		"with marked scores": strings.NewReplacer("ABS,ABS", "a140,a140", "Vacant,,,", "Vacant,120,120,120", "Bea,,", "Bea,0,"),
		"with coded names":   strings.NewReplacer(",Al,", ",A12-1,", ",Amy,", ",A12-2,", ",Bea,", ",B150,", ",Cy,", ",A3,", ",Cat,", ",V21,"),
		"with team totals":   strings.NewReplacer("190,170\n", "190,170\n2026-12-04,1,Aces,Total,330,330,310\n"),
		"with a named bye":   strings.NewReplacer("160,169\n", "160,169\n2026-12-04,2,BYE,BYE,,,\n"),
	} {
		l := sitetest.NewOn(t, storetest.SQLite(t)).League(smallRules())
		bringLeague(l, []byte(change.Replace(leagueFile)))
		sitetest.Expect(t, "the standings "+name, standings(l, ""), leagueFileTable)
	}
}

func TestAFileThatBreaksTheRulesChangesNothing(t *testing.T) {
	t.Parallel()
	l := sitetest.NewOn(t, storetest.SQLite(t)).League(smallRules())
	for want, row := range map[string]string{"file-team": "1,Aces,Ax", "file-match": "1,Eels,Ed", "placed-twice": "3,Eels,Amy"} {
		sitetest.Expect(t, "the refusal", bringLeague(l, []byte(leagueFile+"2026-12-04,"+row+",150,100,100\n")).Refusal(), "422 "+want)
		sitetest.Expect(t, "the nights", l.Get(l.Home).Data("night"), "")
	}
}

func TestAnImportedLeagueGoesOnInStrike(t *testing.T) {
	t.Parallel()
	l := sitetest.NewOn(t, storetest.SQLite(t)).League(smallRules())
	bringLeague(l, []byte(leagueFile))
	sitetest.Expect(t, "planning", l.SetUp(url.Values{"weeks": {"3"}}).Data("night"), week1)
	sitetest.Expect(t, "the standings", standings(l, ""), leagueFileTable)
	l.Start(week2)
	sitetest.Expect(t, "the entering averages", l.Get(l.Match(week2, aces)).Words("[data-team=Aces] small"), "150 · +50 180 · +20")
}

func TestALeaguesWorkbookComesBackWhole(t *testing.T) {
	t.Parallel()
	site := sitetest.NewOn(t, storetest.SQLite(t))
	l := site.League(smallRules())
	bringLeague(l, []byte(leagueFile))
	for _, language := range []string{"en", "ko"} {
		l.Get(l.Home)
		l.Submit("language", language)
		other := site.League(smallRules())
		bringLeague(other, l.Press("workbook").Body)
		sitetest.Expect(t, "the standings from "+language, standings(other, ""), leagueFileTable)
		sitetest.Expect(t, "the games", other.Page.Words("[data-night] small"), "5 bowlers · games: 7")
	}
}

// BenchmarkWeeklySheet has 32 teams of four, who bowl three games a week.
func BenchmarkWeeklySheet(b *testing.B) {
	for engine, database := range map[string]func(testing.TB) string{"SQLite": storetest.SQLite, "PostgreSQL": storetest.PostgreSQL} {
		for _, weeks := range []int{9, 18, 36} {
			b.Run(fmt.Sprint(engine, "/", weeks), func(b *testing.B) {
				site := sitetest.NewOn(b, database(b))
				l, file := site.League(nil), []byte("Date,Match,Team,Bowler,Game1,Game2,Game3\n")
				first, _ := calendar.Parse(week1)
				site.SetTime("2027-12-01T12:00:00Z")
				for i := range weeks * 128 {
					bowler := (i + i/128*4) % 128
					file = fmt.Appendf(file, "%s,%d,T%d,B%d,%d,%d,%d\n", first+calendar.Date(i/128*7), i%128/8, bowler/4, bowler, 100+i%97, 110+i%89, 120+i%83)
				}
				sitetest.Expect(b, "the teams", len(bringLeague(l, file).Values("team")), 32)
				request, _ := http.NewRequestWithContext(b.Context(), http.MethodGet, l.URL(l.Home).String(), nil)
				for b.Loop() {
					response, err := l.Client.Do(request)
					if err != nil || response.StatusCode != http.StatusOK {
						b.Fatal(response, err)
					}
					_, _ = io.Copy(io.Discard, response.Body)
					_ = response.Body.Close()
				}
			})
		}
	}
}

func TestALeaguesFirstFileGivesItsSize(t *testing.T) {
	t.Parallel()
	l := sitetest.NewOn(t, storetest.SQLite(t)).League(nil)
	l.SetUp(url.Values{"legal-line-up": {"1"}, "basis": {"200"}, "percent": {"100"}})
	bringLeague(l, []byte(leagueFile))
	sitetest.Expect(t, "the standings", standings(l, ""), leagueFileTable)
}
