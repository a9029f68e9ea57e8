package store

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
)

var errOlderSchema = errors.New("the database is from an older release: back it up with that release, or first start this one on it")

// tables lists every table but that of the probes, each after those that it refers to.
func tables() []string {
	return []string{
		"books", "games", "changes", "lockers", "locker_codes",
		"clubs", "rooms", "organisers", "members", "seasons", "club_imports", "nights", "former_dates", "entrants", "club_games",
		"lanes", "lane_links", "lane_cards", "uncounted_games", "leagues", "teams", "regulars", "matches", "line_ups",
		"bills", "bill_amounts", "bill_people", "payments",
	}
}

// Backup copies a database, as it is at one moment, into a new SQLite file. A server may be using it.
func Backup(ctx context.Context, address, file string) error {
	if _, err := os.Stat(file); err == nil || isURL(file) {
		return fmt.Errorf("%s is not the name of a new file", file)
	}
	// A backup that is cut short must not pass for a whole one.
	partial := file + ".partial"
	removePartial := func() {
		for _, suffix := range []string{"", "-wal", "-shm"} {
			_ = os.Remove(partial + suffix)
		}
	}
	removePartial()
	defer removePartial()
	// Without a log of its own, the copy is one file, and opens on a read-only disk.
	if err := copyDatabase(ctx, address, partial, `PRAGMA journal_mode = DELETE`); err != nil {
		return err
	}
	return os.Rename(partial, file)
}

// Restore loads a backup into an empty database, all or nothing. One from an older release is upgraded in a copy.
func Restore(ctx context.Context, file, address string) error {
	err := copyDatabase(ctx, file, address, `ANALYZE`)
	if !errors.Is(err, errOlderSchema) || isURL(file) {
		return err
	}
	// A container may have no other folder to write to than that of its database.
	parent := ""
	if !isURL(address) {
		parent = filepath.Dir(address)
	}
	folder, err := os.MkdirTemp(parent, "strike-restore")
	if err != nil {
		return err
	}
	defer func() { _ = os.RemoveAll(folder) }()
	upgraded := filepath.Join(folder, "upgraded.db")
	if err := upgradeCopy(ctx, file, upgraded); err != nil {
		return err
	}
	return copyDatabase(ctx, upgraded, address, `ANALYZE`)
}

func upgradeCopy(ctx context.Context, file, upgraded string) error {
	content, err := os.Open(file) //nolint:gosec // The operator names it.
	if err != nil {
		return err
	}
	defer content.Close()
	copied, err := os.Create(upgraded) //nolint:gosec // It is in a folder of our own.
	if err != nil {
		return err
	}
	if _, err := copied.ReadFrom(content); err != nil {
		return errors.Join(err, copied.Close())
	}
	if err := copied.Close(); err != nil {
		return err
	}
	target, err := openEngine(upgraded)
	if err != nil {
		return err
	}
	return errors.Join(target.runMigrations(ctx), target.Close())
}

// copyDatabase only reads its source, and runs a last statement on the copy.
func copyDatabase(ctx context.Context, from, to, last string) (err error) {
	if err := CheckExists(from); err != nil {
		return err
	}
	source, err := openEngine(from)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, source.Close()) }()
	target, err := openEngine(to)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, target.Close()) }()
	err = inTransaction(ctx, source.readers, &sql.TxOptions{ReadOnly: true, Isolation: source.snapshot}, func(ctx context.Context, reading *sql.Tx) error {
		if err := target.prepareCopy(ctx, reading); err != nil {
			return err
		}
		return inTransaction(ctx, target.writer, nil, func(ctx context.Context, writing *sql.Tx) error {
			for _, table := range tables() {
				if err := copyTable(ctx, reading, writing, table); err != nil {
					return fmt.Errorf("%s: %w", table, err)
				}
			}
			return nil
		})
	})
	if err == nil {
		_, err = target.writer.ExecContext(ctx, last)
	}
	return err
}

func schemaVersion(ctx context.Context, tx *sql.Tx) (version int64, err error) {
	err = tx.QueryRowContext(ctx, `SELECT MAX(version_id) FROM goose_db_version`).Scan(&version)
	return version, err
}

// prepareCopy gives the engine the source's schema, which has to be this release's.
func (e engine) prepareCopy(ctx context.Context, source *sql.Tx) error {
	version, err := schemaVersion(ctx, source)
	if err != nil {
		return fmt.Errorf("cannot read it as a database of Strike's: %w", err)
	}
	provider, err := e.migrationProvider()
	if err != nil {
		return err
	}
	switch sources := provider.ListSources(); {
	case version > sources[len(sources)-1].Version:
		return ErrNewerSchema
	case version < sources[len(sources)-1].Version:
		return errOlderSchema
	}
	if err := e.createFile(); err != nil {
		return err
	}
	return e.runMigrations(ctx)
}

//nolint:gosec // Table names are constants.
func copyTable(ctx context.Context, from, to *sql.Tx, table string) error {
	var inUse bool
	if err := to.QueryRowContext(ctx, `SELECT EXISTS (SELECT 1 FROM `+table+`)`).Scan(&inUse); err != nil || inUse {
		return errors.Join(err, ErrNotEmpty)
	}
	rows, err := from.QueryContext(ctx, `SELECT * FROM `+table)
	if err != nil {
		return err
	}
	defer rows.Close()
	columns, err := rows.ColumnTypes()
	var args []any
	var batch []string
	insert := func() error {
		_, err := to.ExecContext(ctx, `INSERT INTO `+table+` VALUES `+strings.Join(batch, ", "), args...)
		args, batch = args[:0], batch[:0]
		return err
	}
	for err == nil && rows.Next() {
		var row []any
		if row, err = scanRow(rows, columns); err == nil {
			batch, args = append(batch, placeholders(len(args), len(args)+len(row))), append(args, row...)
		}
		if len(batch) == batchSize {
			err = insert()
		}
	}
	if err == nil && len(batch) > 0 {
		err = insert()
	}
	return errors.Join(err, rows.Err())
}

// scanRow puts right what SQLite does not keep: that a number is a truth value, and that no bytes are not NULL.
func scanRow(rows *sql.Rows, columns []*sql.ColumnType) ([]any, error) {
	row, into := make([]any, len(columns)), make([]any, len(columns))
	for i := range row {
		into[i] = &row[i]
	}
	err := rows.Scan(into...)
	for i, column := range columns {
		if number, isNumber := row[i].(int64); isNumber && column.DatabaseTypeName() == "BOOLEAN" {
			row[i] = number != 0
		} else if bytes, _ := row[i].([]byte); column.DatabaseTypeName() == "BYTEA" && len(bytes) == 0 && (row[i] != nil || column.Name() == "balls") {
			row[i] = []byte{}
		}
	}
	return row, err
}
