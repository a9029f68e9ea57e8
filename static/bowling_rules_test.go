package static_test

import (
	"fmt"
	"math/rand/v2"
	"strconv"
	"testing"

	"strike/internal/bowling"
	"strike/internal/calendar"
	"strike/internal/scorebook"
)

// figures is everything that a screen derives from a sheet.
type figures struct {
	Up      *bowling.Box
	HasGap  bool
	Game    int
	Awaited int
	Leaders string
	Rows    []rowFigures
}

type rowFigures struct {
	Marks, Totals, Feat, Series string
	Best                        int
	Standing                    bowling.Standing
}

const figuresInScript = `
	let card;
	function figures({ sheet }) {
		const [table, lead] = [series(sheet), leaders(sheet)];
		const rows = sheet.bowlers.map((bowler, i) => {
			const [own, row] = [standing(sheet, bowler), table[i]];
			return {
				marks: bowler.frames.map((frame) => marks(frame).join("") + " ").join(""),
				totals: "[" + totals(sheet.scoring, bowler.frames).join(" ") + "]",
				feat: Object.values(feat(sheet, bowler)).join(" "),
				series: [row.scratch, row.handicap, row.results.length, row.leads].join(" "),
				best: bestPossible(sheet, bowler),
				standing: { ...own, seriesScratch: own.series.scratch, seriesHandicap: own.series.handicap, games: own.series.games },
			};
		});
		return { up: up(sheet), hasGap: hasGap(sheet), game: gameNumber(sheet), awaited: awaited(sheet).length, leaders: lead.names.join(", ") + " " + lead.total, rows };
	}`

func figuresOf(sheet bowling.Sheet) figures {
	leaders, total := sheet.Leaders()
	all := figures{HasGap: sheet.HasGap(), Game: sheet.GameNumber(), Awaited: len(sheet.Awaited()), Leaders: fmt.Sprint(bowling.JoinNames(leaders), " ", total)}
	if up, playing := sheet.Up(); playing {
		all.Up = &up
	}
	for i, inSeries := range sheet.Series().Rows {
		bowler := sheet.Bowler(i)
		game := bowler.Game
		feat, strikes := bowler.Feat()
		row := rowFigures{
			Totals: fmt.Sprint(game.Totals()), Feat: fmt.Sprint(feat, " ", strikes), Best: game.BestPossible(), Standing: sheet.Standing(i),
			Series: fmt.Sprint(inSeries.Scratch, inSeries.Handicap, len(inSeries.Results), inSeries.Leads),
		}
		for _, frame := range game.Frames() {
			row.Marks += frame.Marks() + " "
		}
		all.Rows = append(all.Rows, row)
	}
	return all
}

// scorer makes random moves, some of them impossible. Each returns the move as the script takes it, and what Go makes of it.
type scorer struct {
	*rand.Rand
	// mostBowlers keeps a series short enough to go past the games that it lists.
	mostBowlers int
}

func (s scorer) move(card scorebook.Card) (move string, _ scorebook.Card, err error) {
	sheet := card.Sheet
	switch roll := s.IntN(100); {
	case roll < 8:
		card, err = card.Undo()
		return `kind: "undo"`, card, err
	case roll < 40 && sheet.Finished(), roll == 8 && s.IntN(4) == 0:
		return `kind: "restart"`, card.Restart(1), nil
	case roll < 12:
		move, sheet = `kind: "end"`, sheet.End()
	case roll < 22:
		move, sheet, err = s.rosterMove(sheet)
	case roll < 34:
		move, sheet, err = s.correction(sheet)
	default:
		move, sheet, err = s.roll(sheet)
	}
	if err != nil {
		return move, card, err
	}
	return move, card.With(sheet), nil
}

func (s scorer) ball(rack bowling.Rack) (entered string, _ bowling.Ball, _ error) {
	if s.IntN(3) > 0 {
		key := []string{"X", "X", "X", "/", "/", "F", "-", "9", strconv.Itoa(s.IntN(12)), strconv.Itoa(s.IntN(5))}[s.IntN(10)]
		ball, err := rack.Read(key)
		return fmt.Sprintf(`kind: "ball", key: %q`, key), ball, err
	}
	leave := bowling.Leave(s.Uint32()&s.Uint32()) & bowling.FullRack
	if s.IntN(8) > 0 {
		leave &= rack.Candidates
	}
	entered = `kind: "ball", standing: [`
	for _, pin := range leave.Pins() {
		entered += fmt.Sprint(pin, ",")
	}
	ball, err := rack.Leaving(leave)
	return entered + "]", ball, err
}

func (s scorer) roll(sheet bowling.Sheet) (string, bowling.Sheet, error) {
	up, playing := sheet.Up()
	if !playing {
		return `kind: "ball", key: "1"`, sheet, bowling.ErrFinished
	}
	move, ball, err := s.ball(sheet.Rack(up))
	if err == nil {
		sheet, err = sheet.Roll(ball)
	}
	return move, sheet, err
}

