package main

import (
	"errors"
	"fmt"
	"log/slog"

	"strike/internal/config"
	"strike/internal/session"
)

// loadKeys returns the keys that seal, and the one that sets the daily puzzle.
func loadKeys(settings config.Config, log *slog.Logger) (keys session.Keys, daily session.Key, err error) {
	switch {
	case settings.Keys != "":
		keys, err = session.ParseKeys(settings.Keys)
	case settings.KeysFile != "":
		keys, err = session.ReadKeys(settings.KeysFile)
	default:
		keys, err = session.KeptKeys(settings.DataDir)
	}
	if errors.Is(err, session.ErrNotKept) {
		log.Error("RUNNING WITH A TEMPORARY KEY: every game and scorebook becomes unreadable when this process stops. "+
			"Set STRIKE_KEYS, or make STRIKE_DATA_DIR writable.", "error", err)
		keys, err = session.Keys{session.NewKey()}, nil
	}
	if err != nil {
		return nil, daily, fmt.Errorf("keys: %w", err)
	}
	candidates := keys
	if settings.DailyKey != "" {
		if candidates, err = session.ParseKeys(settings.DailyKey); err != nil {
			return nil, daily, fmt.Errorf("daily key: %w", err)
		}
	}
	return keys, candidates.Oldest(), nil
}
