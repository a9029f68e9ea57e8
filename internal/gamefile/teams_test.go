package gamefile_test

import (
	"testing"

	"strike/internal/gamefile"
)

func TestTeamsAreReadHoweverTheyArePasted(t *testing.T) {
	t.Parallel()
	const want = "Team 1\nAnn Lee 172\nBob\n\n터키\n김민수 55\n\n\nZed 150"
	for _, text := range []string{
		"Team 1\r\nAnn Lee 172\r\nBob\r\n\r\n\r\n터키\r\n김민수 55\r\n\r\nSubstitutes\r\nZed 150\r\n",
		"Team 1: Ann Lee 172, Bob\n터키: 김민수(55)\n후보: Zed 150",
		"Team 1:\nAnn Lee: 172\nBob\n터키:\n김민수 55\nSubs:\nZed 150",
		"Team\tBowler\tAverage\nTeam 1\tAnn Lee\t172.6\nTeam 1\tBob\t\n터키\t김민수\t55\nSubs\tZed\t150",
		"Team 1\tAnn Lee\t172\n\tBob\n터키\t김민수\t55\nSubs\tZed\t150",
		"Team 1\nAnn Lee\t172\nBob\t\n\n터키\n김민수\t55\n\nSubs\nZed\t150",
		"Team,Bowler,Average\nTeam 1,Ann Lee,172\nTeam 1,Bob,\n터키,김민수,55\nSubs,Zed,150",
	} {
		if teams, bad := gamefile.ReadTeams(t.Context(), text, nil); gamefile.TeamsText(teams) != want {
			t.Errorf("%q reads as %q, with line %d at fault", text, gamefile.TeamsText(teams), bad)
		}
	}
}

func TestASurnameBeforeACommaIsOneBowler(t *testing.T) {
	t.Parallel()
	for _, text := range []string{"Aces\nSmith, Al 150", "Aces\tSmith, Al\t150"} {
		if teams, _ := gamefile.ReadTeams(t.Context(), text, nil); gamefile.TeamsText(teams) != "Aces\nSmith, Al 150" {
			t.Errorf("%q reads as %q", text, gamefile.TeamsText(teams))
		}
	}
}
