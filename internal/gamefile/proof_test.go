package gamefile_test

import (
	"errors"
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/xuri/excelize/v2"
	"golang.org/x/text/encoding/japanese"
	"golang.org/x/text/encoding/korean"
	"golang.org/x/text/encoding/unicode"

	"strike/internal/gamefile"
	"strike/internal/scorebook"
)

func TestTheFilesOwnFiguresAreTheProof(t *testing.T) {
	t.Parallel()
	const good = "\nAl,180,190,170,540"
	for _, c := range []struct{ name, file, want, confirmed string }{
		{"a slip", "Name,G1,G2,G3,Total" + good + "\nBo,150,16,170,480", "Al 180 190 170; row 3 sum", "1 of 2"},
		{"the only row", "Name,G1,G2,G3,Total\nBo,150,16,170,480", "row 2 sum", "0 of 1"},
		{"only a total", "Name,G1,G2,G3,Total" + good + "\nBo,,,,480", "Al 180 190 170; row 3 only-total", "1 of 2"},
		{"only totals", "Date,Series\n2026-01-09,540", "row 2 only-total", "0 of 1"},
		{"a handicap for each game", "Name,Hdcp,G1,G2,Total\nAl,10,180,190,390\nBo,20,150,160,350\nCy,5,100,100,230", "Al 180 190; Bo 150 160; row 4 sum", "2 of 3"},
		{"a handicap for all", "이름,1G,2G,핸디,총점\n박솔,180,190,24,394\n정우,150,160,,310", "박솔 180 190; 정우 150 160", "2 of 2"},
		{"H/C", "Name,G1,G2,H/C,Total\nAl,180,190,45,415", "Al 180 190", "1 of 1"},
		{"bonuses under any title", "이름,1G,2G,여성,시니어,총점\n박솔,180,190,20,10,400\n정우,150,160,,10,320\n최영,150,160,20,,300", "박솔 180 190; 정우 150 160; row 4 sum", "2 of 3"},
		{"pins carried over", "Name,Carried,G5,G6,Total\nAl,831,180,190,1201\nBo,670,150,160,980", "Al 180 190; Bo 150 160", "2 of 2"},
		{"a total that runs on", "Date,G1,G2,Total\n2026-01-09,180,190,370\n2026-01-16,150,160,680\n2026-01-23,100,110,890", "2026-01-09 180 190; 2026-01-16 150 160; 2026-01-23 100 110", "0 of 3"},
		{"some bowl more games", "Name,Sp.1,Sp.2,Sp.3,Pins\nAl,180,190,170,540\nBo,150,160,,310\nCy,150,150,,300", "Al 180 190 170; Bo 150 160; Cy 150 150", "3 of 3"},
		{"a series with dashes", "Name,Scores,Series\nAl,180-190-170,540", "Al 180 190 170", "1 of 1"},
		{"an average", "Name,G1,G2,Avg\nAl,180,191,185\nBo,150,161,155.5\nCy,15,160,155", "Al 180 191; Bo 150 161; row 4 average", "2 of 3"},
		{"an entering average", "Name,Avg,G1,G2\nAl,185,180,190\nBo,140,150,160\nCy,171,120,130", "Al 180 190; Bo 150 160; Cy 120 130", "0 of 3"},
		{"a blind score in the total", "Name,G1,G2,G3,Total" + good + "\nBo,150,BL,170,460\nCy,ABS,ABS,ABS,420", "Al 180 190 170; Bo 150 170", "1 of 2"},
		{"unknown titles", "Kuka,Taso,Eka,Toka,Yht\nAl,175,180,190,370\nBo,140,150,160,310", "Al 180 190; Bo 150 160", "2 of 2"},
		{"a game with another title", "이름,1G,2G,연장,합계\n박솔,180,190,170,540", "박솔 180 190 170", "1 of 1"},
		{"no header", "2026-01-09,Al,180,190,370", "2026-01-09 Al 180 190", "1 of 1"},
		{"balls", "Frames,Score\n" + frames + ",180", "180*", "1 of 1"},
	} {
		t.Run(c.name, func(t *testing.T) {
			reading := read(t, c.file, gamefile.Options{})
			if got := fmt.Sprintf("%d of %d", reading.Confirmed, reading.Rows); outline(reading) != c.want || got != c.confirmed {
				t.Errorf("got %s, confirming %s, as %s", outline(reading), got, roles(reading))
			}
		})
	}
}

