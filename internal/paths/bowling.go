package paths

import (
	"net/url"
	"strconv"

	"strike/internal/bowling"
	"strike/internal/calendar"
)

// Bowling.
const (
	Bowling   = "/bowling"
	Setup     = Bowling + "/new"
	SetupLost = Setup + "?lost=1"
	// RestoreSheet takes a sheet that the browser has kept.
	RestoreSheet = Bowling + "/restore"
	ScoreLine    = Bowling + "/score"
	// SharedSheets is followed by a sheet's link.
	SharedSheets = Bowling + "/sheet/"
)

// Sheet is the base of the addresses of one sheet in play.
type Sheet string

// OwnSheet is the sheet in the player's cookie.
const OwnSheet Sheet = Bowling

// Page shows the sheet, with the pin deck or with the counts.
func (s Sheet) Page(deck bool) string {
	if deck {
		return string(s) + "?deck=1"
	}
	return string(s)
}

// Correction shows the sheet with the keypad set to correct a box.
func (s Sheet) Correction(box bowling.Box, deck bool) string {
	if deck {
		return s.Correct() + "?deck=1&box=" + box.String()
	}
	return s.Correct() + "?box=" + box.String()
}

// Ball takes the next ball.
func (s Sheet) Ball() string { return string(s) + "/ball" }

// Correct takes a ball for a box that has one.
func (s Sheet) Correct() string { return string(s) + "/correct" }

// Undo takes back the last move.
func (s Sheet) Undo() string { return string(s) + "/undo" }

// Restart starts the next game.
func (s Sheet) Restart() string { return string(s) + "/restart" }

// File puts the finished games in the scorebook.
func (s Sheet) File() string { return string(s) + "/file" }

// Bowlers changes who is bowling.
func (s Sheet) Bowlers() string { return string(s) + "/bowlers" }

// Earlier takes a new score for an earlier game of the series.
func (s Sheet) Earlier() string { return string(s) + "/earlier" }

// EarlierGame shows the form for a bowler's earlier game, by its number from 1.
func (s Sheet) EarlierGame(name bowling.Name, game int) string {
	return s.Earlier() + "?" + url.Values{"name": {string(name)}, "game": {strconv.Itoa(game)}}.Encode()
}

// Share leads to the sheet's link.
func (s Sheet) Share() string { return string(s) + "/share" }

// CurrentBox is the fragment that scrolls to the box which the keypad fills.
const CurrentBox = "#now"

// SeriesTable is the fragment that scrolls to the scores of the series.
const SeriesTable = "#series"

// SharedSheet is the link that shows a sheet to anyone.
func SharedSheet(sheet bowling.Sheet, date calendar.Date) string {
	return SharedSheets + sheet.Link(date)
}

// LineQuery carries a written line and its scoring to ScoreLine or Setup.
func LineQuery(line string, scoring bowling.Scoring) string {
	return "?" + url.Values{"line": {line}, "scoring": {scoring.String()}}.Encode()
}
