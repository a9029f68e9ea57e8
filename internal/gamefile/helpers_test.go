package gamefile_test

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"
	"testing"

	"github.com/xuri/excelize/v2"

	"strike/internal/calendar"
	"strike/internal/gamefile"
)

const today calendar.Date = 20812 // 2026-12-25

func read(t testing.TB, file string, options gamefile.Options) gamefile.Reading {
	t.Helper()
	options.Today = today
	reading, err := gamefile.Read(t.Context(), []byte(file), options)
	if err != nil {
		t.Fatal(err)
	}
	return reading
}

// outline spells a reading like "2026-01-09 Al 187 203; 2026-01-09 Bo 150; row 4 total". A game with balls has a star.
func outline(reading gamefile.Reading) string {
	var parts []string
	last := ""
	for _, entry := range reading.Entries {
		who := strings.TrimSpace(strings.TrimPrefix(entry.Date.String(), "1970-01-01") + " " + string(entry.Bowler))
		if who != last || parts == nil {
			parts, last = append(parts, who), who
		}
		score := strconv.Itoa(entry.Score())
		if entry.HasBalls() {
			score += "*"
		}
		parts[len(parts)-1] = strings.TrimSpace(parts[len(parts)-1] + " " + score)
	}
	for _, problem := range reading.Doubts {
		parts = append(parts, fmt.Sprintf("row %d %s", problem.Problem.Row, problem.Cause))
	}
	return strings.Join(parts, "; ")
}

// roles spells each table like "[date bowler score]", after why it was left out.
func roles(reading gamefile.Reading) string {
	var tables []string
	for _, table := range reading.Tables {
		var roles []gamefile.Role
		for _, column := range table.Columns {
			roles = append(roles, column.Role)
		}
		tables = append(tables, fmt.Sprint(table.Omission, roles))
	}
	return strings.Join(tables, " ")
}

// omissions says why each table was left out, or has a + for one that was not.
func omissions(reading gamefile.Reading) string {
	var all []string
	for _, table := range reading.Tables {
		all = append(all, cmp.Or(string(table.Omission), "+"))
	}
	return strings.Join(all, " ")
}

type shape struct{ name, file, want string }

func checkShapes(t *testing.T, shapes []shape) {
	t.Helper()
	for _, s := range shapes {
		t.Run(s.name, func(t *testing.T) {
			reading := read(t, s.file, gamefile.Options{})
			if got := outline(reading); got != s.want || reading.Plain {
				t.Errorf("got  %s\nwant %s\nplain %t, %s", got, s.want, reading.Plain, roles(reading))
			}
		})
	}
}

// numbered repeats a title, with each number from 1 to last in place of its #.
func numbered(title string, last int) string {
	var titles []string
	for n := 1; n <= last; n++ {
		titles = append(titles, strings.ReplaceAll(title, "#", strconv.Itoa(n)))
	}
	return strings.Join(titles, ",")
}

// tab is the rows of a sheet, with commas between the cells.
type tab struct{ name, rows string }

func workbook(t testing.TB, edit func(*excelize.File) error, tabs ...tab) string {
	t.Helper()
	must := func(err error) {
		if err != nil {
			t.Fatal(err)
		}
	}
	f := excelize.NewFile()
	must(f.SetSheetName("Sheet1", tabs[0].name))
	for _, tab := range tabs {
		_, err := f.NewSheet(tab.name)
		must(err)
		for y, line := range strings.Split(tab.rows, "\n") {
			for x, cell := range strings.Split(line, ",") {
				address, _ := excelize.CoordinatesToCellName(x+1, y+1)
				if value, err := strconv.ParseFloat(cell, 64); err == nil {
					must(f.SetCellFloat(tab.name, address, value, -1, 64))
				} else if cell != "" {
					must(f.SetCellStr(tab.name, address, cell))
				}
			}
		}
	}
	if edit != nil {
		must(edit(f))
	}
	file, err := f.WriteToBuffer()
	must(err)
	return file.String()
}
