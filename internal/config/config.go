// Package config reads the server's settings from flags and the environment.
package config

import (
	"errors"
	"flag"
	"fmt"
	"io"
	"log/slog"
	"net"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"time"
	_ "time/tzdata" // The container has no zone files.
)

// Config is every setting. docs/settings.md describes them.
type Config struct {
	Addr, MetricsAddr string
	PublicURL         string
	TrustedProxies    []*net.IPNet

	Keys, KeysFile, DailyKey, DataDir string
	// Database is a SQLite file, a postgres:// URL, "off", or empty for the default.
	Database string
	// DatabaseLimit is in megabytes, and ExpireAfter in days. 0 is none.
	DatabaseLimit, ExpireAfter uint

	TimeZone    *time.Location
	SolverSlots int
	LogLevel    slog.Level
	LogText     bool

	// These ask for something other than a server. Command is a command with its arguments.
	ShowVersion, ShowLicenses, CheckHealth bool
	Command                                []string
}

const usage = `Strike serves number baseball and a bowling scoreboard.

  strike                  serve
  strike backup FILE      copy the database to a new file, also while it is in use
  strike restore FILE     load such a file into an empty database
  strike list             list the largest lockers and clubs
  strike delete KIND ID   delete a room, locker or club, given its code, ID or link

A FILE of - is standard output or input.

Each setting is a flag, or the environment variable in brackets:
`

// Parse reads the settings. A flag outranks its variable. With -help it writes
// the usage to help and returns flag.ErrHelp.
func Parse(args []string, getenv func(string) string, help io.Writer) (Config, error) {
	c := Config{Addr: "127.0.0.1:8080", TimeZone: time.UTC, SolverSlots: max(1, runtime.GOMAXPROCS(0)/2)}
	if port := getenv("PORT"); port != "" {
		c.Addr = ":" + port
	}
	if folder, err := os.UserConfigDir(); err == nil {
		c.DataDir = filepath.Join(folder, "strike")
	}
	flags := c.settings()
	var fromEnv error
	flags.VisitAll(func(f *flag.Flag) {
		variable := "STRIKE_" + strings.ToUpper(strings.ReplaceAll(f.Name, "-", "_"))
		f.Usage += " [" + variable + "]"
		if value := getenv(variable); value != "" {
			if err := f.Value.Set(value); err != nil {
				fromEnv = errors.Join(fromEnv, fmt.Errorf("%s: %w", variable, err))
			}
		}
	})
	flags.BoolVar(&c.ShowVersion, "version", false, "print the version and exit")
	flags.BoolVar(&c.ShowLicenses, "licenses", false, "print the licences of what is linked in, and exit")
	flags.BoolVar(&c.CheckHealth, "healthcheck", false, "ask the server at -addr whether it is healthy, and exit")

	// Flags may come before, between and after the words of a command.
	err := flags.Parse(args)
	for ; err == nil && flags.NArg() > 0; err = flags.Parse(flags.Args()[1:]) {
		c.Command = append(c.Command, flags.Arg(0))
	}
	if errors.Is(err, flag.ErrHelp) {
		_, _ = fmt.Fprint(help, usage)
		flags.SetOutput(help)
		flags.PrintDefaults()
	}
	return c, errors.Join(err, fromEnv, c.check())
}

func (c *Config) settings() *flag.FlagSet {
	flags := flag.NewFlagSet("strike", flag.ContinueOnError)
	flags.SetOutput(io.Discard)
	flags.StringVar(&c.Addr, "addr", c.Addr, "`address` to listen on; PORT alone means that port on every interface")
	flags.StringVar(&c.MetricsAddr, "metrics-addr", "", "`address` to serve Prometheus metrics on; off if empty")
	flags.Func("public-url", "`URL` that shared links start with; by default, that of each request", c.setPublicURL)
	flags.Func("trusted-proxies", "`addresses` or CIDR ranges, comma-separated, whose X-Forwarded-Proto and X-Forwarded-For are believed", c.setProxies)
	flags.StringVar(&c.Keys, "keys", "", "`keys` that seal cookies: comma-separated, newest first, 32 characters or more each")
	flags.StringVar(&c.KeysFile, "keys-file", "", "`file` of keys, one to a line, instead of -keys")
	flags.StringVar(&c.DailyKey, "daily-key", "", "`key` that sets the daily puzzle; by default, the last of the keys")
	flags.StringVar(&c.DataDir, "data-dir", c.DataDir, "`folder` to keep a generated key and the default database in, if no key is given")
	flags.StringVar(&c.Database, "database", "", "SQLite `file`, postgres:// URL or off; by default, strike.db beside a generated key, and off with keys given")
	flags.UintVar(&c.DatabaseLimit, "database-limit", 2000, "`megabytes` at which the database takes nothing new; 0 for no limit")
	flags.UintVar(&c.ExpireAfter, "expire-after", 0, "`days` without a change after which lockers and clubs are deleted with their games; 0 for never")
	flags.Func("time-zone", "`zone` for players whose browser names none, such as Asia/Seoul (default UTC)", c.setTimeZone)
	flags.IntVar(&c.SolverSlots, "solver-slots", c.SolverSlots, "`number` of hints and reviews computed at once")
	flags.TextVar(&c.LogLevel, "log-level", slog.LevelInfo, "lowest `level` logged: debug, info, warn or error")
	flags.Func("log-format", "`format` of the log: json or text (default json)", c.setLogFormat)
	return flags
}

// DatabaseAddress gives a server a file of its own only if it also keeps its own
// key. One that was given keys may be a replica, and replicas must share a database.
func (c *Config) DatabaseAddress(keepsKey bool) (address string, on bool) {
	if c.Database != "" {
		return c.Database, !strings.EqualFold(c.Database, "off")
	}
	return filepath.Join(c.DataDir, "strike.db"), keepsKey
}

func (c *Config) check() error {
	words := map[string]int{"backup": 2, "restore": 2, "list": 1, "delete": 3}
	if len(c.Command) > 0 && words[c.Command[0]] != len(c.Command) {
		return fmt.Errorf("unexpected arguments %q; see -help", c.Command)
	}
	const century = 36_500
	if c.ExpireAfter > century {
		return errors.New("-expire-after is in days, and 0 means never")
	}
	if c.Keys != "" && c.KeysFile != "" {
		return errors.New("give -keys or -keys-file, not both")
	}
	if c.SolverSlots < 1 {
		return errors.New("-solver-slots must be at least 1")
	}
	return nil
}
