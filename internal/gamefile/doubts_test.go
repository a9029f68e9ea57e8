package gamefile_test

import (
	"slices"
	"strings"
	"testing"

	"strike/internal/gamefile"
	"strike/internal/scorebook"
)

func TestTwoThingsThatCouldDateAGame(t *testing.T) {
	t.Parallel()
	const heading = "Meeting of 2026-03-05\n"
	checkShapes(t, []shape{
		{"the days on which fees were paid", heading + "Name,G1,G2,Paid\nAl,150,160,2026-02-01\nBo,170,180,2026-02-03", "2026-03-05 Al 150 160; 2026-03-05 Bo 170 180; row 3 two-dates"},
		{"a log under its first date", heading + "Name,G1,G2,Päivä\nAl,150,160,2026-03-12\nAl,170,180,2026-03-19", "2026-03-12 Al 150 160; 2026-03-19 Al 170 180; row 3 two-dates"},
		{"a column that agrees", heading + "Name,G1,G2,Päivä\nAl,150,160,2026-03-05", "2026-03-05 Al 150 160"},
		{"a column that is called the date", heading + "Name,G1,G2,Date\nAl,150,160,2026-03-12", "2026-03-12 Al 150 160"},
		{"a form's timestamp", "Timestamp,Name,When did you bowl?,Score\n2026-03-20 09:00,Al,2026-03-19,150", "2026-03-19 Al 150; row 2 two-dates"},
		{"a form with two times", "Start time,Completion time,Name,Night,Score\n2026-03-20 09:00,2026-03-20 09:01,Al,2026-03-19,150", "2026-03-19 Al 150; row 2 two-dates"},
		{"a date within an answer", "Timestamp,Name,Night,Score\n2026-03-21 09:00,Al,Week 1 (Mar 19),150", "2026-03-21 Al 150; row 2 two-dates"},
		{"numbered questions", "타임스탬프,1. 이름,2. 경기 날짜,3. 점수\n2026-03-20 09:00,박솔,2026-03-19,150", "2026-03-19 박솔 150"},
		{"a copied tab", workbook(t, nil, tab{"3월 5일", heading + "Name,G1,G2\nAl,150,160"}, tab{"3월 12일", heading + "Name,G1,G2\nAl,170,190"}),
			"2026-03-05 Al 150 160; 2026-03-12 Al 170 190; row 3 two-dates"},
	})
}

func TestADateIsNotTakenFromAnotherMeeting(t *testing.T) {
	t.Parallel()
	checkShapes(t, []shape{
		{"a week without one", "Week,Date,Name,Score\n1,2026-03-05,Al,150\n1,,Bo,160\n2,,Al,170\n,,Bo,180\n3,2026-03-19,Al,190",
			"2026-03-05 Al 150; 2026-03-05 Bo 160; 2026-03-19 Al 190; row 4 empty-cell; row 5 empty-cell"},
		{"a heading with only a day", "2026-03-19 정기전\n이름,1G,2G\n박솔,150,160\n\n26일 정기전\n이름,1G,2G\n정우,170,180", "2026-03-19 박솔 150 160; 정우 170 180"},
		{"weeks down a column", "Starts 2026-03-05\nWeek,Name,Score\n1,Al,150\n2,Al,160", "2026-03-05 Al 150 160; row 3 weeks"},
		{"weeks across the top", "Starts 2026-03-05\n,Week 1,,Week 2\nName,G1,G2,G1,G2\nAl,150,160,170,180", "2026-03-05 Al 150 160 170 180; row 4 weeks"},
		{"weeks without games", workbook(t, nil, tab{"Scores", "Name,Score\nAl,150"}, tab{"Form", ",Week 1,,Week 2\nName,G1,G2,G1,G2"}), "Al 150"},
		{"one week", "2026-03-05\nWeek,Name,Score\n2,Al,150\n2,Bo,160", "2026-03-05 Al 150; 2026-03-05 Bo 160"},
		{"two days", "\"Open, March 21-22, 2026\"\nName,Score\nAl,150", "Al 150"},
		{"a short year", workbook(t, nil, tab{"26년 3월", "3월 5일 정기전\n이름,점수\n박솔,150"}), "2026-03-05 박솔 150"},
		{"a lost zero", "2026년\n날짜,점수\n10.1,150\n10.8,160\n10.2,170\n10.27,180", "2026-10-01 150; 2026-10-08 160; 2026-10-27 180; row 5 lost-zero"},
	})
}

