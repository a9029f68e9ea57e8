package scorebook

import "strike/internal/bowling"

// CardModel is a card as the browser's rules take it, in static/js/rules/bowling.js.
type CardModel struct {
	Sheet bowling.Model `json:"sheet"`
	// Date is empty until the first bowler has finished.
	Date     string     `json:"date"`
	Previous *CardModel `json:"previous"`
}

// Model describes the card, with the one before it while the restart can be undone.
func (c Card) Model() CardModel {
	model := CardModel{Sheet: c.Sheet.Model()}
	if c.Date != 0 {
		model.Date = c.Date.String()
	}
	if c.previous != nil {
		model.Previous = new(c.previous.Model())
	}
	return model
}
