package seats

import (
	"net/url"

	"github.com/labstack/echo/v4"

	"strike/internal/fault"
	"strike/internal/room"
	"strike/web/respond"
)

// PostedMove stands for the move in a post, whichever phone sent it and however it wants to be answered.
func PostedMove(c echo.Context) room.MoveHash {
	fields := url.Values{}
	for name, values := range c.Request().PostForm {
		if name != "move" && name != "reply" && name != "deck" && name != "on" {
			fields[name] = values
		}
	}
	return room.HashMove(c.Path() + "?" + fields.Encode())
}

// CheckStamp refuses a move that was made already, and one that was meant for another turn or box.
func CheckStamp(c echo.Context, moves room.Moves, stamp int) error {
	switch {
	case respond.Number(c, "at") == stamp:
		return nil
	case moves.Made(PostedMove(c)):
		return fault.ErrRepeated
	}
	return fault.ErrStale
}
