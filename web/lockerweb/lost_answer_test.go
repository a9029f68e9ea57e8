package lockerweb_test

import (
	"bytes"
	"io"
	"net"
	"net/url"
	"sync/atomic"
	"testing"

	"github.com/jackc/pgx/v5/pgconn"

	"strike/internal/store/storetest"
	"strike/web/internal/sitetest"
)

// cutter stands between Strike and PostgreSQL. Once armed, it cuts the connection at the commit that follows a change of statistics.
type cutter struct {
	armed atomic.Bool
	// commits is whether that commit reaches the server.
	commits bool
}

func (c *cutter) before(t *testing.T, address string) string {
	t.Helper()
	server, _ := url.Parse(address)
	listener, err := new(net.ListenConfig).Listen(t.Context(), "tcp", "127.0.0.1:0")
	sitetest.Expect(t, "listening", err, nil)
	t.Cleanup(func() { _ = listener.Close() })
	config, err := pgconn.ParseConfig(address)
	sitetest.Expect(t, "reading the address", err, nil)
	network, host := pgconn.NetworkAddress(config.Host, config.Port)
	go func() {
		for client, err := listener.Accept(); err == nil; client, err = listener.Accept() {
			if upstream, err := new(net.Dialer).DialContext(t.Context(), network, host); err == nil {
				go c.relay(client, upstream)
			}
		}
	}()
	server.Host, server.RawQuery = listener.Addr().String(), "sslmode=disable&default_query_exec_mode=exec"
	return server.String()
}

func (c *cutter) relay(client, upstream net.Conn) {
	answered := make(chan struct{})
	go func() {
		_, _ = io.Copy(client, upstream)
		close(answered)
	}()
	defer func() { _ = upstream.Close() }()
	defer func() { _ = client.Close() }()
	for buffer, hasChanged := make([]byte, 1<<16), false; ; {
		n, err := client.Read(buffer)
		hasChanged = hasChanged || c.armed.Load() && bytes.Contains(buffer[:n], []byte("SET statistics"))
		if hasChanged && bytes.Contains(buffer[:n], []byte("commit")) && c.armed.Swap(false) {
			if _ = client.Close(); c.commits {
				_, _ = upstream.Write(buffer[:n])
				<-answered
			}
			return
		}
		if _, failed := upstream.Write(buffer[:n]); err != nil || failed != nil {
			return
		}
	}
}

func TestAGameCountsOnceWhetherOrNotItsUnansweredCommitWasMade(t *testing.T) {
	t.Parallel()
	for _, commits := range []bool{true, false} {
		proxy := &cutter{commits: commits}
		player := sitetest.Keep(sitetest.NewOn(t, proxy.before(t, storetest.PostgreSQL(t))).Visit("/"))
		proxy.armed.Store(true)
		sitetest.WinOnce(t, player)
		sitetest.Expect(t, "that the commit is still to be cut", proxy.armed.Load(), false)
		player.Press("restart")
		sitetest.WinOnce(t, player)
		sitetest.Expect(t, "the games played", player.Get("/baseball/stats").Texts("[data-tally] .figures b")[0], "2")
	}
}
