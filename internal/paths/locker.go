package paths

// The locker.
const (
	Locker         = "/locker"
	LockerCode     = Locker + "/code"
	LockerEnter    = Locker + "/enter"
	LockerRelink   = Locker + "/replace-link"
	LockerLeave    = Locker + "/leave"
	LockerDownload = Locker + "/download"
	LockerDelete   = Locker + "/delete"
	// LockerLinks is followed by a locker's link.
	LockerLinks = Locker + "/join/"

	// The scorebook's and the statistics' cookies are sent only below their own
	// paths, so a browser passes through these two to move them into its locker.
	MoveScorebook = Scorebook + "/move"
	MoveStats     = Stats + "/move"
	// MoveStatsAfterImport ends at the scorebook, and not at the locker.
	MoveStatsAfterImport = MoveStats + "?then=scorebook"
	// ScorebookInNewLocker asks the owner to save the link.
	ScorebookInNewLocker = Scorebook + "?locker=new"
)
