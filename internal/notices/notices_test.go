package notices

import (
	"strings"
	"testing"
)

func TestTextCoversEveryKindOfSource(t *testing.T) {
	t.Parallel()
	for _, heading := range []string{
		"Go: LICENSE",
		"htmx-",
		"github.com/BurntSushi/toml: COPYING",
		"github.com/prometheus/client_golang: NOTICE",
		"github.com/klauspost/compress: zstd/internal/xxhash/LICENSE.txt",
		"github.com/ncruces/go-strftime: LICENSE", // Not linked on Linux.
	} {
		if !strings.Contains(Text(), "\n"+heading) {
			t.Errorf("%q is missing", heading)
		}
	}
	if strings.Contains(Text(), "\ngithub.com/chromedp/chromedp:") {
		t.Error("a module that only tests use is listed")
	}
}
