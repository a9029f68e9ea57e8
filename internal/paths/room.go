package paths

import (
	"strconv"
	"strings"

	"strike/internal/secret"
)

// The ways into a room.
const (
	Join    = "/join"
	NewDuel = Baseball + "/duel"
	NewRace = Baseball + "/race"
	GoLive  = Bowling + "/live"
	// FileLive is followed by a room's code. It is below Bowling so that it is sent the scorebook's cookie.
	FileLive = Scorebook + "/room/"
)

// Room is the base of the addresses of one room.
type Room string

const (
	// AnyRoom is the route of every room.
	AnyRoom Room = "/r/:code"
	// ComputerDuel is no room, but has a duel's addresses.
	ComputerDuel Room = NewDuel + "/computer"
	// EventsSuffix ends the address of every event stream.
	EventsSuffix = "/events"
)

// IsStream reports whether an address or a route is that of an event stream.
func IsStream(path string) bool { return strings.HasSuffix(strings.TrimRight(path, "/"), EventsSuffix) }

// RoomWith is the room with a code.
func RoomWith(code secret.Code) Room { return Room("/r/" + code) }

// FromRoomCode drops what comes before the code in a link to a room, since a host's name may have digits too.
func FromRoomCode(text string) string {
	if _, rest, isLink := strings.Cut(text, RoomWith("").Page()); isLink {
		return rest
	}
	return text
}

// Page shows the room. A post to it takes a seat.
func (r Room) Page() string { return string(r) }

// Wall shows the room on a television or projector.
func (r Room) Wall() string { return string(r) + "/tv" }

// Board is the addresses of a player's guesses.
func (r Room) Board() Board { return Board{Base: string(r)} }

// Sheet is the addresses of a live sheet.
func (r Room) Sheet() Sheet { return Sheet(r) }

// Secret takes a duellist's secret.
func (r Room) Secret() string { return string(r) + "/secret" }

// Resign gives up a duel's round.
func (r Room) Resign() string { return string(r) + "/resign" }

// Claim takes a duel's round from a rival who has stopped guessing.
func (r Room) Claim() string { return string(r) + "/claim" }

// Rematch asks for a duel's next round.
func (r Room) Rematch() string { return string(r) + "/rematch" }

// ReviewOf judges one side of a duel.
func (r Room) ReviewOf(side int) string { return r.Board().Review() + "?side=" + strconv.Itoa(side) }

// Start begins a race's next round.
func (r Room) Start() string { return string(r) + "/start" }

// End stops a race's round.
func (r Room) End() string { return string(r) + "/end" }

// Remove takes a player out.
func (r Room) Remove() string { return string(r) + "/remove" }

// Restore undoes a removal.
func (r Room) Restore() string { return string(r) + "/restore" }

// SitOut stops the maker of a race from playing.
func (r Room) SitOut() string { return string(r) + "/sit-out" }

// Results is a race's standings as a file.
func (r Room) Results() string { return string(r) + "/results" }

// Door opens or closes the room to new players.
func (r Room) Door() string { return string(r) + "/door" }

// TakeOver shows the host of a race their choices. A post hands the room on, or gives it back to its maker.
func (r Room) TakeOver() string { return string(r) + "/host" }

// Scorer lets whoever opens it score on a live sheet.
func (r Room) Scorer(link string) string { return string(r) + "/score/" + link }

// ReplaceScorer ends a scorer's link.
func (r Room) ReplaceScorer() string { return string(r) + "/replace-link" }
