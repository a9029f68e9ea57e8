package config_test

import (
	"errors"
	"flag"
	"io"
	"strings"
	"testing"

	"strike/internal/config"
)

// parse reads a command line whose leading NAME=value words are the environment.
func parse(line string, help io.Writer) (config.Config, error) {
	env, args := map[string]string{}, strings.Fields(line)
	for len(args) > 0 && args[0][0] != '-' && strings.Contains(args[0], "=") {
		name, value, _ := strings.Cut(args[0], "=")
		env[name], args = value, args[1:]
	}
	return config.Parse(args, func(name string) string { return env[name] }, help)
}

func TestAddress(t *testing.T) {
	t.Parallel()
	for line, want := range map[string]string{
		"": "127.0.0.1:8080", "PORT=3000": ":3000", "PORT=3000 STRIKE_ADDR=:1": ":1", "PORT=3000 STRIKE_ADDR=:1 -addr :2": ":2",
	} {
		if c, err := parse(line, io.Discard); err != nil || c.Addr != want {
			t.Errorf("%q: got %q, %v", line, c.Addr, err)
		}
	}
}

func TestSettingsComeFromTheEnvironment(t *testing.T) {
	t.Parallel()
	c, err := parse("STRIKE_TRUSTED_PROXIES=10.0.0.0/8,::1 STRIKE_TIME_ZONE=Asia/Seoul STRIKE_PUBLIC_URL=https://strike.example/", io.Discard)
	if err != nil || len(c.TrustedProxies) != 2 || c.TrustedProxies[1].String() != "::1/128" ||
		c.TimeZone.String() != "Asia/Seoul" || c.PublicURL != "https://strike.example" {
		t.Errorf("got %+v, %v", c, err)
	}
}

func TestWrongSettingsAreNamed(t *testing.T) {
	t.Parallel()
	for line, want := range map[string]string{
		"STRIKE_TIME_ZONE=Mars": "STRIKE_TIME_ZONE", "-trusted-proxies nginx": "trusted-proxies", "-public-url https://a.example/b": "no path",
		"-solver-slots 0": "at least 1", "-keys a -keys-file b": "not both", "-log-format xml": "neither", "serve": "unexpected",
	} {
		if _, err := parse(line, io.Discard); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v", line, err)
		}
	}
}

func TestHelpNamesVariablesButNotTheirValues(t *testing.T) {
	t.Parallel()
	var help strings.Builder
	_, err := parse("STRIKE_KEYS=hunter2 -help", &help)
	if !errors.Is(err, flag.ErrHelp) || !strings.Contains(help.String(), "[STRIKE_KEYS]") || strings.Contains(help.String(), "hunter2") {
		t.Errorf("got %v and %s", err, help.String())
	}
}
