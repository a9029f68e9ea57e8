package gamefile

import (
	"cmp"
	"slices"
)

// applyChoices changes the proposed mappings as the player has asked.
func (r *reader) applyChoices() {
	for _, t := range r.Tables {
		if r.options.League {
			r.guessLeague(t)
		}
		r.chooseRoles(t)
		if take, chosen := r.options.Tables[t.Key]; take {
			t.Omission = ""
		} else if chosen {
			t.Omission = OmitByChoice
		}
		if t.Omission == "" && t.hasRowPerFrame() {
			t.Omission = OmitFrames
		}
	}
	r.useNames()
}

func (r *reader) chooseRoles(t *Table) {
	chosen := func(c Column) bool { return slices.Contains(r.options.Choices(), r.options.Roles[c.Key]) }
	// Whoever maps a table from nothing has looked at all its columns.
	if !t.givesGames() && slices.ContainsFunc(t.Columns, chosen) {
		t.doubts = keep(t.doubts, func(doubt Problem) bool { return doubt.Cause != CauseUnread })
	}
	for i, c := range t.Columns {
		if !chosen(c) {
			continue
		}
		role := r.options.Roles[c.Key]
		// A choice replaces the guess, where a row has room for only one.
		for j, other := range t.Columns {
			if other.Role == role && !chosen(other) && slices.Contains([]Role{RoleDate, RoleBowler, RoleFrames, RoleScoring, RoleLeaves, RoleVersion}, role) {
				t.Columns[j].Role = RoleIgnore
			}
		}
		// It takes its turn after the column on its left that has the role.
		for _, left := range t.Columns[:i] {
			if left.Role == role && role != RoleDate {
				t.Columns[i].Order = max(t.Columns[i].Order, left.Order)
			}
		}
		t.doubts = slices.DeleteFunc(t.doubts, func(doubt Problem) bool { return doubt.isSettledBy(c, role) })
		if t.Columns[i].Role = role; role != RoleBowlerScore {
			t.Columns[i].Bowler = ""
		} else {
			t.Columns[i].Bowler = cmp.Or(c.Bowler, c.Name())
		}
	}
}

// useNames reads the names of tabs, or of tables on one, as bowlers or leagues where the tables have none.
// It proposes that only where there are several.
func (r *reader) useNames() {
	lacksBowler := func(t *Table) bool { return t.Bowler == "" && !t.has(RoleBowler, RoleBowlerScore) }
	named := keep(r.taken(), func(t *Table) bool {
		hasGames := len(t.Rows) > 0 && t.givesGames()
		// A heading over bowlers' rows may be anything, such as "Guests".
		return t.Name != "" && hasGames && !t.Exact && !t.aboutAwards && (lacksBowler(t) || t.Name == r.Tabs[t.Tab])
	})
	if len(named) == 0 {
		return
	}
	switch r.Names = r.options.Names; {
	case r.Names == RoleBowler || r.Names == RoleLeague || r.Names == RoleIgnore:
	case !slices.ContainsFunc(named, func(t *Table) bool { return t.Name != named[0].Name }):
		r.Names = RoleIgnore
	case slices.ContainsFunc(named, lacksBowler) && !slices.ContainsFunc(named, func(t *Table) bool { return lacksBowler(t) && says(r.notAPerson, t.Name) }):
		r.Names = RoleBowler
	default:
		r.Names = RoleLeague
	}
	for _, t := range named {
		if r.Names == RoleBowler && lacksBowler(t) {
			t.Bowler = t.Name
		} else if r.Names == RoleLeague {
			t.League = cmp.Or(t.League, t.Name)
		}
	}
}

func (m Mapping) givesGames() bool { return m.has(keep(Roles(), Role.GivesGames)...) }
