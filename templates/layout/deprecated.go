package layout

import "github.com/a-h/templ"

// MoveFields is the hidden fields of a move's form.
//
// Deprecated: use Stamped.
func (p *Page) MoveFields(fields ...Field) templ.Component { return p.Stamped(fields...) }
