package solver

import (
	"context"

	"strike/internal/fault"
)

// ErrBusy means that too many searches are running or waiting.
var ErrBusy = fault.New(fault.Busy, "busy")

// waitingPerSlot bounds the queue, and so the wait, at a few seconds.
const waitingPerSlot = 16

// gate limits the searches that run at once, so that they leave processor time
// and memory for ordinary moves.
type gate struct {
	running, admitted chan struct{}
}

func newGate(slots int) gate {
	return gate{make(chan struct{}, slots), make(chan struct{}, slots*(1+waitingPerSlot))}
}

// pass runs work once a slot is free. If ctx ends first, the work is void.
func (g gate) pass(ctx context.Context, work func()) error {
	select {
	case g.admitted <- struct{}{}:
		defer func() { <-g.admitted }()
	default:
		return ErrBusy
	}
	select {
	case g.running <- struct{}{}:
		defer func() { <-g.running }()
		work()
	case <-ctx.Done():
	}
	return ctx.Err()
}
