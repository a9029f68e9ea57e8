package wire_test

import (
	"bytes"
	"errors"
	"math/rand/v2"
	"strconv"
	"strings"
	"testing"

	"strike/internal/wire"
)

func TestValuesComeBack(t *testing.T) {
	t.Parallel()
	random := rand.New(rand.NewPCG(1, 1))
	for range 2000 {
		width := random.IntN(31)
		bits, count, flag := random.IntN(1<<width), random.IntN(1<<random.IntN(31)), random.IntN(2) == 1
		w := wire.NewWriter(3)
		w.Bits(bits, width)
		w.Count(count)
		w.Bool(flag)
		w.Text("홍길동")
		r := wire.NewReader(w.Bytes(), 3)
		if r.Bits(width) != bits || r.Count(count) != count || r.Bool() != flag || r.Text(9) != "홍길동" || r.Close() != nil {
			t.Fatalf("%d in %d bits, %d and %t did not come back", bits, width, count, flag)
		}
	}
}

func TestReaderRefuses(t *testing.T) {
	t.Parallel()
	for name, c := range map[string]struct {
		data []byte
		want error
	}{
		"nothing":             {nil, wire.ErrMalformed},
		"another version":     {[]byte{2, 1}, wire.ErrVersion},
		"a missing value":     {[]byte{1}, wire.ErrMalformed},
		"a count over limit":  {[]byte{1, 0b11100}, wire.ErrMalformed},
		"a byte left over":    {[]byte{1, 1, 0}, wire.ErrMalformed},
		"bits in the padding": {[]byte{1, 0b101}, wire.ErrMalformed},
		"a sound count":       {[]byte{1, 1}, nil},
	} {
		r := wire.NewReader(c.data, 1)
		r.Count(5)
		if err := r.Close(); !errors.Is(err, c.want) {
			t.Errorf("%s: got %v, want %v", name, err, c.want)
		}
	}
}

func TestADamagedLinkIsNoticed(t *testing.T) {
	t.Parallel()
	link := wire.ToLink([]byte("a sheet of ten frames"))
	for i := range link {
		for _, damaged := range []string{link[:i], link[:i] + string(link[i]^1) + link[i+1:]} {
			if _, err := wire.FromLink(damaged); err == nil {
				t.Errorf("%q opened", damaged)
			}
		}
	}
}

func FuzzLink(f *testing.F) {
	f.Add(wire.ToLink([]byte{1, 2, 3}))
	f.Fuzz(func(t *testing.T, text string) {
		if back, err := wire.FromLink(wire.ToLink([]byte(text))); err != nil || string(back) != text {
			t.Fatalf("came back as %q, %v", back, err)
		}
		data, err := wire.FromLink(text)
		if err != nil {
			return
		}
		if again, _ := wire.FromLink(wire.ToLink(data)); !bytes.Equal(again, data) {
			t.Fatalf("%x came back as %x", data, again)
		}
		if !strings.HasPrefix(text, strings.TrimRight(strings.TrimSuffix(wire.ToLink(data), "0"), "-_")) {
			t.Fatalf("it opens as %x, whose link it does not start with", data)
		}
	})
}

func TestALinkSurvivesChatApps(t *testing.T) {
	t.Parallel()
	guarded := 0
	for i := range 20000 {
		payload := strconv.Itoa(i * 7)
		link := wire.ToLink([]byte(payload))
		if strings.TrimRight(link, "-_") != link {
			t.Fatalf("%q ends loosely", link)
		}
		forms := []string{link, link + "&fbclid=a-b", link + "?fbclid=x", link + ").", link + "_", link + " look", link + "%20look", link + "입니다"}
		if len(link)%4 == 1 {
			guarded++
			released := link[:len(link)-1]
			forms = append(forms, released, released[:len(released)-1], strings.TrimRight(released, "-_")+".")
		}
		for _, form := range forms {
			if back, err := wire.FromLink(form); err != nil || string(back) != payload {
				t.Fatalf("%q: got %q, %v", form, back, err)
			}
		}
	}
	if guarded == 0 {
		t.Error("no link needed its guard")
	}
}
