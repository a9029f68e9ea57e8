package gamefile

import (
	"context"
	"slices"
	"strings"

	"strike/internal/bowling"
	"strike/internal/club"
)

// ReadTeams reads a pasted list of teams. A team's name stands after an empty line, before a colon, or in the first
// column of a table, and its bowlers are as in a List. For a list that it cannot read, it returns the line at fault.
func ReadTeams(ctx context.Context, text string, known []bowling.Name) (teams []club.ListedTeam, badLine int) {
	v, lines := newVocabulary(), strings.Split(strings.ReplaceAll(text, "\r", ""), "\n")
	if first, _, isTable := strings.Cut(lines[0], ","); isTable && v.meaningOf(first).hint == teamName {
		lines = strings.Split(strings.ReplaceAll(strings.Join(lines, "\n"), ",", "\t"), "\n")
	}
	var current string
	for i, line := range lines {
		if strings.TrimSpace(line) == "" {
			current = ""
			continue
		}
		team, bowlers := v.teamLine(line, current)
		if v.meaningOf(team).hint == teamName && teams == nil && bowlers != "" {
			continue // It is a header.
		}
		name, err := bowling.ParseFullName(team)
		list, bad := readBowlers(ctx, bowlers, known, strings.ContainsAny(line, ":：") && team != current)
		if err != nil || bad > 0 && strings.TrimSpace(bowlers) != "" || slices.ContainsFunc(list.People, func(p Listed) bool { return p.Repeated }) {
			return nil, i + 1
		}
		if says(v.substitutes, team) {
			name = ""
		}
		if team != current {
			current, teams = team, append(teams, club.ListedTeam{Name: name})
		}
		for _, bowler := range list.People {
			teams[len(teams)-1].Bowlers = append(teams[len(teams)-1].Bowlers, bowler.AsLeagueBowler())
		}
	}
	return teams, 0
}

// readBowlers takes a lone comma for that of "Smith, Al", unless the line lists a whole team.
func readBowlers(ctx context.Context, text string, known []bowling.Name, isTeam bool) (_ List, badLine int) {
	surname, rest, found := strings.Cut(text, ",")
	if isTeam || !found || hasDigit(surname) || !hasLetter(rest) || strings.Contains(rest, ",") {
		return ReadList(ctx, text, known)
	}
	list, badLine := ReadList(ctx, rest, known)
	if len(list.People) != 1 {
		return list, 1
	}
	name, err := bowling.ParseFullName(strings.TrimSpace(surname) + ", " + string(list.People[0].Name))
	if list.People[0].Name = name; err != nil {
		return list, 1
	}
	return list, badLine
}

// AsLeagueBowler has no flat handicap, so a lone small number is a child's average.
func (l Listed) AsLeagueBowler() bowling.Profile {
	if l.Flat > 0 && !l.Average.Known {
		l.Average = bowling.Average{Pins: l.Flat, Known: true}
	}
	return bowling.Profile{Name: l.Name, Average: l.Average}
}

// teamLine parts a line into its team, which may be the current one, and its bowlers.
func (v *vocabulary) teamLine(line, current string) (team, bowlers string) {
	for _, mark := range []string{"\t", ":", "："} {
		first, rest, found := strings.Cut(line, mark)
		switch first = strings.TrimSpace(first); {
		case found && first == "" && current != "":
			return current, rest
		case found && (hasLetter(rest) || current == "" || mark != "\t" && strings.TrimSpace(rest) == ""):
			return first, rest
		}
	}
	if current == "" {
		return strings.TrimSpace(line), ""
	}
	return current, line
}

// TeamsText is what ReadTeams reads back as the same teams.
func TeamsText(teams []club.ListedTeam) string {
	var blocks []string
	for _, team := range teams {
		lines := []string{string(team.Name)}
		if strings.ContainsAny(lines[0], ":：") {
			lines[0] += "\t"
		}
		for _, bowler := range team.Bowlers {
			lines = append(lines, strings.TrimSpace(string(bowler.Name)+" "+averageCell(bowler.Average)))
		}
		blocks = append(blocks, strings.Join(lines, "\n"))
	}
	return strings.Join(blocks, "\n\n")
}
