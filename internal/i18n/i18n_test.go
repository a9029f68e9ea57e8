package i18n

import (
	"io/fs"
	"maps"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"
)

// blanksByID lists the blanks in each message of a language.
func blanksByID(t *testing.T, tag string) map[string][]string {
	t.Helper()
	messages, err := readMessages(tag)
	if err != nil {
		t.Fatal(err)
	}
	blank, all := regexp.MustCompile(`{{.*?}}`), map[string][]string{}
	for _, message := range messages {
		if _, twice := all[message.ID]; twice {
			t.Errorf("%s is defined twice in %s", message.ID, tag)
		}
		all[message.ID] = slices.Compact(slices.Sorted(slices.Values(blank.FindAllString(message.Other, -1))))
	}
	return all
}

func load(t *testing.T) Catalog {
	t.Helper()
	catalog, err := Load()
	if err != nil {
		t.Fatal(err)
	}
	return catalog
}

func TestTheLanguagesAgreeAndEveryMessageFormats(t *testing.T) {
	t.Parallel()
	english, korean := blanksByID(t, "en"), blanksByID(t, "ko")
	ids, catalog := maps.Clone(english), load(t)
	maps.Copy(ids, korean)
	for id := range ids {
		if !slices.Equal(english[id], korean[id]) {
			t.Errorf("%s has the blanks %v in English and %v in Korean", id, english[id], korean[id])
		}
		for _, language := range catalog.languages {
			if text := language.Format(id, Args{Count: 1}) + language.Format(id, Args{Count: 2}); strings.Contains(text, "[[") {
				t.Errorf("%s does not format in %s", id, language.Tag)
			}
		}
	}
}

// sources joins the Go files in and below some folders, without their tests.
func sources(t *testing.T, folders ...string) string {
	t.Helper()
	var all strings.Builder
	for _, folder := range folders {
		root := os.DirFS(folder)
		err := fs.WalkDir(root, ".", func(path string, _ fs.DirEntry, err error) error {
			if err != nil || !strings.HasSuffix(path, ".go") || strings.HasSuffix(path, "_test.go") {
				return err
			}
			text, err := fs.ReadFile(root, path)
			all.Write(text)
			return err
		})
		if err != nil {
			t.Fatal(err)
		}
	}
	return all.String()
}

func TestEveryMessageThatTheCodeNamesExists(t *testing.T) {
	t.Parallel()
	known, pages := blanksByID(t, "en"), strings.ReplaceAll(sources(t, "../../templates", "../../web"), `.csv"`, "")
	for _, c := range []struct{ prefix, pattern, code string }{
		{"", `"((?:site|tab|home|baseball|bowling|help|stats|book|figure|setup|sheet|review|line|import|preview|loss|prompt|room|duel|race|live|locker|club|night|season|seasons)\.[a-z-]+)"`, pages},
		{"", `(?:Text|Format|Count)\("([^"]+)"[,)]`, pages},
		{"error.", `New\((?:fault\.)?(?:Invalid|Forbidden|Missing|Outdated|Busy|Unavailable|BadFile|LargeFile), "(.+)"`, strings.ReplaceAll(sources(t, "..", "../../web"), `"no-locker"`, `""`)},
		{"role.", `Role = "(.+)"`, sources(t, "../gamefile")},
		{"csv.", `Cause = "(.+)"`, sources(t, "../gamefile")},
		{"omitted.", `Omission = "(.+)"`, sources(t, "../gamefile")},
		{"outcome.", `Outcome = "(.+)"`, sources(t, "../gamefile")},
	} {
		matches := regexp.MustCompile(c.pattern).FindAllStringSubmatch(c.code, -1)
		if len(matches) == 0 {
			t.Errorf("nothing matches %s", c.pattern)
		}
		for _, match := range matches {
			if _, ok := known[c.prefix+match[1]]; !ok {
				t.Errorf("there is no message %s", c.prefix+match[1])
			}
		}
	}
}

func TestMatch(t *testing.T) {
	t.Parallel()
	catalog := load(t)
	for header, want := range map[string]string{
		"": "en", "ko-KR,ko;q=0.9": "ko", "KO": "ko", "en-GB,ko;q=0.8": "en", "ko;q=0.1,en": "en", "ko-KR;q=0.1,en": "en", "ja,ko;q=0.5": "ko", "fr": "en", ";;=": "en",
	} {
		if got := catalog.Match(header).Tag; got != want {
			t.Errorf("%q: got %s, want %s", header, got, want)
		}
	}
}

func TestOnlyNamesThatTurnTextAreIsolated(t *testing.T) {
	t.Parallel()
	english := load(t).Match("en")
	for got, want := range map[string]string{
		english.Format("sheet.winner", Args{Name: "홍길동", Total: 9}):             "홍길동 wins with 9!",
		english.Format("sheet.winner", Args{Name: "דוד", Total: 9}):             "\u2068דוד\u2069 wins with 9!",
		english.Format("sheet.winner", Args{Name: "\u2069PJS\u202e", Total: 9}): "\u2068PJS\u202e\u2069 wins with 9!",
		english.Format("sheet.tie", Args{Names: "דוד, علي, PJS", Total: 9}):     "A tie at 9: \u2068דוד\u2069, \u2068علي\u2069, PJS.",
	} {
		if got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
