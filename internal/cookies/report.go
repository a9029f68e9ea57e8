package cookies

import (
	"net/http"
	"net/url"
	"strconv"
	"strings"

	"strike/internal/scorebook"
)

// Outcome is what a post did.
type Outcome string

// The outcomes.
const (
	Added            Outcome = "added"
	Imported         Outcome = "imported"
	ImportUndone     Outcome = "import-undone"
	Joined           Outcome = "joined"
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
	// Merged is what became of the games. After an undo, Added counts those removed, Corrected those restored, and Known those kept.
	scorebook.Merged
	// BadRows were left out of a file, and Baseball games joined a locker's statistics.
	BadRows, Baseball int
	// Ignored names the columns of a file that were not imported.
	Ignored string
}

const (
	reportName    = "report"
	reportVersion = "2:"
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
	fields := []string{string(r.Outcome), url.QueryEscape(r.Ignored)}
	for _, count := range r.counts() {
		fields = append(fields, strconv.Itoa(*count))
	}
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
	fields := strings.Split(waiting.Value, ":")
	if len(fields) == 6 && fields[0] == "1" { // It had three counts, before the columns.
		fields = []string{"2", fields[1], fields[5], fields[2], fields[3], fields[4], "0", "0", "0"}
	}
	var report Report
	counts := report.counts()
	if len(fields) != 3+len(counts) || fields[0]+":" != reportVersion {
		return Report{}
	}
	report.Outcome = Outcome(fields[1])
	report.Ignored, _ = url.QueryUnescape(fields[2])
	for i, count := range counts {
		*count, _ = strconv.Atoi(fields[3+i])
	}
	return report
}

func (r *Report) counts() []*int {
	return []*int{&r.Added, &r.Known, &r.BadRows, &r.Corrected, &r.Improved, &r.Baseball}
}
