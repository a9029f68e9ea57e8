package limit_test

import (
	"testing"
	"time"

	"strike/internal/limit"
)

func TestEachNetworkHasItsOwnHour(t *testing.T) {
	t.Parallel()
	now := time.Unix(0, 0)
	one := limit.NewHourly(1, func() time.Time { return now })
	for i, c := range []struct {
		address string
		want    bool
	}{{"192.0.2.1", true}, {"::ffff:192.0.2.1", false}, {"192.0.2.2", true}, {"2001:db8::1", true}, {"2001:db8::2", false}, {"2001:db8:0:1::1", true}} {
		if one.Reached(c.address) == c.want || one.Take(c.address, 1) != c.want {
			t.Errorf("try %d, from %s: want %t", i, c.address, c.want)
		}
	}
	if now = now.Add(time.Hour); !one.Take("192.0.2.1", 1) {
		t.Error("the next hour is refused")
	}
}
