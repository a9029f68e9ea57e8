package club

import "slices"

// trendNights is the most of a member's last nights that are set against their earlier ones.
const trendNights = 3

// Record is a member's figures over some nights.
type Record struct {
	Member
	// Tally has only the games played and their scratch pins.
	Tally
	HighGame, HighSeries int
	// nights has the nights on which they bowled, oldest first.
	nights []Tally
}

// Nights is the number of nights on which the member bowled.
func (r Record) Nights() int { return len(r.nights) }

// Trend is the average of the last nights less that of the earlier ones, in tenths of a pin. It takes two nights.
func (r Record) Trend() (tenths int, known bool) {
	var earlier, recent Tally
	for i, night := range r.nights {
		if i < len(r.nights)-min(trendNights, len(r.nights)/2) {
			earlier = earlier.plus(night)
		} else {
			recent = recent.plus(night)
		}
	}
	if recent.Played == 0 {
		return 0, false
	}
	return recent.Tenths() - earlier.Tenths(), true
}

// Records has one for each member who bowled on the nights, which come oldest first. It leaves guests out.
func (c Club) Records(nights []Night) []Record {
	records, places := make([]Record, len(c.Roster)), map[MemberID]int{}
	for i, member := range c.Roster {
		records[i].Member, places[member.ID] = member, i
	}
	for _, night := range nights {
		for _, e := range night.Entrants {
			if i, isMember := places[e.Member]; isMember && len(e.Games) > 0 {
				records[i].add(e)
			}
		}
	}
	return slices.DeleteFunc(records, func(r Record) bool { return r.Played == 0 })
}

func (r *Record) add(e Entrant) {
	var night Tally
	for _, score := range e.Scores() {
		night.Played, night.Scratch, r.HighGame = night.Played+1, night.Scratch+score, max(r.HighGame, score)
	}
	r.Tally, r.HighSeries, r.nights = r.plus(night), max(r.HighSeries, e.HighSeries()), append(r.nights, night)
}
