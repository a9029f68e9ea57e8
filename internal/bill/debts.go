package bill

import (
	"cmp"
	"slices"

	"strike/internal/bowling"
	"strike/internal/calendar"
	"strike/internal/club"
)

// DatedAccount is an account on one night.
type DatedAccount struct {
	Date calendar.Date
	Account
}

// Debt is what is left on one person's bills in one currency.
type Debt struct {
	Name     bowling.Name
	Currency Currency
	Left     Amount
	Nights   []DatedAccount
}

// Debts lists those with something left on any of the nights, whose bills are by their IDs. The largest is first.
func Debts(nights []club.Night, bills map[int64]Bill) (debts []Debt) {
	for _, night := range nights {
		b, isBilled := bills[night.ID]
		if !isBilled {
			continue
		}
		for _, account := range b.For(night).Accounts {
			if account.Left() == 0 {
				continue
			}
			i := slices.IndexFunc(debts, func(d Debt) bool { return d.Currency == b.Currency && d.Name.Same(account.Name) })
			if i < 0 {
				i, debts = len(debts), append(debts, Debt{Name: account.Name, Currency: b.Currency})
			}
			debts[i].Left, debts[i].Nights = debts[i].Left+account.Left(), append(debts[i].Nights, DatedAccount{night.Date, account})
		}
	}
	slices.SortFunc(debts, func(a, b Debt) int { return cmp.Or(cmp.Compare(b.Left, a.Left), cmp.Compare(a.Name, b.Name)) })
	return debts
}
