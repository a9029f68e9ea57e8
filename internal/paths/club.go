package paths

import (
	"net/url"

	"strike/internal/bowling"
	"strike/internal/calendar"
	"strike/internal/secret"
)

// NewClub makes a club, or leads back to the last one.
const NewClub = Bowling + "/club"

// Club is the base of a club's addresses. It holds the members' link, so whoever knows it can read them.
type Club string

// AnyClub is the route of every club.
const AnyClub Club = "/c/:club"

// ClubWith is the club with a members' link.
func ClubWith(link secret.Link) Club { return Club("/c/" + link.Text()) }

// Page shows the season. A post to it renames the club.
func (c Club) Page() string { return string(c) }

// Organiser makes whoever opens it an organiser.
func (c Club) Organiser(link string) string { return string(c) + "/organise/" + link }

// Relink replaces the organiser's link.
func (c Club) Relink() string { return string(c) + "/replace-link" }

// ReplaceMembersLink replaces the members' link.
func (c Club) ReplaceMembersLink() string { return string(c) + "/replace-members-link" }

// Events tells of each change to the club.
func (c Club) Events() string { return string(c) + EventsSuffix }

// Seasons lists the seasons, and changes them.
func (c Club) Seasons() string { return string(c) + "/seasons" }

// Roster lists the members, and takes more.
func (c Club) Roster() string { return string(c) + "/roster" }

// Member changes the member that the form or query names.
func (c Club) Member() string { return string(c) + "/member" }

// MemberNamed shows the form for one member.
func (c Club) MemberNamed(name bowling.Name) string {
	return c.Member() + "?name=" + url.QueryEscape(string(name))
}

// Bowler is the scorebook page of the bowler that the query names.
func (c Club) Bowler() string { return string(c) + "/bowler" }

// Import takes a file, and its preview.
func (c Club) Import() string { return string(c) + "/import" }

// UndoImport takes an import back.
func (c Club) UndoImport() string { return string(c) + "/undo-import" }

// Export is the games as CSV.
func (c Club) Export() string { return string(c) + "/export" }

// Download is all that the club holds.
func (c Club) Download() string { return string(c) + "/download" }

// Delete deletes the club.
func (c Club) Delete() string { return string(c) + "/delete" }

// BillRules changes the standing rules for settling a night.
func (c Club) BillRules() string { return string(c) + "/bill-rules" }

// Debts lists who still owes, in the period that the query names.
func (c Club) Debts() string { return string(c) + "/owing" }

// ExportDebts is that list as CSV.
func (c Club) ExportDebts() string { return c.Debts() + "/export" }

// NewNight starts a night.
func (c Club) NewNight() string { return string(c) + "/new-night" }

// Night is the base of one night's addresses.
type Night string

// AnyNight is the route of every night.
const AnyNight = Night(AnyClub + "/night/:date")

// Night is the night of a date.
func (c Club) Night(date calendar.Date) Night { return Night(string(c) + "/night/" + date.String()) }

// Page shows the standings.
func (n Night) Page() string { return string(n) }

// Wall shows them on a television.
func (n Night) Wall() string { return string(n) + "/tv" }

// Workbook downloads them.
func (n Night) Workbook() string { return string(n) + "/workbook" }

// Setup changes who came, and the settings.
func (n Night) Setup() string { return string(n) + "/setup" }

// LineUp changes teams, lanes and handicaps by hand.
func (n Night) LineUp() string { return string(n) + "/line-up" }

// Draw draws teams and lanes again.
func (n Night) Draw() string { return string(n) + "/draw" }

// Offer takes the organiser's answer about someone on a lane's sheet.
func (n Night) Offer() string { return string(n) + "/offer" }

// Scores is the organiser's grid.
func (n Night) Scores() string { return string(n) + "/scores" }

// Lanes shows each lane's QR code.
func (n Night) Lanes() string { return string(n) + "/lanes" }

// Bill says who owes what. A post to it makes or changes the bill.
func (n Night) Bill() string { return string(n) + "/bill" }

// BillRules changes the bill's rules, and the club's with them.
func (n Night) BillRules() string { return n.Bill() + "/rules" }

// RemoveBill takes it away.
func (n Night) RemoveBill() string { return n.Bill() + "/remove" }

// Delete deletes the night.
func (n Night) Delete() string { return string(n) + "/delete" }

// ReplaceLaneLink replaces the link of the lane that the form or query names.
func (n Night) ReplaceLaneLink() string { return string(n) + "/replace-lane-link" }

// Lane is the base of a lane's addresses. It holds the lane's link, and no other.
type Lane string

// The routes of every lane. Links that were printed under the members' link still work, by the lane's link alone.
const (
	AnyLane       Lane = "/lane/:link"
	AnyFormerLane      = Lane(AnyNight + "/lane/:lane/:link")
)

// LaneWith is the lane with a link, as text.
func LaneWith(link string) Lane { return Lane("/lane/" + link) }

// Page shows and takes the lane's totals.
func (l Lane) Page() string { return string(l) }

// Standings shows the night's, with the way back to the lane.
func (l Lane) Standings() string { return string(l) + "/standings" }

// Events tells of each change to the club.
func (l Lane) Events() string { return string(l) + EventsSuffix }
