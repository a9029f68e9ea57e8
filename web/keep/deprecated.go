package keep

import "strike/web/respond"

// The reasons that a browser's games are in its cookies.
//
// Deprecated: use InCookies.
const (
	ErrLockerGone respond.Reason = "locker-gone" //nolint:staticcheck // These were released with this type.
	ErrNoLocker   respond.Reason = "no-locker"   //nolint:staticcheck // As above.
)
