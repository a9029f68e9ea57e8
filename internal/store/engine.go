package store

import (
	"cmp"
	"database/sql"
	"errors"
	"fmt"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/stdlib"
	"github.com/pressly/goose/v3"
	_ "modernc.org/sqlite" // It registers the driver.
)

// engine is all that differs between SQLite and PostgreSQL.
type engine struct {
	dialect         goose.Dialect
	writer, readers *sql.DB
	// snapshot is the isolation under which a transaction's queries agree with each other.
	snapshot sql.IsolationLevel
	// forUpdate ends a query whose row must not change until the commit. SQLite has one writer, and needs nothing.
	forUpdate string
	// sizeQuery gives the bytes in use.
	sizeQuery string
	// One of these is set: the path of a SQLite database, or how to reach PostgreSQL.
	file   string
	server *pgx.ConnConfig
}

func isURL(address string) bool { return strings.Contains(address, "://") }

// CheckExists refuses the path of a file that is not there, since opening it would make an empty database.
func CheckExists(address string) error {
	if isURL(address) {
		return nil
	}
	_, err := os.Stat(address)
	return err
}

// setting is one of a PostgreSQL session's.
type setting struct{ name, value string }

// serverTimeouts keep one stuck transaction, of this replica or another, from holding up the rest.
func serverTimeouts() []setting {
	return []setting{{"lock_timeout", "2s"}, {"statement_timeout", "25s"}, {"idle_in_transaction_session_timeout", "10s"}}
}

// busyTimeout is the milliseconds that SQLite waits for another process.
const busyTimeout = "5000"

// openEngine takes settings that a PostgreSQL URL has, unless it gives its own.
func openEngine(address string, settings ...setting) (engine, error) {
	switch scheme, _, _ := strings.Cut(address, "://"); {
	case !isURL(address):
		return openSQLite(address)
	case scheme == "postgres" || scheme == "postgresql":
		return openPostgreSQL(address, settings)
	default:
		return engine{}, fmt.Errorf("%s:// is neither a file nor a postgres:// URL", scheme)
	}
}

func openPostgreSQL(address string, settings []setting) (engine, error) {
	const connections, connectTimeout = 10, 3 * time.Second
	config, err := pgx.ParseConfig(address)
	if err != nil {
		return engine{}, err
	}
	if config.ConnectTimeout == 0 {
		config.ConnectTimeout = connectTimeout
	}
	for _, s := range settings {
		config.RuntimeParams[s.name] = cmp.Or(config.RuntimeParams[s.name], s.value)
	}
	db := withConnections(stdlib.OpenDB(*config), connections)
	return engine{
		dialect: goose.DialectPostgres, writer: db, readers: db, snapshot: sql.LevelRepeatableRead, forUpdate: " FOR UPDATE", server: config,
		sizeQuery: `SELECT pg_database_size(current_database())`,
	}, nil
}

func openSQLite(path string) (engine, error) {
	const readers = 6
	path, err := filepath.Abs(path)
	if err != nil {
		return engine{}, err
	}
	// Temporary tables stay in memory, because the container has no folder for them.
	file := "file:" + (&url.URL{Path: filepath.ToSlash(path)}).EscapedPath() + "?_busy_timeout=" + busyTimeout + "&_pragma=temp_store(memory)"
	writing, writeErr := sql.Open("sqlite", file+"&_journal_mode=WAL&_synchronous=FULL&_foreign_keys=on&_txlock=immediate&_pragma=secure_delete(on)")
	// Each reader has a cache of its own, and the system's serves them nearly as well.
	reading, readErr := sql.Open("sqlite", file+"&_query_only=on&_pragma=cache_size(-256)")
	if err := errors.Join(writeErr, readErr); err != nil {
		return engine{}, err
	}
	return engine{
		dialect: goose.DialectSQLite3, writer: withConnections(writing, 1), readers: withConnections(reading, readers), file: path,
		sizeQuery: `SELECT (page_count - freelist_count) * page_size FROM pragma_page_count(), pragma_freelist_count(), pragma_page_size()`,
	}, nil
}

func withConnections(db *sql.DB, count int) *sql.DB {
	db.SetMaxOpenConns(count)
	db.SetMaxIdleConns(count)
	return db
}

// createFile makes a SQLite file that only its owner can read. SQLite would let everyone.
func (e engine) createFile() error {
	// Closing a file that SQLite has open in this process would drop its locks.
	if _, err := os.Stat(e.file); e.file == "" || err == nil {
		return nil
	}
	if err := os.MkdirAll(filepath.Dir(e.file), 0o700); err != nil {
		return err
	}
	file, err := os.OpenFile(e.file, os.O_CREATE|os.O_RDWR, 0o600)
	if err != nil {
		return err
	}
	return file.Close()
}
