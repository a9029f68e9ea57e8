package store

import (
	"context"
	"database/sql"
	"errors"
	"maps"
	"slices"

	"strike/internal/bill"
)

// DefaultRules takes the place of a night's ID in the bill that has only the rules for a club's new bills.
const DefaultRules int64 = 0

// Bills returns all of a club's, by their nights' IDs.
func (s *Store) Bills(ctx context.Context, id ClubID) (bills map[int64]bill.Bill, err error) {
	err = s.read(ctx, func(ctx context.Context, tx *sql.Tx) (err error) {
		bills, err = readBills(ctx, tx, `b.club = $1`, id)
		return err
	})
	return bills, err
}

// Bill has no currency if the night has none.
func (s *Store) Bill(ctx context.Context, id ClubID, night int64) (b bill.Bill, err error) {
	err = s.read(ctx, func(ctx context.Context, tx *sql.Tx) (err error) {
		b, err = readBill(ctx, tx, id, night)
		return err
	})
	return b, err
}

func readBill(ctx context.Context, tx *sql.Tx, id ClubID, night int64) (bill.Bill, error) {
	bills, err := readBills(ctx, tx, `b.club = $1 AND b.id = $2`, id, night)
	return bills[night], err
}

// readBills takes a condition on the bills, which are called b.
func readBills(ctx context.Context, tx *sql.Tx, where string, args ...any) (map[int64]bill.Bill, error) {
	var (
		id      int64
		entrant int
		rules   bill.Rules
		item    bill.Item
		payment bill.Payment
	)
	bills, people := map[int64]bill.Bill{}, map[[2]int64][]int{}
	from := func(table string) string {
		return ` FROM bills b JOIN ` + table + ` t ON t.club = b.club AND t.bill = b.id WHERE ` + where
	}
	err := errors.Join(
		eachRow(ctx, tx, `SELECT id, currency, far_under_from, unit, note FROM bills b WHERE `+where, args, row{&id, &rules.Currency, &rules.FarUnderFrom, &rules.Unit, &rules.Note}, func() {
			rules.Amounts = map[bill.Reason]bill.Amount{}
			bills[id] = bill.Bill{Rules: rules}
		}),
		eachRow(ctx, tx, `SELECT id, item, entrant`+from(`bill_people`), args, row{&id, &item.ID, &entrant}, func() {
			people[[2]int64{id, item.ID}] = append(people[[2]int64{id, item.ID}], entrant)
		}),
		eachRow(ctx, tx, `SELECT id, item, reason, label, amount`+from(`bill_amounts`)+` ORDER BY place`, args, row{&id, &item.ID, &item.Reason, &item.Label, &item.Amount}, func() {
			if b := bills[id]; item.ID == 0 {
				b.Amounts[item.Reason] = item.Amount
			} else {
				item.People = people[[2]int64{id, item.ID}]
				b.Items = append(b.Items, item)
				bills[id] = b
			}
		}),
		eachRow(ctx, tx, `SELECT id, entrant, name, amount, earlier`+from(`payments`), args, row{&id, &payment.Entrant, &payment.Name, &payment.Amount, &payment.Earlier}, func() {
			b := bills[id]
			b.Payments = append(b.Payments, payment)
			bills[id] = b
		}))
	return bills, err
}

// UpdateBills changes the bills of some nights, as they are at that moment. One that is left without a currency goes.
func (s *Store) UpdateBills(ctx context.Context, id ClubID, change func(bill.Bill) (bill.Bill, error), nights ...int64) error {
	return s.changeClub(ctx, id, func(ctx context.Context, tx *sql.Tx) error {
		for _, night := range nights {
			b, err := readBill(ctx, tx, id, night)
			if err != nil {
				return err
			}
			if b, err = change(b); err != nil {
				return refusal{err}
			}
			if err := s.writeBill(ctx, tx, id, night, b); err != nil {
				return err
			}
		}
		return nil
	})
}

func (s *Store) writeBill(ctx context.Context, tx *sql.Tx, id ClubID, night int64, b bill.Bill) error {
	if err := exec(ctx, tx, `DELETE FROM bills WHERE club = $1 AND id = $2`, id, night); err != nil || b.Currency == "" {
		return err
	}
	var amounts, people, payments []row
	for _, reason := range slices.Sorted(maps.Keys(b.Amounts)) {
		amounts = append(amounts, row{id, night, len(amounts), 0, string(reason), "", int64(b.Amounts[reason])})
	}
	for _, item := range b.Items {
		amounts = append(amounts, row{id, night, len(amounts), item.ID, string(item.Reason), item.Label, int64(item.Amount)})
		for _, entrant := range item.People {
			people = append(people, row{id, night, item.ID, entrant})
		}
	}
	for _, payment := range b.Payments {
		payments = append(payments, row{id, night, payment.Entrant, string(payment.Name), int64(payment.Amount), int64(payment.Earlier)})
	}
	if err := s.grow(ctx, tx, smallSize); err != nil {
		return err
	}
	return errors.Join(
		insert(ctx, tx, `bills`, []row{{id, night, sql.NullInt64{Int64: night, Valid: night != DefaultRules}, string(b.Currency), b.FarUnderFrom, int64(b.Unit), b.Note}}),
		insert(ctx, tx, `bill_amounts`, amounts), insert(ctx, tx, `bill_people`, people), insert(ctx, tx, `payments`, payments))
}
