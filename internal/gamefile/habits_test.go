package gamefile_test

import (
	"testing"

	"strike/internal/gamefile"
)

func TestRowsThatAreNobodysGames(t *testing.T) {
	t.Parallel()
	checkShapes(t, []shape{
		{"a league sheet", "Date:,2/17/2026\nBowler,Avg,1,2,Total\nAl Low,170,180,165,345\nBlind,140,130,130,260\nTeam,,310,295,605\n" +
			"Total w/ Hdcp,,382,367,749\nPoints Won,,1,0,1\nWon/Lost,,W,L", "2026-02-17 Al Low 180 165"},
		{"a club's best and worst", "성명,1G,2G\n최고은,150,160\n박솔,100,101\nB조계,250,261\n최고점,150,160\n최저점,100,101", "최고은 150 160; 박솔 100 101"},
		{"labelled rows for each bowler", "이름,구분,1G,2G\n박솔,점수,150,160\n박솔,핸디,10,10\n,핸디포함,160,170\n정우,점수,99,98", "박솔 150 160; 정우 99 98"},
		{"a handicap league is still games", "Date,Type,G1,G2\n2026-03-05,Scratch,150,160\n2026-03-06,Handicap,120,130\n2026-03-06,Handicap,121,131",
			"2026-03-05 150 160; 2026-03-06 120 130 121 131"},
		{"the pins of several games", "Date,Games,Total Pins,Average\n2026-03-05,2,290,145\n2026-03-12,1,160,160", "row 2 only-total; row 3 only-total"},
	})
}

func TestTablesSideBySideKeepTheirDates(t *testing.T) {
	t.Parallel()
	checkShapes(t, []shape{
		{"scores", "Date,Score,,Date,Score\n2026-03-05,150,,2026-04-02,180\n,160,,,190", "2026-03-05 150 160; 2026-04-02 180 190"},
		{"series", "Date,G1,G2,,Date,G1,G2\n2026-03-05,150,160,,2026-04-02,180,190", "2026-03-05 150 160; 2026-04-02 180 190"},
		{"names too", "Date,Name,Score,Date,Name,Score\n2026-03-05,Al,150,2026-04-02,Bo,180", "2026-03-05 Al 150; 2026-04-02 Bo 180"},
		{"games that are only numbered", "Name,1,2,,Name,1,2\nAl,150,160,,Bo,180,190", "Al 150 160; Bo 180 190"},
		{"names under an unknown title", "Kuka,G1,G2,,Kuka,G1,G2\nAl,150,160,,Bo,180,190", "150 160; row 2 unread"},
		{"one name", "Name,Date,Score,Date,Score\nAl,2026-03-05,150,2026-04-02,180", "2026-03-05 Al 150; 2026-04-02 Al 180"},
		{"one date", "Date,Name,Score,Name,Score\n2026-03-05,Al,150,Bo,180", "2026-03-05 Al 150; 2026-03-05 Bo 180"},
	})
}

func TestPersonalLogs(t *testing.T) {
	t.Parallel()
	checkShapes(t, []shape{
		{"names in the titles", "Date,Tom G1,Tom G2,Sue G1,Sue G2\n2026-03-05,150,160,120,130", "2026-03-05 Tom 150 160; 2026-03-05 Sue 120 130"},
		{"names of two words", "Date,Jo Ann Game 1,Jo Ann Game 2,Sue Game 1,Sue Game 2\n2026-03-05,150,160,120,130", "2026-03-05 Jo Ann 150 160; 2026-03-05 Sue 120 130"},
		{"a name with rank in it", "Date,Tom,Frank,Sue,Rank\n2026-03-05,150,160,120,2", "2026-03-05 Tom 150; 2026-03-05 Frank 160; 2026-03-05 Sue 120"},
		{"a name with 최고 in it", "날짜,최고은,박솔,최고\n2026-03-05,150,160,160", "2026-03-05 최고은 150; 2026-03-05 박솔 160"},
		{"a name that passes for a title", "Date,Hightower,Tom,Sue\n2026-03-05,150,160,120", "2026-03-05 Tom 160; 2026-03-05 Sue 120; row 2 unread"},
		{"one of two names does", "Date,Hightower,Tom\n2026-03-05,150,160", "2026-03-05 160; row 2 unread"},
		{"the best of the night", "Date,Tom,Sue,High\n2026-03-05,160,120,160", "2026-03-05 Tom 160; 2026-03-05 Sue 120"},
		{"a form", "Timestamp,Your name,Date bowled,Score\n3/16/2026 21:03:11,Al,3/15/2026,150", "2026-03-15 Al 150"},
		{"only a timestamp", "Timestamp,Score\n3/16/2026 21:03:11,150", "2026-03-16 150"},
		{"a series in a cell", "Date,Scores\n2026-03-05,\"150, 160\"\n2026-03-12,151/161/171\n2026-03-19,150/170\n2026-03-26,150 1600",
			"2026-03-05 150 160; 2026-03-12 151 161 171; row 4 total; row 5 total"},
		{"ditto marks", "Date,Name,Score\n2026-03-05,Al,150\n\"\"\"\",상동,160", "2026-03-05 Al 150 160"},
		{"six digits", "날짜,점수\n260305,150\n260312,170", "2026-03-05 150; 2026-03-12 170"},
	})
}

