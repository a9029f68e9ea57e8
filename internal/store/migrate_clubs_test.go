package store_test

import (
	"bytes"
	"io"
	"os"
	"strings"
	"testing"
	"time"

	"strike/internal/gamefile"
	"strike/internal/secret"
	"strike/internal/store"
	"strike/internal/store/storetest"
)

// The release with the first schema wrote testdata/clubs-1.db, these links, and the files of the club's download.
const (
	firstMembersLink   = "AXlOsSo22FwnzD96Arx3oAku_eHK"
	firstOrganiserLink = "Add9s2OabZXCGVbcI-PImCCPTNh-0"
	firstLaneLink      = "AQx9D4WY107KJLF2DjqviRraIXSe"
)

func parseLink(t *testing.T, text string) secret.Link {
	t.Helper()
	link, err := secret.ParseLink(text)
	check(t, err)
	return link
}

// upgraded migrates the sample in place, on the engine at an address.
func upgraded(t *testing.T, address string) (*store.Store, store.Club) {
	t.Helper()
	sample, err := os.ReadFile("testdata/clubs-1.db")
	check(t, err)
	file := storetest.SQLite(t)
	check(t, os.WriteFile(file, sample, 0o600))
	check(t, store.CopyFirstSchema(t.Context(), file, address))
	s := storetest.Open(t, address, func() time.Time { return time.Date(2026, time.December, 27, 20, 0, 0, 0, time.UTC) })
	c, err := s.FindClub(t.Context(), parseLink(t, firstMembersLink))
	check(t, err)
	return s, c
}

func TestAClubOfTheFirstSchemaOpensWhole(t *testing.T) {
	t.Parallel()
	storetest.OnBothEngines(t, func(t *testing.T, address string) {
		s, c := upgraded(t, address)
		archive, err := s.ReadArchive(t.Context(), c.ID)
		check(t, err)
		// That release did not export the games' numbers.
		games := archive.Entries()
		for i := range games {
			games[i].Number = 0
		}
		for name, write := range map[string]func(io.Writer) error{
			"games":  func(w io.Writer) error { return gamefile.WriteCSV(w, games) },
			"roster": func(w io.Writer) error { return gamefile.WriteRoster(w, archive.Club) },
			"nights": func(w io.Writer) error { return gamefile.WriteNights(w, archive.Nights) },
		} {
			var got bytes.Buffer
			check(t, write(&got))
			if want, _ := os.ReadFile("testdata/clubs-1-" + name + ".csv"); strings.ReplaceAll(got.String(), "\r", "") != strings.ReplaceAll(string(want), "\r", "") {
				t.Errorf("%s: got\n%s\nwant\n%s", name, &got, want)
			}
		}
	})
}

func TestLinksOfTheFirstSchemaStillOpen(t *testing.T) {
	t.Parallel()
	storetest.OnBothEngines(t, func(t *testing.T, address string) {
		s, c := upgraded(t, address)
		organiser, err := s.FindOrganiser(t.Context(), parseLink(t, firstOrganiserLink))
		check(t, err)
		lane, _, night, err := s.FindLane(t.Context(), parseLink(t, firstLaneLink))
		check(t, err)
		if organiser.Club != c.ID || lane.Number != 3 || night.OnLane(3)[0].Game(0).Disputed != 300 {
			t.Errorf("got %+v, and lane %d of %+v", organiser, lane.Number, night)
		}
	})
}

func TestTheLastImportOfTheFirstSchemaCanBeUndone(t *testing.T) {
	t.Parallel()
	storetest.OnBothEngines(t, func(t *testing.T, address string) {
		s, c := upgraded(t, address)
		before, err := s.ReadArchive(t.Context(), c.ID)
		check(t, err)
		after, undone, err := before.UndoImport(c.History.LastImport, store.NewID)
		check(t, err)
		if _, stays := after.Find("Flo"); undone.Removed != 2 || stays || len(after.Nights) != 3 {
			t.Errorf("got %+v, with %d nights and the roster %+v", undone, len(after.Nights), after.Roster)
		}
	})
}
