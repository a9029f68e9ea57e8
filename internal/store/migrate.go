package store

import (
	"context"
	"embed"
	"errors"
	"io/fs"
	"time"

	"github.com/pressly/goose/v3"
	"github.com/pressly/goose/v3/lock"
)

//go:embed migrations/*.sql
var migrations embed.FS

var errMigrating = errors.New("another request is preparing the database")

// migrate brings the schema up to date, unless that has succeeded before.
func (s *Store) migrate(ctx context.Context) error {
	if s.migrated.Load() {
		return nil
	}
	if !s.migrating.TryLock() {
		return errMigrating
	}
	defer s.migrating.Unlock()
	if err := s.createFile(); err != nil {
		return err
	}
	err := s.runMigrations(ctx)
	// SQLite has no lock for this. Of processes that start together one wins, and the others find its work done.
	for tries := 5; err != nil && s.file != "" && tries > 0; tries-- {
		time.Sleep(50 * time.Millisecond)
		err = s.runMigrations(ctx)
	}
	s.migrated.Store(err == nil)
	return err
}

func (e engine) runMigrations(ctx context.Context) error {
	provider, err := e.migrationProvider()
	if err != nil {
		return err
	}
	current, newest, err := provider.GetVersions(ctx)
	switch {
	case err != nil || current == newest:
		return err
	case current > newest:
		return ErrNewerSchema
	}
	_, err = provider.Up(ctx)
	return err
}

func (e engine) migrationProvider() (*goose.Provider, error) {
	files, err := fs.Sub(migrations, "migrations")
	if err != nil {
		return nil, err
	}
	options := []goose.ProviderOption{
		goose.WithDisableGlobalRegistry(true),
		goose.WithGoMigrations(goose.NewGoMigration(unpackClubsVersion, &goose.GoFunc{RunTx: unpackClubs}, nil)),
	}
	if e.dialect == goose.DialectPostgres {
		const everySecond, forFiveMinutes = 1, 300
		locker, err := lock.NewPostgresSessionLocker(lock.WithLockTimeout(everySecond, forFiveMinutes))
		if err != nil {
			return nil, err
		}
		options = append(options, goose.WithSessionLocker(locker))
	}
	return goose.NewProvider(e.dialect, e.writer, files, options...)
}
