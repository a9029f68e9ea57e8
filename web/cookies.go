package web

import (
	"strike/internal/baseball"
	"strike/internal/challenge"
	"strike/internal/daily"
	"strike/internal/record"
	"strike/internal/scorebook"
	"strike/internal/session"
)

// cookies is every sealed cookie. Each has one concern, and the narrowest path
// that serves it. Names and paths are part of the stored formats.
type cookies struct {
	game       session.Cookie[baseball.Game]
	daily      session.Cookie[daily.Puzzle]
	challenges session.Cookie[challenge.Attempts]
	reverse    session.Cookie[baseball.Reverse]
	record     session.Cookie[record.Record]
	card       session.Cookie[scorebook.Card]
	book       session.Cookie[scorebook.Book]
}

func newCookies(jar session.Jar) *cookies {
	return &cookies{
		game:       session.NewCookie(jar, "baseball", "/baseball", baseball.DecodeGame),
		daily:      session.NewCookie(jar, "daily", "/baseball/daily", daily.Decode),
		challenges: session.NewCookie(jar, "challenges", "/baseball/challenge", challenge.Decode),
		reverse:    session.NewCookie(jar, "reverse", "/baseball/reverse", baseball.DecodeReverse),
		record:     session.NewCookie(jar, "stats", "/baseball", record.Decode),
		card:       session.NewCookie(jar, "bowling", "/bowling", scorebook.DecodeCard),
		book:       session.NewCookie(jar, "scorebook", "/bowling", scorebook.DecodeBook),
	}
}
