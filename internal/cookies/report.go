package cookies

import (
	"net/http"
	"net/url"
	"strconv"
	"strings"
)

// Outcome is what a post did.
type Outcome string

// The outcomes.
const (
	Added            Outcome = "added"
	Imported         Outcome = "imported"
	ImportUndone     Outcome = "import-undone"
	Saved            Outcome = "saved"
	Deleted          Outcome = "deleted"
	Restored         Outcome = "restored"
	Renamed          Outcome = "renamed"
	AlreadyDiscarded Outcome = "already-discarded"
	NotDiscarded     Outcome = "not-discarded"
)

// Report is what the scorebook says once, on the page that follows a post. In
// the address, it would be said again on each reload. It changes nothing, so it is not sealed.
type Report struct {
	Outcome Outcome
	// Games were added or removed, Known were there already, and BadRows were skipped.
	Games, Known, BadRows int
	// Ignored names the columns of a file that were not imported.
	Ignored string
}

const (
	reportName    = "report"
	reportVersion = "1:"
	reportSeconds = 60
	// longestIgnored keeps the report small enough to be sent beside a full scorebook.
	longestIgnored = 90
)

// Cookie carries the report to the next page at or below a path.
func (r Report) Cookie(path string, secure bool) *http.Cookie {
	for ignored := []rune(r.Ignored); len(url.QueryEscape(r.Ignored)) > longestIgnored; {
		ignored = ignored[:min(len(ignored)-1, longestIgnored)]
		r.Ignored = string(ignored) + "…"
	}
	fields := []string{string(r.Outcome), strconv.Itoa(r.Games), strconv.Itoa(r.Known), strconv.Itoa(r.BadRows), url.QueryEscape(r.Ignored)}
	return &http.Cookie{ //nolint:gosec // Secure on plain HTTP would lose the report.
		Name: reportName, Value: reportVersion + strings.Join(fields, ":"), Path: path, MaxAge: reportSeconds,
		HttpOnly: true, SameSite: http.SameSiteLaxMode, Secure: secure,
	}
}

// TakeReport returns the report that is waiting, if any, and clears it.
func TakeReport(w http.ResponseWriter, r *http.Request, path string, secure bool) Report {
	waiting, err := r.Cookie(reportName)
	if err != nil {
		return Report{}
	}
	cleared := Report{}.Cookie(path, secure) //nolint:gosec // As in Cookie.
	cleared.Value, cleared.MaxAge = "", -1
	http.SetCookie(w, cleared)
	text, current := strings.CutPrefix(waiting.Value, reportVersion)
	fields := strings.Split(text, ":")
	if !current || len(fields) != 5 {
		return Report{}
	}
	report := Report{Outcome: Outcome(fields[0])}
	report.Games, _ = strconv.Atoi(fields[1])
	report.Known, _ = strconv.Atoi(fields[2])
	report.BadRows, _ = strconv.Atoi(fields[3])
	report.Ignored, _ = url.QueryUnescape(fields[4])
	return report
}
