package baseball_test

import (
	"bytes"
	"errors"
	"math/rand/v2"
	"slices"
	"testing"

	"strike/internal/baseball"
)

func play(t testing.TB, secret string, guesses ...string) baseball.Game {
	t.Helper()
	game := baseball.NewGame(baseball.ThreeOfNine, code(t, secret))
	for _, guess := range guesses {
		var err error
		if game, err = game.Guess(guess); err != nil {
			t.Fatal(err)
		}
	}
	return game
}

func TestTheSecretShowsOnlyAtTheEnd(t *testing.T) {
	t.Parallel()
	game := play(t, "425", "123", "456")
	if _, shown := game.Secret(); shown {
		t.Error("the secret shows during play")
	}
	if _, err := game.Guess("1 2 3"); !errors.Is(err, baseball.ErrRepeat) {
		t.Errorf("a repeat: got %v", err)
	}
	won, _ := game.Guess("425")
	gaveUp, _ := game.GiveUp()
	for want, ended := range map[baseball.State]baseball.Game{baseball.Won: won, baseball.GaveUp: gaveUp} {
		secret, _ := ended.Secret()
		if _, err := ended.Guess("789"); ended.State() != want || secret.String() != "425" || !errors.Is(err, baseball.ErrOver) {
			t.Errorf("want %s: got %s, secret %q, and %v for another guess", want, ended.State(), secret, err)
		}
	}
	if game.Turns() != 2 {
		t.Error("a move changed the game it was made on")
	}
}

func TestTheLastGuessCanStillWin(t *testing.T) {
	t.Parallel()
	game := play(t, "987")
	for _, guess := range baseball.ThreeOfNine.Codes()[:baseball.GuessLimit-1] {
		game, _ = game.Guess(guess.String())
	}
	for guess, want := range map[string]baseball.State{"987": baseball.Won, "986": baseball.OutOfGuesses} {
		if last, _ := game.Guess(guess); last.State() != want {
			t.Errorf("%s: got %s, want %s", guess, last.State(), want)
		}
	}
}

func TestAHintLastsOneGuessButMarksTheGame(t *testing.T) {
	t.Parallel()
	game, _ := play(t, "425").WithHint(baseball.Hint{Guess: code(t, "123")})
	_, before := game.Hint()
	game, _ = game.Guess("123")
	if _, after := game.Hint(); !before || after || !game.Hinted() {
		t.Errorf("shown before %t, after %t; hinted %t", before, after, game.Hinted())
	}
}

func TestNotes(t *testing.T) {
	t.Parallel()
	game, _ := play(t, "425").Note(4, baseball.FirstPlace+2)
	if game.Memo()[4].Place() != 3 {
		t.Errorf("got %v", game.Memo())
	}
	if again, _ := game.Note(4, baseball.FirstPlace+2); again.Memo() != (baseball.Memo{}) {
		t.Errorf("the same mark again left %v", again.Memo())
	}
	for digit, mark := range map[int]baseball.Mark{0: baseball.Out, 10: baseball.In, 5: baseball.FirstPlace + 3, 6: baseball.Unmarked} {
		if _, err := game.Note(digit, mark); !errors.Is(err, baseball.ErrMark) {
			t.Errorf("mark %d on %d: got %v", mark, digit, err)
		}
	}
}

func TestReverseExplainsAContradiction(t *testing.T) {
	t.Parallel()
	game := baseball.NewReverse(baseball.ThreeOfNine)
	nothing := baseball.Clue{Guess: code(t, "123")}
	game, _ = game.Answer(baseball.Clue{Guess: code(t, "456"), Verdict: baseball.Verdict{Balls: 1}})
	game, _ = game.Answer(nothing)
	refused := baseball.Clue{Guess: code(t, "127"), Verdict: baseball.Verdict{Strikes: 2}}
	if _, err := game.Answer(refused); !errors.Is(err, baseball.ErrContradiction) {
		t.Fatalf("got %v", err)
	}
	if got := game.Conflict(refused); !slices.Equal(got, []baseball.Clue{nothing}) {
		t.Errorf("the conflict is with %v", got)
	}
	if _, err := game.Rewind(1).Answer(refused); err != nil {
		t.Errorf("after undoing the conflict: %v", err)
	}
}

func TestRandomGamesSurviveEncoding(t *testing.T) {
	t.Parallel()
	random := rand.New(rand.NewPCG(2, 2))
	for range 300 {
		variant := baseball.Variant(random.IntN(baseball.VariantCount))
		draw := func() baseball.Code { return variant.Code(random.IntN(variant.Size())) }
		game := baseball.NewGame(variant, draw())
		for range random.IntN(130) {
			game, _ = game.Guess(draw().String())
			game, _ = game.Note(random.IntN(10), baseball.Mark(random.IntN(7)))
			if random.IntN(4) == 0 {
				game, _ = game.WithHint(baseball.Hint{Guess: draw(), Exact: random.IntN(2) == 0})
			}
		}
		if random.IntN(4) == 0 {
			game, _ = game.GiveUp()
		}
		back, err := baseball.DecodeGame(game.Encode())
		hint, _ := game.Hint()
		backHint, _ := back.Hint()
		if err != nil || !slices.Equal(back.Clues(), game.Clues()) || back.State() != game.State() ||
			back.Memo() != game.Memo() || back.Hinted() != game.Hinted() || backHint != hint {
			t.Fatalf("%+v came back as %+v, %v", game, back, err)
		}
	}
}

func FuzzDecode(f *testing.F) {
	reverse, _ := baseball.NewReverse(baseball.ThreeOfNine).Answer(baseball.Clue{Guess: code(f, "123")})
	f.Add(play(f, "425", "123", "425").Encode())
	f.Add(reverse.Encode())
	f.Fuzz(func(t *testing.T, data []byte) {
		if game, err := baseball.DecodeGame(data); err == nil {
			if !bytes.Equal(game.Encode(), data) || len(game.Variant().Possible(game.Clues())) == 0 {
				t.Fatalf("an impossible game loaded: %+v", game)
			}
		}
		if game, err := baseball.DecodeReverse(data); err == nil {
			if !bytes.Equal(game.Encode(), data) || len(game.Variant().Possible(game.Clues())) == 0 {
				t.Fatalf("an impossible reverse game loaded: %+v", game)
			}
		}
	})
}
