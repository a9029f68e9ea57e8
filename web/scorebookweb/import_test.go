package scorebookweb_test

import (
	"net/url"
	"strings"
	"testing"

	"strike/internal/store/storetest"
	"strike/internal/webtest"
	"strike/web/internal/sitetest"
)

func TestAPreviewAsksAndCanBeUndone(t *testing.T) {
	t.Parallel()
	inEveryBook(t, func(t *testing.T, player *webtest.Player) {
		player.Send(sitetest.TotalsForm(player, "Bo", "99"))
		const file = "Game1,Game2,Series,Oil\n187,203,390,house\n165,999,,\n"
		page := sitetest.Upload(player, file)
		sitetest.Expect(t, "the preview", page.Words(".figures b")+" "+page.Data("role"), "2 1 390 game game total ignore")
		sitetest.ExpectIn(t, page.Words("[data-problem]"), "Row 3")
		sitetest.Expect(t, "no bowler", player.Press("confirm-import").Refusal(), "422 name")
		confirm := player.Fill("[name=bowler]", url.Values{"bowler": {"Al"}, "date": {"2026-01-02"}})
		sitetest.Expect(t, "games", player.Send(confirm).Data("entry"), "99 203 187")
		sitetest.ExpectIn(t, player.Page.Words("[data-notice]"), "Oil")
		undo := player.Fill("[data-action=undo-import]", nil)
		sitetest.Expect(t, "games after confirming again", player.Send(confirm).Data("entry"), "99 203 187")
		sitetest.Expect(t, "games after undo", player.Send(undo).Data("entry"), "99")
	})
}

func TestColumnsInAnyLanguageCanBeMapped(t *testing.T) {
	t.Parallel()
	player := sitetest.New(t).Visit("/")
	page := sitetest.Upload(player, "Päivä,Kuka,Eka,Toka\n2026-01-02,Aino,187,150\n")
	roles := url.Values{}
	for i, role := range []string{"date", "bowler", "ignore", "score"} {
		roles.Set(page.Find("[data-column] select").Eq(i).AttrOr("name", ""), role)
	}
	sitetest.Expect(t, "a change that was not shown", player.Send(player.Fill("[data-column]", roles)).Data("notice"), "read-differently")
	sitetest.Expect(t, "the preview in Korean", player.Send(player.Fill("[data-column]", url.Values{"language": {"ko"}})).Words("h1"), "가져오기 전 확인")
	sitetest.Expect(t, "games", player.Press("confirm-import").Data("entry")+" "+player.Page.Data("stats"), "150 Aino")
}

func TestAFileTooLargeForTheCookieOffersALocker(t *testing.T) {
	t.Parallel()
	player := sitetest.WithGames(sitetest.NewOn(t, storetest.SQLite(t)), 1)
	sitetest.ExpectIn(t, player.Upload(sitetest.CareerFile(t, 300)).Data("notice"), "needs-locker")
	confirm := player.Fill("[data-action=keep-and-import]", url.Values{"then": {"keep"}})
	sitetest.Expect(t, "lockers made unasked", sitetest.LockerLink(player), "")
	sitetest.Expect(t, "the report", player.Send(confirm).Words("[data-notice]"), "300 games added.")
	sitetest.ExpectIn(t, player.Page.Words("[data-new-locker]"), "only way back in")
	sitetest.Expect(t, "the locker", sitetest.Holdings(player), "301")
}

func TestBothExportsComeBackWhole(t *testing.T) {
	t.Parallel()
	site := sitetest.New(t)
	player := sitetest.WithGames(site, 1)
	form := sitetest.TotalsForm(player, "=1+1", "187")
	form.Values.Set("note", `-"dry", 007`)
	player.Send(form)
	want := string(player.Press("export").Body)
	for _, path := range []string{"/bowling/scorebook/export", "/bowling/scorebook/export?format=xlsx"} {
		other := site.Visit("/")
		sitetest.Upload(other, string(player.Get(path).Body))
		sitetest.Expect(t, "a copy made from "+path, string(other.Press("export").Body), want)
	}
	sitetest.Expect(t, "formulas", strings.Contains(want, ",="), false)
}

func TestAMessageNamesAColumnAsTheFileDoes(t *testing.T) {
	t.Parallel()
	page := sitetest.New(t).Visit("/bowling/scorebook").Upload([]byte("날짜,이름,프레임\n2026-12-01,," + sitetest.Rulebook))
	sitetest.ExpectIn(t, page.Words("[data-error]"), "the 이름 cell is empty")
}

