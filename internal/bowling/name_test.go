package bowling_test

import (
	"strings"
	"testing"

	"github.com/clipperhouse/uax29/v2/graphemes"
	"golang.org/x/text/unicode/norm"

	"strike/internal/bowling"
)

func TestNames(t *testing.T) {
	t.Parallel()
	const family = "👨\u200d👩\u200d👧\u200d👦"
	for typed, want := range map[string]bowling.Name{
		" pJs\t": "pJs", "\u3000홍길동": "홍길동", norm.NFD.String("홍길동"): "홍길동", "Zoe\u0308": "Zoë", "<b>": "<b>",
		family + "🇰🇷👍🏽": family + "🇰🇷👍🏽",
		"":              "", "PJ": "", "PJSX": "", "P J": "", "P J S": "", "PJ\u200b": "", "P\u202eJ": "", "PJ\u3164": "", "P\x00J": "", "PJ\xff": "", "\u0301PJ": "",
	} {
		if got, err := bowling.ParseName(typed); got != want || (err == nil) != (want != "") {
			t.Errorf("%q: got %q, %v; want %q", typed, got, err, want)
		}
	}
}

// Plain names take a short cut, which a name with a space before it does not.
func TestEveryCharacterIsJudgedAsTheTablesSay(t *testing.T) {
	t.Parallel()
	for r := range rune(0xE000) {
		typed := string([]rune{r, r, r})
		want, _ := bowling.ParseName(" " + typed)
		if got, _ := bowling.ParseName(typed); got != want {
			t.Fatalf("%q: got %q, want %q", typed, got, want)
		}
	}
}

func FuzzName(f *testing.F) {
	f.Add("남궁 민수")
	f.Add("🇰 🇷 a b")
	f.Add(strings.Repeat("a", 40))
	f.Fuzz(func(t *testing.T, typed string) {
		name, err := bowling.ParseFullName(typed)
		if err != nil {
			return
		}
		length := 0
		for characters := graphemes.FromString(string(name)); characters.Next(); {
			length++
		}
		if again, err := bowling.ParseFullName(string(name)); err != nil || again != name || length < 1 || length > 40 {
			t.Fatalf("%q has %d characters, and reads again as %q, %v", name, length, again, err)
		}
	})
}
