package store

import (
	"context"
	"database/sql"
	"errors"
)

// Exec runs SQL on the writing connection.
func (s *Store) Exec(ctx context.Context, statement string) error {
	_, err := s.writer.ExecContext(ctx, statement)
	return err
}

// IsSQLite tells the engines apart.
func (s *Store) IsSQLite() bool { return s.file != "" }

// CopyFirstSchema gives an empty database the first schema, and the rows of a SQLite file that has it.
func CopyFirstSchema(ctx context.Context, file, address string) error {
	source, sourceErr := openEngine(file)
	target, targetErr := openEngine(address)
	if err := errors.Join(sourceErr, targetErr, target.createFile()); err != nil {
		return err
	}
	provider, err := target.migrationProvider()
	if err == nil {
		_, err = provider.UpTo(ctx, 1)
	}
	err = errors.Join(err, inTransaction(ctx, source.readers, nil, func(ctx context.Context, reading *sql.Tx) error {
		return inTransaction(ctx, target.writer, nil, func(ctx context.Context, writing *sql.Tx) (err error) {
			for _, table := range []string{"clubs", "nights", "rooms"} {
				err = errors.Join(err, copyTable(ctx, reading, writing, table))
			}
			return err
		})
	}))
	return errors.Join(err, source.Close(), target.Close())
}

// Count is the rows in a table, or -1.
func (s *Store) Count(ctx context.Context, table string) (rows int) {
	if s.readers.QueryRowContext(ctx, `SELECT COUNT(*) FROM `+table).Scan(&rows) != nil {
		return -1
	}
	return rows
}

// Connections is how many are open for writing.
func (s *Store) Connections() int { return s.writer.Stats().OpenConnections }
