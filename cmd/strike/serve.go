package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"net"
	"net/http"
	"time"

	"strike/web"
)

// shutdownGrace is how long requests in flight get to finish. Docker waits ten seconds.
const shutdownGrace = 8 * time.Second

type service struct {
	name, addr string
	handler    http.Handler
}

// serve runs the services until ctx ends or one of them fails.
func serve(ctx context.Context, services []service, stdout io.Writer, log *slog.Logger) (err error) {
	var servers []*http.Server
	defer func() { err = errors.Join(err, shutDown(context.WithoutCancel(ctx), servers)) }()
	failed := make(chan error, len(services))
	for _, s := range services {
		listener, err := new(net.ListenConfig).Listen(ctx, "tcp", s.addr)
		if err != nil {
			return err
		}
		server := web.NewServer(s.handler, log)
		servers = append(servers, server)
		go func() { failed <- server.Serve(listener) }()
		log.Info("listening", "service", s.name, "addr", listener.Addr().String(), "version", version())
		_, _ = fmt.Fprintf(stdout, "%s is at %s\n", s.name, localURL(listener.Addr().String()))
	}
	select {
	case err := <-failed:
		return err
	case <-ctx.Done():
		log.Info("shutting down")
		return nil
	}
}

func shutDown(ctx context.Context, servers []*http.Server) error {
	ctx, cancel := context.WithTimeout(ctx, shutdownGrace)
	defer cancel()
	var err error
	for _, server := range servers {
		if server.Shutdown(ctx) != nil {
			err = errors.Join(err, server.Close())
		}
	}
	return err
}

// localURL is where this machine reaches a listener.
func localURL(addr string) string {
	host, port, err := net.SplitHostPort(addr)
	if err == nil && (host == "" || net.ParseIP(host).IsUnspecified()) {
		addr = net.JoinHostPort("127.0.0.1", port)
	}
	return "http://" + addr
}
