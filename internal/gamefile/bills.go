package gamefile

import (
	"io"
	"slices"

	"strike/internal/bill"
	"strike/internal/club"
)

// WriteDebts writes a row of CSV for each night on which someone has something left to pay or be paid.
func WriteDebts(w io.Writer, debts []bill.Debt) error {
	var rows [][]string
	for _, debt := range debts {
		for _, night := range debt.Nights {
			plain := debt.Currency.Plain
			rows = append(rows, []string{escape(string(debt.Name)), night.Date.String(), plain(night.Due), plain(night.Paid), plain(night.Left()), string(debt.Currency), clubFileVersion})
		}
	}
	return writeRows(w, []string{"name", "date", "due", "paid", "left", "currency", "version"}, slices.Values(rows))
}

// WriteBills writes a row of CSV for each line of each night's bill, and for each payment.
func WriteBills(w io.Writer, nights []club.Night, bills map[int64]bill.Bill) error {
	var rows [][]string
	for _, night := range nights {
		b := bills[night.ID]
		for _, account := range b.For(night).Accounts {
			for _, line := range append(account.Lines, bill.Line{Reason: "paid", Amount: -account.Paid}) {
				if line.Amount != 0 {
					rows = append(rows, []string{night.Date.String(), escape(string(account.Name)), string(line.Reason), escape(line.Label), b.Currency.Plain(line.Amount), string(b.Currency), clubFileVersion})
				}
			}
		}
	}
	return writeRows(w, []string{"date", "name", "reason", "label", "amount", "currency", "version"}, slices.Values(rows))
}
