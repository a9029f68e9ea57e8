package keep

import (
	"context"
	"time"

	"github.com/labstack/echo/v4"
)

// patience is how long a player's own game waits for the store. The script gives a move ten seconds.
const patience = 4 * time.Second

// Briefly runs work that a move can do without, so that a database which hangs does not hold up the game.
func Briefly(c echo.Context, work func() error) error {
	request := c.Request()
	ctx, cancel := context.WithTimeout(request.Context(), patience)
	defer cancel()
	c.SetRequest(request.WithContext(ctx))
	defer c.SetRequest(request)
	return work()
}
