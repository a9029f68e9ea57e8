package respond_test

import (
	"errors"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	"github.com/labstack/echo/v4"

	"strike/internal/fault"
	"strike/web/respond"
)

func TestTheFileGateRefusesWhatPassesItsBudget(t *testing.T) {
	t.Parallel()
	gate := respond.NewFileGate()
	send := func(megabytes int, meanwhile func() error) error {
		request := httptest.NewRequestWithContext(t.Context(), http.MethodPost, "/", strings.NewReader(strings.Repeat(",", megabytes<<20)))
		return gate.Admit(func(echo.Context) error { return meanwhile() })(echo.New().NewContext(request, httptest.NewRecorder()))
	}
	nothing := func() error { return nil }
	if err := send(5, func() error { return send(4, nothing) }); !errors.Is(err, fault.ErrFilesBusy) {
		t.Errorf("4 MB beside 5: got %v", err)
	}
	if err := send(5, func() error { return send(3, nothing) }); err != nil {
		t.Errorf("3 MB beside 5: got %v", err)
	}
}
