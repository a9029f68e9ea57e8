package templates

import (
	"context"
	"io"
	"strings"
	"sync"

	"github.com/a-h/templ"

	"strike/internal/session"
)

// Cache keeps the HTML of components that are the same for every player apart
// from one text, such as a stamp. Its keys hold nothing that a player types, so
// it is bounded.
type Cache struct {
	mutex sync.RWMutex
	// pieces is the HTML around the places where the text goes.
	pieces map[cacheKey][]string
}

// cacheKey is everything else that a cached component may depend on.
type cacheKey struct {
	language, component string
	state               [3]int
	flag                bool
}

// hole stands in for the text while a component is drawn for the cache.
const hole = "CACHE-HOLE"

// cached returns draw(text), but calls draw only once for each key.
func (p *Page) cached(key cacheKey, text string, draw func(text string) templ.Component) templ.Component {
	key.language = p.Tag
	pieces, found := p.Cache.load(key)
	if !found {
		html, err := templ.ToGoHTML(context.Background(), draw(hole))
		if err != nil {
			return templ.Raw("", err)
		}
		pieces = strings.Split(string(html), hole)
		p.Cache.store(key, pieces)
	}
	escaped := templ.EscapeString(text)
	return templ.ComponentFunc(func(_ context.Context, w io.Writer) error {
		_, err := io.WriteString(w, pieces[0])
		for i := 1; i < len(pieces) && err == nil; i++ {
			if _, err = io.WriteString(w, escaped); err == nil {
				_, err = io.WriteString(w, pieces[i])
			}
		}
		return err
	})
}

// blankPage has nothing of this player's on it, so that nothing can leak into the cache.
func (p *Page) blankPage(stamp string) Page {
	return Page{Language: p.Language, Stamp: session.Stamp(stamp)}
}

func (c *Cache) load(key cacheKey) ([]string, bool) {
	c.mutex.RLock()
	defer c.mutex.RUnlock()
	pieces, found := c.pieces[key]
	return pieces, found
}

func (c *Cache) store(key cacheKey, pieces []string) {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	if c.pieces == nil {
		c.pieces = map[cacheKey][]string{}
	}
	c.pieces[key] = pieces
}
