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
		if code, valid := secret.ParseCode(text, 8); valid {
			back, _ := secret.ParseCode(code.Spaced(), 8)
			if _, err := strconv.ParseUint(string(code), 10, 64); err != nil || back != code {
				t.Fatalf("the code %q comes back as %q: %v", code, back, err)
			}
		}
	})
}
