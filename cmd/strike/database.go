package main

import (
	"context"
	"fmt"
	"log/slog"
	"sync"
	"time"

	"strike/internal/config"
	"strike/internal/store"
)

// openStore returns nil if the server is to have no store.
func openStore(ctx context.Context, settings config.Config, keys serverKeys, log *slog.Logger) (*store.Store, error) {
	address, on := settings.DatabaseAddress(keys.kept)
	if !on {
		if settings.Database == "" {
			log.Info("there is no database, so only what cookies can hold is offered; set STRIKE_DATABASE to a SQLite file or a postgres:// URL to turn it on")
		}
		return nil, nil
	}
	s, err := store.Open(ctx, address, time.Now, log)
	if err != nil {
		return nil, fmt.Errorf("database: %w", err)
	}
	s.LimitSize(int64(settings.DatabaseLimit) * 1e6)
	return s, nil
}

// deleteExpiredHourly deletes what has expired, soon after the start and then every hour, until it is stopped.
func deleteExpiredHourly(ctx context.Context, s *store.Store, expireAfter int) (stop func()) {
	ctx, cancel := context.WithCancel(ctx)
	var tidying sync.WaitGroup
	tidying.Go(func() {
		for wait := time.Minute; ; wait = time.Hour {
			select {
			case <-ctx.Done():
				return
			case <-time.After(wait):
				_ = s.DeleteExpired(ctx, expireAfter) // The store logs a failure.
			}
		}
	})
	return func() {
		cancel()
		tidying.Wait()
	}
}
