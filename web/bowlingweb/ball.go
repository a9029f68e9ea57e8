package bowlingweb

import (
	"github.com/labstack/echo/v4"

	"strike/internal/bowling"
	"strike/internal/i18n"
	"strike/web/respond"
)

// postedBall is a key of the keypad, or the pins ticked on the deck. What it
// means depends on the rack that it is bowled at.
type postedBall struct {
	key      string
	onDeck   bool
	standing []string
}

// parseBall needs the entry field because, with no pin ticked, a browser sends no standing field.
func parseBall(c echo.Context) postedBall {
	standing := respond.Fields(c, "standing")
	return postedBall{respond.Field(c, "pins"), respond.Field(c, "entry") == "leave" || len(standing) > 0, standing}
}

func (p postedBall) at(rack bowling.Rack) (bowling.Ball, error) {
	if !p.onDeck {
		return rack.Read(p.key)
	}
	leave, err := bowling.ParseLeave(p.standing)
	if err != nil {
		return bowling.Ball{}, err
	}
	return rack.Leaving(leave)
}

// roll also returns the box that the ball went in.
func (p postedBall) roll(sheet bowling.Sheet) (bowling.Sheet, bowling.Box, error) {
	up, playing := sheet.Up()
	if !playing {
		return sheet, up, bowling.ErrFinished
	}
	rack := sheet.Rack(up)
	ball, err := p.at(rack)
	if err == nil {
		sheet, err = sheet.Roll(ball)
	}
	return sheet, up, atRack(rack, err)
}

func (p postedBall) correct(sheet bowling.Sheet, box bowling.Box) (bowling.Sheet, error) {
	rack := sheet.Rack(box)
	ball, err := p.at(rack)
	if err == nil {
		sheet, err = sheet.Correct(box, ball)
	}
	return sheet, atRack(rack, err)
}

// atRack lets the message for an error say how many pins stand.
func atRack(rack bowling.Rack, err error) error {
	if err == nil {
		return nil
	}
	return respond.Refusal{Cause: err, Args: i18n.Args{Count: int(rack.Standing)}}
}
