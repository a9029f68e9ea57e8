package bowling

// Box is the place of one ball on a sheet. Each index counts from 0.
type Box struct {
	Bowler, Frame, Ball int
}

// String spells a box for a form as three digits: bowler, frame and ball.
func (b Box) String() string {
	return string([]byte{'0' + byte(b.Bowler), '0' + byte(b.Frame), '0' + byte(b.Ball)})
}

// ParseBox reverses Box.String. The box may be on no sheet.
func ParseBox(text string) (Box, bool) {
	if len(text) != 3 {
		return Box{}, false
	}
	return Box{Bowler: int(text[0] - '0'), Frame: int(text[1] - '0'), Ball: int(text[2] - '0')}, true
}
