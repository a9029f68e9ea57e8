package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"os"
	"path"
	"path/filepath"
	"strconv"
	"strings"
	"text/tabwriter"
	"time"

	"strike/internal/config"
	"strike/internal/room"
	"strike/internal/secret"
	"strike/internal/store"
)

// runCommand works on the database that a server with the same settings uses.
func runCommand(ctx context.Context, settings config.Config, stdout io.Writer) (err error) {
	address, on := settings.DatabaseAddress(settings.Keys == "" && settings.KeysFile == "")
	if !on {
		return errors.New("there is no database: give -database")
	}
	if command := settings.Command; (command[0] == "backup" || command[0] == "restore") && command[1] == "-" {
		return stream(ctx, settings, address, stdout)
	}
	switch settings.Command[0] {
	case "backup":
		return store.Backup(ctx, address, settings.Command[1])
	case "restore":
		return store.Restore(ctx, settings.Command[1], address)
	}
	if err := store.CheckExists(address); err != nil {
		return err
	}
	s, err := store.Open(ctx, address, time.Now, slog.New(slog.DiscardHandler))
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, s.Close()) }()
	if settings.Command[0] == "list" {
		return list(ctx, s, stdout)
	}
	kind, name := settings.Command[1], settings.Command[2]
	if err := deleteOne(ctx, s, kind, name); !errors.Is(err, store.ErrNotFound) {
		return err
	}
	return fmt.Errorf("there is no such %s", kind)
}

// stream backs up to the standard output, or restores from the standard input, by way of a file in the data folder.
func stream(ctx context.Context, settings config.Config, address string, stdout io.Writer) error {
	if err := os.MkdirAll(settings.DataDir, 0o700); err != nil {
		return err
	}
	folder, err := os.MkdirTemp(settings.DataDir, "backup")
	if err != nil {
		return err
	}
	defer func() { _ = os.RemoveAll(folder) }()
	path := filepath.Join(folder, "strike.db")
	if settings.Command[0] == "backup" {
		if err := store.Backup(ctx, address, path); err != nil {
			return err
		}
	}
	file, err := os.OpenFile(path, os.O_RDWR|os.O_CREATE, 0o600) //nolint:gosec // It is in a folder of our own.
	if err != nil {
		return err
	}
	if settings.Command[0] == "backup" {
		_, err = file.WriteTo(stdout)
		return errors.Join(err, file.Close())
	}
	_, err = file.ReadFrom(os.Stdin)
	if err := errors.Join(err, file.Close()); err != nil {
		return err
	}
	return store.Restore(ctx, path, address)
}

func list(ctx context.Context, s *store.Store, stdout io.Writer) error {
	const shown = 50
	largest, err := s.Largest(ctx, shown)
	if err != nil {
		return err
	}
	table := tabwriter.NewWriter(stdout, 0, 0, 2, ' ', 0)
	_, _ = fmt.Fprintln(table, "KIND\tID\tGAMES\tCHANGED")
	for _, h := range largest {
		_, _ = fmt.Fprintf(table, "%s\t%d\t%d\t%s\n", h.Kind, h.ID, h.Games, h.Changed.UTC().Format(time.DateOnly))
	}
	return table.Flush()
}

// deleteOne takes a room's code, an ID from the list, or a link to any of them.
func deleteOne(ctx context.Context, s *store.Store, kind, name string) error {
	id, _ := strconv.ParseInt(name, 10, 64)
	switch kind {
	case "room":
		code, _ := secret.ParseCode(partAfter(name, "/r/"), room.CodeLength)
		return s.DeleteRoom(ctx, code)
	case "locker":
		link, err := secret.ParseLink(path.Base(name))
		if err != nil {
			return s.DeleteLocker(ctx, store.BookID(id))
		}
		locker, err := s.FindLocker(ctx, link)
		if err != nil {
			return err
		}
		return s.DeleteLocker(ctx, locker.Book)
	case "club":
		link, err := secret.ParseLink(partAfter(name, "/c/"))
		if err != nil {
			return s.DeleteClub(ctx, store.ClubID(id))
		}
		club, err := s.FindClub(ctx, link)
		if err != nil {
			return err
		}
		return s.DeleteClub(ctx, club.ID)
	}
	return fmt.Errorf("%q is not room, locker or club", kind)
}

// partAfter is the part of an address that follows a prefix, or all of a text without it.
func partAfter(address, prefix string) string {
	if _, rest, found := strings.Cut(address, prefix); found {
		address, _, _ = strings.Cut(rest, "/")
	}
	return address
}
