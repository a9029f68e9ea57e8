package store

import (
	"context"
	"database/sql"
	"errors"
	"slices"
	"strconv"
	"strings"

	"strike/internal/bowling"
)

// batchSize is the rows in one statement. Fewer cost PostgreSQL round trips, and more are slow to bind in SQLite.
const batchSize = 20

// row is the values of a table's columns.
type row = []any

// insert adds rows to a table, given as "name (column, column)".
func insert(ctx context.Context, tx *sql.Tx, table string, rows []row) error {
	for batch := range slices.Chunk(rows, batchSize) {
		var values []string
		for i, r := range batch {
			values = append(values, placeholders(i*len(r), (i+1)*len(r)))
		}
		if err := exec(ctx, tx, `INSERT INTO `+table+` VALUES `+strings.Join(values, ", "), slices.Concat(batch...)...); err != nil {
			return err
		}
	}
	return nil
}

// placeholders spells the arguments from index i up to j, such as "($2, $3)" for 1 and 3.
func placeholders(i, j int) string {
	var names []string
	for ; i < j; i++ {
		names = append(names, "$"+strconv.Itoa(i+1))
	}
	return "(" + strings.Join(names, ", ") + ")"
}

func exec(ctx context.Context, tx *sql.Tx, statement string, args ...any) error {
	_, err := tx.ExecContext(ctx, statement, args...)
	return err
}

// eachRow scans each row of a query into the same variables, and then calls use.
func eachRow(ctx context.Context, tx *sql.Tx, query string, args, into row, use func()) error {
	rows, err := tx.QueryContext(ctx, query, args...)
	if err != nil {
		return err
	}
	defer rows.Close()
	for err == nil && rows.Next() {
		if err = rows.Scan(into...); err == nil {
			use()
		}
	}
	return errors.Join(err, rows.Err())
}

func storedAverage(average bowling.Average) sql.NullInt64 {
	return sql.NullInt64{Int64: int64(average.Pins), Valid: average.Known}
}

func averageOf(stored sql.NullInt64) bowling.Average {
	return bowling.Average{Pins: int(stored.Int64), Known: stored.Valid}
}
