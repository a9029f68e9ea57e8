package gamefile_test

import (
	"strings"
	"testing"
)

func TestSeriesTitles(t *testing.T) {
	t.Parallel()
	var shapes []shape
	for _, titles := range []string{
		"Game 1,Game 2,Game 3", "Gm1,Gm2,Gm3", "G1,G2,G3", "1G,2G,3G", "1 G,2 G,3 G", "1게임,2게임,3게임", "게임1,게임2,게임3", "1st,2nd,3rd", "1,2,3",
		"Score 1,Score 2,Score 3", "game_1_score,game_2_score,game_3_score", "Game #1,Game #2,Game #3", "Game One,Game Two,Game Three",
		"1st Game,2nd Game,3rd Game", "Spiel 1,Spiel 2,Spiel 3", "Score,Score,Score", "Game,Game,Game", "1차,2차,3차",
	} {
		file := "Date,성명," + titles + ",Total,Avg,G1 Hdcp\n2026-01-09,Al,187,0,103,290,145,207\n2026-01-09,Bo,150,160,,310,155,170"
		shapes = append(shapes, shape{titles, file, "2026-01-09 Al 187 103; 2026-01-09 Bo 150 160"})
	}
	checkShapes(t, shapes)
}

func TestTotals(t *testing.T) {
	t.Parallel()
	const series = "Date,Name,G1,G2\n"
	checkShapes(t, []shape{
		{"a game number", "Date,Game,Final score,Strikes\n2026-01-09,1,187.0,4\n2026-01-09,2, 203 ,5", "2026-01-09 187 203"},
		{"a score called Game", "Date,Game\n2026-01-09,187\n2026-01-09,203", "2026-01-09 187 203"},
		{"games out of order", "Date,G3,G2,G1\n2026-01-09,103,102,101", "2026-01-09 101 102 103"},
		{"only scores", "Score\n187\n203\n195", "187 203 195"},
		{"scratch before handicap", "Date,Total,Handicap,Scratch\n2026-01-09,207,20,187", "2026-01-09 187"},
		{"blanks", series + "2026-01-09,Al,NA,n/a\n2026-01-09,Bo,-,absent\n2026-01-09,Cy,불참,150", "2026-01-09 Cy 150"},
		{"totals", series + "2026-01-09,Max,100,110\n,Total,100,110\n평균,,100,110\n2026-01-09,Team total,100,110", "2026-01-09 Max 100 110"},
		{"totals without a label", series + "2026-01-09,Al,200,110\n2026-01-09,Bo,151,200\n,,351,310\n,,175.5,155", "2026-01-09 Al 200 110; 2026-01-09 Bo 151 200"},
		{"bad rows", series + "2026-01-09,Al,1870,90\n2026-01-09,Bo,l50,90\n2026-01-09,,150,90\nsoon,Cy,150,90\n2026-01-09,Di,150.5\n2026-01-09,Ed,99",
			"2026-01-09 Ed 99; row 2 total; row 3 total; row 4 empty-cell; row 5 date; row 6 total"},
		{"merged dates", series + "2026-01-09 19:30,Al,100,110\n,Bo,120\n2026-01-16\n,Al,130", "2026-01-09 Al 100 110; 2026-01-09 Bo 120; 2026-01-16 Al 130"},
		{"merged names", "Date,Name,Game,Score\n2026-01-09,Al,1,100\n,,2,110\n,,Total,210", "2026-01-09 Al 100 110"},
		{"a repeated header and a footnote", series + "2026-01-09,Al,100\n" + series + "2026-01-09,Al,100\nKept by Al", "2026-01-09 Al 100 100"},
		{"another table below", series + "2026-01-09,Al,100\n\nName,Score,Date\nBo,120,2026-01-16", "2026-01-09 Al 100; 2026-01-16 Bo 120"},
		{"two header rows", "Date,Name,Games,,,Total\n,,1,2,3,\n2026-01-09,Al,100,110,120,330", "2026-01-09 Al 100 110 120"},
		{"handicap games", ",,Scratch,,Handicap,\nDate,Name,G1,G2,G1,G2\n2026-01-09,Al,100,110,120,130", "2026-01-09 Al 100 110"},
		{"a column for each bowler", "Date,Game,Al,Bo,Average\n2026-01-09,1,100,120,110\n2026-01-09,2,,130,130", "2026-01-09 Al 100; 2026-01-09 Bo 120 130"},
		{"a series for each bowler", ",Al,,Bo,\nDate,G1,G2,G1,G2\n2026-01-09,100,110,120,130", "2026-01-09 Al 100 110; 2026-01-09 Bo 120 130"},
		{"a column for each date", "Name,2026-01-09,2026-01-16,Avg\nAl,100,110,105", "2026-01-09 Al 100; 2026-01-16 Al 110"},
		{"a series for each date", "이름,2026-01-09,,2026-01-16,\n,1G,2G,1G,2G\nAl,100,110,120,130", "2026-01-09 Al 100 110; 2026-01-16 Al 120 130"},
		{"teams side by side", "Name,G1,G2,,Name,G1,G2\nAl,100,110,,Bo,120,130\nCy,140,150", "Al 100 110; Cy 140 150; Bo 120 130"},
		{"a date and a name in parts", "Month,Day,Year,First name,Last name,Pins\n1,9,2026,Jo,Ann,187", "2026-01-09 Jo Ann 187"},
		{"labels above", "Bowler:,Al\nDate: 9 Jan 2026\nPrinted 2026-02-01\nGame,Score\n1,187", "2026-01-09 Al 187"},
		{"a period is no date", "League 2026-01-09 to 2026-03-27\nName,Score\nAl,187", "Al 187"},
		{"a summary above", "Games,Total,Average\n2,390,195\n\nDate,Score\n2026-01-09,187\n2026-01-09,203", "2026-01-09 187 203"},
		{"weeks without dates", "Week 1\nName,G1,G2\nAl,100,110\nStandings\nAl,210\nWeek 2\nName,G1,G2\nAl,120,130", "Al 100 110 120 130"},
		{"another language", "Meine Spiele\nDatum;Spieler;Ergebnis\n19.01.2026;Jürgen;187", "2026-01-19 Jürgen 187"},
		{"no header", "2026-01-09,Al,187\n2026-01-09,Bo,203", "2026-01-09 Al 187; 2026-01-09 Bo 203"},
		{"no header above a line", row, "2026-12-25 홍길동 180*"},
		{"two unknown scores", "Päivä,Eka,Toka\n2026-01-09,187,170", "row 2 unread"},
		{"a row for each frame", "Date,Name,Frame,Ball 1,Ball 2,Score\n2026-01-09,Al,1,10,,30\n2026-01-09,Al,2,10,,60", "row 2 row-per-frame"},
		{"standings", "Name,Games,Total,Average\nAl,2,290,145", ""},
		{"lines and totals", "date,bowler,frames,score\n2026-01-09,Al," + frames + "\n2026-01-09,Al,,187", "2026-01-09 Al 180* 187"},
	})
}

