package clubview

import (
	"cmp"
	"net/url"
	"slices"
	"strconv"
	"strings"

	"strike/internal/bill"
	"strike/internal/club"
	"strike/internal/i18n"
)

// Bill says who owes what for a night, and why.
type Bill struct {
	Page
	Night     club.Night
	Bill      bill.Bill
	Statement bill.Statement
	// Form is a post that is shown again. NewItem is the ID that the form for one gives it.
	Form    url.Values
	NewItem int64
}

// ItemFieldID is the id of a field in an item's form.
func ItemFieldID(name string, item int64) string { return name + "-" + strconv.FormatInt(item, 10) }

// PaidPrefix starts the value of an account's tick, which ends in the amount.
func PaidPrefix(account bill.Account) string { return strconv.Itoa(account.Entrant) + ":" }

func (v *Bill) money(amount bill.Amount) string { return v.Bill.Currency.Format(amount, v.Tag) }

// owed says which way an amount goes.
func owed(language *i18n.Language, currency bill.Currency, amount bill.Amount) string {
	if amount < 0 {
		return language.Format("bill.gets", i18n.Args{Cell: currency.Format(-amount, language.Tag)})
	}
	return currency.Format(amount, language.Tag)
}

func (v *Bill) itemName(reason bill.Reason, label string) string {
	return cmp.Or(label, v.Count("reason."+string(reason), v.Bill.FarUnderFrom))
}

func (v *Bill) why(account bill.Account) (parts []string) {
	for _, line := range account.Lines {
		name := v.itemName(line.Reason, line.Label)
		if line.Times > 1 {
			name += " ×" + strconv.Itoa(line.Times)
		}
		parts = append(parts, name+"\u00a0"+v.money(line.Amount))
	}
	return parts
}

func (v *Bill) changeText(account bill.Account) string {
	settled := v.Format("bill.changed", i18n.Args{Cell: v.money(account.Paid)})
	if account.Paid < 0 {
		settled = v.Format("bill.changed-after-prize", i18n.Args{Cell: v.money(-account.Paid)})
	}
	if account.Left() < 0 {
		return settled + " " + v.Format("bill.to-get", i18n.Args{Cell: v.money(-account.Left())})
	}
	return settled + " " + v.Format("bill.to-pay", i18n.Args{Cell: v.money(account.Left())})
}

func (v *Bill) tickName(account bill.Account) string {
	if account.HasChanged() || account.HasDifference && account.IsSettled() {
		return v.Text("bill.difference")
	}
	return v.settledName(account)
}

func (v *Bill) settledName(account bill.Account) string {
	if account.Due < 0 {
		return v.Text("bill.paid-out")
	}
	return v.Text("bill.paid")
}

// sum is one of the lines under a bill.
type sum struct {
	name   string
	amount bill.Amount
}

func (v *Bill) sums() []sum {
	s := v.Statement
	parts := []sum{{"fees", s.Fees}, {"fines", s.Fines}, {"costs", s.Costs}, {"rounding", s.Rounding}, {"prizes", s.Prizes}}
	return append(slices.DeleteFunc(parts, func(s sum) bool { return s.amount == 0 }), sum{"due", s.Due}, sum{"paid", s.Paid}, sum{"left", s.Due - s.Paid})
}

// doubts lists what the bill cannot know yet.
func (v *Bill) doubts() (doubts []string) {
	var unfinished, unrated, bare []string
	amounts := v.Bill.Amounts
	for _, e := range v.Night.Entrants {
		if !e.Game(v.Night.Settings.Games - 1).Bowled {
			unfinished = append(unfinished, string(e.Name))
		}
		if !e.Average.Known && amounts[bill.Under]+amounts[bill.FarUnder]+amounts[bill.MostOver] > 0 {
			unrated = append(unrated, string(e.Name))
		}
		if amounts[bill.CleanGame] > 0 && slices.ContainsFunc(e.Games, func(g club.Game) bool { return g.Bowled && !g.HasBalls() }) {
			bare = append(bare, string(e.Name))
		}
	}
	if len(unfinished) > 0 {
		doubts = append(doubts, v.Format("bill.unfinished", i18n.Args{Names: strings.Join(unfinished, ", ")}))
	}
	if len(unrated) > 0 {
		doubts = append(doubts, v.Format("bill.unrated", i18n.Args{Names: strings.Join(unrated, ", ")}))
	}
	if len(bare) > 0 && v.Organises {
		doubts = append(doubts, v.Text("bill.no-balls"))
	}
	return doubts
}

// text is the bill for a group chat.
func (v *Bill) text() string {
	lines := []string{"🧾 " + v.Club.Name + " " + v.Night.Date.String(), ""}
	for _, account := range v.Statement.Accounts {
		line := string(account.Name) + ": " + owed(v.Language, v.Bill.Currency, account.Due)
		if account.HasChanged() {
			line += " ⚠ " + v.changeText(account)
		} else if account.IsSettled() {
			line += " ✓ " + v.settledName(account)
		}
		if lines = append(lines, line); len(account.Lines) > 0 {
			lines = append(lines, "  "+strings.Join(v.why(account), ", "))
		}
	}
	lines = append(lines, "")
	for _, s := range v.sums() {
		lines = append(lines, v.Text("bill.sum-"+s.name)+": "+v.money(s.amount))
	}
	return strings.TrimSpace(strings.Join(append(lines, "", v.Bill.Note), "\n"))
}

// itemForm is an item's fields as they were typed, or else as it has them.
func (v *Bill) itemForm(item bill.Item) url.Values {
	id := strconv.FormatInt(item.ID, 10)
	if v.Form.Get("item") == id {
		return v.Form
	}
	form := url.Values{"label": {item.Label}, "amount": {amountField(v.Bill.Currency, item.Amount)}, "reason": {string(item.Reason)}}
	for _, entrant := range item.People {
		form.Add("for", strconv.Itoa(entrant))
	}
	return form
}

// newItem is a cost for everyone, with the ID of a refused one.
func (v *Bill) newItem() bill.Item {
	item := bill.Item{ID: v.NewItem, Reason: bill.Shared}
	if id, err := strconv.ParseInt(v.Form.Get("item"), 10, 64); err == nil && !slices.ContainsFunc(v.Bill.Items, func(i bill.Item) bool { return i.ID == id }) {
		item.ID = id
	}
	for _, e := range v.Night.Entrants {
		item.People = append(item.People, e.ID)
	}
	return item
}

func amountField(currency bill.Currency, amount bill.Amount) string {
	if amount == 0 {
		return ""
	}
	return currency.Plain(amount)
}
