package secret_test

import (
	"strconv"
	"testing"

	"strike/internal/secret"
)

func FuzzLinksAndCodes(f *testing.F) {
	f.Add(secret.Link{1, 2, 3}.Text() + "&fbclid=1")
	f.Add(string(secret.Link{4}.Encode()))
	f.Add("１２３４-5678")
	f.Fuzz(func(t *testing.T, text string) {
		if link, err := secret.ParseLink(text); err == nil {
			if back, err := secret.ParseLink(link.Text()); err != nil || back != link {
				t.Fatalf("the link does not come back: %v", err)
			}
		}
		if link, err := secret.DecodeLink([]byte(text)); err == nil && string(link.Encode()) != text {
			t.Fatalf("%q opens as another link", text)
		}
		if code, found := secret.FindCode(text, 8); found {
			if _, valid := secret.ParseCode(string(code), 8); !valid {
				t.Fatalf("%q is found, and is no code", code)
			}
		}
		if code, valid := secret.ParseCode(text, 8); valid {
			back, _ := secret.ParseCode(code.Spaced(), 8)
			if _, err := strconv.ParseUint(string(code), 10, 64); err != nil || back != code {
				t.Fatalf("the code %q comes back as %q: %v", code, back, err)
			}
		}
	})
}

func TestACodeIsFoundInWhateverHoldsIt(t *testing.T) {
	t.Parallel()
	for want, texts := range map[secret.Code][]string{
		"42197850": {
			"42197850", "4219 785o", "42l9 7850", "42I9-785O", "Room 4219 7850", "Room42197850", "4219 7850번", "４２１９　７８５０", "42 19 78 50",
			"Room 1 4219 785o", "hello 4219 7850 lol", "[오후 3:12] 3반 4219 7850 (7시까지)", "2026. 12. 25. 4219 7850", "http://192.168.0.10:8080/join?code=4219+7850",
		},
		"01197850": {"ol19 7850", "Room 0119 7850"},
		"":         {"", "4219 785", "421978501", "4219 x 7850", "lollollol", "Room"},
	} {
		for _, text := range texts {
			if got, found := secret.FindCode(text, 8); got != want || found != (want != "") {
				t.Errorf("%q: got %q, want %q", text, got, want)
			}
		}
	}
}
