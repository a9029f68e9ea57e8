package baseball_test

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"strike/internal/baseball"
)

func code(t testing.TB, text string) baseball.Code {
	t.Helper()
	parsed, err := baseball.ThreeOfNine.Parse(text)
	if err != nil {
		t.Fatal(err)
	}
	return parsed
}

func TestEveryVerdictAgreesWithCountingLetters(t *testing.T) {
	t.Parallel()
	codes := baseball.ThreeOfNine.Codes()
	for _, secret := range codes {
		for _, guess := range codes {
			var want baseball.Verdict
			for place, digit := range guess.String() {
				if at := strings.IndexRune(secret.String(), digit); at == place {
					want.Strikes++
				} else if at >= 0 {
					want.Balls++
				}
			}
			if got := baseball.Judge(secret, guess); got != want {
				t.Fatalf("%s against %s: got %s, want %s", guess, secret, got, want)
			}
		}
	}
}

func TestVariantsListEachCodeAndVerdictOnce(t *testing.T) {
	t.Parallel()
	for variant, size := range map[baseball.Variant]int{
		baseball.ThreeOfNine: 504, baseball.ThreeOfTen: 720, baseball.FourOfNine: 3024, baseball.FourOfTen: 5040,
	} {
		codes, previous, seen := variant.Codes(), "", map[baseball.Verdict]bool{}
		for _, c := range codes {
			if parsed, err := variant.Parse(c.String()); err != nil || parsed != c || c.String() <= previous {
				t.Fatalf("%s: %s after %s: %v", variant, c, previous, err)
			}
			previous, seen[baseball.Judge(codes[0], c)] = c.String(), true
		}
		verdicts := variant.Verdicts()
		if len(codes) != size || len(verdicts) != len(seen) || slices.ContainsFunc(verdicts, func(v baseball.Verdict) bool { return !seen[v] }) {
			t.Errorf("%s has %d codes and the verdicts %v", variant, len(codes), verdicts)
		}
	}
}

func TestParseNamesTheFirstFault(t *testing.T) {
	t.Parallel()
	for typed, want := range map[string]error{
		"123": nil, "\t1 2 3\n": nil, "１２３": nil, "1\u30002\u00a03": nil,
		"12a": baseball.ErrNotDigit, "00a0": baseball.ErrNotDigit, "-12": baseball.ErrNotDigit, "١٢٣": baseball.ErrNotDigit, "①②③": baseball.ErrNotDigit,
		"": baseball.ErrLength, "12": baseball.ErrLength, "1100": baseball.ErrLength,
		"112": baseball.ErrDuplicate, "100": baseball.ErrDuplicate,
		"120": baseball.ErrZero,
	} {
		if got, err := baseball.ThreeOfNine.Parse(typed); !errors.Is(err, want) || err == nil && got.String() != "123" {
			t.Errorf("%q: got %s, %v; want %v", typed, got, err, want)
		}
	}
	if got, err := baseball.FourOfTen.Parse("0123"); err != nil || got.String() != "0123" {
		t.Errorf("a leading zero: got %s, %v", got, err)
	}
}

func FuzzGuess(f *testing.F) {
	f.Add("１ 2 3", uint8(0))
	f.Add("1S2B", uint8(3))
	f.Fuzz(func(t *testing.T, typed string, n uint8) {
		variant := baseball.Variant(n % baseball.VariantCount)
		if parsed, err := variant.Parse(typed); err == nil && !slices.Contains(variant.Codes(), parsed) {
			t.Fatalf("%s is no code of %s", parsed, variant)
		}
		if verdict, err := baseball.ParseVerdict(typed); err == nil && (verdict.String() != typed || verdict.Strikes+verdict.Balls > 4) {
			t.Fatalf("read as %+v", verdict)
		}
	})
}
