package gamefile

import "strike/internal/scorebook"

// Role is what a column holds. Its text is a stable code.
type Role string

// The roles.
const (
	RoleIgnore      Role = "ignore"
	RoleDate        Role = "date"
	RoleBowler      Role = "bowler"
	RoleScore       Role = "score"        // a game's total
	RoleGame        Role = "game"         // the total of one game of a series
	RoleBowlerScore Role = "bowler-score" // a total of the bowler that the title names
	RoleFrames      Role = "frames"       // a written line
	RoleFrame       Role = "frame"
	RoleBall        Role = "ball"
	RoleScoring     Role = "scoring"
	RoleLeaves      Role = "leaves"
	RoleVersion     Role = "version"
	RoleLeague      Role = "league"
	RoleCentre      Role = "centre"
	RoleLane        Role = "lane"
	RoleBowlingBall Role = "bowling-ball"
	RoleNote        Role = "note"
)

// Roles lists the roles that a player can choose.
func Roles() []Role {
	return []Role{
		RoleIgnore, RoleDate, RoleBowler, RoleScore, RoleGame, RoleBowlerScore, RoleFrames, RoleFrame, RoleBall,
		RoleScoring, RoleLeaves, RoleVersion, RoleLeague, RoleCentre, RoleLane, RoleBowlingBall, RoleNote,
	}
}

func detailRoles() [scorebook.DetailCount]Role {
	return [...]Role{RoleLeague, RoleCentre, RoleLane, RoleBowlingBall, RoleNote}
}
