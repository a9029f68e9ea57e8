package gamefile

import (
	"regexp"
	"strings"
)

// hint is what a title says about a column, beyond a role.
type hint int

const (
	noHint      hint = iota
	loose            // a word such as Total, which has its role only if the cells agree
	gameCount        // how many games a row sums up
	frameNumber      // the table has a row for each frame or ball
	yearPart
	monthPart
	dayPart
	namePart
	teamName
)

// meaning is what a title says. The zero meaning is an unknown title. Of two titles for one role, the lower rank wins.
type meaning struct {
	role Role
	hint hint
	rank int
}

// vocabulary is the words that score files use. Its patterns match keywords.
type vocabulary struct {
	dateReader
	titles map[string]meaning
	// patterns is tried in turn on a title that is not listed.
	patterns []titlePattern
	// Of titles, and of the labels of rows that are nobody's games
	remarks, subtitle, numberedPlayer, bonus, ordinal, summary, looseSummary, restated, absent, notABowler, event, substitute, scoreSuffix, week *regexp.Regexp
	// Of headings and the names of tabs
	awards, record, place, averages, summaryTab, exampleTab, meeting, printed, plainTab, notAPerson *regexp.Regexp
	// Of a league
	match, bye, vacant, substitutes *regexp.Regexp
}

type titlePattern struct {
	*regexp.Regexp
	meaning
}

const (
	lastRank      = 100
	timestampRank = 3 * lastRank
)

