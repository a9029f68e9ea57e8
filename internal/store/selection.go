package store

import (
	"strike/internal/bowling"
	"strike/internal/scorebook"
)

// selection picks some of a book's games. The zero selection is all of them.
type selection struct {
	// clause follows "WHERE book = $1".
	clause string
	args   row
}

func oneGame(id scorebook.GameID) selection { return selection{`AND id = $2`, row{id}} }

func gamesOf(bowlers ...bowling.Name) selection {
	var keys row
	for _, bowler := range bowlers {
		keys = append(keys, bowler.Key())
	}
	return selection{`AND bowler_key IN ` + placeholders(1, 1+len(keys)), keys}
}

func gamesNear(card scorebook.Card) selection {
	return selection{`AND id IN (
		SELECT id FROM games WHERE book = $1 AND card = $2 AND card_bowler <> ''
		UNION SELECT id FROM games WHERE book = $1 AND date = $3
		UNION SELECT id FROM (SELECT id FROM games WHERE book = $1 ORDER BY date DESC, id DESC LIMIT 100) AS latest)`, row{card.ID, int64(card.Date)}}
}

func latestFirst(count, skipped int) selection {
	return selection{`ORDER BY date DESC, id DESC LIMIT $2 OFFSET $3`, row{count, skipped}}
}
