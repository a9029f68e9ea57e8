package web

import (
	"context"
	"log/slog"
	"net"
	"net/http"
	"time"

	"strike/web/respond"
)

// NewServer serves a handler with limits that slow and oversized requests cannot outlast.
func NewServer(handler http.Handler, log *slog.Logger) *http.Server {
	closing, beginClosing := context.WithCancel(context.Background())
	server := &http.Server{
		BaseContext:       func(net.Listener) context.Context { return respond.WithClosing(context.Background(), closing.Done()) },
		Handler:           handler,
		ReadHeaderTimeout: 5 * time.Second,
		ReadTimeout:       30 * time.Second,
		WriteTimeout:      40 * time.Second,
		// Longer than common proxies keep an idle connection, so that they are the ones to close it.
		IdleTimeout:    130 * time.Second,
		MaxHeaderBytes: 32 << 10,
		ErrorLog:       slog.NewLogLogger(log.Handler(), slog.LevelWarn),
	}
	server.RegisterOnShutdown(beginClosing)
	return server
}
