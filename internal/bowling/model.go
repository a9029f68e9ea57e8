package bowling

// Model is a sheet as the browser's rules take it, in static/js/rules/bowling.js.
type Model struct {
	Scoring string `json:"scoring"`
	Basis   int    `json:"basis"`
	Percent int    `json:"percent"`
	// Summed is the number of earlier games that are known only by their sum.
	Summed     int              `json:"summed"`
	Bowlers    []bowlerModel    `json:"bowlers"`
	Amendments []amendmentModel `json:"amendments"`
}

type profileModel struct {
	Name    Name `json:"name"`
	Average *int `json:"average"`
	Flat    int  `json:"flat"`
}

type bowlerModel struct {
	Profile  profileModel  `json:"profile"`
	Presence string        `json:"presence"`
	Frames   [][]ballModel `json:"frames"`
	Restated *int          `json:"restated"`
	// Earlier has a score, or null, for each earlier game that is not summed.
	Earlier     []*int `json:"earlier"`
	SummedPins  int    `json:"summedPins"`
	SummedGames int    `json:"summedGames"`
}

type ballModel struct {
	Pins  Pins  `json:"pins"`
	Foul  bool  `json:"foul,omitzero"`
	Split bool  `json:"split,omitzero"`
	Leave []int `json:"leave,omitzero"`
}

type amendmentModel struct {
	Kind   string `json:"kind"`
	Bowler int    `json:"bowler"`
	Balls  int    `json:"balls"`
	// What the frame at Index, or the bowler, was before.
	Index    *int         `json:"index,omitzero"`
	Frame    []ballModel  `json:"frame,omitzero"`
	Profile  profileModel `json:"profile,omitzero"`
	Presence string       `json:"presence,omitzero"`
}

// Model describes the sheet, with all that can be undone.
func (s Sheet) Model() Model {
	model := Model{Scoring: s.scoring.String(), Basis: s.handicap.Basis, Percent: s.handicap.Percent, Summed: s.summedGames, Amendments: []amendmentModel{}}
	for i := range s.bowlers {
		model.Bowlers = append(model.Bowlers, s.bowlers[i].model(s.listedGames))
	}
	for _, a := range s.amendments {
		model.Amendments = append(model.Amendments, a.model())
	}
	return model
}

func (b *Bowler) model(listedGames int) bowlerModel {
	model := bowlerModel{
		Profile: b.Profile.model(), Presence: b.Presence.String(), Restated: b.restated.model(),
		Earlier: []*int{}, SummedPins: b.earlier.summedPins, SummedGames: b.earlier.summedGames,
	}
	for _, frame := range &b.Game.frames {
		model.Frames = append(model.Frames, frame.model())
	}
	for _, result := range b.earlier.listed[:listedGames] {
		model.Earlier = append(model.Earlier, result.model())
	}
	return model
}

func (p Profile) model() profileModel {
	model := profileModel{Name: p.Name, Flat: p.Flat}
	if p.Average.Known {
		model.Average = new(p.Average.Pins)
	}
	return model
}

func (r Result) model() *int {
	if !r.Bowled {
		return nil
	}
	return new(int(r.Pins))
}

func (f Frame) model() []ballModel {
	balls := make([]ballModel, f.count)
	for i, ball := range f.balls[:f.count] {
		balls[i] = ballModel{ball.pins, ball.foul, ball.split, ball.leave.Pins()}
	}
	return balls
}

func (a amendment) model() amendmentModel {
	model := amendmentModel{Kind: [...]string{"frame", "added", "changed", "moved"}[a.kind], Bowler: a.box.Bowler, Balls: a.balls}
	switch a.kind {
	case frameChanged:
		model.Index, model.Frame = new(a.box.Frame), a.frame.model()
	case bowlerChanged:
		model.Profile, model.Presence = a.profile.model(), a.presence.String()
	}
	return model
}