func TestDatesWithoutAYear(t *testing.T) {
	t.Parallel()
	const meetings = "이름,1G,2G\n박솔,150,160\n\n3월 12일 정기전\n이름,1G,2G\n박솔,151,161"
	checkShapes(t, []shape{
		{"the title's year", "2026년 기록\n날짜,점수\n03월 05일,150\n,160\n4월 2일(목),170", "2026-03-05 150 160; 2026-04-02 170"},
		{"in English", "Bowling 2026\nDate,Score\n5-Mar,150\nThu April 2nd,170", "2026-03-05 150; 2026-04-02 170"},
		{"a mistyped year", "Bowling 2026\nDate,Score\n5-Mar-202,150", "row 3 date"},
		{"a year with the newest on top", "Scores 2025\nDate,Score\n2-Dec,140\n2-Oct,145\n5-Mar,150\n8-Jan,160", "2025-12-02 140; 2025-10-02 145; 2025-03-05 150; 2025-01-08 160"},
		{"a year with a long break", "Scores 2025\nDate,Score\n8-Jan,140\n5-Mar,145\n6-Nov,150", "2025-01-08 140; 2025-03-05 145; 2025-11-06 150"},
		{"a season by bowler", "Season 2025-26\nDate,Name,Score\n4-Sep,Al,160\n4-Jun,Al,170\n10-Jul,Bo,180\n2-Oct,Bo,181", "2025-09-04 Al 160; 2026-06-04 Al 170; 2025-07-10 Bo 180; 2025-10-02 Bo 181"},
		{"a season", "Season 2025-26\nDate,Score\n2-Oct,140\n5-Mar,150", "2025-10-02 140; 2026-03-05 150"},
		{"the tab's year", workbook(t, nil, tab{"2024년", "날짜,점수\n9월 10일,150"}, tab{"2025년", "날짜,점수\n9월 10일,160"}), "2024-09-10 150; 2025-09-10 160"},
		{"the next meeting", "날짜,2026-03-05\n" + meetings, "2026-03-05 박솔 150 160; 2026-03-12 박솔 151 161"},
		{"a meeting in an unknown year", "날짜,46086\n" + meetings, "2026-03-05 박솔 150 160; 박솔 151 161"},
		{"a tab's name", workbook(t, nil, tab{"3월5일", "2026년 정기전\n" + meeting}), clubGames},
	})
}

func TestSummaryTabsRepeatNoGames(t *testing.T) {
	t.Parallel()
	averages := tab{"월별 통계", "이름,2026-03-05,2026-03-12\n김철수,155\n박솔,201"}
	reading := read(t, workbook(t, nil,
		averages, tab{"3회", "날짜,46086\n" + meeting}, tab{"하이게임", "순위,이름,점수\n1,박솔,201"},
	), gamefile.Options{})
	if got := outline(reading); got != clubGames || reading.NeedsDate || omissions(reading) != "repeat + repeat" {
		t.Errorf("got %s in %+v", got, reading)
	}
	stats := tab{"Stats", "Date,Name,G1,G2\n2026-03-05,Al,150,160"}
	checkShapes(t, []shape{
		{"the only games", workbook(t, nil, stats), "2026-03-05 Al 150 160"},
		{"more games than elsewhere", workbook(t, nil, stats, tab{"Cup", "Date,Name,Score\n2026-03-05,Al,170"}), "2026-03-05 Al 150 160 170"},
	})
}

func TestAYearThatIsNotCertainIsAsked(t *testing.T) {
	t.Parallel()
	for name, c := range map[string]struct{ file, want string }{
		"no year anywhere":        {"Date,Score\n5-Mar,150", "2024-03-05 150"},
		"in figures":              {"Date,Score\n11/8,150\n11/15,160", "2024-11-08 150; 2024-11-15 160"},
		"into the new year":       {"Winter 2025\nDate,Score\n18-Dec,150\n8-Jan,160", "2024-12-18 150; 2025-01-08 160"},
		"newest on top":           {"Scores 2025\nDate,Score\n5-Feb,170\n8-Jan,160\n18-Dec,150", "2025-02-05 170; 2025-01-08 160; 2024-12-18 150"},
		"each month newest first": {"Winter 2025\nDate,Score\n18-Dec,160\n4-Dec,162\n22-Jan,170\n8-Jan,172", "2024-12-18 160; 2024-12-04 162; 2025-01-22 170; 2025-01-08 172"},
		"a season to July":        {"Season 2024-25\nDate,Score\n1-Aug,140\n5-Dec,150\n6-Mar,160\n5-Jun,170\n3-Jul,180", "2024-08-01 140; 2024-12-05 150; 2025-03-06 160; 2025-06-05 170; 2025-07-03 180"},
		"a season from June":      {"Season 2024-25\nDate,Score\n6-Jun,140\n4-Jul,150", "2024-06-06 140; 2024-07-04 150"},
		"the names of tabs":       {workbook(t, nil, tab{"11월 8일", "이름,점수\n박솔,150"}, tab{"1월 3일", "이름,점수\n박솔,160"}), "2024-11-08 박솔 150; 2025-01-03 박솔 160"},
	} {
		if asked := read(t, c.file, gamefile.Options{}); !asked.NeedsYear || asked.NeedsDate || asked.Entries[0].Date != 0 {
			t.Errorf("%s: got %s, asking for the year: %t", name, outline(asked), asked.NeedsYear)
		}
		if got := outline(read(t, c.file, gamefile.Options{Year: 2024})); got != c.want {
			t.Errorf("%s: got %s, want %s", name, got, c.want)
		}
	}
}
