// Package keep loads and saves a visitor's scorebook and statistics where they
// are kept: in the browser's cookies, or in its locker.
package keep

import (
	"crypto/rand"
	"crypto/sha256"
	"errors"

	"github.com/labstack/echo/v4"

	"strike/internal/cookies"
	"strike/internal/fault"
	"strike/internal/record"
	"strike/internal/scorebook"
	"strike/internal/secret"
	"strike/internal/session"
	"strike/internal/store"
	"strike/web/respond"
)

// Keeper finds a visitor's things.
type Keeper struct {
	// store is nil if the server has none.
	store    *store.Store
	link     session.Cookie[secret.Link]
	book     session.Cookie[scorebook.Book]
	uploaded session.Cookie[scorebook.Upload]
	saved    session.Cookie[cookies.SavedSheets]
	// Beside a locker, record holds only games that have yet to reach it.
	record session.Cookie[record.Record]
	// recordCopy is the locker's statistics as last seen, so that a move can name a streak without the store.
	recordCopy  session.Cookie[record.Record]
	unconfirmed session.Cookie[cookies.Unconfirmed]
}

// New takes a nil store if the server has none.
func New(jar session.Jar, s *store.Store) Keeper {
	return Keeper{s, cookies.Locker(jar), cookies.Book(jar), cookies.Import(jar), cookies.FollowedSheets(jar), cookies.Record(jar), cookies.RecordCopy(jar), cookies.UnconfirmedCookie(jar)}
}

// Link returns the link that the browser holds, if it holds one and the server has a store.
func (k Keeper) Link(c echo.Context) (secret.Link, bool) {
	if k.store == nil {
		return secret.Link{}, false
	}
	held := k.link.Load(c.Request())
	return held.Value, held.Found()
}

// Locker returns the browser's locker.
func (k Keeper) Locker(c echo.Context) (store.Locker, error) {
	link, held := k.Link(c)
	if !held {
		return store.Locker{}, fault.ErrNoLocker
	}
	locker, err := k.store.FindLocker(c.Request().Context(), link)
	if errors.Is(err, store.ErrNotFound) {
		return locker, fault.ErrLockerGone
	}
	return locker, err
}

// InCookies reports whether an error from Locker means that the browser's own cookies are in use.
func InCookies(err error) bool {
	return errors.Is(err, fault.ErrNoLocker) || errors.Is(err, fault.ErrLockerGone)
}

// Create makes the locker for the link in a form, and gives the browser that
// link. The form brings the link so that a double tap makes one locker.
func (k Keeper) Create(c echo.Context) (store.Locker, error) {
	if locker, err := k.Locker(c); k.store == nil || !InCookies(err) {
		return locker, err
	}
	link := respond.PostedLink(c)
	locker, err := k.store.CreateLocker(c.Request().Context(), link)
	if err != nil {
		return locker, err
	}
	return locker, k.Hold(c, link)
}

// Hold gives the browser a locker's link, or renews it.
func (k Keeper) Hold(c echo.Context, link secret.Link) error {
	_, err := k.link.Save(c.Response(), c.Request(), link)
	return err
}

// Leave makes the browser forget its locker.
func (k Keeper) Leave(c echo.Context) error {
	return errors.Join(k.link.Clear(c.Response(), c.Request()), k.recordCopy.Clear(c.Response(), c.Request()), k.clearUnconfirmed(c))
}

// newStamp tells one form for a locker from the next. Such a form is never out
// of date, since other phones write too, but it must not be applied twice.
func newStamp() session.Stamp { return session.Stamp(rand.Text()) }

// once names a change by where it came from and what it holds.
func once(source string, content []byte) store.Once {
	sum := sha256.Sum256(append([]byte(source+" "), content...))
	return sum[:]
}

func oncePerPost(c echo.Context) store.Once {
	return once(c.Request().RequestURI, []byte(c.Request().PostForm.Encode()))
}

func ignoreRepeat(err error) error {
	if errors.Is(err, fault.ErrRepeated) {
		return nil
	}
	return err
}
