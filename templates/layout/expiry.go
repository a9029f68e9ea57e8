package layout

// Expiry says for how long this server keeps a locker or a club. ifEmpty is the ID of the message about an empty one.
func (p *Page) Expiry(ifEmpty string) string {
	empty := " " + p.Count(ifEmpty, p.ExpireEmptyAfter)
	switch {
	case p.ExpireAfter == 0:
		return p.Text("expiry.never") + empty
	case p.ExpireAfter > p.ExpireEmptyAfter:
		return p.Count("expiry.all", p.ExpireAfter) + empty
	}
	return p.Count("expiry.all", p.ExpireAfter)
}
