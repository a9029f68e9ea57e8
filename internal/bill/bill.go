// Package bill works out who owes what after a club's night. Its values are immutable. docs/bill.md defines each line.
package bill

import (
	"slices"

	"strike/internal/bowling"
	"strike/internal/fault"
)

// MaxItems is the most on one bill.
const MaxItems = 50

// The refusals.
var (
	ErrManyItems = fault.New(fault.Invalid, "many-items")
	ErrNobody    = fault.New(fault.Invalid, "nobody")
)

// Reason is why someone pays or is paid. Its text is a stable code, and is stored.
type Reason string

// The reasons that a club's rules give an amount.
const (
	NightFee    Reason = "night-fee"
	GameFee     Reason = "game-fee"
	Under       Reason = "under"
	FarUnder    Reason = "far-under"
	LosingTeam  Reason = "losing-team"
	FirstPlace  Reason = "first-place"
	SecondPlace Reason = "second-place"
	ThirdPlace  Reason = "third-place"
	HighGame    Reason = "high-game"
	MostOver    Reason = "most-over"
	TwoHundred  Reason = "two-hundred"
	CleanGame   Reason = "clean-game"
)

// The reasons that the organiser gives on the night.
const (
	Shared Reason = "shared"
	Fine   Reason = "fine"
	Prize  Reason = "prize"
)

// Charges lists the standing reasons for which people pay.
func Charges() []Reason { return []Reason{NightFee, GameFee, Under, FarUnder, LosingTeam} }

// Prizes lists those for which they are paid.
func Prizes() []Reason {
	return []Reason{FirstPlace, SecondPlace, ThirdPlace, HighGame, MostOver, TwoHundred, CleanGame}
}

// ItemReasons lists those of an Item.
func ItemReasons() []Reason { return []Reason{Shared, Fine, Prize} }

// IsPrize reports whether the reason pays someone.
func (r Reason) IsPrize() bool { return r == Prize || slices.Contains(Prizes(), r) }

// Rules is a club's standing ones. Without a currency, it does not settle its nights.
type Rules struct {
	Currency Currency
	// Amounts has none for a rule that the club does without.
	Amounts map[Reason]Amount
	// FarUnderFrom is the pins a game under average from which FarUnder takes the place of Under.
	FarUnderFrom int
	// Unit is what a share of a cost is rounded up to.
	Unit Amount
	// Note says how to pay.
	Note string
}

// Item is a cost that some entrants share, or a fine or prize for each of them.
type Item struct {
	ID     int64
	Reason Reason
	Label  string
	Amount Amount
	People []int
}

// Payment is the amount that an entrant was ticked for. The name is for when they have been taken off the night.
type Payment struct {
	Entrant int
	Name    bowling.Name
	Amount  Amount
	// Earlier is what Amount was until a difference was settled.
	Earlier Amount
}

// Bill has the club's rules as they were for its night. A night without one has no currency.
type Bill struct {
	Rules
	Items    []Item
	Payments []Payment
}

// WithItem adds one, or replaces the one with its ID.
func (b Bill) WithItem(item Item) (Bill, error) {
	b.Items = slices.Clone(b.Items)
	switch i := slices.IndexFunc(b.Items, func(other Item) bool { return other.ID == item.ID }); {
	case len(item.People) == 0:
		return b, ErrNobody
	case i >= 0:
		b.Items[i] = item
	case len(b.Items) == MaxItems:
		return b, ErrManyItems
	default:
		b.Items = append(b.Items, item)
	}
	return b, nil
}

// WithoutItem takes one off.
func (b Bill) WithoutItem(id int64) Bill {
	b.Items = slices.DeleteFunc(slices.Clone(b.Items), func(item Item) bool { return item.ID == id })
	return b
}

// Tick records that an entrant has settled an amount in all.
func (b Bill) Tick(entrant int, name bowling.Name, amount Amount) Bill {
	if before := b.payment(entrant); before.Amount != amount {
		return b.withPayment(Payment{entrant, name, amount, before.Amount})
	}
	return b
}

// Untick takes back the tick for an amount, and leaves what was settled before it.
func (b Bill) Untick(entrant int, amount Amount) Bill {
	if before := b.payment(entrant); before.Amount == amount {
		return b.withPayment(Payment{Entrant: entrant, Name: before.Name, Amount: before.Earlier})
	}
	return b
}

func (b Bill) payment(entrant int) Payment {
	if i := slices.IndexFunc(b.Payments, func(p Payment) bool { return p.Entrant == entrant }); i >= 0 {
		return b.Payments[i]
	}
	return Payment{}
}

func (b Bill) withPayment(payment Payment) Bill {
	b.Payments = slices.DeleteFunc(slices.Clone(b.Payments), func(p Payment) bool { return p.Entrant == payment.Entrant })
	if payment.Amount != 0 || payment.Earlier != 0 {
		b.Payments = append(b.Payments, payment)
	}
	return b
}
