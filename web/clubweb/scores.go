package clubweb

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"strike/internal/bowling"
	"strike/internal/club"
	"strike/internal/fault"
	"strike/internal/scorebook"
	"strike/templates/clubview"
	"strike/web/respond"
)

var errStrays = fault.New(fault.Invalid, "strays")

// postedBoxes returns an entrant's boxes as the form showed them, and as they were sent back.
func (v visit) postedBoxes(entrant int) (boxes []clubview.Box) {
	id := strconv.Itoa(entrant)
	typed := respond.Fields(v.c, "scores-"+id)
	for box, was := range strings.Split(v.field("was-"+id), " ") {
		if box < len(typed) {
			boxes = append(boxes, clubview.Box{Was: max(0, respond.WholeNumber(was)), Typed: typed[box]})
		}
	}
	return boxes
}

// parseBox takes an empty box for a game not bowled.
func parseBox(typed string) (int, error) {
	if typed = bowling.TrimName(typed); typed == "" || typed == "-" {
		return 0, nil
	}
	result, err := scorebook.ParseTotal(typed, bowling.Standard)
	return result.Score(), err
}

func (v visit) parseGrid() (typed []club.Typed, _ error) {
	for _, text := range respond.Fields(v.c, "entrant") {
		entrant := respond.WholeNumber(text)
		for box, posted := range v.postedBoxes(entrant) {
			score, err := parseBox(posted.Typed)
			if err != nil {
				return nil, respond.AtField(clubview.BoxID(entrant, box), err)
			}
			typed = append(typed, club.Typed{Entrant: entrant, Box: box, Was: posted.Was, Score: score})
		}
	}
	return typed, nil
}

// gridRow has each box as it is now, unless it has something typed that is not saved. One that clashes
// shows the other phone's score, so that saving again for another reason does not replace it.
func (v visit) gridRow(e club.Entrant, boxes int) clubview.GridRow {
	row, posted := clubview.GridRow{Entrant: e}, v.postedBoxes(e.ID)
	for i := range boxes {
		box := clubview.BoxOf(e.Game(i))
		if i < len(posted) {
			switch score, err := parseBox(posted[i].Typed); {
			case err == nil && (score == posted[i].Was || score == box.Was):
			case err == nil && box.Was != posted[i].Was:
				box.Clash = cmp.Or(bowling.TrimName(posted[i].Typed), "–")
			default:
				box.Typed, box.Was = posted[i].Typed, posted[i].Was
			}
		}
		row.Boxes = append(row.Boxes, box)
	}
	return row
}

// grid shows a lane's boxes, or everyone's for lane 0.
func (v visit) grid(night club.Night, lane int, path string) *clubview.Grid {
	view, entrants := &clubview.Grid{Page: v.page(path), Night: night, Lane: lane}, night.Entrants
	if lane != 0 {
		entrants = night.OnLane(lane)
	}
	for _, e := range entrants {
		view.Rows = append(view.Rows, v.gridRow(e, night.Boxes()))
	}
	slices.SortStableFunc(view.Rows, func(a, b clubview.GridRow) int { return a.Lane - b.Lane })
	return view
}

func showScores(v visit, night club.Night) error {
	return respond.Show(v.c, v.grid(night, 0, v.paths.Night(night.Date).Scores()))
}

func saveScores(v visit, night club.Night) error {
	night, err := v.typeScores(night, 0)
	if err == nil && !v.lanesAreOpen(night) {
		err = v.updateOpenNights(club.Club.UpdateAverages)
	}
	if err != nil {
		return respond.Refuse(v.c, v.grid(night, 0, v.paths.Night(night.Date).Scores()), err)
	}
	if v.field("then") == "standings" {
		return respond.Redirect(v.c, v.paths.Night(night.Date).Page())
	}
	return v.saved(v.paths.Night(night.Date).Scores())
}

// typeScores saves every box that it can, and returns the night as it then is. If there are other boxes, the error says why.
func (v visit) typeScores(night club.Night, lane int) (club.Night, error) {
	typed, err := v.parseGrid()
	if err != nil {
		return night, err
	}
	var saved club.Night
	var clashes, strays []club.Typed
	err = v.Store.UpdateNight(v.ctx(), v.club.ID, night.ID, func(_ club.Club, now club.Night) (club.Night, error) {
		saved, clashes, strays = now.Type(lane, typed)
		return saved, nil
	})
	if err != nil {
		return night, err
	}
	return saved, whyUnsaved(clashes, strays)
}

func whyUnsaved(clashes, strays []club.Typed) error {
	switch {
	case len(clashes) > 0:
		return fault.ErrScoreClash
	case len(strays) > 0:
		return errStrays
	}
	return nil
}
