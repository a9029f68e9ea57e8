package clubweb

import (
	"slices"
	"strconv"
	"strings"

	"strike/internal/bill"
	"strike/internal/club"
	"strike/internal/fault"
	"strike/internal/i18n"
	"strike/internal/scorebook"
	"strike/internal/store"
	"strike/templates/clubview"
	"strike/web/respond"
)

var errLabel = fault.New(fault.Invalid, "label")

// billVisit is a night's bill as one request finds it. It has no currency until the night is settled.
type billVisit struct {
	visit
	night club.Night
	bill  bill.Bill
}

func onBill(serve func(billVisit) error) func(visit) error {
	return onNonLeagueNight(func(v visit, night club.Night) error {
		b, err := v.Store.Bill(v.ctx(), v.club.ID, night.ID)
		if err != nil {
			return err
		}
		return serve(billVisit{v, night, b})
	})
}

func (v billVisit) address() string { return v.paths.Night(v.night.Date).Bill() }

func (v billVisit) view() *clubview.Bill {
	return &clubview.Bill{Page: v.page(v.address()), Night: v.night, Bill: v.bill, Statement: v.bill.For(v.night), Form: v.typed(), NewItem: store.NewID() + 1}
}

func showBill(v billVisit) error {
	if v.bill.Currency == "" {
		return respond.Redirect(v.c, v.paths.Night(v.night.Date).Page())
	}
	return respond.Show(v.c, v.view())
}

// changeBill first gives a night without one the default rules, or asks for them.
func changeBill(v billVisit) error {
	defaults, err := v.Store.Bill(v.ctx(), v.club.ID, store.DefaultRules)
	if err != nil {
		return err
	}
	if v.bill.Currency == "" && defaults.Currency == "" {
		return respond.Redirect(v.c, v.paths.Night(v.night.Date).BillRules())
	}
	err = v.Store.UpdateBills(v.ctx(), v.club.ID, func(b bill.Bill) (bill.Bill, error) {
		if b.Currency == "" {
			return defaults, nil
		}
		if item, err := strconv.ParseInt(v.field("item"), 10, 64); err == nil && item > 0 {
			return v.withPostedItem(b, item)
		}
		return v.withPostedPayments(b), nil
	}, v.night.ID)
	switch {
	case err != nil:
		return respond.Refuse(v.c, v.view(), err)
	case v.bill.Currency == "":
		return respond.Redirect(v.c, v.address())
	}
	return v.saved(v.address())
}

func (v visit) amount(currency bill.Currency, field string) (bill.Amount, error) {
	amount, err := currency.Parse(v.field(field))
	if err != nil {
		return 0, respond.Refusal{Cause: err, Field: field, Args: i18n.Args{Cell: currency.Plain(2000)}}
	}
	return amount, nil
}

func (v billVisit) withPostedItem(b bill.Bill, id int64) (_ bill.Bill, err error) {
	if v.field("remove") != "" {
		return b.WithoutItem(id), nil
	}
	item := bill.Item{ID: id, Reason: bill.Shared}
	if reason := bill.Reason(v.field("reason")); slices.Contains(bill.ItemReasons(), reason) {
		item.Reason = reason
	}
	if item.Label, err = scorebook.League.Parse(v.field("label")); err != nil {
		return b, respond.Refusal{Cause: errLabel, Field: clubview.ItemFieldID("label", id), Args: i18n.Args{Limit: scorebook.League.MaxLength()}}
	}
	if item.Amount, _ = b.Currency.Parse(v.field("amount")); item.Amount == 0 {
		return b, respond.Refusal{Cause: bill.ErrAmount, Field: clubview.ItemFieldID("amount", id), Args: i18n.Args{Cell: b.Currency.Plain(2000)}}
	}
	for _, e := range v.night.Entrants {
		if slices.Contains(respond.Fields(v.c, "for"), strconv.Itoa(e.ID)) {
			item.People = append(item.People, e.ID)
		}
	}
	if b, err = b.WithItem(item); err != nil {
		return b, respond.AtField(clubview.ItemFieldID("for", id), err)
	}
	return b, nil
}

// withPostedPayments changes only the ticks that the form changed. A tick is for the amount that the form showed.
func (v billVisit) withPostedPayments(b bill.Bill) bill.Bill {
	for _, account := range b.For(v.night).Accounts {
		before, wasTicked := v.tick("was-paid", account)
		amount, isTicked := v.tick("paid", account)
		if isTicked && !wasTicked {
			b = b.Tick(account.Entrant, account.Name, amount)
		} else if wasTicked && !isTicked {
			b = b.Untick(account.Entrant, before)
		}
	}
	return b
}

// tick returns the amount that a field has for an account.
func (v billVisit) tick(field string, account bill.Account) (_ bill.Amount, found bool) {
	for _, value := range respond.Fields(v.c, field) {
		if digits, isOwn := strings.CutPrefix(value, clubview.PaidPrefix(account)); isOwn {
			amount, err := strconv.ParseInt(digits, 10, 48)
			return bill.Amount(amount), err == nil
		}
	}
	return 0, false
}

func confirmRemoveBill(v billVisit) error {
	return respond.Show(v.c, v.ask("bill.remove", v.paths.Night(v.night.Date).RemoveBill(), v.address()))
}

func removeBill(v billVisit) error {
	err := v.Store.UpdateBills(v.ctx(), v.club.ID, func(bill.Bill) (bill.Bill, error) { return bill.Bill{}, nil }, v.night.ID)
	if err != nil {
		return err
	}
	return respond.Redirect(v.c, v.paths.Night(v.night.Date).Page())
}
