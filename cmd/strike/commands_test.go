package main

import (
	"errors"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"strike/internal/store/storetest"
	"strike/internal/webtest"
)

// fill makes a locker, a club and a live sheet. It returns the link to each, and a text that is on the page behind it.
func fill(t *testing.T, site string) (links map[string][2]string) {
	t.Helper()
	player := webtest.NewPlayer(t, site, nil)
	link := func(action string) string {
		return strings.TrimPrefix(player.Page.Link(action), site)
	}
	player.Get("/locker")
	player.Press("keep")
	links = map[string][2]string{"locker": {link("locker-link"), "Lockett, KYJ"}}
	player.Get("/bowling")
	player.Submit("name", "KYJ")
	for range 12 {
		player.Submit("pins", "X")
	}
	player.Press("live")
	links["room"] = [2]string{link("scorer-link"), "KYJ finishes with 300"}
	player.Get("/bowling/scorebook/add")
	player.Send(player.Fill("[name=name]", url.Values{"name": {"Lockett"}, "scores-1": {strings.Repeat("187 ", 45)}}))
	player.Get("/bowling/club")
	player.Submit("club", "목요")
	player.Upload([]byte("date,bowler,frames\n2026-01-02,Clubb,XXXXXXXXXXXX\n"))
	links["club"] = [2]string{link("organiser-link"), "Clubb"}
	return links
}

// startOn starts the program on a database.
func startOn(t *testing.T, program, database, key string) *process {
	t.Helper()
	return start(t, webtest.FreeAddr(t), []string{"STRIKE_KEYS=" + key, "STRIKE_DATABASE=" + database}, program)
}

// strike runs an operator's command.
func strike(t *testing.T, args ...string) (string, error) {
	t.Helper()
	var output strings.Builder
	err := run(t.Context(), args, &output, &output)
	return output.String(), err
}

func TestARunningServersBackupOpensOnTheOtherEngineUnderAnotherKey(t *testing.T) {
	t.Parallel()
	program := build(t, "../..")
	from := storetest.SQLite(t)
	links := fill(t, startOn(t, program, from, oldKey).url())
	for _, database := range []func(testing.TB) string{storetest.SQLite, storetest.PostgreSQL, storetest.SQLite} {
		to, folder := database(t), t.TempDir()
		file := filepath.Join(folder, "backup.db")
		for i, args := range [][]string{{"backup", file, "-database", from}, {"-database", to, "restore", file}} {
			if _, err := strike(t, args...); err != nil {
				t.Fatal(err)
			}
			if _, err := strike(t, args...); err == nil || !strings.Contains(err.Error(), []string{"new file", "not empty"}[i]) {
				t.Errorf("%s again: got %v", args, err)
			}
		}
		if files, _ := os.ReadDir(folder); len(files) != 1 {
			t.Errorf("the backup is %v", files)
		}
		player := webtest.NewPlayer(t, startOn(t, program, to, newKey).url(), nil)
		for kind, link := range links {
			if text := player.Get(link[0]).Words("main"); !strings.Contains(text, link[1]) {
				t.Errorf("the %s shows %q", kind, text)
			}
		}
		from = to
	}
}

func TestAMistypedFileIsNotMade(t *testing.T) {
	t.Parallel()
	missing := storetest.SQLite(t)
	for _, command := range [][]string{{"list"}, {"delete", "room", "12345678"}, {"backup", missing + ".copy"}} {
		if _, err := strike(t, append(command, "-database", missing)...); !errors.Is(err, os.ErrNotExist) {
			t.Errorf("%s: got %v", command, err)
		}
	}
	if files, _ := os.ReadDir(filepath.Dir(missing)); len(files) > 0 {
		t.Errorf("it made %v", files)
	}
}

func TestAnOperatorListsAndDeletes(t *testing.T) {
	t.Parallel()
	program := build(t, "../..")
	storetest.OnBothEngines(t, func(t *testing.T, database string) {
		server := startOn(t, program, database, oldKey)
		links, player := fill(t, server.url()), webtest.NewPlayer(t, server.url(), nil)
		listed, _ := strike(t, "list", "-database", database)
		words := strings.Fields(listed)
		if len(words) != 12 || words[4] != "locker" || words[6] != "46" || words[8] != "club" || words[10] != "1" {
			t.Fatalf("the list is %s", listed)
		}
		for kind, name := range map[string]string{"locker": words[5], "club": server.url() + links["club"][0], "room": links["room"][0]} {
			_, err := strike(t, "delete", kind, name, "-database", database)
			if _, again := strike(t, "delete", kind, name, "-database", database); err != nil || again == nil || player.Get(links[kind][0]).Status != 404 {
				t.Errorf("deleting the %s gives %v, then %v, and its link %d", kind, err, again, player.Page.Status)
			}
		}
	})
}
