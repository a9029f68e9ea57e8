package bill

import (
	"cmp"
	"slices"

	"strike/internal/bowling"
	"strike/internal/club"
)

// Line is one thing that someone pays for or, if it is negative, is paid for.
type Line struct {
	Reason Reason
	// Label is an item's. Times counts games.
	Label  string
	Times  int
	Amount Amount
}

// Account is one person's part of a bill.
type Account struct {
	Entrant int
	Name    bowling.Name
	Lines   []Line
	// Due is the sum of the lines.
	Due, Paid Amount
	// HasDifference means that they were ticked again, after the amount had changed.
	HasDifference bool
}

// IsSettled reports whether they are ticked for the amount as it is now.
func (a Account) IsSettled() bool { return (a.Paid != 0 || a.HasDifference) && a.Left() == 0 }

// Left is what they have yet to pay or, if it is negative, to be paid.
func (a Account) Left() Amount { return a.Due - a.Paid }

// HasChanged reports whether the amount is no longer the one that was paid.
func (a Account) HasChanged() bool { return a.Paid != 0 && a.Left() != 0 }

func (a *Account) add(line Line) {
	if line.Reason.IsPrize() {
		line.Amount = -line.Amount
	}
	if line.Amount != 0 {
		a.Lines, a.Due = append(a.Lines, line), a.Due+line.Amount
	}
}

// Statement is a bill worked out. Fees, Fines, Costs, Rounding and Prizes add up to Due, as the accounts do.
type Statement struct {
	// Accounts is in the order of the names.
	Accounts                             []Account
	Fees, Fines, Costs, Rounding, Prizes Amount
	Due, Paid                            Amount
}

// For works the bill out from its night's scores as they are now.
func (b Bill) For(night club.Night) (s Statement) {
	standings := night.Standings()
	for _, row := range standings.Rows {
		account := Account{Entrant: row.ID, Name: row.Name}
		for _, reason := range slices.Concat(Charges(), Prizes()) {
			times := b.times(reason, row, standings)
			account.add(Line{Reason: reason, Times: times, Amount: Amount(times) * b.Amounts[reason]})
		}
		s.Accounts = append(s.Accounts, account)
	}
	for _, item := range b.Items {
		s.addItem(item, max(1, b.Unit))
	}
	for _, payment := range b.Payments {
		if s.find(payment.Entrant) == nil {
			s.Accounts = append(s.Accounts, Account{Entrant: payment.Entrant, Name: payment.Name})
		}
		account := s.find(payment.Entrant)
		account.Paid, account.HasDifference = payment.Amount, payment.Earlier != 0
	}
	slices.SortFunc(s.Accounts, func(a, b Account) int { return cmp.Compare(a.Name.Key(), b.Name.Key()) })
	s.addUp()
	return s
}

func (s *Statement) find(entrant int) *Account {
	if i := slices.IndexFunc(s.Accounts, func(a Account) bool { return a.Entrant == entrant }); i >= 0 {
		return &s.Accounts[i]
	}
	return nil
}

// addItem leaves out those who are no longer in the night. A cost that all have left is all Rounding, so that it shows.
func (s *Statement) addItem(item Item, unit Amount) {
	people := slices.DeleteFunc(slices.Clone(item.People), func(entrant int) bool { return s.find(entrant) == nil })
	each := item.Amount
	if item.Reason == Shared {
		step := unit * Amount(max(1, len(people)))
		each = (item.Amount + step - 1) / step * unit
		s.Costs, s.Rounding = s.Costs+item.Amount, s.Rounding+each*Amount(len(people))-item.Amount
	}
	for _, entrant := range people {
		s.find(entrant).add(Line{Reason: item.Reason, Label: item.Label, Times: 1, Amount: each})
	}
}

func (s *Statement) addUp() {
	for _, account := range s.Accounts {
		s.Due, s.Paid = s.Due+account.Due, s.Paid+account.Paid
		for _, line := range account.Lines {
			switch {
			case line.Reason == NightFee || line.Reason == GameFee:
				s.Fees += line.Amount
			case line.Reason.IsPrize():
				s.Prizes += line.Amount
			case line.Reason != Shared:
				s.Fines += line.Amount
			}
		}
	}
}

// times is how often a standing rule applies to someone.
func (r Rules) times(reason Reason, row club.Row, s club.Standings) (times int) {
	for _, game := range row.Games {
		if game.Bowled && (reason == GameFee || reason == TwoHundred && game.Score() >= 200 || reason == CleanGame && game.IsClean()) {
			times++
		}
	}
	if reason == NightFee || row.Played > 0 && r.holds(reason, row, s) {
		return 1
	}
	return times
}

// holds reports whether a rule that applies once does so to someone who bowled.
func (r Rules) holds(reason Reason, row club.Row, s club.Standings) bool {
	isFarUnder := r.Amounts[FarUnder] > 0 && row.Over < 0 && -row.Over >= r.FarUnderFrom*row.OverGames
	switch reason {
	case Under:
		return row.Over < 0 && !isFarUnder
	case FarUnder:
		return isFarUnder
	case LosingTeam:
		return hasLost(row.Team, s.Teams)
	case FirstPlace, SecondPlace, ThirdPlace:
		return row.Rank == slices.Index(Prizes(), reason)+1
	case HighGame:
		return slices.Contains(s.HighGame.Names, row.Name)
	case MostOver:
		return row.Over > 0 && slices.Contains(s.BestOver.Names, row.Name)
	}
	return false
}

// hasLost reports whether a team is last of those that bowled, unless they all tie.
func hasLost(team int, teams []club.TeamRow) bool {
	teams = slices.DeleteFunc(slices.Clone(teams), func(t club.TeamRow) bool { return t.Played == 0 })
	return slices.ContainsFunc(teams, func(t club.TeamRow) bool { return t.Team == team && t.Rank > 1 && t.Rank == teams[len(teams)-1].Rank })
}