func TestADoubtIsPutRightInThePreview(t *testing.T) {
	t.Parallel()
	player := sitetest.New(t).Visit("/")
	page := sitetest.Upload(player, "Date,Name,G1,G2,Total\n2026-03-03,Ana,180,190,370\n2026-03-10,Ana,150,16,310\n2026-03-17,Ana,100,101,210")
	sitetest.Expect(t, "the proof", page.Refusal()+" "+page.Words("[data-proof]"), "422 csv-sum The file’s own totals confirm 1 of 3 rows.")
	sitetest.Expect(t, "the grid", page.Data("outcome"), "confirmed doubt doubt")
	answers := url.Values{page.Find("[data-doubt] [value='16']").AttrOr("name", ""): {"160"}, "vouch-0-4": {"on"}}
	page = player.Send(player.Fill("[data-action=confirm-import]", answers))
	sitetest.Expect(t, "what it now reads", page.Data("notice")+" "+page.Data("outcome"), "read-differently confirmed confirmed taken")
	sitetest.Expect(t, "the summary", page.Words("[data-names] tbody tr > *"), "Ana 6 146")
	sitetest.Expect(t, "games", player.Press("confirm-import").Data("entry"), "101 100 160 150 190 180")
}

func TestATableIsLeftOutByItsBox(t *testing.T) {
	t.Parallel()
	player := sitetest.New(t).Visit("/")
	sitetest.Upload(player, "Date,Name,Score\n2026-03-03,Ana,180\n\nName,Date,Score\nBen,2026-03-03,150")
	form := player.Fill("[data-action=confirm-import]", nil)
	form.Values.Del(player.Page.Find("[name^=take-]").AttrOr("name", ""))
	sitetest.Expect(t, "the tables", player.Send(form).Data("table"), "by-choice taken")
	sitetest.Expect(t, "games", player.Press("confirm-import").Data("entry"), "150")
}

func TestTheEncodingIsChosenBesideTheNames(t *testing.T) {
	t.Parallel()
	player := sitetest.New(t).Visit("/")
	page := sitetest.Upload(player, "Date,Name,Score\n2026-04-07,\x8e\x52\x93\x63,139\n2026-04-07,\x8d\xb2\x93\xa1,198")
	sitetest.Expect(t, "the preset", page.Find("[name=encoding][checked]").AttrOr("value", ""), "windows-1252")
	sitetest.Expect(t, "the names in Japanese", page.Words("[value=shift_jis] + span bdi"), "山田, 佐藤")
	player.Submit("encoding", "shift_jis")
	sitetest.Expect(t, "bowlers", player.Press("confirm-import").Data("stats"), "佐藤 山田")
}

func TestAMissingYearIsAsked(t *testing.T) {
	t.Parallel()
	player := sitetest.New(t).Visit("/")
	sitetest.Expect(t, "without it", sitetest.Bring(player, "Date,Name,Score\n8-Nov,Ana,180").Refusal(), "422 year")
	player.Submit("year", "2025")
	sitetest.Expect(t, "the date", player.Press("confirm-import").Words("[data-entry] small"), "2025-11-08")
}

func TestACorrectedFileCorrects(t *testing.T) {
	t.Parallel()
	const start = "Date,Name,G1,G2,G3\n2026-03-03,Ana,180,190,"
	inEveryBook(t, func(t *testing.T, player *webtest.Player) {
		sitetest.Bring(player, start+"106")
		sitetest.Expect(t, "the preview", sitetest.Upload(player, start+"196").Words("[data-corrected] strong"), "1 corrected: 106 → 196")
		sitetest.Expect(t, "the report", player.Press("confirm-import").Words("[data-notice]"), "0 games added. 1 corrected. 2 were here already.")
		sitetest.Expect(t, "games", player.Page.Data("entry"), "196 190 180")
		sitetest.Expect(t, "after undo", player.Press("undo-import").Data("entry"), "106 190 180")
		sitetest.Upload(player, start+"196")
		sitetest.Expect(t, "keeping both", player.Submit("keep-both", "on").Data("entry"), "196 106 190 180")
	})
}

func TestAPreviewCountsTheGamesThatAFileHasLost(t *testing.T) {
	t.Parallel()
	const start = "Date,Name,G1,G2,G3\n2026-03-03,Ana,180,190,106\n"
	inEveryBook(t, func(t *testing.T, player *webtest.Player) {
		sitetest.Bring(player, start+"2026-03-03,Ben,150,160,170")
		sitetest.ExpectAll(t, "the notice", sitetest.Upload(player, start).Texts("[data-dropped] strong, [data-dropped] li"),
			"3 games from an earlier import are not in this file, and will stay", "Ben · 2026-03-03 150, 160, 170")
		sitetest.Expect(t, "for another night", sitetest.Upload(player, "Date,Name,Score\n2026-03-10,Ana,180").Words("[data-dropped]"), "")
	})
}

