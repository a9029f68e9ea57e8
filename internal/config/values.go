package config

import (
	"fmt"
	"net"
	"net/netip"
	"net/url"
	"strings"
	"time"
)

func (c *Config) setPublicURL(text string) error {
	origin := strings.TrimSuffix(text, "/")
	u, err := url.Parse(origin)
	if err != nil || u.Host == "" || origin != "http://"+u.Host && origin != "https://"+u.Host {
		return fmt.Errorf("%q is not a URL like https://strike.example, with no path", text)
	}
	c.PublicURL = origin
	return nil
}

func (c *Config) setProxies(text string) error {
	c.TrustedProxies = nil
	for field := range strings.FieldsSeq(strings.ReplaceAll(text, ",", " ")) {
		if address, err := netip.ParseAddr(field); err == nil {
			field = netip.PrefixFrom(address, address.BitLen()).String()
		}
		_, network, err := net.ParseCIDR(field)
		if err != nil {
			return err
		}
		c.TrustedProxies = append(c.TrustedProxies, network)
	}
	return nil
}

func (c *Config) setTimeZone(name string) (err error) {
	c.TimeZone, err = time.LoadLocation(name)
	return err
}

func (c *Config) setLogFormat(name string) error {
	if name != "json" && name != "text" {
		return fmt.Errorf("%q is neither json nor text", name)
	}
	c.LogText = name == "text"
	return nil
}
