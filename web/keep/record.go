package keep

import (
	"errors"

	"github.com/labstack/echo/v4"

	"strike/internal/cookies"
	"strike/internal/fault"
	"strike/internal/record"
	"strike/internal/session"
	"strike/internal/store"
	"strike/web/respond"
)

// Statistics is the visitor's number baseball record, and where it is kept.
type Statistics struct {
	session.Held[record.Record]
	InLocker bool
	// Moved is the games that this request added to the locker from the cookie.
	Moved  int
	locker store.BookID
}

// RecordChange makes a record from a record.
type RecordChange func(record.Record) record.Record

// LastSeenRecord never asks the store, so it may lack what other phones have played.
func (k Keeper) LastSeenRecord(c echo.Context) record.Record {
	own := k.record.Load(c.Request()).Value
	if _, held := k.Link(c); held {
		return k.recordCopy.Load(c.Request()).Value.Merge(k.unconfirmed.Load(c.Request()).Value.Record).Merge(own)
	}
	return own
}

// CurrentRecord has what other phones have played too, unless the locker cannot be reached.
func (k Keeper) CurrentRecord(c echo.Context) record.Record {
	var held Statistics
	err := Briefly(c, func() (err error) {
		held, err = k.OpenStatistics(c)
		return err
	})
	if err != nil {
		return k.LastSeenRecord(c)
	}
	return held.Value
}

// OpenStatistics finds the visitor's record. What is in the cookie moves into the locker, if there is one.
func (k Keeper) OpenStatistics(c echo.Context) (Statistics, error) {
	own := k.record.Load(c.Request())
	locker, moved, err := k.lockerWith(c, own)
	switch {
	case InCookies(err):
		return Statistics{Held: own}, nil
	case err != nil:
		return Statistics{}, err
	}
	return Statistics{session.Held[record.Record]{Value: locker.Record, Stamp: newStamp()}, true, moved, locker.Book}, k.remember(c, locker.Record)
}

// CountGame adds a game to the record. While the locker cannot be reached, the game waits in the cookie.
func (k Keeper) CountGame(c echo.Context, count RecordChange) (counted record.Record, err error) {
	own, wasSent := k.record.Load(c.Request()), false
	err = Briefly(c, func() error {
		locker, _, err := k.lockerWith(c, own)
		if err != nil {
			return err
		}
		counted, wasSent = locker.Record, true
		changed, err := k.store.UpdateRecord(c.Request().Context(), locker.Book, oncePerPost(c), count)
		if err == nil {
			counted = changed
		}
		return ignoreRepeat(err)
	})
	if err == nil {
		return counted, k.remember(c, counted)
	}
	// The answer to its commit may be all that was lost, so it waits under the same identity.
	if wasSent {
		unconfirmed := cookies.Unconfirmed{Once: oncePerPost(c), Record: count(record.Record{})}
		_, err = k.unconfirmed.Save(c.Response(), c.Request(), unconfirmed)
		return counted.Merge(unconfirmed.Record), err
	}
	// A record that cannot be opened is left as it is, since the right key may come back.
	if own.Unreadable() {
		return count(record.Record{}), nil
	}
	counted = count(own.Value)
	_, err = k.record.Save(c.Response(), c.Request(), counted)
	return k.LastSeenRecord(c).Merge(counted), err
}

// ReplaceRecord takes a form with the statistics' stamp. An empty record leaves no cookie.
func (k Keeper) ReplaceRecord(c echo.Context, held Statistics, replacement record.Record) error {
	if held.InLocker {
		_, err := k.store.UpdateRecord(c.Request().Context(), held.locker, oncePerPost(c), func(record.Record) record.Record { return replacement })
		return err
	}
	empty := replacement.Played() == 0
	if empty && respond.ClearedAlready(c, held.Stamp, held.Fault) {
		return fault.ErrRepeated
	}
	if err := respond.CheckStamp(c, held.Stamp); err != nil {
		return err
	}
	if empty {
		return k.record.Clear(c.Response(), c.Request())
	}
	_, err := k.record.Save(c.Response(), c.Request(), replacement)
	return err
}

// RenewRecord makes the browser keep its record, or its link to it, for longer.
func (k Keeper) RenewRecord(c echo.Context, held Statistics) error {
	if held.InLocker {
		return k.link.Renew(c.Response(), c.Request())
	}
	return k.record.Renew(c.Response(), c.Request())
}

// lockerWith returns the browser's locker, after moving the cookie's record into it, and how many games that added.
func (k Keeper) lockerWith(c echo.Context, own session.Held[record.Record]) (_ store.Locker, moved int, _ error) {
	locker, err := k.Locker(c)
	if errors.Is(err, fault.ErrLockerGone) {
		return locker, 0, errors.Join(err, k.recordCopy.Clear(c.Response(), c.Request()))
	}
	if err == nil {
		err = k.settleUnconfirmed(c, &locker)
	}
	if err != nil || !own.Found() {
		return locker, 0, err
	}
	// Without once, a late request with the old cookie would bring back statistics cleared since.
	merged, moved, err := k.mergeRecord(c.Request().Context(), locker.Book, once("record "+string(own.Stamp), own.Value.Encode()), own.Value)
	if err == nil {
		locker.Record = merged
	}
	if ignoreRepeat(err) != nil {
		return locker, 0, err
	}
	return locker, moved, k.record.Clear(c.Response(), c.Request())
}

// settleUnconfirmed counts the result that the locker may lack, unless it has it.
func (k Keeper) settleUnconfirmed(c echo.Context, locker *store.Locker) error {
	held := k.unconfirmed.Load(c.Request())
	if !held.Found() {
		return nil
	}
	merged, _, err := k.mergeRecord(c.Request().Context(), locker.Book, held.Value.Once, held.Value.Record)
	if err == nil {
		locker.Record = merged
	}
	if ignoreRepeat(err) != nil {
		return err
	}
	return k.clearUnconfirmed(c)
}

func (k Keeper) clearUnconfirmed(c echo.Context) error {
	if !k.unconfirmed.Load(c.Request()).Found() {
		return nil
	}
	return k.unconfirmed.Clear(c.Response(), c.Request())
}

func (k Keeper) remember(c echo.Context, kept record.Record) error {
	_, err := k.recordCopy.Save(c.Response(), c.Request(), kept)
	return err
}
