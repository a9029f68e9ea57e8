package gamefile

import "slices"

// layout says where the parts of a game stand in a row. Tables side by side have one each.
type layout struct {
	places map[Role][]int
	// totals is the columns whose every cell is a game.
	totals []totalColumn
	// counters is the columns that number a bowler's games.
	counters []int
	titles   []string
	// released says that the first release read this table, and own that Strike wrote it.
	released, own bool
	// datedApart says that the table has other dates than the one beside it, and lastDate is the last of them.
	datedApart bool
	lastDate   string
}

// totalColumn is a column of games. Its title may give their bowler or their date.
type totalColumn struct {
	place        int
	bowler, date string
}

func (l *layout) has(roles ...Role) bool {
	return slices.ContainsFunc(roles, func(role Role) bool { return len(l.places[role]) > 0 })
}

func (l *layout) hasGames() bool {
	return len(l.totals) > 0 || l.has(RoleScore, RoleFrames, RoleFrame, RoleBall)
}

// layouts starts a new layout at each column of names or dates that has games on both sides.
func (v *vocabulary) layouts(h header, roles []Role) []*layout {
	isGame := func(role Role) bool { return role == RoleGame || role == RoleScore }
	starts := []int{0}
	for i, role := range roles {
		before := roles[starts[len(starts)-1]:i]
		repeated := (role == RoleBowler || role == RoleDate) && slices.Contains(before, role)
		if repeated && slices.ContainsFunc(before, isGame) && slices.ContainsFunc(roles[i:], isGame) {
			starts = append(starts, i)
		}
	}
	titles := make([]string, len(roles))
	for i, c := range h.columns {
		titles[i] = v.shownTitle(c, i)
	}
	var all []*layout
	for n, start := range starts {
		own, end := slices.Clone(roles), len(roles)
		if n+1 < len(starts) {
			end = starts[n+1]
		}
		dated := n > 0 && slices.Contains(roles[start:end], RoleDate)
		for i, role := range own {
			// Tables share the columns that they lack, but another date's details are not this one's.
			shared := !isGame(role) && !slices.Contains(roles[start:end], role) && (!dated || role == RoleBowler)
			if (i < start || i >= end) && !shared {
				own[i] = RoleIgnore
			}
		}
		l := v.layout(h, own, titles)
		l.datedApart = dated
		all = append(all, l)
	}
	return all
}

func (v *vocabulary) layout(h header, roles []Role, titles []string) *layout {
	l := &layout{places: map[Role][]int{}, titles: titles}
	for i, role := range roles {
		l.places[role] = append(l.places[role], i)
	}
	for _, role := range []Role{RoleGame, RoleFrame, RoleBall} {
		h.sortByNumbers(l.places[role])
	}
	for _, i := range slices.Concat(l.places[RoleGame], l.places[RoleBowlerScore], l.places[RoleIgnore]) {
		switch c, role := h.columns[i], roles[i]; {
		case role == RoleBowlerScore && c.group != "" && !isName(c.title):
			l.totals = append(l.totals, totalColumn{place: i, bowler: c.group})
		case role == RoleBowlerScore:
			l.totals = append(l.totals, totalColumn{place: i, bowler: titles[i], date: v.find(c.group)})
		case role == RoleGame && v.looksLikeDate(c.title):
			l.totals = append(l.totals, totalColumn{place: i, date: c.title})
		case role == RoleGame:
			l.totals = append(l.totals, totalColumn{place: i, date: v.find(c.group)})
		case role == RoleIgnore && c.hint == gameNumber:
			l.counters = append(l.counters, i)
		}
	}
	if scores := l.places[RoleScore]; len(scores) > 1 && !l.has(RoleFrames, RoleFrame, RoleBall) {
		for _, place := range scores {
			l.totals = append(l.totals, totalColumn{place: place})
		}
		delete(l.places, RoleScore)
	}
	if len(l.places[RoleDate]) == 3 {
		slices.SortStableFunc(l.places[RoleDate], func(a, b int) int { return int(h.columns[a].hint - h.columns[b].hint) })
	}
	l.released = h.isReleased() && l.has(RoleFrames)
	l.own = l.released && l.has(RoleVersion)
	return l
}

// doubled returns a column whose role an earlier one has, though a row has room for only one.
func (l *layout) doubled() (place int, found bool) {
	for _, role := range []Role{RoleDate, RoleBowler, RoleFrames, RoleScore, RoleScoring, RoleLeaves, RoleVersion} {
		places := l.places[role]
		inParts := role == RoleDate && len(places) == 3 || role == RoleBowler && !l.released
		if len(places) > 1 && !inParts {
			l.places[role] = places[:1]
			place, found = places[1], true
		}
	}
	return place, found
}
