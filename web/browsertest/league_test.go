package browsertest

import (
	"fmt"
	"strings"
	"testing"
	"time"
)

// startLeague makes one that begins today, and starts its first matches.
func (b *tab) startLeague(teams string, check func(string)) {
	b.t.Helper()
	b.open("/bowling/club")
	b.fill("#club", "Tuesday")
	b.follow(action("create"))
	b.follow(action("seasons"))
	b.fill("#season", "Winter")
	b.read(fmt.Sprintf(`[%s.value, %s.value] = [new Date().toLocaleDateString("sv"), %q]`, find("#from"), find("#to"), time.Now().AddDate(0, 1, 0).Format(time.DateOnly)))
	b.tap("[name=format][value=league]")
	b.click(".league-only summary")
	check("a new league's season")
	b.follow(action("new-season"))
	b.read(fmt.Sprintf("%s.value = %q", find("#teams"), teams))
	b.click("[data-rule=handicap]")
	check("a league's set-up")
	if b.follow(action("save")); b.read(shown("[data-read]")) == "true" {
		check("a league's teams as they were read")
		b.follow(action("confirm"))
	}
	b.follow(action("start-matches"))
}

func (b *tab) tourLeague(check func(string)) {
	b.startLeague("터키: 홍길동 150, Al 160\n"+strings.Repeat("W", 20)+": "+strings.Repeat("M", 20)+", Bo 170", check)
	b.follow(action("match"))
	b.fill("#box-1-1", "187")
	b.click(".sides summary")
	b.follow(action("save"))
	check("a match")
	for _, names := range [][]string{{"line-up"}, {"matches"}, {"match", "change-match"}, {"matches", "club"}, {"schedule"}, {"club", "team"}} {
		for _, name := range names {
			b.follow(action(name))
		}
		check("a league's " + names[len(names)-1])
	}
}

func TestAMatchsScoresAndAbsencesWaitForASignal(t *testing.T) {
	b := newBrowser(t, connect(t).secure(), "en")
	b.startLeague("Aces: Al 150, Amy 160\nBees: Bo 170, Bea 180", func(string) {})
	b.follow(action("match"))
	sheet := b.read(here)
	b.awaitCopy(sheet)
	b.stop()
	b.click("[name=absent-1][value='1']")
	b.click(action("save"))
	b.open(sheet)
	b.fill("#box-1-1", "200")
	b.click(action("save"))
	b.resume(t)
	b.await(find("#box-1-1")+".value + "+find("#box-1-2")+".placeholder", "200a140")
}

func TestTheLargestWeeklySheetPrintsOnOnePage(t *testing.T) {
	b := newBrowser(t, connect(t), "en")
	var teams strings.Builder
	for team := range 32 {
		fmt.Fprintf(&teams, "\nTeam %d: ", team)
		for _, letter := range "ABCDEF" {
			fmt.Fprintf(&teams, "Bowler %c%d 150, ", letter, team)
		}
	}
	b.startLeague(teams.String(), func(string) {})
	b.follow(action("match"))
	b.read(`document.querySelectorAll(".grid .field input").forEach((box, i) => box.value = 100 + i)`)
	b.follow(action("save"))
	b.follow(action("matches"))
	b.follow(action("club"))
	b.await(`document.querySelectorAll("[data-member], [data-high]").length`, "200")
	if pages := b.printedPages(false); pages != 1 {
		t.Errorf("it takes %d pages", pages)
	}
}
