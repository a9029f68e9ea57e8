package templates

import (
	"context"
	"io"
	"strings"
	"sync"

	"github.com/a-h/templ"

	"strike/internal/session"
)

// Cache keeps the HTML of controls that are the same for every player, apart
// from their stamps. Its keys hold nothing that a player types, so it is bounded.
type Cache struct {
	pieces sync.Map // cacheKey → []string: the HTML between the stamps
}

// cacheKey is everything that a cached component may depend on.
type cacheKey struct {
	language, component string
	state               int
	deck                bool
}

// stampHole stands in for the stamp while a component is drawn for the cache.
const stampHole session.Stamp = "STAMP-HOLE"

// cached draws a component once for each key, and from then on only fills in its stamps.
func (p Page) cached(key cacheKey, draw func(session.Stamp) templ.Component) templ.Component {
	cache, stamp := p.Cache, p.Stamp
	key.language = p.Tag
	return templ.ComponentFunc(func(ctx context.Context, w io.Writer) error {
		stored, _ := cache.pieces.Load(key)
		pieces, found := stored.([]string)
		if !found {
			html, err := templ.ToGoHTML(ctx, draw(stampHole))
			if err != nil {
				return err
			}
			pieces = strings.Split(string(html), string(stampHole))
			cache.pieces.Store(key, pieces)
		}
		_, err := io.WriteString(w, pieces[0])
		for i := 1; i < len(pieces) && err == nil; i++ {
			if _, err = io.WriteString(w, string(stamp)); err == nil {
				_, err = io.WriteString(w, pieces[i])
			}
		}
		return err
	})
}
