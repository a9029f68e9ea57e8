// Package cookies names each sealed cookie and keeps it within its size. Names
// and paths are part of the stored formats.
package cookies

import (
	"strike/internal/baseball"
	"strike/internal/challenge"
	"strike/internal/daily"
	"strike/internal/duel"
	"strike/internal/paths"
	"strike/internal/record"
	"strike/internal/room"
	"strike/internal/scorebook"
	"strike/internal/secret"
	"strike/internal/session"
)

// FreePlay holds the plain game of number baseball.
func FreePlay(jar session.Jar) session.Cookie[baseball.Game] {
	return session.NewCookie(jar, "baseball", paths.Baseball, baseball.DecodeGame)
}

// Daily holds the daily puzzle that was played last.
func Daily(jar session.Jar) session.Cookie[daily.Puzzle] {
	return session.NewCookie(jar, "daily", paths.Daily, daily.Decode)
}

// Archive holds the games at past daily puzzles.
func Archive(jar session.Jar) session.Cookie[daily.Archive] {
	return session.NewCookie(jar, "archive", paths.Archive, daily.DecodeArchive)
}

// Challenges holds the games at challenges.
func Challenges(jar session.Jar) session.Cookie[challenge.Attempts] {
	return session.NewCookie(jar, "challenges", paths.NewChallenge, challenge.Decode)
}

// Reverse holds the game in which the computer guesses.
func Reverse(jar session.Jar) session.Cookie[baseball.Reverse] {
	return session.NewCookie(jar, "reverse", paths.Reverse, baseball.DecodeReverse)
}

// Record holds the number baseball statistics.
func Record(jar session.Jar) session.Cookie[record.Record] {
	return session.NewCookie(jar, "stats", paths.Baseball, record.Decode)
}

// RecordCopy holds a locker's statistics as the browser last saw them.
func RecordCopy(jar session.Jar) session.Cookie[record.Record] {
	return session.NewCookie(jar, "stats-copy", paths.Baseball, record.Decode)
}

// Locker holds the link to the browser's locker.
func Locker(jar session.Jar) session.Cookie[secret.Link] {
	return session.NewCookie(jar, "locker", paths.Home, secret.DecodeLink)
}

// ComputerDuel holds the duel against the computer.
func ComputerDuel(jar session.Jar) session.Cookie[duel.Solo] {
	return session.NewCookie(jar, "duel", paths.NewDuel, duel.DecodeSolo)
}

// Seat holds the browser's secret for one room. It outlasts a room that goes on for a while without it.
func Seat(jar session.Jar, r paths.Room) session.Cookie[secret.Link] {
	return session.NewCookie(jar, "seat", r.Page(), secret.DecodeLink).Lasting(int(2 * room.Life.Seconds()))
}

// Organiser holds the organiser's secret for one club.
func Organiser(jar session.Jar, club paths.Club) session.Cookie[secret.Link] {
	return session.NewCookie(jar, "organiser", club.Page(), secret.DecodeLink)
}

// LastClub holds the members' link of the club that was opened last.
func LastClub(jar session.Jar) session.Cookie[secret.Link] {
	return session.NewCookie(jar, "club", paths.NewClub, secret.DecodeLink)
}

// Card holds the bowling sheet in play.
func Card(jar session.Jar) session.Cookie[scorebook.Card] {
	return session.NewCookie(jar, "bowling", paths.Bowling, scorebook.DecodeCard)
}

// Book holds the scorebook. It must only be given one that BookFits.
func Book(jar session.Jar) session.Cookie[scorebook.Book] {
	return session.NewCookie(jar, "scorebook", paths.Bowling, scorebook.DecodeBook)
}

// Import holds an upload's games until the page that follows merges them into the scorebook.
func Import(jar session.Jar) session.Cookie[scorebook.Upload] {
	const tenMinutes = 600
	return session.NewCookie(jar, "import", paths.Scorebook, scorebook.DecodeUpload).Lasting(tenMinutes)
}
