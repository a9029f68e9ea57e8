package store

import "context"

// Exec runs SQL on the writing connection.
func (s *Store) Exec(ctx context.Context, statement string) error {
	_, err := s.writer.ExecContext(ctx, statement)
	return err
}

// IsSQLite tells the engines apart.
func (s *Store) IsSQLite() bool { return s.file != "" }
