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
		list, bad := ReadList(ctx, bowlers, known)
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
