package web_test

import (
	"net/url"
	"strings"
	"testing"

	"strike/internal/store/storetest"
	"strike/internal/webtest"
)

func TestAPreviewAsksAndCanBeUndone(t *testing.T) {
	inEveryBook(t, func(t *testing.T, player *webtest.Player) {
		player.Send(totalsForm(player, "Bo", "99"))
		const file = "Game1,Game2,Series,Oil\n187,203,390,house\n165,999,,\n"
		page := upload(player, file)
		expect(t, "the preview", page.Words(".figures b")+" "+page.Data("role"), "2 – 1 game game ignore ignore")
		expectIn(t, page.Words("[data-problem]"), "Row 3")
		expect(t, "no bowler", player.Press("confirm-import").Refusal(), "422 name")
		confirm := player.Fill("[name=bowler]", url.Values{"bowler": {"Al"}, "date": {"2026-01-02"}})
		expect(t, "games", player.Send(confirm).Data("entry"), "99 203 187")
		expectIn(t, player.Page.Words("[data-notice]"), "Series, Oil")
		undo := player.Fill("[data-action=undo-import]", nil)
		expect(t, "games after confirming again", player.Send(confirm).Data("entry"), "99 203 187")
		expect(t, "games after undo", player.Send(undo).Data("entry"), "99")
	})
}

func TestColumnsInAnyLanguageCanBeMapped(t *testing.T) {
	player := newSite(t).visit("/")
	page := upload(player, "Päivä,Kuka,Eka,Toka\n2026-01-02,Aino,187,150\n")
	roles := url.Values{}
	for i, role := range []string{"date", "bowler", "ignore", "score"} {
		roles.Set(page.Find("[data-column] select").Eq(i).AttrOr("name", ""), role)
	}
	expect(t, "a change that was not shown", player.Send(player.Fill("[data-column]", roles)).Data("notice"), "read-differently")
	expect(t, "the preview in Korean", player.Send(player.Fill("[data-column]", url.Values{"language": {"ko"}})).Words("h1"), "가져오기 전 확인")
	expect(t, "games", player.Press("confirm-import").Data("entry")+" "+player.Page.Data("stats"), "150 Aino")
}

func TestAFileTooLargeForTheCookieOffersALocker(t *testing.T) {
	player := withGames(newSiteOn(t, storetest.SQLite(t)), 1)
	expectIn(t, player.Upload(careerFile(t, 300)).Data("notice"), "needs-locker")
	confirm := player.Fill("[data-action=keep-and-import]", url.Values{"then": {"keep"}})
	expect(t, "lockers made unasked", lockerLink(player), "")
	expect(t, "the report", player.Send(confirm).Words("[data-notice]"), "300 games added.")
	expectIn(t, player.Page.Words("[data-new-locker]"), "only way back in")
	expect(t, "the locker", holdings(player), "301")
}

func TestBothExportsComeBackWhole(t *testing.T) {
	site := newSite(t)
	player := withGames(site, 1)
	form := totalsForm(player, "=1+1", "187")
	form.Values.Set("note", `-"dry", 007`)
	player.Send(form)
	want := string(player.Press("export").Body)
	for _, path := range []string{"/bowling/scorebook/export", "/bowling/scorebook/export?format=xlsx"} {
		other := site.visit("/")
		upload(other, string(player.Get(path).Body))
		expect(t, "a copy made from "+path, string(other.Press("export").Body), want)
	}
	expect(t, "formulas", strings.Contains(want, ",="), false)
}

func TestAMessageNamesAColumnAsTheFileDoes(t *testing.T) {
	page := newSite(t).visit("/bowling/scorebook").Upload([]byte("날짜,이름,프레임\n2026-12-01,," + rulebook))
	expectIn(t, page.Words("[data-error]"), "the 이름 cell is empty")
}
