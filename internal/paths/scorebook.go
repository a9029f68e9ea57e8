package paths

import (
	"net/url"
	"strconv"

	"strike/internal/bowling"
	"strike/internal/scorebook"
)

// The scorebook.
const (
	Scorebook           = Bowling + "/scorebook"
	ScorebookAdd        = Scorebook + "/add"
	ScorebookBowler     = Scorebook + "/bowler"
	ScorebookRename     = Scorebook + "/rename"
	ScorebookExport     = Scorebook + "/export"
	ScorebookWorkbook   = ScorebookExport + "?format=xlsx"
	ScorebookImport     = Scorebook + "/import"
	ScorebookPreview    = Scorebook + "/preview"
	ScorebookUndoImport = Scorebook + "/undo-import"
	ScorebookDelete     = Scorebook + "/delete"
	ScorebookTrim       = Scorebook + "/trim"
	ScorebookDiscard    = Scorebook + "/discard"
)

// Game is the base of the addresses of one filed game.
type Game string

// AnyGame is the route of every game.
const AnyGame Game = Scorebook + "/game/:id"

// GameWith is the game with an ID.
func GameWith(id scorebook.GameID) Game { return Game(Scorebook + "/game/" + strconv.Itoa(int(id))) }

// Page shows the game, and takes its edits.
func (g Game) Page() string { return string(g) }

// Delete deletes the game.
func (g Game) Delete() string { return string(g) + "/delete" }

// Restore takes back deleting the game.
func (g Game) Restore() string { return string(g) + "/restore" }

// BowlerQuery is the query of ScorebookBowler for the games that a filter picks.
func BowlerQuery(name bowling.Name, filter scorebook.Filter) url.Values {
	query := url.Values{"name": {string(name)}}
	if filter.Scoring != bowling.Standard {
		query.Set("scoring", filter.Scoring.String())
	}
	if filter.From != 0 {
		query.Set("from", filter.From.String())
	}
	if filter.To != 0 {
		query.Set("to", filter.To.String())
	}
	for detail, text := range filter.Details {
		if text != "" {
			query.Set(scorebook.Detail(detail).String(), text)
		}
	}
	return query
}

// Bowler shows the games of a bowler that a filter picks.
func Bowler(name bowling.Name, filter scorebook.Filter) string {
	return ScorebookBowler + "?" + BowlerQuery(name, filter).Encode()
}

// AddTotals starts the form for games known by their totals.
func AddTotals(typed string, scoring bowling.Scoring) string {
	return ScorebookAdd + "?" + url.Values{"scores": {typed}, "scoring": {scoring.String()}}.Encode()
}

// TrimThrough confirms clearing the scorebook's oldest games, the last of which has the ID.
func TrimThrough(id scorebook.GameID) string {
	return ScorebookTrim + "?through=" + strconv.Itoa(int(id))
}

// AddTotalsFor starts the form for totals with a bowler's name.
func AddTotalsFor(name bowling.Name) string {
	return ScorebookAdd + "?name=" + url.QueryEscape(string(name))
}

// UndoImport confirms taking back the import with a number.
func UndoImport(number int) string { return ScorebookUndoImport + "?import=" + strconv.Itoa(number) }
