package static_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"strike/internal/baseball"
)

func forEachVariant(t *testing.T, test func(*testing.T, module, baseball.Variant)) {
	t.Helper()
	t.Parallel()
	for variant := range baseball.Variant(baseball.VariantCount) {
		t.Run(variant.String(), func(t *testing.T) {
			t.Parallel()
			test(t, loadModule(t, "baseball", fmt.Sprintf("let game; const variant = { length: %d, lowest: %d };", variant.Length(), variant.Lowest())), variant)
		})
	}
}

// A verdict depends only on which places hold equal digits, so every guess at one secret gives every case.
func TestTheScriptGivesEveryVerdictAsGoDoes(t *testing.T) {
	forEachVariant(t, func(t *testing.T, m module, variant baseball.Variant) {
		secret := variant.Code(rand.New(rand.NewPCG(1, uint64(variant))).IntN(variant.Size()))
		var guesses []string
		var verdicts []baseball.Verdict
		for _, guess := range variant.Codes() {
			guesses, verdicts = append(guesses, guess.String()), append(verdicts, baseball.Judge(secret, guess))
		}
		m.run("const codes = " + toJSON(t, guesses))
		expect(m, "each guess", fmt.Sprintf("codes.map((code) => judge(%q, code))", secret), verdicts)
		for _, verdict := range variant.Verdicts() {
			if !slices.Contains(verdicts, verdict) {
				t.Errorf("%s was not tried", verdict)
			}
		}
	})
}

func TestTheScriptDealsEachSecretInOneWay(t *testing.T) {
	forEachVariant(t, func(_ *testing.T, m module, variant baseball.Variant) {
		var secrets []string
		for _, code := range variant.Codes() {
			secrets = append(secrets, code.String())
		}
		expect(m, "each run of picks", fmt.Sprintf(`Array.from({ length: %d }, (_, rank) => {
			let block = %[1]d;
			return deal(variant, (count) => Math.floor(rank / (block /= count)) %% count).secret;
		})`, variant.Size()), secrets)
	})
}

func randomTyping(random *rand.Rand, variant baseball.Variant) string {
	if random.IntN(3) > 0 {
		return variant.Code(random.IntN(variant.Size() / 4)).String()
	}
	characters := strings.Split("0 1 2 3 4 5 6 7 8 9 ０ ３ ９ \u3000 \t a ① -", " ")
	var typed strings.Builder
	for range random.IntN(6) {
		typed.WriteString(characters[random.IntN(len(characters))])
	}
	return typed.String()
}

func TestTheScriptPlaysNumberBaseballAsGoDoes(t *testing.T) {
	forEachVariant(t, func(t *testing.T, m module, variant baseball.Variant) {
		random := rand.New(rand.NewPCG(2, uint64(variant)))
		for round := range 8 {
			secret := variant.Code(random.IntN(variant.Size() / 2))
			game := baseball.NewGame(variant, secret)
			m.run(fmt.Sprintf("game = { ...deal(variant, () => 0), secret: %q }", secret))
			for turn := range 400 {
				var move string
				var err error
				switch typed := randomTyping(random, variant); {
				case round == 0 && turn%20 == 19:
					move = "giveUp(game)"
					game, err = game.GiveUp()
				case random.IntN(5) == 0:
					digit, mark := random.IntN(11), []string{"out", "in", "1", "3", "4", ""}[random.IntN(6)]
					move = fmt.Sprintf("note(game, %d, %q)", digit, mark)
					game, err = game.Note(digit, variant.FindMark(mark))
				default:
					move = "guess(game, " + toJSON(t, typed) + ")"
					game, err = game.Guess(typed)
				}
				want := []string{codeOf(err), string(game.State()), fmt.Sprint(game.Turns())}
				for _, mark := range game.Memo() {
					want = append(want, mark.String())
				}
				expect(m, move, "[refusalOf(() => game = "+move+"), state(game), String(game.guesses.length), ...game.memo]", want)
			}
		}
	})
}
