package clubweb

import (
	"io"
	"slices"

	"strike/internal/bill"
	"strike/internal/bowling"
	"strike/internal/fault"
	"strike/internal/gamefile"
	"strike/internal/i18n"
	"strike/internal/scorebook"
	"strike/internal/store"
	"strike/templates/clubview"
	"strike/web/respond"
)

var errOtherCurrency = fault.New(fault.Invalid, "other-currency")

// onStandingRules serves the rules without a night.
func onStandingRules(serve func(billVisit) error) func(visit) error {
	return func(v visit) error { return serve(billVisit{visit: v}) }
}

func (v billVisit) rulesView() (*clubview.BillRules, error) {
	view := &clubview.BillRules{Page: v.page(v.paths.BillRules()), Rules: v.bill.Rules, Form: v.typed(), Date: v.night.Date}
	if v.night.ID != store.DefaultRules {
		view.Path = v.paths.Night(v.night.Date).BillRules()
	}
	if v.bill.Currency != "" {
		return view, nil
	}
	defaults, err := v.Store.Bill(v.ctx(), v.club.ID, store.DefaultRules)
	view.Rules = defaults.Rules
	return view, err
}

func showBillRules(v billVisit) error {
	view, err := v.rulesView()
	if err != nil {
		return err
	}
	return respond.Show(v.c, view)
}

// saveBillRules sets the default rules, and those of the night if there is one. Other nights keep theirs.
func saveBillRules(v billVisit) error {
	view, err := v.rulesView()
	if err != nil {
		return err
	}
	var rules bill.Rules
	nights, next := []int64{store.DefaultRules}, v.paths.Page()
	if v.field("off") == "" {
		if rules, err = v.parseBillRules(); v.night.ID != store.DefaultRules {
			nights, next = append(nights, v.night.ID), v.address()
		}
	}
	if err == nil {
		err = v.Store.UpdateBills(v.ctx(), v.club.ID, func(b bill.Bill) (bill.Bill, error) {
			if len(b.Items)+len(b.Payments) > 0 && b.Currency != rules.Currency {
				return b, respond.AtField("currency", errOtherCurrency)
			}
			b.Rules = rules
			return b, nil
		}, nights...)
	}
	if err != nil {
		return respond.Refuse(v.c, view, err)
	}
	return v.saved(next)
}

func (v visit) parseBillRules() (r bill.Rules, err error) {
	if r.Currency, err = bill.ParseCurrency(v.field("currency")); err != nil {
		return r, respond.AtField("currency", err)
	}
	r.Amounts = map[bill.Reason]bill.Amount{}
	for _, reason := range slices.Concat(bill.Charges(), bill.Prizes()) {
		if r.Amounts[reason], err = v.amount(r.Currency, string(reason)); err != nil {
			return r, err
		}
	}
	if r.Unit, err = v.amount(r.Currency, "unit"); err != nil {
		return r, err
	}
	if r.Note, err = scorebook.Note.Parse(v.field("note")); err != nil {
		return r, respond.Refusal{Cause: errLabel, Field: "note", Args: i18n.Args{Limit: scorebook.Note.MaxLength()}}
	}
	r.FarUnderFrom, err = v.number("far-under-from", min(1, int(r.Amounts[bill.FarUnder])), bowling.PerfectScore)
	return r, err
}

// debts is those of the period asked for, or else of every night, since a new season cancels none.
func (v visit) debts() (*clubview.Debts, error) {
	dates, err := v.Store.Calendar(v.ctx(), v.club.ID)
	if err != nil {
		return nil, err
	}
	bills, err := v.Store.Bills(v.ctx(), v.club.ID)
	if err != nil {
		return nil, err
	}
	view := &clubview.Debts{}
	view.From, view.To = v.period(v.club.SeasonsPlayed(dates), v.Site.Today(v.c))
	if len(dates) > 0 && v.field("from")+v.field("to") == "" {
		view.From, view.To = dates[len(dates)-1].Date, dates[0].Date
	}
	view.Page = v.page(v.paths.Debts() + view.Query())
	nights, err := v.Store.Nights(v.ctx(), v.club.ID, view.From, view.To)
	view.Debts = bill.Debts(nights, bills)
	return view, err
}

func showDebts(v visit) error {
	view, err := v.debts()
	if err != nil {
		return err
	}
	return respond.Show(v.c, view)
}

func exportDebts(v visit) error {
	return v.Files.Download(v.c, "strike-owing-"+v.Site.Today(v.c).String()+".csv", "text/csv; charset=utf-8", func(w io.Writer) error {
		view, err := v.debts()
		if err != nil {
			return err
		}
		return gamefile.WriteDebts(w, view.Debts)
	})
}
