package fault

// The refusals of a request that come from no package of rules.
var (
	ErrStale           = New(Outdated, "stale")
	ErrRepeated        = New(Outdated, "repeated")
	ErrNoCookie        = New(Outdated, "no-cookie")
	ErrWatching        = New(Forbidden, "watching")
	ErrDamagedLink     = New(DeadLink, "damaged-link")
	ErrUnconfirmed     = New(Invalid, "unconfirmed")
	ErrDate            = New(Invalid, "date")
	ErrUnfinished      = New(Invalid, "unfinished")
	ErrNoFile          = New(Invalid, "no-file")
	ErrStatsCode       = New(Invalid, "stats-code")
	ErrBookUnreadable  = New(Invalid, "book-unreadable")
	ErrBookFull        = New(Invalid, "full")
	ErrEditedElsewhere = New(Outdated, "edited-elsewhere")
	ErrFilesBusy       = New(Busy, "files-busy")
	ErrReplacedLink    = New(DeadLink, "replaced-link")
	ErrNoNight         = New(Missing, "no-night")
	ErrNotOrganiser    = New(Forbidden, "not-organiser")
	ErrLaneClosed      = New(Forbidden, "lane-closed")
	ErrScoreClash      = New(Outdated, "score-clash")
	ErrNoRoom          = New(Missing, "no-room")
	ErrWrongCodes      = New(Busy, "wrong-codes")
	ErrManyRooms       = New(Busy, "many-rooms")
	ErrNeedsCookies    = New(Invalid, "needs-cookies")
	// ErrLockerGone means that the browser's link opens no locker any more. Its cookie is left alone, since the right database may come back.
	ErrLockerGone = New(Invalid, "locker-gone")
	// ErrNoLocker means that the browser has no locker, or the server has no store.
	ErrNoLocker = New(Invalid, "no-locker")
)
