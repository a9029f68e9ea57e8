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
		expect(t, "the preview", page.Words(".figures b")+" "+page.Data("role"), "2 1 390 game game total ignore")
		expectIn(t, page.Words("[data-problem]"), "Row 3")
		expect(t, "no bowler", player.Press("confirm-import").Refusal(), "422 name")
		confirm := player.Fill("[name=bowler]", url.Values{"bowler": {"Al"}, "date": {"2026-01-02"}})
		expect(t, "games", player.Send(confirm).Data("entry"), "99 203 187")
		expectIn(t, player.Page.Words("[data-notice]"), "Oil")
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

func bring(player *webtest.Player, file string) webtest.Page {
	upload(player, file)
	return player.Press("confirm-import")
}

func TestADoubtIsPutRightInThePreview(t *testing.T) {
	player := newSite(t).visit("/")
	page := upload(player, "Date,Name,G1,G2,Total\n2026-03-03,Ana,180,190,370\n2026-03-10,Ana,150,16,310\n2026-03-17,Ana,100,101,210")
	expect(t, "the proof", page.Refusal()+" "+page.Words("[data-proof]"), "422 csv-sum The file’s own totals confirm 1 of 3 rows.")
	expect(t, "the grid", page.Data("outcome"), "confirmed doubt doubt")
	answers := url.Values{page.Find("[data-doubt] [value='16']").AttrOr("name", ""): {"160"}, "vouch-0-4": {"on"}}
	page = player.Send(player.Fill("[data-action=confirm-import]", answers))
	expect(t, "what it now reads", page.Data("notice")+" "+page.Data("outcome"), "read-differently confirmed confirmed taken")
	expect(t, "the summary", page.Words("[data-names] tbody tr > *"), "Ana 6 146")
	expect(t, "games", player.Press("confirm-import").Data("entry"), "101 100 160 150 190 180")
}

func TestATableIsLeftOutByItsBox(t *testing.T) {
	player := newSite(t).visit("/")
	upload(player, "Date,Name,Score\n2026-03-03,Ana,180\n\nName,Date,Score\nBen,2026-03-03,150")
	form := player.Fill("[data-action=confirm-import]", nil)
	form.Values.Del(player.Page.Find("[name^=take-]").AttrOr("name", ""))
	expect(t, "the tables", player.Send(form).Data("table"), "by-choice taken")
	expect(t, "games", player.Press("confirm-import").Data("entry"), "150")
}

func TestTheEncodingIsChosenBesideTheNames(t *testing.T) {
	player := newSite(t).visit("/")
	page := upload(player, "Date,Name,Score\n2026-04-07,\x8e\x52\x93\x63,139\n2026-04-07,\x8d\xb2\x93\xa1,198")
	expect(t, "the preset", page.Find("[name=encoding][checked]").AttrOr("value", ""), "windows-1252")
	expect(t, "the names in Japanese", page.Words("[value=shift_jis] + span bdi"), "山田, 佐藤")
	player.Submit("encoding", "shift_jis")
	expect(t, "bowlers", player.Press("confirm-import").Data("stats"), "佐藤 山田")
}

func TestAMissingYearIsAsked(t *testing.T) {
	player := newSite(t).visit("/")
	expect(t, "without it", bring(player, "Date,Name,Score\n8-Nov,Ana,180").Refusal(), "422 year")
	player.Submit("year", "2025")
	expect(t, "the date", player.Press("confirm-import").Words("[data-entry] small"), "2025-11-08")
}

func TestACorrectedFileCorrects(t *testing.T) {
	const start = "Date,Name,G1,G2,G3\n2026-03-03,Ana,180,190,"
	inEveryBook(t, func(t *testing.T, player *webtest.Player) {
		bring(player, start+"106")
		expect(t, "the preview", upload(player, start+"196").Words("[data-corrected] strong"), "1 corrected: 106 → 196")
		expect(t, "the report", player.Press("confirm-import").Words("[data-notice]"), "0 games added. 1 corrected. 2 were here already.")
		expect(t, "games", player.Page.Data("entry"), "196 190 180")
		expect(t, "after undo", player.Press("undo-import").Data("entry"), "106 190 180")
		upload(player, start+"196")
		expect(t, "keeping both", player.Submit("keep-both", "on").Data("entry"), "196 106 190 180")
	})
}

func TestAnyPastImportCanBeUndone(t *testing.T) {
	inEveryBook(t, func(t *testing.T, player *webtest.Player) {
		bring(player, "Date,Name,Score\n2026-03-03,Ana,180")
		expect(t, "imports", bring(player, "Date,Name,Score\n2026-03-10,Ana,190").Data("import"), "2 1")
		expectIn(t, player.Get(player.Page.Find("[data-import='1'] a").AttrOr("href", "")).Words("form p"), "games.csv · 2026-12-25. The 1 game that it added")
		expect(t, "what is left", player.Press("confirm").Data("entry")+" "+player.Page.Data("import"), "190 2")
		player.Get("/bowling/scorebook/undo-import?after=1&through=2")
		expect(t, "by the address of the second release", player.Press("confirm").Data("entry"), "")
	})
}

func TestALineInTheFutureIsRefused(t *testing.T) {
	player := newSite(t).visit("/bowling/score?line=" + url.QueryEscape(rulebook))
	page := player.Send(player.Fill("#name", url.Values{"name": {"PJS"}, "date": {"2062-12-20"}}))
	expect(t, "the answer", page.Refusal()+" "+page.Find("[aria-invalid]").AttrOr("id", "")+filed(player), "422 future-date date")
}
