package layout

import "strike/internal/store"

// Expiry says for how long this server keeps a locker or a club.
func (p *Page) Expiry() string {
	empty := " " + p.Count("expiry.empty", store.EmptyDays)
	switch {
	case p.ExpireAfter == 0:
		return p.Text("expiry.never") + empty
	case p.ExpireAfter > store.EmptyDays:
		return p.Count("expiry.all", p.ExpireAfter) + empty
	}
	return p.Count("expiry.all", p.ExpireAfter)
}
