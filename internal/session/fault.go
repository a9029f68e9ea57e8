package session

import (
	"errors"

	"strike/internal/wire"
)

// Fault is why a seal or a cookie cannot be opened. Its text is a stable code.
type Fault string

func (f Fault) Error() string { return string(f) }

// The faults.
const (
	// WrongKey is a well-formed seal that no key opens. An altered seal looks the same.
	WrongKey     Fault = "wrong-key"
	Damaged      Fault = "damaged"
	NewerVersion Fault = "newer-version"
)

// faultOf names the cause of a failure to open or decode.
func faultOf(err error) Fault {
	if fault, ok := errors.AsType[Fault](err); ok {
		return fault
	}
	if errors.Is(err, wire.ErrVersion) {
		return NewerVersion
	}
	return Damaged
}