func TestEachTableIsJudgedByItself(t *testing.T) {
	t.Parallel()
	const top = "날짜,2026-03-05\n" + meeting
	checkShapes(t, []shape{
		{"a team match in differences", top + "\n,팀 전\n,김 철 수,45,60,105,,박  솔,-9,0\n,합 계,45,60,105", clubGames},
		{"differences without a heading", top + "\n,김 철 수,10,20,30\n,박  솔,-9,0,-9", clubGames},
		{"fines", top + ",벌금,김 철 수,2000\n,박  솔,100", clubGames},
		{"the same bowlers again", top + "\n" + clubHeader + "1,김 철 수,170,180,350", clubGames + "; row 9 again"},
		{"a ranking beside", "이름,1G,2G,,순위,이름,점수\n김철수,150,160,,1,박솔,201\n박솔,201,99,,2,김철수,160", "김철수 150 160; 박솔 201 99"},
		{"scores without a title", "Date,Name,G1,G2\n2026-03-05,Al,150,160,170", "2026-03-05 Al 150 160; row 2 unread"},
		{"a log with gaps", "Date,Score\n2026-03-05,150\n\n2026-03-12,150\n,160\n\nHigh game,160\n2026-03-19,170", "2026-03-05 150; 2026-03-12 150 160; 2026-03-19 170"},
		{"a tab of all, and one of each", workbook(t, nil,
			tab{"Ann", "Date,Score\n2026-03-05,150\n2026-03-12,160"}, tab{"Bob", "Date,Score\n2026-03-05,170\n2026-03-12,180"},
			tab{"All", "Date,Name,Score\n2026-03-05,Ann,150\n2026-03-12,Ann,160\n2026-03-05,Bob,170\n2026-03-12,Bob,180"},
		), "2026-03-05 Ann 150; 2026-03-12 Ann 160; 2026-03-05 Bob 170; 2026-03-12 Bob 180"},
	})
}

func TestCellsAsPeopleFillThem(t *testing.T) {
	t.Parallel()
	utf16, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String("목요일저녁정기모임볼링기록표\n이름\t점수\n남궁민수\t150")
	formulas := func(f *excelize.File) error {
		return errors.Join(f.SetCellFormula("a", "A3", "A2+7"), f.SetCellFormula("a", "D2", "SUM(C2:C2)"))
	}
	long := strings.Repeat("가", 40)
	checkShapes(t, []shape{
		{"not bowled", "Name,G1,G2,G3\nAl,180,BL,170\nBo,ABS,b140,279*", "Al 180 170; Bo 279"},
		{"zero", "Name,Score\nAl,180\nAl,0", "Al 180"},
		{"ditto marks", "Date,Name,Score\n2026-03-03,Al,180\n2026-03-10,\",171\n\",\",162", "2026-03-03 Al 180; 2026-03-10 Al 171 162"},
		{"an error for a name", "Name,Score\nAl,180\n#REF!,171", "Al 180; row 3 error-value"},
		{"formulas without values", workbook(t, formulas, tab{"a", "Date,Name,Score,Total\n46056,Al,180\n,Al,170"}), "2026-02-03 Al 180; row 3 formula"},
		{"decimals", "Year,Month,Day,Score\n2026.0,5.0,12.0,221.0", "2026-05-12 221"},
		{"UTF-16 that is mostly Korean", utf16, "남궁민수 150"},
		{"Spanish", "Fecha,Jugador,Bolera,Puntos\n2026-03-03,José,Norte,180", "2026-03-03 José 180"},
		{"Japanese", "日付,氏名,会場,スコア\n2026-03-03,山田太郎,品川,180", "2026-03-03 山田太郎 180"},
		{"a long name", "Name,Score\n" + long + ",180", long + " 180"},
	})
}

func TestMergedCellsCoverTheirRows(t *testing.T) {
	t.Parallel()
	merge := func(f *excelize.File) error {
		return errors.Join(f.MergeCell("a", "A2", "A4"), f.MergeCell("a", "B2", "B4"), f.MergeCell("a", "C3", "C4"))
	}
	reading := read(t, workbook(t, merge, tab{"a", "Name,League,Score,Note\nAl,Tuesday,180\n,,170\n,,,dry"}), gamefile.Options{})
	if got := outline(reading); got != "Al 180 170" || reading.Entries[1].Details[scorebook.League] != "Tuesday" {
		t.Errorf("got %s in %+v", got, reading.Entries)
	}
}

func TestWhatIsHiddenIsLeftOutUnlessTicked(t *testing.T) {
	t.Parallel()
	hide := func(f *excelize.File) error {
		return errors.Join(f.SetRowVisible("a", 3, false), f.SetSheetVisible("b", false))
	}
	file := workbook(t, hide, tab{"a", "Name,Score\nAl,180\nBo,170"}, tab{"b", "Name,Score\nCy,160"})
	reading := read(t, file, gamefile.Options{})
	if outline(reading) != "Al 180" || reading.HiddenRows != 1 || omissions(reading) != "+ hidden" {
		t.Errorf("got %s, %d hidden rows and %s", outline(reading), reading.HiddenRows, omissions(reading))
	}
	if got := outline(read(t, file, gamefile.Options{HiddenRows: true, Tables: map[string]bool{reading.Tables[1].Key: true}})); got != "Al 180; Bo 170; Cy 160" {
		t.Errorf("ticked: got %s", got)
	}
	if got := outline(read(t, file, gamefile.Options{Tables: map[string]bool{reading.Tables[0].Key: false}})); got != "" {
		t.Errorf("left out: got %s", got)
	}
}

