package session

import (
	"errors"

	"strike/internal/wire"
)

// Fault is why a seal or a cookie cannot be opened. Its text is a stable code.
type Fault string

// The faults.
const (
	// WrongKey is a well-formed seal that no key opens. An altered seal looks the same.
	WrongKey     Fault = "wrong-key"
	Damaged      Fault = "damaged"
	NewerVersion Fault = "newer-version"
)

var errWrongKey = errors.New("no key opens the seal")

// faultOf names the cause of a failure to open or decode.
func faultOf(err error) Fault {
	switch {
	case errors.Is(err, errWrongKey):
		return WrongKey
	case errors.Is(err, wire.ErrVersion):
		return NewerVersion
	}
	return Damaged
}
