package calendar

import (
	"io"
	"strings"
	"time"
	"unicode/utf8"
)

// Event lasts all day. Its ID lets a calendar update it when the file is opened again.
type Event struct {
	ID, Title string
	Date      Date
}

// WriteEvents writes an iCalendar file (RFC 5545).
func WriteEvents(w io.Writer, events []Event, now time.Time) error {
	const day = "20060102"
	escape := strings.NewReplacer(`\`, `\\`, ";", `\;`, ",", `\,`, "\n", `\n`)
	lines := []string{"BEGIN:VCALENDAR", "VERSION:2.0", "PRODID:-//Strike//League 1//EN"}
	for _, event := range events {
		lines = append(lines, "BEGIN:VEVENT", "UID:"+event.ID, "DTSTAMP:"+now.UTC().Format(day+"T150405Z"),
			"DTSTART;VALUE=DATE:"+event.Date.midnight().Format(day), folded("SUMMARY:"+escape.Replace(event.Title)), "END:VEVENT")
	}
	_, err := io.WriteString(w, strings.Join(lines, "\r\n")+"\r\nEND:VCALENDAR\r\n")
	return err
}

// folded breaks a line between characters, at the format's limit in bytes.
func folded(line string) string {
	cut := 75
	if len(line) <= cut {
		return line
	}
	for !utf8.RuneStart(line[cut]) {
		cut--
	}
	return line[:cut] + "\r\n" + folded(" "+line[cut:])
}
