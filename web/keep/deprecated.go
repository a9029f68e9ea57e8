package keep

import "strike/web/respond"

// The reasons that a browser's games are in its cookies.
//
// Deprecated: use InCookies.
const (
	ErrLockerGone respond.Reason = "locker-gone"
	ErrNoLocker   respond.Reason = "no-locker"
)
