package gamefile_test

import (
	"errors"
	"strings"
	"testing"
	"time"

	"github.com/xuri/excelize/v2"

	"strike/internal/gamefile"
)

const (
	clubHeader = ",이 름,1 G,2 G,합 계,에 버,기준,1 G,2 G\n"
	first      = "1,김 철 수,150,160,310,155,140,10,20\n"
	second     = "2,박  솔,201,0,201,201,210,-9,0\n"
	unused     = "3,최 영 희,0,0,0,0,170,0,0\n4,,,,0,#DIV/0!,,0,0\n"
	meeting    = clubHeader + first + second + unused
	clubGames  = "2026-03-05 김철수 150 160; 2026-03-05 박솔 201"
)

func TestAClubWorkbook(t *testing.T) {
	t.Parallel()
	reading := read(t, workbook(t, nil,
		tab{"회원", "번호,이름,기준 에버\n1,김 철 수,140"},
		tab{"양식", ",,,,,,날짜,,46000\n" + clubHeader + unused},
		tab{"3회", "3회 정기전\n,,,,,,날짜,,46086\n" + meeting + ",시상\n,박  솔,201\n,행운상,김 철 수,5000\n\n,순위표\n" + clubHeader + second + first},
		tab{"빈 시트", ""},
	), gamefile.Options{})
	if got := outline(reading); got != clubGames || reading.Plain || reading.NeedsDate {
		t.Errorf("got %s in %+v", got, reading)
	}
	if got, want := omissions(reading), "no-games no-games + awards awards"; got != want || reading.Confirmed != 2 || reading.Rows != 2 {
		t.Errorf("got %s, want %s; %d of %d rows are confirmed", got, want, reading.Confirmed, reading.Rows)
	}
}

func TestWhatStandsBelowAMeeting(t *testing.T) {
	t.Parallel()
	const top = "일시,2026. 3. 5.\n" + meeting
	checkShapes(t, []shape{
		{"a copy without a heading", top + clubHeader + second + first, clubGames},
		{"a copy without a header", top + "\n" + second + first, clubGames},
		{"a copy with handicaps", top + "순위\n" + clubHeader + "1,김 철 수,170,180", clubGames},
		{"prizes in rows", top + "우승,김 철 수,310\n하이게임,박  솔,201", clubGames},
		{"a table of averages", top + ",이름,에버,핸디\n,김 철 수,155,20", clubGames},
		{"guests", top + "\n게스트\n1,손님,99,98", clubGames + "; 2026-03-05 손님 99 98"},
		{"later games", top + "\n,이름,3G,4G\n1,김 철 수,170,180", clubGames + "; 2026-03-05 김철수 170 180"},
		{"the next meeting", top + "시상\n,박  솔,201\n2026년 3월 12일 정기전\n" + clubHeader + first, clubGames + "; 2026-03-12 김철수 150 160"},
		{"a name like a prize", top + "5,우승민\n6,정 우,99", clubGames + "; 2026-03-05 정우 99"},
		{"a slip", top + "5,정 우,1500,90", clubGames + "; row 7 total"},
	})
}

func TestWhereATabGetsItsDate(t *testing.T) {
	t.Parallel()
	typed := func(from1904 bool) func(*excelize.File) error {
		return func(f *excelize.File) error {
			return errors.Join(
				f.SetWorkbookProps(&excelize.WorkbookPropsOptions{Date1904: &from1904}),
				f.SetCellValue("a", "B1", time.Date(2026, time.March, 5, 19, 30, 0, 0, time.UTC)),
			)
		}
	}
	checkShapes(t, []shape{
		{"a date-typed cell", workbook(t, typed(false), tab{"a", "날짜\n" + meeting}), clubGames},
		{"counted from 1904", workbook(t, typed(true), tab{"a", "날짜\n" + meeting}), clubGames},
		{"without a label", workbook(t, typed(false), tab{"a", "정기전\n" + meeting}), clubGames},
		{"below its label", workbook(t, nil, tab{"a", "날짜,장소\n46086,한강\n" + meeting}), clubGames},
		{"a title", workbook(t, nil, tab{"2020.1.1", "정기전 (2026.03.05)\n" + meeting}), clubGames},
		{"its name", workbook(t, nil, tab{"2026-03-05 정기전", meeting}), clubGames},
		{"six digits", workbook(t, nil, tab{"260305", meeting}), clubGames},
		{"nowhere", workbook(t, nil, tab{"3월", meeting}), strings.ReplaceAll(clubGames, "2026-03-05 ", "")},
	})
}

func TestAProblemNamesItsTab(t *testing.T) {
	t.Parallel()
	reading := read(t, workbook(t, nil, tab{"a", meeting}, tab{"b", "\n\n" + clubHeader + "1,정 우,301"}), gamefile.Options{})
	if want := (gamefile.Problem{Cause: gamefile.CauseTotal, Tab: "b", Row: 4, Cell: "301"}); len(reading.Doubts) != 1 || reading.Doubts[0].Problem != want {
		t.Errorf("got %+v", reading.Doubts)
	}
}
