// Package storetest gives tests an empty database on each engine.
package storetest

import (
	"context"
	"crypto/rand"
	"database/sql"
	"errors"
	"log/slog"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/jackc/pgx/v5"

	"strike/internal/store"
	"strike/internal/webtest"
)

// OnBothEngines runs a test with the address of an empty database, once for each engine.
func OnBothEngines(t *testing.T, test func(t *testing.T, address string)) {
	t.Helper()
	t.Run("SQLite", func(t *testing.T) { test(t, SQLite(t)) })
	t.Run("PostgreSQL", func(t *testing.T) { test(t, PostgreSQL(t)) })
}

// SQLite returns the path for a new file.
func SQLite(t testing.TB) string { return filepath.Join(t.TempDir(), "strike.db") }

// PostgreSQL makes a database on the server in STRIKE_TEST_POSTGRES, and drops it after the test.
func PostgreSQL(t testing.TB) string {
	t.Helper()
	webtest.Long(t, "PostgreSQL")
	server := os.Getenv("STRIKE_TEST_POSTGRES")
	address, err := url.Parse(server)
	if server == "" || err != nil {
		webtest.Missing(t, "the URL of a PostgreSQL server in STRIKE_TEST_POSTGRES")
	}
	name := "strike_test_" + strings.ToLower(rand.Text())
	Exec(t, server, "CREATE DATABASE "+name)
	t.Cleanup(func() { Exec(t, server, "DROP DATABASE "+name+" WITH (FORCE)") })
	address.Path = "/" + name
	return address.String()
}

// Exec runs SQL on a PostgreSQL database.
func Exec(t testing.TB, address, statement string) {
	t.Helper()
	ctx := context.WithoutCancel(t.Context())
	connection, err := pgx.Connect(ctx, address)
	if err != nil {
		t.Fatal(err)
	}
	defer func() { _ = connection.Close(ctx) }()
	if _, err := connection.Exec(ctx, statement); err != nil {
		t.Fatal(err)
	}
}

// Open opens a store until the test ends.
func Open(t testing.TB, address string, now func() time.Time) *store.Store {
	t.Helper()
	s, err := store.Open(t.Context(), address, now, slog.New(slog.DiscardHandler))
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = s.Close() })
	return s
}

// Count is the rows in a table of a SQLite file.
func Count(t testing.TB, file, table string) (rows int) {
	t.Helper()
	db, err := sql.Open("sqlite", file+"?_busy_timeout=5000")
	if err == nil {
		err = errors.Join(db.QueryRowContext(t.Context(), `SELECT COUNT(*) FROM `+table).Scan(&rows), db.Close())
	}
	if err != nil {
		t.Fatal(err)
	}
	return rows
}
