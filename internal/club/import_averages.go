package club

import "slices"

// appearance is a member in a night.
type appearance struct {
	night  int64
	member MemberID
}

// bowledAverages has what earlier games give each member to go into each night whose rules need averages.
func (a Archive) bowledAverages() map[appearance]Person {
	entering, totals := map[appearance]Person{}, []Totals{{}}
	var season Season
	for _, night := range a.Nights {
		if !season.Holds(night.Date) && len(totals[0]) > 0 {
			totals = slices.Concat([]Totals{{}}, totals[:min(len(totals), seasonsBack)])
		}
		season = a.SeasonOf(night.Date)
		for _, e := range night.Entrants {
			if e.Member != 0 && night.needsAverages() {
				entering[appearance{night.ID, e.Member}] = a.EnteringNight(Member{ID: e.Member}, totals)
			}
		}
		totals[0].add(night)
	}
	return entering
}

// withAveragesSince fills in each missing average that a member's newly imported games give, keeps those
// in step with later imports, and takes back each whose games have all gone. Every other average of a night stands.
func (a Archive) withAveragesSince(before Archive) Archive {
	was, now := before.bowledAverages(), a.bowledAverages()
	for i, night := range a.Nights {
		a.Nights[i] = night.Change(func(e *Entrant) {
			had, has := was[appearance{night.ID, e.Member}], now[appearance{night.ID, e.Member}]
			gained := has.Average.Known && !had.Average.Known && !e.Average.Known && e.AverageFrom != FromNight
			lost := had.Average.Known && !has.Average.Known && e.AverageFrom.isBowled()
			if gained || lost || e.AverageFrom == FromImport && has.Average != had.Average {
				if e.Average, e.AverageFrom = has.Average, ""; has.Average.Known {
					e.AverageFrom = FromImport
				}
			}
		})
	}
	return a
}