func newVocabulary() *vocabulary {
	is := regexp.MustCompile
	const game = `game|gm|g|score|게임|겜|경기|점수|spiel|partida|juego|jogo|partie|partita|ゲーム|игра`
	return &vocabulary{
		dateReader: newDateReader(),
		titles:     listedTitles(),
		patterns: []titlePattern{
			{is(`birth|join|updat|creat|print|export|생년|생일|가입|작성|출력|수정`), meaning{RoleIgnore, noHint, lastRank}},
			{is(`^date\D*$|^\D*(?:date|날짜|일자|일시)$`), meaning{RoleDate, loose, lastRank}},
			// A form stamps when it was sent, which may be days after the game.
			{is(`^(?:timestamp|(?:start|end|completion)?time|타임스탬프)$`), meaning{RoleDate, loose, timestampRank}},
			{is(`^(?:(?:noof|numberof|of|total)?games(?:played|bowled)?|(?:게임|경기)수)$`), meaning{RoleIgnore, gameCount, lastRank}},
			// Frank and 최고은 are bowlers.
			{is(`high|best|lowest|diff|(?:^|[^f])rank|strike|spare|split|gutter|foul|cumul|running|todate|opponent|against|percent|speed|phone|` +
				`순위|등수|하이|최고(?:$|[^은])|최저|누적|누계|차이|오차|편차|대비|증감|회비|벌금|금액|전화|연락|상대|스트라이크|스페어`), meaning{RoleIgnore, noHint, lastRank}},
			{is(`average|avg|에버|애버|평균|기준`), meaning{RoleAverage, noHint, lastRank}},
			{is(`^(?:scratch|scr)?series(?:total|scratch|scr)?$`), meaning{RoleTotal, noHint, lastRank}},
			{is(`series|(?:handi|hdc|hcp|핸디).*(?:total|score|합|총|포함|점수)|(?:total|score|합|총|점수).*(?:handi|hdc|hcp|핸디)`), meaning{RoleTotal, loose, lastRank}},
			{is(`^(?:이름|성함)[을은]`), meaning{RoleBowler, noHint, lastRank}},
			{is(`^hc$|handi|hdc|hcp|hndcp|핸디|ハンデ`), meaning{RoleHandicap, noHint, lastRank}},
			{is(`^(?:scratch|scr)?(?:(?:` + game + `)(?:no)?(?:\d{1,2}|one|two|three|four|five|six)|(?:[제第]?\d{1,2}(?:st|nd|rd|th|번째|차)?|` +
				`first|second|third|fourth|첫|첫째|둘째|셋째|[첫두세네]번째)(?:` + game + `)|\d(?:st|nd|rd|th))(?:score|scratch|scr|total|pins|점수)?$`), meaning{RoleGame, noHint, lastRank}},
		},
		remarks:        is(`\(.*?\)|\[.*?\]|^\d+[.)]\s`),
		ordinal:        is(`^(?:[abc]|st|nd|rd|th|first|second|third|bonus|fill|extra)$`),
		absent:         is(`^(?:blind|abs|vacant)$|^(?:absent|불참|결석|블라인드)`),
		notABowler:     is(`^(?:best|low|median|opponents?|difference|pacer|ghost|dummy|baker|목표)$|^(?:avg|blind|pinsgiven|wonlost)|mens?high|.(?:score|avg)$|하이게임|..(?:에버|애버|하이|최고|점수)$`),
		event:          is(`(?i)\b(?:league|tournament|practice|(?:mon|tues|wednes|thurs|fri|satur|sun)day (?:mixed|night|men|ladies|trios|doubles))\b|(?:리그|대회|정기전|번개|연습)$`),
		substitute:     is(`^(?:sub|substitute|대타|대리|대체선수)$`),
		numberedPlayer: is(`^(?:선수|player|bowler)\d$`),
		scoreSuffix:    is(`(?i)(?:['’]s)?(?: scores?| ?점수)$`),
		week:           is(`^(?:week|wk|회차|주차)$`),
		averages:       is(`(?:averages?|avgs?|에버|애버|에버리지|애버리지|평균)(?:표|현황)?$`),
		record:         is(`high(?:game|score|series)$|하이(?:게임|스코어|시리즈)$`),
		exampleTab:     is(`example|sample|예시|견본`),
		match:          is(`^(?:match|matchno|matchnumber|matchup|매치|대진)$`),
		bye:            is(`^(?:bye|부전승)$`),
		vacant:         is(`^(?:vacant|vacancy|vac|공석)\d*$`),
		substitutes:    is(`^(?:subs|substitutes|후보|후보선수|대체선수)$`),
		bonus:          is(`bonus|fill|extra|보너스`),
		subtitle:       is(`^(?:(?:ball|roll|shot|throw|frame|b|r|f)\d{1,2}|\d{1,2}(?:구|투|프레임|f)|[abc]|first|second|third|초구)$`),
		summary: is(`^(?:(?:grand|sub|team|season|overall|series|scratch)?(?:totals?|sum|averages?|avg)(?:pins|score|pinfall)?|mean|series|scratch|` +
			`high(?:est|game|score|series)?|lowest|handicap|hdcp|team|blind|vacant|vacancy|points|pointswon|wonlost|winloss|totals?w(?:ith)?(?:hdcp|hcp|handicap)|` +
			`(?:팀|전체|게임)?(?:합계|총계|소계|총점|총합|누계|평균|에버|애버|에버리지|애버리지|핸디)(?:점수)?|계|합|팀|블라인드|최[고저](?:점|점수)?|하이|승점|승패|점수차|핀차|` +
			`(?:[a-z]|\d+)[조팀](?:계|합계|총점|평균)|合計|平均|summe|gesamt|schnitt|promedio|moyenne|итого)$`),
		looseSummary: is(`total|average|avg|^(?:max|min|high|low|best|median|count|std)|합계|총계|소계|평균|최고|최저`),
		restated:     is(`handi|hdc|hcp|total|series|average|avg|핸디|합계|총점|평균|에버`),
		awards: is(`award|prize|winners?$|ranking|standings|leaderboard|sorted|high(?:game|score|series)|^fines?$|payout|sidepot|team(?:match|event|results?)|` +
			`^시상|^수상|시상(?:내역|표|자|금)?$|순위|등수|우승(?:자|팀)?$|하이게임|하이스코어|단게임|장려상|행운상|아차상|감투상|벌금|상금|회비|정산|찬조|팀(?:전|대항|별|매치)|단체전`),
		place:      is(`^\d+(?:[위등]|(?:st|nd|rd|th)(?:place)?)$`),
		summaryTab: is(`average|avg|summary|stats|statistics|best|에버|애버|평균|통계|집계|종합|현황|결산`),
		meeting:    is(`(?:week|round|day|session|squad)\d|\d[회차주월부]|^\d+일`),
		printed:    is(`print|export|generated|updated|created|saved|asof|since|작성|출력|수정|기준|창립|창단|founded|established`),
		plainTab: is(`\d|^(?:sheet|tab|data|scores?|games|log|bowling|results?|strike|main|all|master|history|시트|기록|점수|볼링|전체|` +
			`january|february|march|april|may|june|july|august|september|october|november|december|jan|feb|mar|apr|jun|jul|aug|sept?|oct|nov|dec)$`),
		notAPerson: is(`day|league|cup|open$|practice|tourn|mixed|doubles|singles|trios|^baker|classic|night|^(?:spring|summer|fall|autumn|winter)|요|리그|대회|정기|번개|연습|클럽`),
	}
}

