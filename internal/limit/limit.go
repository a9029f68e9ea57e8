// Package limit counts what each address does in an hour, in one process's memory.
package limit

import (
	"net/netip"
	"sync"
	"time"
)

// Hourly allows each address so many of something in each hour of the clock.
type Hourly struct {
	most int
	now  func() time.Time

	mu     sync.Mutex
	hour   time.Time
	counts map[netip.Prefix]int
}

// NewHourly starts with nothing counted.
func NewHourly(most int, now func() time.Time) *Hourly { return &Hourly{most: most, now: now} }

// Take counts so many, and reports whether they were within the limit.
func (h *Hourly) Take(address string, count int) bool { return h.add(address, count) <= h.most }

// Reached reports whether an address has none left.
func (h *Hourly) Reached(address string) bool { return h.add(address, 0) >= h.most }

func (h *Hourly) add(address string, count int) int {
	h.mu.Lock()
	defer h.mu.Unlock()
	if hour := h.now().Truncate(time.Hour); !hour.Equal(h.hour) {
		h.hour, h.counts = hour, map[netip.Prefix]int{}
	}
	network := networkOf(address)
	if count > 0 {
		h.counts[network] += count
	}
	return h.counts[network]
}

// networkOf takes an IPv6 /64 for one address, since one home has all of it.
func networkOf(address string) netip.Prefix {
	ip, _ := netip.ParseAddr(address)
	ip = ip.Unmap()
	network, _ := ip.Prefix(min(64, ip.BitLen()))
	return network
}
