package clubweb

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/labstack/echo/v4"

	"strike/internal/bowling"
	"strike/internal/club"
	"strike/internal/scorebook"
	"strike/templates/clubview"
	"strike/templates/layout"
	"strike/web/respond"
)

const errStrays respond.Reason = "strays"

// laneFunc returns the night in the address, and the lane whose scores the visitor may enter, which is 0 for all.
type laneFunc func(visit) (club.Night, int, error)

func (v visit) everyLane() (club.Night, int, error) {
	if !v.organises() {
		return club.Night{}, 0, respond.ErrNotOrganiser
	}
	night, err := v.night()
	return night, 0, err
}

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

// grid shows each box as it is now, unless it has something typed that is not saved. One that clashes shows the
// other phone's score, so that saving again for another reason does not replace it.
func (v visit) grid(night club.Night, entrants []club.Entrant, path string) *clubview.Grid {
	view := &clubview.Grid{Page: v.page(path), Night: night}
	for _, e := range entrants {
		row, posted := clubview.GridRow{Entrant: e}, v.postedBoxes(e.ID)
		for i := range night.Boxes() {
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
		view.Rows = append(view.Rows, row)
	}
	slices.SortStableFunc(view.Rows, func(a, b clubview.GridRow) int { return a.Lane - b.Lane })
	v.noteSaved(view)
	return view
}

func scoresView(v visit) (layout.View, error) {
	night, _, err := v.everyLane()
	return v.grid(night, night.Entrants, v.paths.Night(night.Date).Scores()), err
}

// typeScores saves every box that it can, and shows the form again if there are others.
func (h handler) typeScores(allowed laneFunc, form viewFunc) echo.HandlerFunc {
	return func(c echo.Context) error {
		var clashes, strays []club.Typed
		err := h.update(c, func(v visit) error {
			night, lane, err := allowed(v)
			if err != nil {
				return err
			}
			typed, err := v.parseGrid()
			night, clashes, strays = night.Type(lane, typed)
			v.Save(night)
			return err
		})
		switch {
		case err != nil:
		case len(clashes) > 0:
			err = respond.ErrScoreClash
		case len(strays) > 0:
			err = errStrays
		case respond.Field(c, "then") == "sheet":
			return h.openSheet(c)
		default:
			return respond.Redirect(c, c.Request().URL.Path+"?saved=1")
		}
		return h.refuse(c, form, err)
	}
}
