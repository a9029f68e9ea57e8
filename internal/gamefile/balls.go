package gamefile

import (
	"slices"
	"strconv"
	"strings"
	"unicode"

	"strike/internal/bowling"
)

// ballMark spells a cell as one ball of a written line, or is empty.
func ballMark(cell string) string {
	if pins, whole := wholeNumber(cell); whole {
		return strconv.Itoa(pins)
	}
	if isMissing(cell) {
		return ""
	}
	return strings.Join(strings.Fields(plainText(cell)), "")
}

func isBall(cell string) bool {
	mark := strings.ToUpper(ballMark(cell))
	return mark == "10" || len([]rune(strings.Trim(mark, "S()"))) == 1 && strings.ContainsAny(mark, "0123456789X×/-FG①②③④⑤⑥⑦⑧")
}

func isStrike(mark string) bool { return mark == "10" || strings.EqualFold(mark, "X") || mark == "×" }

// isNothing holds for what people put in a box that needs no ball.
func isNothing(mark string) bool { return mark == "0" || strings.TrimFunc(mark, isDash) == "" }

// ballLines writes a row's balls as lines: first with a box for each ball of each frame, then,
// if they can be, as balls one after another with no box left empty after a strike.
func ballLines(cells []string, scoring bowling.Scoring) (lines []string, _ *Problem) {
	marks := make([]string, len(cells))
	for i, cell := range cells {
		if isFilled(cell) && !isBall(cell) {
			return nil, &Problem{Cause: CauseBall, Cell: cell}
		}
		marks[i] = ballMark(cell)
	}
	line, problem := boxedLine(marks, scoring)
	if problem == nil {
		lines = append(lines, line)
	}
	if balls := strings.Fields(strings.Join(marks, " ")); !slices.Contains(marks[:len(balls)], "") {
		return append(lines, strings.Join(balls, " ")), nil
	}
	return lines, problem
}

// boxedLine stops at the first frame that is empty.
func boxedLine(marks []string, scoring bowling.Scoring) (string, *Problem) {
	boxes := 2
	if len(marks) == 3*bowling.FrameCount {
		boxes = 3
	}
	var frames []string
	for ; len(frames) < bowling.FrameCount-1 && len(marks) >= boxes; marks = marks[boxes:] {
		frame, problem := frameOf(marks[:boxes], scoring)
		if frame == "" {
			return strings.Join(frames, " "), problem
		}
		frames = append(frames, frame)
	}
	return strings.Join(append(frames, lastFrameOf(marks, scoring)), " "), nil
}

// frameOf writes one of the first nine frames. A strike may stand in either box.
func frameOf(marks []string, scoring bowling.Scoring) (string, *Problem) {
	first, second := marks[0], marks[1]
	switch {
	case len(marks) > 2 && !isNothing(marks[2]), isStrike(first) && !isNothing(second):
		// In a line, the ball too many would pass for the next frame's first.
		return "", &Problem{Cause: CauseFrame, Cell: strings.Join(marks, " ")}
	case isStrike(first), first == "9" && scoring == bowling.NoTap && isNothing(second), first == "" && isStrike(second):
		return "X", nil
	case second == "10" && (isNothing(first) || strings.EqualFold(first, "F")):
		second = "/"
	case second == "10":
		second = "X"
	}
	return strings.ReplaceAll(first+second, "0", "-"), nil
}

// lastFrameOf writes the tenth frame, without the zeros that fill its spare boxes.
func lastFrameOf(marks []string, scoring bowling.Scoring) string {
	inPairs := len(marks) > 3 // The bonus balls stand in an eleventh and a twelfth frame.
	last := bowling.NewGame(scoring).Frames()[bowling.FrameCount-1]
	var frame strings.Builder
	for i, mark := range marks {
		if mark == "" || isNothing(mark) && (last.Finished() || inPairs && i%2 == 1 && isStrike(marks[i-1])) {
			continue
		}
		rack := last.RackAt(last.Len())
		switch {
		case mark == "10" && !rack.Fresh && rack.Standing == bowling.AllPins:
			mark = "/"
		case mark == "10":
			mark = "X"
		case mark == "0":
			mark = "-"
		}
		frame.WriteString(mark)
		// A ball that does not fit is reported when the whole line is read.
		ball, _ := rack.Read(strings.Trim(mark, "sS()"))
		if isStrike(mark) {
			ball = bowling.Fell(bowling.AllPins)
		}
		if next, err := last.Roll(ball); err == nil {
			last = next
		}
	}
	return frame.String()
}

// frameLine writes a row's frames as a line, up to the first that is empty.
func frameLine(cells []string, scoring bowling.Scoring) (string, *Problem) {
	var frames []string
	for i, cell := range cells {
		if isMissing(cell) && i < bowling.FrameCount {
			break
		}
		balls := strings.FieldsFunc(plainText(cell), func(r rune) bool { return unicode.IsSpace(r) || strings.ContainsRune(",|;", r) })
		if len(balls) == 1 && len(balls[0]) == len("8-1") && balls[0][1] == '-' && i < bowling.FrameCount-1 {
			balls = strings.Split(balls[0], "-")
		}
		switch {
		case i >= bowling.FrameCount:
			frames = append(frames, ballMark(cell))
		case len(balls) == 1:
			frames = append(frames, wholeFrame(cell, scoring))
		case len(balls) == 2 && i < bowling.FrameCount-1:
			frame, problem := frameOf(balls, scoring)
			if problem != nil {
				return "", problem
			}
			frames = append(frames, frame)
		default:
			frames = append(frames, lastFrameOf(balls, scoring))
		}
	}
	return strings.Join(frames, " "), nil
}

// wholeFrame puts back the zero that a spreadsheet takes from 07 or 00.
func wholeFrame(cell string, scoring bowling.Scoring) string {
	frame := ballMark(cell)
	switch {
	case frame == "9" && scoring == bowling.NoTap:
		return "X"
	case frame == "-":
		return "--"
	case len(frame) == 1 && hasDigit(frame):
		return "0" + frame
	}
	return frame
}