func TestTheNamesOfTabsAreOffered(t *testing.T) {
	t.Parallel()
	const one, other = "Date,Score\n2026-03-05,150", "Date,Score\n2026-03-12,160"
	for name, c := range map[string]struct {
		file  string
		names gamefile.Role
		want  string
	}{
		"bowlers":         {workbook(t, nil, tab{"Ann", one}, tab{"Bob", other}), "", "Ann/ Bob/"},
		"leagues":         {workbook(t, nil, tab{"Tuesday", one}, tab{"Doubles", other}), "", "/Tuesday /Doubles"},
		"declined":        {workbook(t, nil, tab{"Ann", one}, tab{"Bob", other}), gamefile.RoleIgnore, "/ /"},
		"months":          {workbook(t, nil, tab{"March", one}, tab{"April", other}), "", "/ /"},
		"headings":        {"Ann\n" + one + "\n\nBob\n" + other, "", "Ann/ Bob/"},
		"in another case": {workbook(t, nil, tab{"Tuesday", one}, tab{"Cup", "Date,League,Score\n2026-03-12,tuesday,160"}), "", "/Tuesday /Tuesday"},
	} {
		var got []string
		for _, entry := range read(t, c.file, gamefile.Options{Names: c.names}).Entries {
			got = append(got, string(entry.Bowler)+"/"+entry.Details[scorebook.League])
		}
		if strings.Join(got, " ") != c.want {
			t.Errorf("%s: got %q, want %s", name, got, c.want)
		}
	}
}

func TestADoubtCanBePutRight(t *testing.T) {
	t.Parallel()
	const file = "Name,G1,G2,Total\nAl,180,190,370\nBo,150,16,310"
	row := gamefile.RowKey{Row: 3}
	if got := outline(read(t, file, gamefile.Options{Fixes: map[gamefile.CellKey]string{{RowKey: row, Place: 2}: "160"}})); got != "Al 180 190; Bo 150 160" {
		t.Errorf("with a cell changed: got %s", got)
	}
	if got := read(t, file, gamefile.Options{Vouched: map[gamefile.RowKey]bool{row: true}}); outline(got) != "Al 180 190; Bo 150 16" || got.Confirmed != 1 {
		t.Errorf("as it stands: got %s, with %d confirmed", outline(got), got.Confirmed)
	}
}

func TestOneStrayDateTurnsNoOthers(t *testing.T) {
	t.Parallel()
	reading := read(t, "Date,Score\n"+strings.ReplaceAll("1/6/2026 2/3/2026 4/7/2026 6/2/2026 8/4/2026 19/6/2026 11/3/2026 ", " ", ",150\n"), gamefile.Options{})
	if got := outline(reading); reading.Order != gamefile.MonthFirst || reading.Ambiguous == nil || !strings.HasSuffix(got, "2026-11-03 150; row 7 date") {
		t.Errorf("got %s in the order %q, asking %v", got, reading.Order, reading.Ambiguous)
	}
}

func TestARowForEachFrameIsRefusedHoweverItIsMapped(t *testing.T) {
	t.Parallel()
	file := "Päivä,Ruutu,Yht"
	for frame := 1; frame <= 10; frame++ {
		file += fmt.Sprintf("\n2026-01-09,%d,%d", frame, 20*frame)
	}
	column := read(t, file, gamefile.Options{}).Tables[0].Columns[2]
	if got := outline(read(t, file, gamefile.Options{Roles: map[string]gamefile.Role{column.Key: gamefile.RoleScore}})); got != "row 2 row-per-frame" {
		t.Errorf("got %s", got)
	}
}

func TestATimeInUTCIsADayInThePlayersZone(t *testing.T) {
	t.Parallel()
	const file = "Date,Score\n2026-03-04T23:30:00Z,150\n2026-03-10T00:00:00.000Z,160\n2026-03-20T02:00:00+00:00,170"
	for hours, want := range map[int]string{9: "2026-03-05 150; 2026-03-10 160; 2026-03-20 170", -5: "2026-03-04 150; 2026-03-09 160; 2026-03-19 170"} {
		if got := outline(read(t, file, gamefile.Options{Zone: time.FixedZone("", hours*3600)})); got != want {
			t.Errorf("at %+d: got %s", hours, got)
		}
	}
}

