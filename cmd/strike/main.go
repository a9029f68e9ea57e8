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
	"syscall"
	"time"

	"strike/internal/config"
	"strike/internal/notices"
	"strike/web"
)

func main() {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	err := run(ctx, os.Args[1:], os.Stdout, os.Stderr)
	stop()
	if err != nil && !errors.Is(err, flag.ErrHelp) {
		fmt.Fprintln(os.Stderr, "strike:", err)
		os.Exit(1)
	}
}

func run(ctx context.Context, args []string, stdout, stderr io.Writer) (err error) {
	settings, err := config.Parse(args, os.Getenv, stdout)
	switch {
	case err != nil:
		return err
	case settings.ShowVersion:
		_, err := fmt.Fprintln(stdout, "strike", version())
		return err
	case settings.ShowLicenses:
		_, err := io.WriteString(stdout, notices.Text())
		return err
	case len(settings.Command) > 0:
		return runCommand(ctx, settings, stdout)
	case settings.CheckHealth:
		return checkHealth(ctx, settings.Addr)
	}

	log := newLogger(settings, stderr)
	keys, err := loadKeys(settings, log)
	if err != nil {
		return err
	}
	options := web.Options{
		Keys: keys.sealing, DailyKey: keys.daily, PublicURL: settings.PublicURL, TrustedProxies: settings.TrustedProxies,
		TimeZone: settings.TimeZone, SolverSlots: settings.SolverSlots, ExpireAfter: int(settings.ExpireAfter), Now: time.Now, Log: log,
	}
	if options.Store, err = openStore(ctx, settings, keys, log); err != nil {
		return err
	}
	if options.Store != nil {
		defer func() { err = errors.Join(err, options.Store.Close()) }()
		defer deleteExpiredHourly(ctx, options.Store, options.ExpireAfter)()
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