func TestScoresAfterTheGamesAreNotPassedOver(t *testing.T) {
	t.Parallel()
	checkShapes(t, []shape{
		{"a second round", "이름,오전1,오전2,합계,오후1,오후2,합계\n박솔,150,160,310,170,180,350", "박솔 150 160; row 2 unread"},
		{"the same titles again", "Name,G1,G2,Total,G1,G2\nAl,150,160,310,170,195", "Al 150 160; row 2 unread"},
		{"the same games with a handicap", "Name,G1,G2,Total,G1,G2\nAl,150,160,310,170,180", "Al 150 160"},
		{"a team event", workbook(t, nil, tab{"Team Event", "Name,G1,G2,Total\nAl,150,160,310"}, tab{"Singles", "Name,G1,G2,Total\nAl,170,195,365"}), "Al 150 160 170 195"},
		{"a final", "Name,G1,G2,Total,Semi\nAl,150,160,310,199\nBo,140,130,270,", "Al 150 160; Bo 140 130; row 2 unread"},
		{"a copy of the best", "Name,G1,G2,Total,Top\nAl,150,160,310,160\nBo,140,130,270,140", "Al 150 160; Bo 140 130"},
	})
}

func TestARowThatMayBeNobodysIsADoubt(t *testing.T) {
	t.Parallel()
	const three, games = "Name,G1,G2,G3\nAl,100,130,120\nBo,110,100,150\nCy,120,160,90\n", "Al 100 130 120; Bo 110 100 150; Cy 120 160 90"
	checkShapes(t, []shape{
		{"the highest", three + "Max,120,160,150", games + "; row 5 not-a-bowler"},
		{"the lowest and the mean", three + "Worst,100,100,90\nField,110,130,120", games + "; row 5 not-a-bowler; row 6 not-a-bowler"},
		{"a label", three + "Pacer,140,140,140", games + "; row 5 not-a-bowler"},
		{"a bowler called High", three + "Barb High,140,141,142", games + "; Barb High 140 141 142"},
		{"a bowler called Max", three + "Max,120,160,151", games + "; Max 120 160 151"},
		{"a team with its handicap", "Name,G1,G2,G3\nAl,100,130,120\nBo,110,100,150\nPals,230,250,290", "Al 100 130 120; Bo 110 100 150; row 4 not-a-bowler"},
		{"bowlers who are all alike", "Name,G1,G2,G3\nAl,99,99,99\nBo,99,99,99\nCy,99,99,99\nDi,99,99,99", "Al 99 99 99; Bo 99 99 99; Cy 99 99 99; Di 99 99 99"},
		{"a substitute", "Name,Sub,Score\nAl,Ed,150\nBo,yes,160\nCy,,170", "Bo 160; Cy 170; row 2 substitute"},
		{"an absentee", "Name,Score,Note\nAl,160,absent - used avg", "row 2 absent"},
	})
}

func TestATabThatHoldsNoFurtherGames(t *testing.T) {
	t.Parallel()
	const scratch, games = "Name,G1,G2,G3\nAl,150,160,175\nBo,140,130,190", "Al 150 160 175; Bo 140 130 190"
	handicapped := tab{"Hdcp", "Name,G1,G2,G3\nAl,160,170,185\nBo,165,155,215"}
	checkShapes(t, []shape{
		{"handicaps after", workbook(t, nil, tab{"Scratch", scratch}, handicapped), games},
		{"handicaps before", workbook(t, nil, handicapped, tab{"Scratch", scratch}), games},
		{"an example", workbook(t, nil, tab{"작성예시", "Name,G1,G2,G3\n홍길동,100,110,150"}, tab{"Scores", scratch}), games},
		{"records", workbook(t, nil, tab{"Scores", scratch}, tab{"기록실", "구분,이름,점수,날짜\n하이게임,박솔,279,2024-05-02"}), games},
		{"averages", workbook(t, nil, tab{"에버", "이름,2026-03-05,2026-03-12\n박솔,157,154"}), ""},
	})
}

func TestANameInTwoColumnsIsOneName(t *testing.T) {
	t.Parallel()
	var shapes []shape
	for _, titles := range []string{"Name,Surname", "Vorname,Name", "Prénom,Nom", "Nombre,Apellido", "First name,Last name"} {
		shapes = append(shapes, shape{strings.ReplaceAll(titles, ",", " and "), titles + ",Score\nAnn,Lee,150\nAnn,Moore,160", "Ann Lee 150; Ann Moore 160"})
	}
	checkShapes(t, append(shapes,
		shape{"beside the whole name", "Name,Surname,Score\nAnn Lee,Lee,150", "Ann Lee 150"},
		shape{"beside initials", "Bowler,First name,Last name,Score\nPJS,Ann,Lee,150", "PJS 150"},
	))
}

func TestAColumnThatNamesGamesNamesNoBowlers(t *testing.T) {
	t.Parallel()
	checkShapes(t, []shape{{"a page for each game", "Name,Date,Score\nGame 1,2026-03-05,226\nGame 2,2026-03-05,180", "2026-03-05 226 180"}})
}

func TestNumberedPlayers(t *testing.T) {
	t.Parallel()
	checkShapes(t, []shape{
		{"doubles", "팀,선수1,1G,2G,선수2,1G,2G\n1팀,박솔,150,160,정우,170,195", "박솔 150 160; 정우 170 195"},
		{"as names", "Name,G1,G2\nPlayer1,150,160\nPlayer2\nPlayer3,170,195", "Player1 150 160; Player3 170 195"},
		{"over scores", "Date,Player 1,Player 2\n2026-03-05,150,160", "2026-03-05 150 160"},
	})
}

