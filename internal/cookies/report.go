package cookies

import (
	"net/http"
	"strings"

	"strike/internal/paths"
)

// Report is what the scorebook says once, on the page that follows a post. In
// the address, it would be said again on each reload. It changes nothing, so it is not sealed.
type Report string

// The reports.
const (
	LineFiled        Report = "line-filed"
	AlreadyDiscarded Report = "already-discarded"
	NotDiscarded     Report = "not-discarded"
)

const (
	reportName    = "report"
	reportVersion = "1:"
	reportSeconds = 60
)

// Cookie carries the report to the next page.
func (r Report) Cookie(secure bool) *http.Cookie {
	return &http.Cookie{ //nolint:gosec // Secure on plain HTTP would lose the report.
		Name: reportName, Value: reportVersion + string(r), Path: paths.Scorebook, MaxAge: reportSeconds,
		HttpOnly: true, SameSite: http.SameSiteLaxMode, Secure: secure,
	}
}

// TakeReport returns the report that is waiting, if any, and clears it.
func TakeReport(w http.ResponseWriter, r *http.Request, secure bool) Report {
	waiting, err := r.Cookie(reportName)
	if err != nil {
		return ""
	}
	cleared := Report("").Cookie(secure) //nolint:gosec // As in Cookie.
	cleared.MaxAge = -1
	http.SetCookie(w, cleared)
	if report, current := strings.CutPrefix(waiting.Value, reportVersion); current {
		return Report(report)
	}
	return ""
}
