package gamefile

import (
	"fmt"
	"hash/fnv"
	"slices"
	"strconv"
	"strings"
)

// chooseRoles lists a table's columns in the reading, and returns their roles with the player's choices applied.
func (r *reader) chooseRoles(h header) []Role {
	roles, chosen, times := make([]Role, len(h.columns)), make([]bool, len(h.columns)), map[string]int{}
	keys := make([]string, len(h.columns))
	for i, c := range h.columns {
		// Columns that are guessed differently stay apart, so that sending back the roles shown changes nothing.
		name := strings.ToLower(strings.Join(strings.Fields(c.fullTitle()), ""))
		if name == "" {
			name = " " + strconv.Itoa(i)
		}
		times[name]++
		hash := fnv.New64a()
		_, _ = fmt.Fprintln(hash, name, times[name], c.guess)
		keys[i], roles[i] = strconv.FormatUint(hash.Sum64()>>16, 36), c.guess
		if role := r.options.Roles[keys[i]]; role != c.guess && slices.Contains(Roles(), role) {
			roles[i], chosen[i], r.plain = role, true, false
		}
	}
	for i, role := range roles {
		// A choice replaces the guess, where a row has room for only one.
		single := slices.Contains([]Role{RoleDate, RoleBowler, RoleFrames, RoleScoring, RoleLeaves, RoleVersion}, role)
		for other := range roles {
			if _, kept := r.options.Roles[keys[other]]; chosen[i] && single && roles[other] == role && !kept {
				roles[other] = RoleIgnore
			}
		}
	}
	for i, c := range h.columns {
		r.list(c, i, keys[i], roles[i])
	}
	return roles
}

func (r *reader) list(c *column, place int, key string, role Role) {
	sample := ""
	if i := slices.IndexFunc(c.values, isFilled); i >= 0 {
		sample = c.values[i]
	}
	if role == RoleDate {
		sample = r.words.shown(sample)
	}
	if i, listed := r.listed[key]; listed {
		if r.reading.Columns[i].Sample == "" {
			r.reading.Columns[i].Sample = excerpt(sample)
		}
		return
	}
	if len(r.reading.Columns) < MaxColumns && (c.fullTitle() != "" || sample != "") {
		r.listed[key] = len(r.reading.Columns)
		r.reading.Columns = append(r.reading.Columns, Column{key, r.words.shownTitle(c, place), excerpt(sample), role})
	}
}

// shown spells a day number as the date that a spreadsheet shows.
func (v *vocabulary) shown(cell string) string {
	if isNumber(cell) && v.looksLikeDate(cell) {
		return v.read(cell).parts(YearFirst).date().String()
	}
	return cell
}

// shownTitle calls an untitled column by its letter.
func (v *vocabulary) shownTitle(c *column, place int) string {
	if c.fullTitle() != "" {
		return excerpt(strings.Join(strings.Fields(v.shown(c.group)+" "+v.shown(c.title)), " "))
	}
	const letters = 26
	title := string(rune('A' + place%letters))
	if place >= letters {
		title = string(rune('A'+place/letters-1)) + title
	}
	return title
}
