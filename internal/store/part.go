package store

import (
	"strike/internal/bowling"
	"strike/internal/scorebook"
)

// Part picks the games that a page or a change needs. The zero Part is the whole book.
type Part struct {
	// clause follows "WHERE book = $1".
	clause string
	args   []any
}

// NoGames is enough for adding to a book.
func NoGames() Part { return OneGame(0) }

// OneGame is the game with an ID.
func OneGame(id scorebook.GameID) Part { return Part{`AND id = $2`, []any{id}} }

// GamesOf is one bowler's games.
func GamesOf(bowler bowling.Name) Part { return Part{`AND bowler_key = $2`, []any{bowler.Key()}} }

// GamesOfBoth is two bowlers' games.
func GamesOfBoth(one, other bowling.Name) Part {
	return Part{`AND bowler_key IN ($2, $3)`, []any{one.Key(), other.Key()}}
}

// Latest is enough games to suggest names and details from.
func Latest() Part { return Part{clause: `ORDER BY date DESC, id DESC LIMIT 100`} }

// GamesNear is the games that a card filed, those of its date, and enough of the latest to hold the series before it.
func GamesNear(card scorebook.Card) Part {
	return Part{`AND id IN (
		SELECT id FROM games WHERE book = $1 AND card = $2 AND card_bowler <> ''
		UNION SELECT id FROM games WHERE book = $1 AND date = $3
		UNION SELECT id FROM (SELECT id FROM games WHERE book = $1 ORDER BY date DESC, id DESC LIMIT 100) AS latest)`, []any{card.ID, int64(card.Date)}}
}

func latestFirst(page int) Part {
	return Part{`ORDER BY date DESC, id DESC LIMIT $2 OFFSET $3`, []any{scorebook.PageSize, (page - 1) * scorebook.PageSize}}
}
