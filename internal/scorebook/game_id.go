package scorebook

import (
	"crypto/sha256"
	"fmt"
)

// GameID names a game by what it is, so that it never comes to mean another
// when the games around it change. It is a hash of the game, its place among
// identical games, and how many of those there were.
type GameID string

const gameIDFormat = "%x-%d-%d"

// Valid reports whether the text has the form of an ID.
func (id GameID) Valid() bool {
	_, place, count := id.parse()
	return place >= 0 && place < count
}

func (id GameID) parse() (hash string, place, count int) {
	if _, err := fmt.Sscanf(string(id), gameIDFormat, &hash, &place, &count); err != nil {
		return "", 0, 0
	}
	return hash, place, count
}

// IDs names each game, oldest first.
func (b Book) IDs() []GameID {
	ids := make([]GameID, len(b.entries))
	for hash, twins := range b.twins() {
		for place, i := range twins {
			ids[i] = GameID(fmt.Sprintf(gameIDFormat, hash, place, len(twins)))
		}
	}
	return ids
}

// Index is where a game is now, or -1 if it is gone. Identical games cannot be
// told apart, so once there are fewer of them, each earlier ID counts as gone.
func (b Book) Index(id GameID) int {
	hash, place, count := id.parse()
	twins := b.twins()[hash]
	if !id.Valid() || count > len(twins) {
		return -1
	}
	return twins[place]
}

// twins groups the indexes of identical games under their hash.
func (b Book) twins() map[string][]int {
	twins := map[string][]int{}
	for i, entry := range b.entries {
		entry.fromCard = false
		sum := sha256.Sum256(Book{entries: []Entry{entry}}.Encode())
		hash := string(sum[:6])
		twins[hash] = append(twins[hash], i)
	}
	return twins
}