func TestBalls(t *testing.T) {
	t.Parallel()
	const (
		boxes = "10,,7,3,9,0,10,,0,8,8,2,F,6,10,,10,,10,8,1" // 167
		open  = "0,10,9,0,9,0,9,0,9,0,9,0,9,0,9,0,9,0,9,0"   // 100
	)
	titles := "Score," + numbered("f#_b1,f#_b2", 10) + ",f10_b3\n"
	checkShapes(t, []shape{
		{"empty after a strike", titles + "167," + boxes + "\n100," + open, "167* 100*"},
		{"zero after a strike", titles + "167," + strings.ReplaceAll(boxes, ",,", ",0,") + "\n100," + open + ",0", "167* 100*"},
		{"NA after a strike", titles + "167," + strings.ReplaceAll(boxes, ",,", ",NA,") + "\n100," + open + ",NA", "167* 100*"},
		{"marks", titles + ",,X,7,/,9,-,X,-,-,8,S8,/,F,6,X,,X,,X,8,1", "167*"},
		{"only a total", titles + "167," + boxes + "\n150\n160" + strings.Repeat(",0", 21), "167* 150 160"},
		{"one after another", numbered("Roll #", 21) + "\n" + strings.ReplaceAll(boxes, ",,", ",") + "\n" + strings.Repeat("10,", 12), "167* 300*"},
		{"sorted as text", "f1_1,f1_2,f10_1,f10_2,f10_3," + strings.SplitN(numbered("f#_1,f#_2", 9), ",", 3)[2] + "\n10,,10,8,1,7,3,9,0,10,,0,8,8,2,F,6,10,,10,", "167*"},
		{"twelve frames", "Score," + numbered("#a,#b", 12) + "\n300," + strings.Repeat("10,0,", 12) + "\n100," + open, "300* 100*"},
		{"two header rows", "Name," + numbered("Frame #,", 10) + ",,Total\n," + strings.Repeat("1,2,", 10) + "3\nAl," + boxes + ",167", "Al 167*"},
		{"merged titles", "Name," + numbered("#,", 10) + ",,Total\nAl," + boxes + ",167", "Al 167*"},
		{"running totals", numbered("F# B1,F# B2,F# Score", 9) + ",F10 B1,F10 B2,F10 B3,F10 Score\n" +
			"9,0,9,9,0,18,9,0,27,9,0,36,9,0,45,9,0,54,9,0,63,9,0,72,9,0,81,9,0,,90", "90*"},
		{"bad rows", titles + "167," + boxes + "\n168," + boxes + "\n167," + strings.Replace(boxes, "7,3", "7,4", 1) +
			"\n167," + strings.Replace(boxes, "7,3", "73,", 1) + "\n50,10,,10\n," + strings.Replace(boxes, "10,,7", "10,5,7", 1),
			"167*; row 3 score; row 4 frames; row 5 ball; row 6 unfinished; row 7 frame"},
	})
}

func TestFrames(t *testing.T) {
	t.Parallel()
	titles := "Name," + numbered("#", 10) + ",Total\n"
	checkShapes(t, []shape{
		{"marks", titles + "Al,X,7/,9-,X,-8,8/,-6,X,X,X81,167", "Al 167*"},
		{"turned into numbers", titles + "Al,X,7/,90,X,8,8/,6.0,0,X,81,118", "Al 118*"},
		{"balls set apart", titles + "Al,10,7 3,9-0,X,- 8,8|/,0 6,X,X,10 8 1,167", "Al 167*"},
		{"an empty frame", titles + "Al,X,7/,,X,-8,8/,-6,X,X,X81", "row 2 unfinished"},
		{"running totals beside", "Name," + numbered("Frame #,Score #", 10) + "\nAl,X,20,7/,39,9-,48,X,66,-8,74,8/,84,-6,90,X,120,X,148,X81,167", "Al 167*"},
		{"running totals alone", titles + "Al,20,39,48,66,74,84,90,120,148,167,167", "Al 167"},
		{"points for each frame", titles + "Al,20,19,9,18,8,10,6,30,28,19,167", "Al 167"},
		{"ten games", titles + "Al,101,102,103,104,105,106,107,108,109,90,1035", "Al 101 102 103 104 105 106 107 108 109 90"},
	})
}