func TestANearTotalIsNoTeamsTotal(t *testing.T) {
	t.Parallel()
	checkShapes(t, []shape{{"half a pin off", "Name,G1,G2\nAl,100,130\nBo,110,100\nCy,210.5,230", "Al 100 130; Bo 110 100; row 4 total"}})
}

func TestAColumnThatNamesEventsNamesNoBowlers(t *testing.T) {
	t.Parallel()
	reading := read(t, "Name,Date,Score\nTuesday Mixed,2026-03-03,226\nPractice,2026-03-05,180", gamefile.Options{})
	if league := reading.Entries[0].Details[scorebook.League]; !reading.NeedsBowler || league != "Tuesday Mixed" {
		t.Errorf("got %s in the league %q", outline(reading), league)
	}
	for _, name := range []string{"Joe Friday", "Nicole Aguero", "번개맨", "연습벌레"} {
		checkShapes(t, []shape{{name, "Name,Score\n" + name + ",150", name + " 150"}})
	}
}

func TestDifferencesInOneCellAreNoSeries(t *testing.T) {
	t.Parallel()
	checkShapes(t, []shape{{"all below the average", "Name,Score\nAl,150\nBo,-50 -60 -45", "Al 150; row 3 total"}})
}

func TestAChoiceSettlesOnlyItsOwnDoubt(t *testing.T) {
	t.Parallel()
	const file = "Starts 2026-03-05\nWeek,Name,G1,G2,Total,Semi,Last\n1,Al,150,160,310,170,195\n2,Al,140,130,270,180,111"
	reading := read(t, file, gamefile.Options{})
	roles := map[string]gamefile.Role{reading.Tables[0].Columns[5].Key: gamefile.RoleIgnore}
	var doubts []string
	for _, doubt := range slices.Concat(reading.Doubts, read(t, file, gamefile.Options{Roles: roles}).Doubts) {
		doubts = append(doubts, doubt.Cell)
	}
	if got := strings.Join(doubts, " "); got != "Week Semi Week Last" {
		t.Errorf("before and after the choice, the doubts name %s", got)
	}
}

func TestNamesAcrossTheTop(t *testing.T) {
	t.Parallel()
	const games = "2026-03-05 Tom 130; 2026-03-05 Sue 92; 2026-03-12 Tom 110; 2026-03-12 Sue 95"
	checkShapes(t, []shape{
		{"their sum", "Date,Tom,Sue,Combined\n2026-03-05,130,92,222\n2026-03-12,110,95,205", games},
		{"a sum by chance", "Date,Mia,Leo,Dad\n2026-03-05,60,70,130\n2026-03-12,75,80,", "2026-03-05 Mia 60; 2026-03-05 Leo 70; 2026-03-05 Dad 130; 2026-03-12 Mia 75; 2026-03-12 Leo 80"},
		{"their scores", "Date,Tom's Score,Sue’s score\n2026-03-05,130,92\n2026-03-12,110,95", games},
		{"a winner", "날짜,아빠 점수,엄마 점수,승자\n2026-03-05,130,92,아빠", "2026-03-05 아빠 130; 2026-03-05 엄마 92"},
	})
}

func TestOtherFiguresDoNotOverruleTheScores(t *testing.T) {
	t.Parallel()
	checkShapes(t, []shape{
		{"a best so far", "Date,Score,Personal Best\n2026-03-05,125,125\n2026-03-12,150,150\n2026-03-19,140,150", "2026-03-05 125; 2026-03-12 150; 2026-03-19 140"},
		{"each game with its handicap", "이름,1게임,,2게임,,총점\n,점수,핸디포함,점수,핸디포함\n박솔,164,172,213,221,393\n정우,154,170,168,184,354", "박솔 164 213; 정우 154 168"},
		{"averages with their mean", "2026년 에버 현황\n이름,2026-03-05,2026-03-12,평균\n박솔,150,160,155", ""},
	})
}

func TestAHeadingsDateMayNotBeThatOfTheGames(t *testing.T) {
	t.Parallel()
	const heading = "Season starts March 5 2026\nName,G1,G2\n"
	checkShapes(t, []shape{
		{"a tab for each week", workbook(t, nil, tab{"Week 1", heading + "Al,150,160"}, tab{"Week 2", heading + "Al,170,190"}), "2026-03-05 Al 150 160 170 190; row 3 shared-date"},
		{"a club's founding", "한마음 (창단 2024.01.15)\n이름,1G,2G\n박솔,150,160", "박솔 150 160"},
	})
}

func TestABowlerMayBeCalledBaker(t *testing.T) {
	t.Parallel()
	checkShapes(t, []shape{{"above a table", "Tom Baker\nDate,Score\n2026-03-05,150\n\nSue Lee\nDate,Score\n2026-03-05,160", "2026-03-05 Tom Baker 150; 2026-03-05 Sue Lee 160"}})
}