func (s scorer) correction(sheet bowling.Sheet) (string, bowling.Sheet, error) {
	box := bowling.Box{Bowler: s.IntN(sheet.Len()), Frame: min(9, s.IntN(14)), Ball: s.IntN(5) / 2}
	where := fmt.Sprintf(", box: { bowler: %d, frame: %d, ball: %d }", box.Bowler, box.Frame, box.Ball)
	if !sheet.Filled(box) {
		return `kind: "ball", key: "1"` + where, sheet, bowling.ErrNoSuchBall
	}
	move, ball, err := s.ball(sheet.Rack(box))
	if err == nil {
		sheet, err = sheet.Correct(box, ball)
	}
	return move + where, sheet, err
}

func (s scorer) profile() (string, bowling.Profile) {
	profile, average := bowling.Profile{Name: []bowling.Name{"PJS", "pjs", "ＰＪＳ", "홍길동", "Mike", "Al"}[s.IntN(6)], Flat: s.IntN(3) * (s.IntN(41) - 20)}, "null"
	if s.IntN(2) == 0 {
		profile.Average = bowling.Average{Pins: s.IntN(260), Known: true}
		average = strconv.Itoa(profile.Average.Pins)
	}
	return fmt.Sprintf("profile: { name: %q, average: %s, flat: %d }, formula: { basis: 210, percent: 85 }", profile.Name, average, profile.Flat), profile
}

func (s scorer) rosterMove(sheet bowling.Sheet) (move string, _ bowling.Sheet, err error) {
	bowler, presence := s.IntN(sheet.Len()+1), bowling.Presence(max(0, s.IntN(6)-2))
	typed, profile := s.profile()
	switch roll := s.IntN(8); {
	case roll == 0 && sheet.Len() < s.mostBowlers:
		move = `kind: "add", waits: false, ` + typed
		sheet, err = sheet.Add(profile)
	case roll == 1 && sheet.Len() < s.mostBowlers:
		move = `kind: "add", waits: true, ` + typed
		sheet, err = sheet.AddForNext(profile)
	case roll == 2:
		move = fmt.Sprintf(`kind: "edit", bowler: %d, %s`, bowler, typed)
		sheet, err = sheet.Edit(bowler, profile)
	case roll == 3:
		sheet, err = sheet.MoveUp(bowler)
		return fmt.Sprintf(`kind: "move-up", bowler: %d`, bowler), sheet, err
	default:
		sheet, err = sheet.SetPresence(bowler, presence)
		return fmt.Sprintf(`kind: "presence", bowler: %d, presence: %q`, bowler, presence), sheet, err
	}
	if profile.Average.Known {
		sheet = sheet.OrHandicap(bowling.Handicap{Basis: 210, Percent: 85})
	}
	return move, sheet, err
}

func TestTheScriptScoresASeriesAsGoDoes(t *testing.T) {
	t.Parallel()
	for scoring := range bowling.Scoring(bowling.ScoringCount) {
		for _, bowlers := range []int{1, 3} {
			t.Run(fmt.Sprint(scoring, " with up to ", bowlers), func(t *testing.T) {
				t.Parallel()
				m, s := loadModule(t, "bowling", figuresInScript), scorer{rand.New(rand.NewPCG(uint64(bowlers), uint64(scoring))), bowlers}
				card := scorebook.Card{Sheet: bowling.Solo("Ann", bowling.NewGame(scoring))}
				m.run(fmt.Sprintf(`card = { sheet: join(newSheet(%q, { basis: 0, percent: 0 }), { name: "Ann", average: null, flat: 0 }), date: "", previous: null }`, scoring))
				today, _ := calendar.Parse("2026-12-31")
				for card.Sheet.GameNumber() <= 12/(bowlers*2-1) {
					move, next, err := s.move(card)
					card = next.Dated(func() calendar.Date { return today })
					expect(m, move, fmt.Sprintf("refusalOf(() => card = play(card, { %s }, %q))", move, today), codeOf(err))
					expect(m, move, "card", card.Model())
					if card.Sheet.Finished() && s.IntN(8) == 0 {
						// Only the server restates a score, and the script then takes its card.
						card.Sheet, _ = card.Sheet.Restate(0, card.Sheet.GameNumber(), s.IntN(301))
						m.run("card = " + toJSON(t, card.Model()))
					}
					expect(m, move, "figures(card)", figuresOf(card.Sheet))
					today += calendar.Date(s.IntN(20) / 19)
				}
			})
		}
	}
}

func TestTheScriptKnowsEverySplit(t *testing.T) {
	t.Parallel()
	var leaves [][]int
	var splits []bool
	for leave := bowling.Leave(1); leave <= bowling.FullRack; leave++ {
		leaves, splits = append(leaves, leave.Pins()), append(splits, leave.IsSplit())
	}
	expect(loadModule(t, "bowling", "const leaves = "+toJSON(t, leaves)+";"), "each leave", "leaves.map(isSplit)", splits)
}
