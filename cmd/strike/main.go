// Command strike serves number baseball and a bowling scoreboard.
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
	"os/signal"
	"runtime/debug"
	"syscall"
	"time"

	"strike/internal/config"
	"strike/web"
)

func main() {
	if os.Getenv("GOGC") == "" {
		// The live heap is only a few megabytes, so by default the collector runs every few hundred moves.
		debug.SetGCPercent(300)
	}
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	err := run(ctx, os.Args[1:], os.Stdout, os.Stderr)
	stop()
	if err != nil && !errors.Is(err, flag.ErrHelp) {
		fmt.Fprintln(os.Stderr, "strike:", err)
		os.Exit(1)
	}
}

func run(ctx context.Context, args []string, stdout, stderr io.Writer) error {
	settings, err := config.Parse(args, os.Getenv, stdout)
	switch {
	case err != nil:
		return err
	case settings.ShowVersion:
		_, err := fmt.Fprintln(stdout, "strike", version())
		return err
	case settings.CheckHealth:
		return checkHealth(ctx, settings.Addr)
	}

	lines := newBatcher(stderr)
	defer lines.flush()
	log := newLogger(settings, lines)
	options := web.Options{
		PublicURL: settings.PublicURL, TrustedProxies: settings.TrustedProxies, TimeZone: settings.TimeZone,
		SolverSlots: settings.SolverSlots, Now: time.Now, Log: log,
	}
	if options.Keys, options.DailyKey, err = loadKeys(settings, log); err != nil {
		return err
	}
	if settings.MetricsAddr != "" {
		options.Metrics = web.NewMetrics()
	}
	site, err := web.New(options)
	if err != nil {
		return err
	}
	services := []service{{"Strike", settings.Addr, site}}
	if options.Metrics != nil {
		services = append(services, service{"Metrics", settings.MetricsAddr, options.Metrics.Handler()})
	}
	return serve(ctx, services, stdout, log)
}
