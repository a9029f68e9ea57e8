package main

import (
	"bufio"
	"io"
	"log/slog"
	"sync"
	"time"

	"strike/internal/config"
)

func newLogger(settings config.Config, w io.Writer) *slog.Logger {
	options := &slog.HandlerOptions{Level: settings.LogLevel}
	if settings.LogText {
		return slog.New(slog.NewTextHandler(w, options))
	}
	return slog.New(slog.NewJSONHandler(w, options))
}

// batchDelay is the longest that a log line waits, and so the most that a crash can lose.
const batchDelay = 50 * time.Millisecond

// batcher gathers log lines, since a system call for each was a tenth of the cost of a move.
type batcher struct {
	mutex  sync.Mutex
	buffer *bufio.Writer
}

func newBatcher(w io.Writer) *batcher { return &batcher{buffer: bufio.NewWriter(w)} }

func (b *batcher) Write(line []byte) (int, error) {
	b.mutex.Lock()
	defer b.mutex.Unlock()
	if len(line) > b.buffer.Available() {
		_ = b.buffer.Flush() // Lines stay whole. An error comes back from Write.
	}
	if b.buffer.Buffered() == 0 {
		time.AfterFunc(batchDelay, b.flush)
	}
	return b.buffer.Write(line)
}

func (b *batcher) flush() {
	b.mutex.Lock()
	defer b.mutex.Unlock()
	_ = b.buffer.Flush() // There is nowhere to report a failure to log.
}
