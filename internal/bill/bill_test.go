package bill_test

import (
	"fmt"
	"math/rand/v2"
	"testing"

	"strike/internal/bill"
	"strike/internal/bowling"
	"strike/internal/club"
)

func TestAmountsAreReadAsPeopleTypeThem(t *testing.T) {
	t.Parallel()
	const refused = -1
	for currency, cases := range map[bill.Currency]map[string]bill.Amount{
		"KRW": {"": 0, "2000": 2000, "₩2,000": 2000, "２，０００원": 2000, "1만 5천원": 15000, "12만": 120000, "2.000": refused, "20,00": refused, "-5": refused, "1e3": refused, "9999999999": refused},
		"USD": {"3": 300, "$3.5": 350, "3,50 €": 350, "1,234.05": 123405, ".5": 50, "1,234": 123400, "3.505": refused, "three": refused},
	} {
		for typed, want := range cases {
			if got, err := currency.Parse(typed); (err != nil) != (want == refused) || err == nil && got != want {
				t.Errorf("%q in %s: got %d, %v", typed, currency, got, err)
			}
		}
	}
	if got := bill.Currency("KRW").Format(2000, "ko") + bill.Currency("USD").Format(-123405, "en"); got != "₩2,000−$1,234.05" {
		t.Errorf("got %s", got)
	}
}

func TestTheLinesAddUpExactly(t *testing.T) {
	t.Parallel()
	random := rand.New(rand.NewPCG(1, 2))
	for range 500 {
		night, b := club.Night{Settings: club.Settings{Games: 3, Teams: 2}}, bill.Bill{Rules: bill.Rules{Currency: "KRW", FarUnderFrom: 20, Amounts: map[bill.Reason]bill.Amount{}}}
		var everyone []int
		for i := range 1 + random.IntN(9) {
			night, _ = night.Enter(club.Person{Profile: bowling.Profile{Name: bowling.Name(fmt.Sprint("P", i)), Average: bowling.Average{Pins: 170, Known: i > 0}}})
			night, _, _ = night.Type(0, []club.Typed{{Entrant: i + 1, Box: random.IntN(3), Score: random.IntN(250)}})
			everyone = append(everyone, i+1)
		}
		for _, reason := range append(bill.Charges(), bill.Prizes()...) {
			b.Amounts[reason] = bill.Amount(random.IntN(3) * 1001)
		}
		b.Unit = []bill.Amount{0, 100, 1000}[random.IntN(3)]
		cost := bill.Item{ID: 1, Reason: bill.Shared, Amount: 1 + bill.Amount(random.IntN(99999)), People: everyone[random.IntN(len(everyone)):]}
		b, _ = b.WithItem(cost)
		b, _ = b.WithItem(bill.Item{ID: 2, Reason: bill.ItemReasons()[1+random.IntN(2)], Amount: 7, People: []int{1, 99}})
		s := b.For(night.Draw(random))
		var lines bill.Amount
		for _, account := range s.Accounts {
			for _, line := range account.Lines {
				lines += line.Amount
			}
		}
		if lines != s.Due || s.Fees+s.Fines+s.Costs+s.Rounding+s.Prizes != s.Due || s.Rounding < 0 || s.Rounding >= max(1, b.Unit)*bill.Amount(len(cost.People)) {
			t.Fatalf("%+v gives %+v", b, s)
		}
	}
}
