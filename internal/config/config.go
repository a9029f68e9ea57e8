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

	TimeZone    *time.Location
	SolverSlots int
	LogLevel    slog.Level
	LogText     bool

	// ShowVersion and CheckHealth ask for something other than a server.
	ShowVersion, CheckHealth bool
}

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
	flags.BoolVar(&c.CheckHealth, "healthcheck", false, "ask the server at -addr whether it is healthy, and exit")

	err := flags.Parse(args)
	if errors.Is(err, flag.ErrHelp) {
		_, _ = fmt.Fprint(help, "Strike serves number baseball and a bowling scoreboard.\n\nEach setting is a flag, or the environment variable in brackets:\n")
		flags.SetOutput(help)
		flags.PrintDefaults()
	}
	if err == nil && flags.NArg() > 0 {
		err = fmt.Errorf("unexpected argument %q", flags.Arg(0))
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
	flags.Func("time-zone", "`zone` for players whose browser names none, such as Asia/Seoul (default UTC)", c.setTimeZone)
	flags.IntVar(&c.SolverSlots, "solver-slots", c.SolverSlots, "`number` of hints and reviews computed at once")
	flags.TextVar(&c.LogLevel, "log-level", slog.LevelInfo, "lowest `level` logged: debug, info, warn or error")
	flags.Func("log-format", "`format` of the log: json or text (default json)", c.setLogFormat)
	return flags
}

func (c *Config) check() error {
	if c.Keys != "" && c.KeysFile != "" {
		return errors.New("give -keys or -keys-file, not both")
	}
	if c.SolverSlots < 1 {
		return errors.New("-solver-slots must be at least 1")
	}
	return nil
}
