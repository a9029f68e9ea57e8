package scorebookview

import (
	"cmp"
	"fmt"
	"hash/crc32"
	"maps"
	"slices"
	"strings"

	"strike/internal/bowling"
	"strike/internal/calendar"
	"strike/internal/fault"
	"strike/internal/gamefile"
	"strike/internal/i18n"
	"strike/internal/scorebook"
	"strike/templates/layout"
)

// RolePrefix starts the name of a column's field. The column's key follows.
const RolePrefix = "role-"

// The most that a preview shows of a large file.
const (
	doubtsInView = 4
	mostEditable = 20
	mostBowlers  = 60
	mostChanges  = 20
)

// Answers is what the player has typed into a preview.
type Answers struct {
	// File is the file's name.
	File, Bowler, Date, Year string
	// KeepBoth declines the corrections.
	KeepBoth bool
}

// Effect is what importing a file would do.
type Effect struct {
	// Counted says that its counts are known.
	Counted bool
	scorebook.Effect
	// NeedsLocker means that the games do not fit a cookie.
	NeedsLocker bool
}

// Preview shows how a file was read, before any of it is imported.
type Preview struct {
	layout.Page
	Answers
	// Action takes the form, and Back is where cancelling leads.
	Action, Back string
	// Content is the file, and Shown a hash of what this page says of it.
	Content, Shown string
	// Link is the one that a new locker will have.
	Link string

	// reading has neither games nor tables, so that a large file's are not kept while the page is sent.
	reading     gamefile.Reading
	options     gamefile.Options
	effect      Effect
	ignored     string
	games, pins int
	first, last calendar.Date
	bowlers     []bowlerSum
	ambiguous   string
	doubts      []doubt
	fixes       []cellField
	encodings   []layout.Field
	tabs        []gridTab
}

type bowlerSum struct {
	name        bowling.Name
	games, pins int
}

type doubt struct {
	text string
	// cells can be put right in place, and vouch is the field that takes the row as it is, if there is one.
	cells []cellField
	vouch string
}

type cellField struct{ name, label, value string }

// FixField names the field for a cell. It holds a hash of the file's own text, so that only a change counts.
func FixField(at gamefile.CellKey, text string) string {
	return fmt.Sprintf("fix-%d-%d-%d-%x", at.Tab, at.Row, at.Place, crc32.ChecksumIEEE([]byte(strings.Join(strings.Fields(text), ""))))
}

func vouchField(at gamefile.RowKey) string { return fmt.Sprintf("vouch-%d-%d", at.Tab, at.Row) }

// NewPreview sums up a file that was read with the options.
func NewPreview(page layout.Page, reading gamefile.Reading, options gamefile.Options, effect Effect) *Preview {
	v := &Preview{Page: page, reading: reading, options: options, effect: effect, ignored: reading.Ignored(), games: len(reading.Entries)}
	v.sumUp(reading.Entries)
	v.listDoubts()
	v.tabs = gridOf(reading, options)
	v.reading.Entries, v.reading.Tables, v.reading.Doubts = nil, nil, nil
	return v
}

// AddEncoding offers an encoding, beside the names as it reads them.
func (v *Preview) AddEncoding(encoding, names string) {
	v.encodings = append(v.encodings, layout.Field{Name: encoding, Value: excerpt(names)})
}

func (v *Preview) sumUp(entries []scorebook.Entry) {
	places := map[string]int{}
	for _, entry := range entries {
		place, known := places[entry.Bowler.Key()]
		if !known {
			place, places[entry.Bowler.Key()] = len(v.bowlers), len(v.bowlers)
			v.bowlers = append(v.bowlers, bowlerSum{name: entry.Bowler})
		}
		v.bowlers[place].games++
		v.bowlers[place].pins += entry.Score()
		if v.pins += entry.Score(); entry.Date != 0 {
			v.first, v.last = min(cmp.Or(v.first, entry.Date), entry.Date), max(v.last, entry.Date)
		}
	}
}

// Describe says why a table or a row is in doubt.
func Describe(problem gamefile.Problem, language *i18n.Language) string {
	args := i18n.Args{Row: problem.Row, Cell: excerpt(problem.Cell), Clash: excerpt(problem.Clash), Name: excerpt(problem.Column)}
	if problem.Line != nil {
		args.Reason = language.Refusal(fault.Of(problem.Line), i18n.Args{})
	}
	text := language.Format("csv."+string(problem.Cause), args)
	if problem.Tab != "" {
		return language.Format("import.in-tab", i18n.Args{Name: excerpt(problem.Tab), Reason: text})
	}
	return text
}

