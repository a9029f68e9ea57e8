package web

import (
	"context"

	"github.com/prometheus/client_golang/prometheus"

	"strike/internal/live"
	"strike/internal/store"
)

// storeCollector measures the store and the streams at each scrape.
type storeCollector struct {
	store *store.Store
	hub   *live.Hub
}

// Describe says nothing beforehand, so that registering does not ask the database.
func (storeCollector) Describe(chan<- *prometheus.Desc) {}

// Collect leaves out what the database cannot tell just then.
func (c storeCollector) Collect(metrics chan<- prometheus.Metric) {
	add := func(kind prometheus.ValueType, name, help string, value float64) {
		metrics <- prometheus.MustNewConstMetric(prometheus.NewDesc("strike_"+name, help, nil, nil), kind, value)
	}
	streams, watched := c.hub.Counts()
	add(prometheus.GaugeValue, "streams", "Event streams open in this process.", float64(streams))
	add(prometheus.GaugeValue, "watched_rooms", "Rooms and clubs with a stream in this process.", float64(watched))

	ctx, cancel := context.WithTimeout(context.Background(), probeTime)
	defer cancel()
	up := 0.0
	if c.store.Ping(ctx) == nil {
		up = 1
	}
	if usage, err := c.store.Usage(ctx); err == nil {
		add(prometheus.GaugeValue, "store_bytes", "The size of the database.", float64(usage.Bytes))
		add(prometheus.GaugeValue, "rooms", "Rooms in the database.", float64(usage.Rooms))
		add(prometheus.GaugeValue, "lockers", "Lockers in the database.", float64(usage.Lockers))
		add(prometheus.GaugeValue, "clubs", "Clubs in the database.", float64(usage.Clubs))
	}
	add(prometheus.GaugeValue, "store_up", "Whether the database can be read and written.", up)
	activity := c.store.Activity()
	add(prometheus.CounterValue, "store_transactions_total", "Uses of the database.", float64(activity.Uses))
	add(prometheus.CounterValue, "store_failures_total", "Uses of the database that failed.", float64(activity.Failures))
	add(prometheus.CounterValue, "store_seconds_total", "Time spent using or waiting for the database.", activity.Took.Seconds())
}