func TestANameCorrectedInManyGamesTakesOneLine(t *testing.T) {
	t.Parallel()
	const start = "Date,Name,G1,G2,G3\n2026-03-03,Ana,180,190,170\n2026-03-03,"
	player := sitetest.New(t).Visit("/")
	sitetest.Bring(player, start+"Bbo,106,140,145")
	sitetest.ExpectAll(t, "the corrections", sitetest.Upload(player, start+"Bob,196,140,145").Texts("[data-corrected] li"), "Bob · 2026-03-03 106 → 196", "3 games Bbo → Bob")
}

func TestAWrongYearLosesNoTypedName(t *testing.T) {
	t.Parallel()
	player := sitetest.New(t).Visit("/")
	sitetest.Upload(player, "Date,Score\n5-Mar,150")
	page := player.Send(player.Fill("[name=year]", url.Values{"bowler": {"민수"}, "year": {"2031년"}, "then": {"update"}}))
	sitetest.ExpectIn(t, page.Words("[data-doubt]"), "2031-03-05 is in the future")
	sitetest.ExpectIn(t, page.Words("[data-notice=no-games]"), "Every row is in doubt")
	sitetest.Expect(t, "the name", page.Find("[name=bowler]").AttrOr("value", ""), "민수")
}

func TestAnyPastImportCanBeUndone(t *testing.T) {
	t.Parallel()
	inEveryBook(t, func(t *testing.T, player *webtest.Player) {
		sitetest.Bring(player, "Date,Name,Score\n2026-03-03,Ana,180")
		sitetest.Expect(t, "imports", sitetest.Bring(player, "Date,Name,Score\n2026-03-10,Ana,190").Data("import"), "2 1")
		sitetest.ExpectIn(t, player.Get(player.Page.Find("[data-import='1'] a").AttrOr("href", "")).Words("form p"), "games.csv · 2026-12-25. The 1 game that it added")
		sitetest.Expect(t, "what is left", player.Press("confirm").Data("entry")+" "+player.Page.Data("import"), "190 2")
		player.Get("/bowling/scorebook/undo-import?after=1&through=2")
		sitetest.Expect(t, "by the address of the second release", player.Press("confirm").Data("entry"), "")
	})
}

func TestALineInTheFutureIsRefused(t *testing.T) {
	t.Parallel()
	player := sitetest.New(t).Visit("/bowling/score?line=" + url.QueryEscape(sitetest.Rulebook))
	page := player.Send(player.Fill("#name", url.Values{"name": {"PJS"}, "date": {"2062-12-20"}}))
	sitetest.Expect(t, "the answer", page.Refusal()+" "+page.Find("[aria-invalid]").AttrOr("id", "")+sitetest.Filed(player), "422 future-date date")
}

func TestALongFileShowsItsFirstRowsAndItsDoubts(t *testing.T) {
	t.Parallel()
	file := "Date,Name,Score\n" + strings.Repeat("2026-03-03,Ana,180\n", 300) + "2026-03-03,Ana,999\n2026-03-03,Ana,150"
	page := sitetest.Upload(sitetest.New(t).Visit("/"), file)
	sitetest.Expect(t, "the rows", page.Data("outcome"), strings.Repeat("taken ", 40)+"doubt")
	sitetest.Expect(t, "the last of them", page.Words("[data-outcome=doubt] td"), "2026-03-03 Ana 999")
	sitetest.ExpectIn(t, page.Words("[data-table]"), "And 261 more.")
	sitetest.ExpectIn(t, page.Words("summary"), "301 rows")
}

func TestADoubtAboutATableSkipsNoRow(t *testing.T) {
	t.Parallel()
	player := sitetest.New(t).Visit("/")
	page := sitetest.Upload(player, "Timestamp,Name,League night,Score\n2026-03-20 09:00,Al,2026-03-19,150")
	sitetest.ExpectIn(t, page.Words("[data-doubt]"), "dated by “League night”, and not by “Timestamp”")
	sitetest.Expect(t, "a word of leaving it out", strings.Contains(page.Words("main"), "in doubt is left out."), false)
	sitetest.Expect(t, "the report", strings.HasPrefix(player.Press("confirm-import").Words("[data-notice]"), "1 game added. Columns"), true)
}
