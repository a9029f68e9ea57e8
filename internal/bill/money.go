package bill

import (
	"math"
	"regexp"
	"strconv"
	"strings"

	"golang.org/x/text/currency"
	"golang.org/x/text/language"
	"golang.org/x/text/message"
	"golang.org/x/text/number"
	"golang.org/x/text/width"

	"strike/internal/fault"
)

// Amount is whole minor units: won, or cents.
type Amount int64

// MaxAmount is the most that one field takes.
const MaxAmount Amount = 999_999_999

// The refusals.
var (
	ErrAmount   = fault.New(fault.Invalid, "amount")
	ErrCurrency = fault.New(fault.Invalid, "currency")
)

// Currency is an ISO 4217 code.
type Currency string

// ParseCurrency takes a code in any case.
func ParseCurrency(typed string) (Currency, error) {
	unit, err := currency.ParseISO(strings.TrimSpace(typed))
	if err != nil || unit == currency.XXX {
		return "", ErrCurrency
	}
	return Currency(unit.String()), nil
}

func (c Currency) unit() currency.Unit {
	unit, _ := currency.ParseISO(string(c))
	return unit
}

func (c Currency) decimals() int {
	decimals, _ := currency.Standard.Rounding(c.unit())
	return decimals
}

func (c Currency) major(amount Amount) float64 { return float64(amount) / math.Pow10(c.decimals()) }

// Format spells an amount for a language, such as ₩2,000 or −$3.50.
func (c Currency) Format(amount Amount, tag string) string {
	if amount < 0 {
		return "−" + c.Format(-amount, tag)
	}
	return message.NewPrinter(language.Make(tag)).Sprintf("%v%v", currency.NarrowSymbol(c.unit()), number.Decimal(c.major(amount), number.Scale(c.decimals())))
}

// Plain spells an amount as Parse and a spreadsheet read it.
func (c Currency) Plain(amount Amount) string {
	return strconv.FormatFloat(c.major(amount), 'f', c.decimals(), 64)
}

// Parse reads an amount such as 2000, ₩2,000, 2,000원, 1만 5천 or $3.50. An empty one is 0.
func (c Currency) Parse(typed string) (Amount, error) {
	shape := regexp.MustCompile(`^\p{Sc}?(?:(\d{1,5})만)?(?:(\d)천)?(\d{1,9}|\d{1,3}(?:,\d{3}){1,2})?(?:[.,](\d{1,2})|\.(\d{3}))?[\p{Sc}원]?$`)
	parts := shape.FindStringSubmatch(strings.Join(strings.Fields(width.Fold.String(typed)), ""))
	if parts == nil || len(parts[4]+parts[5]) > c.decimals() {
		return 0, ErrAmount
	}
	figure := func(digits string) Amount {
		value, _ := strconv.ParseInt(strings.ReplaceAll(digits, ",", ""), 10, 64)
		return Amount(value)
	}
	whole := 10_000*figure(parts[1]) + 1000*figure(parts[2]) + figure(parts[3])
	amount := whole*Amount(math.Pow10(c.decimals())) + figure((parts[4] + parts[5] + "000")[:c.decimals()])
	if amount > MaxAmount {
		return 0, ErrAmount
	}
	return amount, nil
}
