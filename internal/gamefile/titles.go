package gamefile

import (
	"regexp"
	"strings"
)

// hint is what a title says about a column, beyond a role.
type hint int

const (
	noHint      hint = iota
	released         // a name that the first release read
	loose            // a word such as Total, which is a game's score only if the cells agree
	derived          // an average, a handicap or a count: never a game
	gameNumber       // or a score, if the cells say so
	frameNumber      // the table has a row for each frame or ball
	yearPart
	monthPart
	dayPart
	namePart
)

// meaning is what a title says. The zero meaning is an unknown title. Of two titles for one role, the lower rank wins.
type meaning struct {
	role Role
	hint hint
	rank int
}

// vocabulary is the words that score files use, in English and Korean. Its patterns match keywords.
type vocabulary struct {
	dateReader
	titles                                                    map[string]meaning
	derived, game, date, notDate, aside                       *regexp.Regexp
	subtitle, summary, looseSummary, awards, meeting, printed *regexp.Regexp
	notBowler, restated, summaryTab, gameCount, stamp         *regexp.Regexp
}

func newVocabulary() *vocabulary {
	v := &vocabulary{
		dateReader: newDateReader(),
		titles:     map[string]meaning{},
		derived: regexp.MustCompile(`handi|hdc|hcp|hndcp|average|avg|series|high|best|lowest|diff|rank|strike|spare|split|gutter|foul|cumul|running|` +
			`opponent|against|percent|speed|phone|핸디|에버|애버|평균|기준|순위|등수|하이|최고|최저|누적|누계|차이|편차|대비|증감|회비|전화|연락|상대|스트라이크|스페어`),
		game: regexp.MustCompile(`^(?:scratch|scr)?(?:(?:game|gm|g|score|게임|경기|점수)(?:no)?(?:\d{1,2}|one|two|three|four|five|six)|` +
			`(?:제?\d{1,2}(?:st|nd|rd|th|번째|차)?|first|second|third|fourth|첫|첫째|둘째|셋째)(?:game|gm|g|게임|겜|경기)|\d(?:st|nd|rd|th))(?:score|scratch|scr|total|pins|점수)?$`),
		date:     regexp.MustCompile(`^date|date$|날짜|일자$|일시$`),
		notDate:  regexp.MustCompile(`birth|join|updat|creat|print|export|생년|가입|작성|출력|수정`),
		aside:    regexp.MustCompile(`\(.*?\)|\[.*?\]`),
		subtitle: regexp.MustCompile(`^(?:(?:ball|roll|shot|throw|frame|b|r|f)\d{1,2}|\d{1,2}(?:구|투|프레임|f)|[abc]|first|second|third|초구)$`),
		summary: regexp.MustCompile(`^(?:(?:grand|sub|team|season|overall|series|scratch)?(?:totals?|sum|averages?|avg)(?:pins|score|pinfall)?|mean|series|` +
			`high(?:game|score|series)|handicap|hdcp|(?:팀|전체|게임)?(?:합계|총계|소계|총점|총합|누계|평균|에버|애버|에버리지|애버리지|핸디)(?:점수)?|계|합)$`),
		notBowler: regexp.MustCompile(`^(?:team|blind|vacant|high|highest|lowest|points|pointswon|wonlost|winloss|totals?w(?:ith)?(?:hdcp|hcp|handicap)|` +
			`팀|블라인드|최[고저](?:점|점수)?|하이|승점|승패|점수차|핀차|(?:[a-z]|\d+)[조팀](?:계|합계|총점|평균))$`),
		restated:     regexp.MustCompile(`handi|hdc|hcp|total|average|avg|핸디|합계|총점|평균|에버`),
		summaryTab:   regexp.MustCompile(`average|avg|summary|stats|statistics|best|에버|애버|평균|통계|집계|종합|현황|결산`),
		gameCount:    regexp.MustCompile(`^(?:(?:noof|numberof|of|total)?games(?:played|bowled)?|(?:게임|경기)수)$`),
		stamp:        regexp.MustCompile(`^(?:timestamp|time|타임스탬프)$`),
		looseSummary: regexp.MustCompile(`total|average|avg|^(?:max|min|high|low|best|median|count|std)|합계|총계|소계|평균|최고|최저`),
		awards: regexp.MustCompile(`award|prize|winner|ranking|standings|leaderboard|sorted|high(?:game|score|series)|^\d(?:st|nd|rd)place$|` +
			`^시상|^수상|시상(?:내역|표|자)?$|순위|등수|우승(?:자|팀)?$|하이게임|하이스코어|단게임|장려상|행운상|아차상|감투상|^\d+[위등]$`),
		meeting: regexp.MustCompile(`(?:week|round|day|session)\d|\d[회차주월]`),
		printed: regexp.MustCompile(`print|export|generated|updated|created|saved|asof|since|작성|출력|수정|기준|창립`),
	}
	for rank, list := range []struct {
		role  Role
		hint  hint
		words string
	}{
		{RoleDate, released, "date"},
		{RoleDate, released, "날짜 일자"},
		{RoleDate, noHint, "일시 경기일 게임일 모임일 대회일 시합일 년월일 연월일 datetime playedon playedat bowledon"},
		{RoleDate, loose, "when played"},
		{RoleBowler, released, "bowler"},
		{RoleBowler, released, "name player 볼러 이름"},
		{RoleBowler, noHint, "bowlername playername fullname membername yourname 성명 선수 선수명 회원명 회원 성함 참가자 참석자 참가자명 회원이름 선수이름"},
		{RoleBowler, noHint, "bowlers players names member person who athlete participant nickname user username initials 닉네임 별명"},
		{RoleFrames, released, "frames"},
		{RoleFrames, released, "line 프레임"},
		{RoleFrames, loose, "rolls throws marks scoresheet linescore framebyframe sequence 투구"},
		{RoleScore, noHint, "scratchscore"},
		{RoleScore, released, "score"},
		{RoleScore, released, "점수"},
		{RoleScore, noHint, "gamescore finalscore scores bowlingscore gametotal 스코어 최종점수 게임점수 득점"},
		{RoleScore, loose, "scratch scratchtotal 스크래치"},
		{RoleScore, loose, "totalscore total final pins pinfall totalpins totalpinfall tot sum 총점 합계 총합 총계 계 총핀 핀"},
		{RoleScore, loose, "result points pts 기록 결과"},
		{RoleScoring, released, "scoring"},
		{RoleScoring, released, "규칙 점수방식"},
		{RoleLeaves, released, "leaves"},
		{RoleLeaves, released, "남은핀"},
		{RoleVersion, released, "version"},
		{RoleLeague, noHint, "league leaguename event eventname tournament competition leagueorevent 리그 리그명 대회 대회명 모임 모임명 행사"},
		{RoleCentre, noHint, "centre center alley bowlingalley bowlingcenter bowlingcentre location house venue 볼링장 볼링장명 장소 센터 경기장"},
		{RoleCentre, loose, "place where"},
		{RoleLane, noHint, "lane lanes laneno lanenumber lanepair pair 레인 레인번호"},
		{RoleBowlingBall, noHint, "ball bowlingball ballused ballname equipment 볼 공 볼링공 사용볼 사용공"},
		{RoleNote, noHint, "note notes comment comments remark remarks memo 비고 메모 특이사항"},
		{RoleIgnore, gameNumber, "game gameno gamenumber gamenum gameid gm g 게임 게임번호 경기"},
		{RoleIgnore, frameNumber, "frame frameno framenumber framenum frameid 프레임번호"},
		{RoleIgnore, yearPart, "year 년 연도 년도"},
		{RoleIgnore, monthPart, "month 월"},
		{RoleIgnore, dayPart, "day 일"},
		{RoleIgnore, namePart, "firstname lastname givenname familyname surname"},
		{RoleIgnore, derived, "no id index number week wk season session round team teamname club age gender sex ave mean max min low games gamesplayed " +
			"count weight height opens wins losses cost price fee weekday oil pattern oilpattern goal target adj adjusted 번호 순번 연번 회차 주차 팀 팀명 조 성별 나이 요일 게임수 목표"},
	} {
		for word := range strings.FieldsSeq(list.words) {
			v.titles[word] = meaning{list.role, list.hint, rank}
		}
	}
	return v
}

func (v *vocabulary) meaningOf(title string) meaning {
	const maxLength, lastRank = 120, 100
	if len(title) > maxLength || !hasLetter(title) {
		return meaning{}
	}
	word := keyword(title)
	if known, found := v.titles[word]; found {
		return known
	}
	switch {
	case v.notDate.MatchString(word):
		return meaning{RoleIgnore, derived, lastRank}
	case v.date.MatchString(word) && !hasDigit(word):
		return meaning{RoleDate, loose, lastRank}
	case v.stamp.MatchString(word): // A form stamps when it was sent, which may be days after the game.
		return meaning{RoleDate, loose, lastRank + 1}
	case v.derived.MatchString(word):
		return meaning{RoleIgnore, derived, lastRank}
	case v.game.MatchString(word):
		return meaning{RoleGame, noHint, lastRank}
	}
	if bare := v.aside.ReplaceAllString(title, ""); bare != title {
		known := v.meaningOf(bare)
		if known.rank += lastRank; known.hint == released {
			known.hint = noHint
		}
		return known
	}
	return meaning{}
}
