package session

import (
	"errors"
	"net/http"

	"github.com/gorilla/securecookie"
	"github.com/gorilla/sessions"

	"strike/internal/wire"
)

// MaxAge is how long a cookie lasts after it was written, in seconds: the 400
// days that browsers allow.
const MaxAge = 400 * 24 * 60 * 60

// Jar holds what all cookies share.
type Jar struct {
	store   *sessions.CookieStore
	isHTTPS func(*http.Request) bool
	onFault func(cookie string, fault Fault)
}

// NewJar returns a jar whose cookies are Secure on the requests that isHTTPS picks.
// It tells onFault of each cookie that it cannot open.
func NewJar(keys Keys, isHTTPS func(*http.Request) bool, onFault func(cookie string, fault Fault)) (Jar, error) {
	sealer, err := NewSealer(keys, "cookie")
	store := &sessions.CookieStore{Codecs: []securecookie.Codec{codec{sealer}}, Options: &sessions.Options{}}
	return Jar{store, isHTTPS, onFault}, err
}

// Value is what a cookie can hold.
type Value interface {
	Encode() []byte
}

// Cookie is a sealed cookie that holds a T.
type Cookie[T Value] struct {
	jar        Jar
	name, path string
	decode     func([]byte) (T, error)
	maxAge     int
}

// NewCookie describes a cookie that is sent to path and below.
func NewCookie[T Value](jar Jar, name, path string, decode func([]byte) (T, error)) Cookie[T] {
	return Cookie[T]{jar, name, path, decode, MaxAge}
}

// Lasting returns the cookie with a shorter life than MaxAge, in seconds.
func (c Cookie[T]) Lasting(seconds int) Cookie[T] {
	c.maxAge = seconds
	return c
}

// Held is what a request's cookie holds. Value is zero unless it was Found.
type Held[T Value] struct {
	Value T
	Stamp Stamp
	// Fault is set if there is a cookie, but it cannot be opened.
	Fault Fault
}

// Found reports whether there was a cookie that could be opened.
func (h Held[T]) Found() bool { return h.Stamp != "" }

// Unreadable reports whether there was a cookie that could not be opened.
func (h Held[T]) Unreadable() bool { return h.Fault != "" }

// Load opens the cookie.
func (c Cookie[T]) Load(r *http.Request) Held[T] {
	opened, err := c.read(r)
	if errors.Is(err, http.ErrNoCookie) {
		return Held[T]{}
	}
	if err == nil {
		var value T
		if value, err = c.decode(opened.data[stampBytes:]); err == nil {
			return Held[T]{Value: value, Stamp: stampOf(opened.data)}
		}
	}
	fault := faultOf(err)
	c.jar.onFault(c.name, fault)
	return Held[T]{Fault: fault}
}

func (c Cookie[T]) read(r *http.Request) (contents, error) {
	session, err := c.jar.store.New(r, c.name)
	opened, _ := session.Values[contentsKey{}].(contents)
	// The store returns one error for each codec, and there is one codec.
	if failures, ok := errors.AsType[securecookie.MultiError](err); ok {
		err = failures[0]
	}
	switch {
	case err != nil:
		return contents{}, err
	case session.IsNew:
		return contents{}, http.ErrNoCookie
	case len(opened.data) < stampBytes:
		return contents{}, wire.ErrMalformed
	}
	return opened, nil
}

// Sealed is the cookie's text as the browser sent it, or "".
func (c Cookie[T]) Sealed(r *http.Request) string {
	if cookie, err := r.Cookie(c.name); err == nil {
		return cookie.Value
	}
	return ""
}

// Save writes the cookie with a new stamp.
func (c Cookie[T]) Save(w http.ResponseWriter, r *http.Request, value T) (Stamp, error) {
	data := append(newStamp(r), value.Encode()...)
	return stampOf(data), c.write(w, r, data, c.maxAge)
}

// Renew writes the cookie again as it is, under the newest key, so that the browser keeps it for longer.
func (c Cookie[T]) Renew(w http.ResponseWriter, r *http.Request) error {
	if opened, err := c.read(r); err == nil {
		return c.write(w, r, opened.data, c.maxAge)
	}
	return nil
}

// Clear deletes the cookie.
func (c Cookie[T]) Clear(w http.ResponseWriter, r *http.Request) error { return c.write(w, r, nil, -1) }

func (c Cookie[T]) write(w http.ResponseWriter, r *http.Request, data []byte, maxAge int) error {
	session := sessions.NewSession(c.jar.store, c.name)
	session.Values[contentsKey{}] = contents{data: data}
	*session.Options = sessions.Options{
		Path: c.path, MaxAge: maxAge, HttpOnly: true, SameSite: http.SameSiteLaxMode, Secure: c.jar.isHTTPS(r),
	}
	return session.Save(r, w)
}