func listedTitles() map[string]meaning {
	titles := map[string]meaning{}
	for rank, list := range []struct {
		role  Role
		hint  hint
		words string
	}{
		{RoleDate, noHint, "date"},
		{RoleDate, noHint, "날짜 일자"},
		{RoleDate, noHint, "일시 경기일 게임일 모임일 대회일 시합일 년월일 연월일 datetime playedon playedat bowledon datum fecha dato 日付 日期 дата"},
		{RoleDate, loose, "when played data"},
		{RoleBowler, noHint, "bowler"},
		{RoleBowler, noHint, "name player 볼러 이름"},
		{RoleBowler, noHint, "bowlername playername fullname membername yourname whatisyourname whobowled 성명 선수 선수명 회원명 회원 성함 참가자 참석자 참가자명 회원이름 선수이름 " +
			"jugador jugadora nombre jogador nome giocatore joueur nom spieler speler naam spelare namn navn nimi pelaaja gracz zawodnik imię hráč jméno " +
			"氏名 名前 選手 選手名 姓名 имя игрок фио"},
		{RoleBowler, noHint, "bowlers players names member person who athlete participant nickname user username initials 닉네임 별명"},
		{RoleFrames, noHint, "frames"},
		{RoleFrames, noHint, "line 프레임"},
		{RoleFrames, loose, "rolls throws marks scoresheet linescore framebyframe sequence 투구"},
		{RoleScore, noHint, "scratchscore"},
		{RoleScore, noHint, "score"},
		{RoleScore, noHint, "점수"},
		{RoleScore, noHint, "gamescore myscore finalscore scores bowlingscore gametotal 스코어 최종점수 게임점수 득점 スコア 点数 得点 分数"},
		{RoleScore, loose, "scratch scratchtotal 스크래치"},
		{RoleScore, loose, "totalscore total final pins pinfall totalpins totalpinfall tot sum 총점 합계 총합 총계 계 총핀 핀 summe gesamt suma totale totaal 合計 сумма итого"},
		{RoleScore, loose, "result points pts 기록 결과 ergebnis punkte puntos puntuación resultado pontos wynik результат очки"},
		{RoleAverage, noHint, "ave mean schnitt promedio media moyenne 平均 アベレージ średnia средний"},
		{RoleScoring, noHint, "scoring"},
		{RoleScoring, noHint, "규칙 점수방식"},
		{RoleLeaves, noHint, "leaves"},
		{RoleLeaves, noHint, "남은핀"},
		{RoleVersion, noHint, "version"},
		{RoleGuest, noHint, "isguest"},
		{RoleLeague, noHint, "league leaguename event eventname tournament competition leagueorevent liga 리그 리그명 대회 대회명 모임 모임명 행사"},
		{RoleCentre, noHint, "centre center alley bowlingalley bowlingcenter bowlingcentre location house venue 볼링장 볼링장명 장소 센터 경기장"},
		{RoleCentre, loose, "place where"},
		{RoleLane, noHint, "lane lanes laneno lanenumber lanepair pair 레인 레인번호"},
		{RoleBowlingBall, noHint, "ball bowlingball ballused ballname equipment 볼 공 볼링공 사용볼 사용공"},
		{RoleNote, noHint, "note notes comment comments remark remarks memo 비고 메모 특이사항"},
		{RoleGameNumber, noHint, "game gameno gamenumber gamenum gameid gm g 게임 게임번호 경기"},
		{RoleIgnore, frameNumber, "frame frameno framenumber framenum frameid 프레임번호"},
		{RoleIgnore, yearPart, "year 년 연 연도 년도"},
		{RoleIgnore, monthPart, "month 월"},
		{RoleIgnore, dayPart, "day 일"},
		{RoleIgnore, teamName, "team teamname 팀 팀명"},
		{RoleIgnore, namePart, "firstname lastname givenname familyname surname vorname nachname prénom prenom apellido apellidos cognome sobrenome"},
		{RoleIgnore, noHint, "no id index number week wk season session round match club age gender sex min low " +
			"count weight height opens wins losses cost price fee weekday oil pattern oilpattern goal target adj adjusted 번호 순번 연번 회차 주차 조 성별 나이 요일 목표"},
	} {
		for word := range strings.FieldsSeq(list.words) {
			titles[word] = meaning{list.role, list.hint, rank}
		}
	}
	return titles
}

func (v *vocabulary) meaningOf(title string) meaning {
	const maxLength = 120
	if len(title) > maxLength || !hasLetter(title) {
		return meaning{}
	}
	word := keyword(title)
	if known, found := v.titles[word]; found {
		return known
	}
	for _, pattern := range v.patterns {
		if pattern.MatchString(word) {
			return pattern.meaning
		}
	}
	if bare := v.remarks.ReplaceAllString(title, ""); bare != title {
		known := v.meaningOf(bare)
		known.rank += lastRank
		return known
	}
	return meaning{}
}

// says reports whether a short cell has the words of a pattern.
func says(words *regexp.Regexp, cell string) bool {
	return len(cell) < 80 && hasLetter(cell) && words.MatchString(keyword(cell))
}

// isAwards holds for a heading such as "Awards", "순위표" or "팀 전", and for the name of a prize.
// "Week 2 standings" is a new meeting.
func (v *vocabulary) isAwards(cell string) bool {
	return says(v.awards, cell) && !says(v.meeting, cell)
}

// isGameLabel holds for a cell such as "Game 1".
func (v *vocabulary) isGameLabel(cell string) bool {
	return hasLetter(cell) && v.meaningOf(cell).role == RoleGame
}

// namesAverages holds for a heading or a tab's name such as "Weekly averages".
func (v *vocabulary) namesAverages(cell string) bool { return says(v.averages, cell) }
