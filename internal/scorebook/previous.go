package scorebook

import "strike/internal/bowling"

// PreviousSheet returns the sheet before a restart that can still be undone, or nil.
func (c Card) PreviousSheet() *bowling.Sheet {
	if c.previous == nil {
		return nil
	}
	return new(c.previous.Sheet)
}
