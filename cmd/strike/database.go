package main

import (
	"context"
	"log/slog"
	"path/filepath"
	"strings"
	"sync"
	"time"

	"strike/internal/config"
	"strike/internal/store"
)

// databaseAddress gives a server a file of its own only if it also keeps its own
// key. One that was given keys may be a replica, and replicas must share a database.
func databaseAddress(settings config.Config, keys serverKeys, log *slog.Logger) (address string, on bool) {
	switch {
	case settings.Database != "":
		return settings.Database, !strings.EqualFold(settings.Database, "off")
	case keys.kept:
		return filepath.Join(settings.DataDir, "strike.db"), true
	}
	log.Info("there is no database, so only what cookies can hold is offered; set STRIKE_DATABASE to a SQLite file or a postgres:// URL to turn it on")
	return "", false
}

// keepTidy deletes what has expired, soon after the start and then every hour, until it is stopped.
func keepTidy(ctx context.Context, s *store.Store) (stop func()) {
	ctx, cancel := context.WithCancel(ctx)
	var tidying sync.WaitGroup
	tidying.Go(func() {
		for wait := time.Minute; ; wait = time.Hour {
			select {
			case <-ctx.Done():
				return
			case <-time.After(wait):
				_ = s.DeleteExpired(ctx) // The store logs a failure.
			}
		}
	})
	return func() {
		cancel()
		tidying.Wait()
	}
}
