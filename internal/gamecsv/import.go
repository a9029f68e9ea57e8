package gamecsv

import (
	"errors"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/text/unicode/norm"
	"golang.org/x/text/width"

	"strike/internal/bowling"
	"strike/internal/scorebook"
)

// MaxSize is the size of the largest file read, in bytes.
const MaxSize = 1 << 20

// Alias is a name in a file, with the name that it is filed under.
type Alias struct {
	Written string
	Name    bowling.Name
}

// Imported is what a file holds.
type Imported struct {
	Entries   []scorebook.Entry
	Shortened []Alias
}

// Import reads every game in a file, or fails with an Error.
func Import(file []byte, order Order) (Imported, error) {
	if len(file) > MaxSize {
		return Imported{}, Error{Cause: CauseTooLarge}
	}
	text, err := decodeText(file)
	if err != nil {
		return Imported{}, err
	}
	rows, err := readTable(text)
	if err != nil {
		return Imported{}, err
	}
	if len(rows) == 0 {
		return Imported{}, Error{Cause: CauseNoGames}
	}
	dates, err := readDates(rows, order)
	if err != nil {
		return Imported{}, err
	}
	var imported Imported
	var names roster
	for i, r := range rows {
		entry := scorebook.Entry{Date: dates[i]}
		if entry.Bowler, err = names.admit(r); err != nil {
			return Imported{}, err
		}
		if entry.Game, err = r.game(); err != nil {
			return Imported{}, err
		}
		imported.Entries = append(imported.Entries, entry)
	}
	imported.Shortened = slices.DeleteFunc(names, func(a Alias) bool { return a.Written == string(a.Name) })
	return imported, nil
}

// roster is the bowlers met so far in a file.
type roster []Alias

func (known *roster) admit(r row) (bowling.Name, error) {
	written := strings.Join(strings.Fields(norm.NFC.String(unescapeName(r.cells[bowlerColumn]))), " ")
	written = bowling.TrimName(written)
	name, _, err := bowling.ShortenName(written)
	if r.cells[versionColumn] != "" {
		// Strike wrote the row, so the name is one that a sheet took.
		name, err = bowling.ParseFullName(written)
	}
	if err != nil {
		return "", r.refuse(CauseName, bowlerColumn)
	}
	switch i := slices.IndexFunc(*known, func(a Alias) bool { return a.Name.Same(name) }); {
	case i < 0:
		*known = append(*known, Alias{written, name})
	case !bowling.Name(written).Same(bowling.Name((*known)[i].Written)):
		return "", Error{Cause: CauseNameClash, Row: r.number, Cell: written, Clash: (*known)[i].Written}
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
