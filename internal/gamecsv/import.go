package gamecsv

import (
	"errors"
	"strconv"
	"strings"

	"golang.org/x/text/width"

	"strike/internal/bowling"
	"strike/internal/scorebook"
)

// MaxSize is the size of the largest file read, in bytes.
const MaxSize = 1 << 20

// Import reads every game in a file, or fails with an Error.
func Import(file []byte, order Order) ([]scorebook.Entry, error) {
	if len(file) > MaxSize {
		return nil, Error{Cause: CauseTooLarge}
	}
	text, err := decodeText(file)
	if err != nil {
		return nil, err
	}
	rows, err := readTable(text)
	if err != nil {
		return nil, err
	}
	if len(rows) == 0 {
		return nil, Error{Cause: CauseNoGames}
	}
	dates, err := readDates(rows, order)
	if err != nil {
		return nil, err
	}
	entries := make([]scorebook.Entry, len(rows))
	for i, r := range rows {
		entries[i].Date = dates[i]
		if entries[i].Bowler, err = r.bowler(); err != nil {
			return nil, err
		}
		if entries[i].Game, err = r.game(); err != nil {
			return nil, err
		}
	}
	return entries, nil
}

func (r row) bowler() (bowling.Name, error) {
	name, err := bowling.ParseFullName(unescapeName(r.cells[bowlerColumn]))
	switch {
	case err != nil:
		return "", r.refuse(CauseName, bowlerColumn)
	case strings.Trim(string(name), "? ") == "" && r.cells[versionColumn] == "":
		// A spreadsheet writes a question mark for each letter that its encoding lacks.
		return "", r.refuse(CauseLostName, bowlerColumn)
	}
	return name, nil
}

func (r row) refuse(cause Cause, c column) Error {
	return Error{Cause: cause, Row: r.number, Cell: r.cells[c]}
}

func (r row) game() (bowling.Game, error) {
	if !r.blankOr(versionColumn, version) {
		return bowling.Game{}, r.refuse(CauseVersion, versionColumn)
	}
	scoring, known := readScoring(r.cells[scoringColumn])
	if !known {
		return bowling.Game{}, r.refuse(CauseScoring, scoringColumn)
	}
	readings, err := bowling.Readings(strings.TrimPrefix(r.cells[framesColumn], "'"), scoring)
	if lineError, wrong := errors.AsType[bowling.LineError](err); wrong {
		return bowling.Game{}, Error{Cause: CauseFrames, Row: r.number, Line: lineError}
	}
	// The rest of the row may settle what a 10 means. If nothing fits, the likelier reading is blamed.
	var refusals []error
	for _, reading := range readings {
		game, err := r.complete(reading.Game)
		if err == nil {
			return game, nil
		}
		refusals = append(refusals, err)
	}
	return bowling.Game{}, refusals[0]
}

// complete checks a game against the row's score, and adds its leaves.
func (r row) complete(game bowling.Game) (bowling.Game, error) {
	if !game.Finished() {
		return game, r.refuse(CauseUnfinished, framesColumn)
	}
	if total := strconv.Itoa(game.Total()); !r.blankOr(scoreColumn, total) {
		return game, Error{Cause: CauseScore, Row: r.number, Cell: r.cells[scoreColumn], Clash: total}
	}
	game, fits := withLeaves(game, r.cells[leavesColumn])
	if !fits {
		return game, r.refuse(CauseLeaves, leavesColumn)
	}
	return game, nil
}

// blankOr reports whether a cell is empty or holds a whole number, which a
// spreadsheet may have written with decimals.
func (r row) blankOr(c column, number string) bool {
	cell := strings.Replace(strings.TrimPrefix(width.Fold.String(r.cells[c]), "'"), ",", ".", 1)
	value, err := strconv.ParseFloat(cell, 64)
	return cell == "" || err == nil && strconv.FormatFloat(value, 'f', -1, 64) == number
}

// readScoring takes the names that an export writes, and those that the pages show.
func readScoring(cell string) (bowling.Scoring, bool) {
	switch keyword(cell) {
	case "standard", "일반":
		return bowling.Standard, true
	case "currentframe", "커런트프레임":
		return bowling.CurrentFrame, true
	case "notap", "9pinnotap", "노탭", "9핀노탭":
		return bowling.NoTap, true
	}
	return bowling.Standard, cell == ""
}