func (v *Preview) listDoubts() {
	if v.reading.Ambiguous != nil {
		v.ambiguous = Describe(*v.reading.Ambiguous, v.Language)
	}
	fixed := maps.Clone(v.reading.Fixed)
	for i, d := range v.reading.Doubts {
		shown := doubt{text: Describe(d.Problem, v.Language)}
		if d.Row != nil && i < mostEditable {
			row := gamefile.RowKey{Tab: d.Table.Tab, Row: d.Row.Number}
			for _, c := range d.Table.Columns {
				at, text := gamefile.CellKey{RowKey: row, Place: c.Place}, d.Row.Cell(c.Place)
				if c.Role.GivesGames() || c.Role.IsProof() || c.Role == gamefile.RoleDate || c.Role == gamefile.RoleBowler || text == d.Cell && text != "" {
					was, isFixed := fixed[at]
					if delete(fixed, at); !isFixed {
						was = text
					}
					shown.cells = append(shown.cells, cellField{FixField(at, was), excerpt(c.Name()), text})
				}
			}
			if d.CanBeTaken() {
				shown.vouch = vouchField(row)
			}
		}
		v.doubts = append(v.doubts, shown)
	}
	byPlace := func(a, b gamefile.CellKey) int { return cmp.Or(a.Tab-b.Tab, a.Row-b.Row, a.Place-b.Place) }
	for _, at := range slices.SortedFunc(maps.Keys(fixed), byPlace) {
		v.fixes = append(v.fixes, cellField{FixField(at, fixed[at]), v.Format("preview.was", i18n.Args{Name: v.reading.Tabs[at.Tab], Row: at.Row, Cell: excerpt(fixed[at])}), v.options.Fixes[at]})
	}
}

func (v *Preview) vouched() []gamefile.RowKey {
	return slices.SortedFunc(maps.Keys(v.options.Vouched), func(a, b gamefile.RowKey) int { return cmp.Or(a.Tab-b.Tab, a.Row-b.Row) })
}

// namesDoubt reports whether the page's message is its first doubt, which is then said only once.
func (v *Preview) namesDoubt() bool { return strings.HasPrefix(v.Notice.Code, "csv-") }

// order is the one to show as chosen.
func (v *Preview) order() gamefile.Order {
	if v.reading.Ambiguous != nil {
		return v.reading.Order
	}
	return v.options.Order
}

// asksBowler and asksDate keep what was typed while every row is in doubt, when no game needs it.
func (v *Preview) asksBowler() bool { return v.reading.NeedsBowler || v.Bowler != "" && v.games == 0 }

func (v *Preview) asksDate() bool { return v.reading.NeedsDate || v.Date != "" && v.games == 0 }

func (v *Preview) hasQuestions() bool {
	r := v.reading
	return v.asksBowler() || v.asksDate() || r.NeedsYear || v.order() != gamefile.AnyOrder || r.Future+r.HiddenRows+len(v.encodings) > 0 || r.Names != ""
}

func (v *Preview) proofText() string {
	if v.reading.Confirmed+v.reading.Disagreeing == 0 {
		return v.Text("preview.no-proof")
	}
	return v.Format("preview.proof", i18n.Args{Made: v.reading.Confirmed, Count: v.reading.Rows})
}

func (v *Preview) confirmLabel() string {
	switch e := v.effect; {
	case v.games == 0:
		return v.Text("preview.update")
	case !e.Counted:
		return v.Count("preview.confirm", v.games)
	case e.Added > 0:
		return v.Count("preview.confirm", e.Added)
	case e.Corrected+e.Improved > 0:
		return v.Count("preview.confirm-changes", e.Corrected+e.Improved)
	}
	return v.Text("preview.confirm-nothing")
}

func (v *Preview) period() string {
	if v.first == v.last {
		return v.first.String()
	}
	return v.first.String() + " – " + v.last.String()
}

// excerpt copies as much of a cell as a page shows.
func excerpt(cell string) string {
	const length = 60
	if runes := []rune(cell); len(runes) > length {
		return string(runes[:length]) + "…"
	}
	return strings.Clone(cell)
}
