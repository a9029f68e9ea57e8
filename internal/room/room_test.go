package room_test

import (
	"bytes"
	"errors"
	"strconv"
	"testing"
	"time"

	"strike/internal/baseball"
	"strike/internal/bowling"
	"strike/internal/duel"
	"strike/internal/race"
	"strike/internal/room"
	"strike/internal/scorebook"
	"strike/internal/wire"
)

func raceOf(players int, now time.Time) room.Room {
	r := room.NewRace(race.New(baseball.ThreeOfNine, time.Minute), room.Seat{}, now)
	for i := range players {
		r, _ = r.Join(room.Seat{1, byte(i)}, bowling.Name(strconv.Itoa(i)), now)
	}
	return r
}

func TestARaceSeats200(t *testing.T) {
	t.Parallel()
	r := raceOf(200, time.Time{})
	if _, err := r.Join(room.Seat{2}, "Al", time.Time{}); len(r.Players()) != 200 || !errors.Is(err, room.ErrFull) {
		t.Errorf("%d players, and then %v", len(r.Players()), err)
	}
}

func TestARoomKnowsWhenItChangesByItself(t *testing.T) {
	t.Parallel()
	start := time.UnixMilli(1e12)
	r := raceOf(1, start)
	r.Race, _ = r.Race.Start(baseball.ThreeOfNine.Code(0), start)
	now := start
	for _, want := range []time.Duration{35 * time.Second, time.Minute, 2 * time.Minute, 10 * time.Minute} {
		if now = r.At(now).NextChange(now); now.Sub(start) != want {
			t.Fatalf("got %v, want %v", now.Sub(start), want)
		}
	}
	if next := r.At(now).NextChange(now); !next.IsZero() {
		t.Errorf("and then %v", next)
	}
}

func FuzzDecode(f *testing.F) {
	now := time.UnixMilli(1e12)
	running := raceOf(2, now).Remove(2).Count(3, 7)
	running.Race, _ = running.Race.Start(baseball.ThreeOfNine.Code(0), now)
	choosing, _ := duel.New(baseball.FourOfTen, time.Minute).Choose(0, "0123", now)
	f.Add(running.Encode())
	f.Add(room.NewDuel(choosing, room.Seat{1}, "Al", now).Encode())
	f.Add(room.NewSheet(scorebook.Card{Sheet: bowling.Solo("PJS", bowling.NewGame(bowling.Standard))}, room.Seat{1}, now).Encode())
	pair, _ := room.NewDuel(choosing, room.Seat{1}, "Al", now).Join(room.Seat{2}, "Bo", now)
	f.Add(pair.Remove(2).Encode())
	f.Add(duel.Solo{Duel: choosing}.Encode())
	f.Fuzz(func(t *testing.T, data []byte) {
		if r, err := room.Decode(data); err == nil {
			if back, err := room.Decode(r.Encode()); err != nil || !bytes.Equal(back.Encode(), r.Encode()) || len(r.At(now).Race.Table()) > race.MaxRunners {
				t.Fatalf("the room does not come back: %v", err)
			}
		}
		if solo, err := duel.DecodeSolo(data); err == nil {
			if back, err := duel.DecodeSolo(solo.Encode()); err != nil || back.Duel.Score() != solo.Duel.Score() {
				t.Fatalf("the duel does not come back: %v", err)
			}
		}
	})
}

func TestASeatRemovedInVersion1StaysOut(t *testing.T) {
	t.Parallel()
	now, w := time.UnixMilli(1e12), wire.NewWriter(1)
	w.Count(int(room.Race))
	w.Time(now)
	w.Bool(false) // not a club's
	w.Count(1)    // the host
	w.Count(2)    // the last ID
	w.Bool(false) // not closed
	w.Count(1)    // one member, with the ID 1, no name and no moves
	w.Count(1)
	w.Key(room.Seat{1})
	w.Text("")
	w.Time(now)
	w.Count(0)
	w.Count(0)
	w.Count(1) // one seat removed
	w.Key(room.Seat{2})
	race.New(baseball.ThreeOfNine, 0).Pack(w)
	first, firstErr := room.Decode(w.Bytes())
	r, err := room.Decode(first.Encode())
	if firstErr != nil || err != nil || !errors.Is(r.Admits(room.Seat{2}), room.ErrRemoved) || len(r.Removed()) != 0 {
		t.Errorf("got %v, %v, %v and %v", firstErr, err, r.Admits(room.Seat{2}), r.Removed())
	}
}
