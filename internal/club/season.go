package club

import (
	"iter"
	"slices"

	"strike/internal/bowling"
)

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

// Season has a record for each member who bowled on the nights, which come oldest first. It leaves guests out.
func (c Club) Season(nights iter.Seq[Night]) []Record {
	records, places := make([]Record, len(c.Roster)), map[bowling.Name]int{}
	for i, member := range c.Roster {
		records[i].Member = member
	}
	for night := range nights {
		for _, e := range night.Entrants {
			i, known := places[e.Name]
			if !known {
				i = c.index(e.Name)
				places[e.Name] = i
			}
			if scores := e.Scores(); i >= 0 && len(scores) > 0 {
				records[i].add(scores)
			}
		}
	}
	return slices.DeleteFunc(records, func(r Record) bool { return r.Played == 0 })
}

func (r *Record) add(scores []int) {
	night := Tally{Played: len(scores)}
	for i, score := range scores {
		if night.Scratch += score; i >= 2 {
			r.HighSeries = max(r.HighSeries, scores[i-2]+scores[i-1]+score)
		}
	}
	r.Tally, r.HighGame, r.nights = r.plus(night), max(r.HighGame, slices.Max(scores)), append(r.nights, night)
}

// Profiles says what people enter a night with. A member's figures are the roster's, and one without a base average
// takes that of the nights given, which are the season's before this one. A guest's are as they were typed.
func (c Club) Profiles(people []bowling.Profile, before iter.Seq[Night]) []bowling.Profile {
	season, profiles := c.Season(before), slices.Clone(people)
	for i, person := range people {
		member, isMember := c.Find(person.Name)
		if !isMember {
			continue
		}
		profiles[i] = member.Profile
		if at := slices.IndexFunc(season, func(r Record) bool { return r.Name == member.Name }); at >= 0 && !member.Average.Known {
			profiles[i].Average = bowling.Average{Pins: season[at].Scratch / season[at].Played, Known: true}
		}
	}
	return profiles
}
