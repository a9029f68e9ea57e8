package respond

import (
	"net/http"

	"github.com/labstack/echo/v4"
)

// Resume tells the home page where a game in progress is, and how it stands.
func Resume(c echo.Context, path, label string) error {
	c.Response().Header().Set(echo.HeaderCacheControl, "no-store")
	return c.JSON(http.StatusOK, struct {
		Path  string `json:"path"`
		Label string `json:"label"`
	}{path, label})
}

// NothingToResume tells the home page that no game is in progress.
func NothingToResume(c echo.Context) error {
	c.Response().Header().Set(echo.HeaderCacheControl, "no-store")
	return c.NoContent(http.StatusNoContent)
}