func TestAFileOfMidnightsHasOnlyDates(t *testing.T) {
	t.Parallel()
	const file = "Date,Score\n2026-03-04T00:00:00Z,150\n2026-03-10T00:00:00.000Z,160"
	if got := outline(read(t, file, gamefile.Options{Zone: time.FixedZone("", -5*3600)})); got != "2026-03-04 150; 2026-03-10 160" {
		t.Errorf("got %s", got)
	}
}

func TestTheEncodingIsPresetByThePagesLanguage(t *testing.T) {
	t.Parallel()
	shiftJIS, _ := japanese.ShiftJIS.NewEncoder().String("Name,Score\n山田太郎,139")
	titled, _ := korean.EUCKR.NewEncoder().String("이름,점수\n홍길동,139")
	for _, c := range []struct {
		file    string
		options gamefile.Options
		want    string
	}{
		{shiftJIS, gamefile.Options{Language: "en"}, "windows-1252"},
		{shiftJIS, gamefile.Options{Language: "ko"}, "euc-kr"},
		{titled, gamefile.Options{Language: "en"}, "euc-kr"},
		{"Name,Score\n山田太郎,139", gamefile.Options{Encoding: "shift_jis"}, ""},
	} {
		if got := read(t, c.file, c.options); got.Encoding != c.want || got.Plain {
			t.Errorf("%q with %+v: got %q", c.file, c.options, got.Encoding)
		}
	}
	if got := outline(read(t, shiftJIS, gamefile.Options{Encoding: "shift_jis"})); got != "山田太郎 139" {
		t.Errorf("got %s", got)
	}
}

func TestRowsAndColumnsThatOnlyLookLikeGames(t *testing.T) {
	t.Parallel()
	const pair = "Name,G1,G2,Series\nAl,143,126,269\nBo,105,114,219\n"
	checkShapes(t, []shape{
		{"a pair's total", pair + "Gutter Kids,248,240,488\nCy,100,101,201\nDi,110,111,221\nScratch,210,212,422", "Al 143 126; Bo 105 114; Cy 100 101; Di 110 111"},
		{"a total where no column names the bowlers", "Date,G1,G2\n2026-03-05,143,126\n2026-03-12,105,114\n,248,240", "2026-03-05 143 126; 2026-03-12 105 114"},
		{"a table of teams", pair + "\nTeam,G1,G2\nRed,165,181", "Al 143 126; Bo 105 114"},
		{"fines under the same titles", pair + "\nFines\nName,G1,G2\nAl,1000,2000", "Al 143 126; Bo 105 114"},
		{"teams named above", "Pin Pals,,,Splits\nName,G1,G2,Name,G1,G2\nAl,100,110,Bo,120,130", "Al 100 110; Bo 120 130"},
		{"a score with its handicap", "이름,실점수,핸디,점수\n박솔,168,10,178", "박솔 168"},
		{"marked as blind", "Name,G1,G2,Status\nAl,150,160\nBo,162,162,Blind", "Al 150 160; row 3 absent"},
		{"Max who bowls", "Date,Mom,Max,Winner\n2026-03-17,130,144,Max", "2026-03-17 Mom 130; 2026-03-17 Max 144"},
		{"the highest", "Date,Mom,Dad,Max\n2026-03-17,130,144,144", "2026-03-17 Mom 130; 2026-03-17 Dad 144"},
		{"a further game", "Date,G1,G2,Extra\n2026-03-17,149,123,131", "2026-03-17 149 123; row 2 unread"},
		{"a game after the total", "이름,1G,2G,합계,3G\n박솔,150,160,310,170", "박솔 150 160 170"},
	})
}

func TestAMissedGameDoesNotCloseUp(t *testing.T) {
	t.Parallel()
	for name, c := range map[string]struct{ file, want string }{
		"in a series":     {"Name,G1,G2,G3,G4\nAl,100,,102,103\nBo,ABS,111", "[0 3 0 2]"},
		"a second series": {"Name,G1,G2\nAl,100,101\nAl,,103", "[0 0 4]"},
		"numbered rows":   {"Name,Game,Score\nAl,1,100\nBo,1,110\nAl,3,102\nBo,2,111", "[0 0 3 0]"},
		"counted rows":    {"Name,Game,Score\nAl,1,100\nBo,2,110\nAl,3,102", "[0 0 0]"},
	} {
		var numbers []int
		entries := read(t, c.file, gamefile.Options{Date: today}).Entries
		for _, entry := range entries {
			numbers = append(numbers, entry.Number)
		}
		if got := fmt.Sprint(numbers); got != c.want {
			t.Errorf("%s: got %s, want %s", name, got, c.want)
		}
		checkRoundTrip(t, entries)
	}
}
