package main

import (
	"errors"
	"fmt"
	"log/slog"

	"strike/internal/config"
	"strike/internal/session"
)

type serverKeys struct {
	sealing session.Keys
	daily   session.Key
	// kept means that Strike keeps the keys itself, in the data folder.
	kept bool
}

func loadKeys(settings config.Config, log *slog.Logger) (keys serverKeys, err error) {
	switch {
	case settings.Keys != "":
		keys.sealing, err = session.ParseKeys(settings.Keys)
	case settings.KeysFile != "":
		keys.sealing, err = session.ReadKeys(settings.KeysFile)
	default:
		keys.sealing, err = session.KeptKeys(settings.DataDir)
		keys.kept = err == nil
	}
	if errors.Is(err, session.ErrNotKept) {
		log.Error("RUNNING WITH A TEMPORARY KEY: every game and scorebook becomes unreadable when this process stops. "+
			"Set STRIKE_KEYS, or make STRIKE_DATA_DIR writable.", "error", err)
		keys.sealing, err = session.Keys{session.NewKey()}, nil
	}
	if err != nil {
		return keys, fmt.Errorf("keys: %w", err)
	}
	candidates := keys.sealing
	if settings.DailyKey != "" {
		if candidates, err = session.ParseKeys(settings.DailyKey); err != nil {
			return keys, fmt.Errorf("daily key: %w", err)
		}
	}
	keys.daily = candidates.Oldest()
	return keys, nil
}
