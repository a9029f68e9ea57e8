package table_test

import (
	"bytes"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/xuri/excelize/v2"

	"strike/internal/table"
)

// rowsOf spells each row like "3:a|b", with a ! if a quote is never closed.
func rowsOf(t *testing.T, file []byte) (rows []string) {
	t.Helper()
	tabs, err := table.Read(t.Context(), file, "utf-8")
	if err != nil {
		t.Fatal(err)
	}
	for _, tab := range tabs {
		for _, row := range tab.Rows {
			text := fmt.Sprintf("%s%d:%s", tab.Name, row.Number, strings.Join(row.Cells, "|"))
			if row.Unclosed {
				text += "!"
			}
			if row.Hidden || tab.Hidden {
				text += " (hidden)"
			}
			rows = append(rows, text)
		}
	}
	return rows
}

func TestText(t *testing.T) {
	t.Parallel()
	for file, want := range map[string]string{
		"a,b,,\r\n\r\n , \r,c":                  "1:a|b 4:|c",
		"a, \"b,\"\"c\"\"\nd\",e\nf":            "1:a|b,\"c\"\nd|e 2:f",
		`"Big" Al,"a "b" c",5" ,="007"`:         `1:"Big" Al|a "b" c|5"|007`,
		"a,\"b\nc,\"d\"\ne,f":                   `1:a|"b! 2:c|d 3:e|f`,
		"My, title\na;b;c\n1,5;2;3\n4;5;6":      "1:My, title 2:a|b|c 3:1,5|2|3 4:4|5|6",
		"a,b,c\nd,\",1\ne,\",2\nf,g,\"\nh,i,\"": `1:a|b|c 2:d|"|1 3:e|"|2 4:f|g|" 5:h|i|"`,
		"a,b,c\n\",\",1\n\",x\",y,2":            `1:a|b|c 2:"|"|1 3:,x|y|2`,
		"\xff\xfe\x4d\xd6\x38\xae\xd9\xb3":      "1:홍길동",
	} {
		if got := strings.Join(rowsOf(t, []byte(file)), " "); got != want {
			t.Errorf("%q: got %q, want %q", file, got, want)
		}
	}
}

func TestAWorkbookGivesSavedValuesAndRowNumbers(t *testing.T) {
	t.Parallel()
	f := excelize.NewFile()
	_, err := f.NewSheet("b")
	for _, err := range []error{
		err,
		f.SetCellStr("Sheet1", "B2", " 이름 "),
		f.SetCellInt("Sheet1", "A900", 187),
		f.SetCellFormula("Sheet1", "A900", "100+87"),
		f.SetCellRichText("b", "A1", []excelize.RichTextRun{{Text: "Jo "}, {Text: "Ann", Font: &excelize.Font{Bold: true}}}),
	} {
		if err != nil {
			t.Fatal(err)
		}
	}
	file, _ := f.WriteToBuffer()
	if got, want := rowsOf(t, file.Bytes()), []string{"Sheet12:|이름", "Sheet1900:187", "b1:Jo Ann"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestALongTabComesBackWhole(t *testing.T) {
	t.Parallel()
	var rows [][]string
	want := []string{"Strike1:a|b|c"}
	for i := range 3000 {
		rows = append(rows, []string{"<row>_x0041_&", "", strconv.Itoa(i)})
		want = append(want, fmt.Sprintf("Strike%d:<row>_x0041_&||%d", i+2, i))
	}
	var file bytes.Buffer
	if err := table.WriteWorkbook(&file, []table.Heading{{Title: "a"}, {Title: "b"}, {Title: "c", Kind: table.Number}}, slices.Values(rows)); err != nil {
		t.Fatal(err)
	}
	if got := rowsOf(t, file.Bytes()); !slices.Equal(got, want) {
		t.Errorf("got %d rows, starting %q", len(got), got[:2])
	}
}

func TestBytesBecomeTextInTheEncodingGiven(t *testing.T) {
	t.Parallel()
	for encoding, c := range map[string][2]string{
		"euc-kr": {"\xc8\xab\xb1\xe6\xb5\xbf", "홍길동"}, "windows-1252": {"O\x92Neil", "O’Neil"}, "shift_jis": {"\x8e\x52\x93\x63", "山田"},
		"windows-1250": {"\xa3ukasz", "Łukasz"}, "windows-1251": {"\xc8\xe2\xe0\xed", "Иван"}, "utf-16be": {"\x00A\x00l", "Al"},
	} {
		if got, err := table.Decode([]byte(c[0]), encoding); err != nil || got != c[1] || !table.NeedsEncoding([]byte(c[0])) {
			t.Errorf("%s: got %q, %v", encoding, got, err)
		}
	}
}

func saved(t *testing.T, f *excelize.File, errs ...error) []byte {
	t.Helper()
	file, err := f.WriteToBuffer()
	if err := errors.Join(append(errs, err)...); err != nil {
		t.Fatal(err)
	}
	return file.Bytes()
}

func TestAWorkbookIsReadAsItIsShown(t *testing.T) {
	t.Parallel()
	f := excelize.NewFile()
	_, err := f.NewSheet("b")
	day, dayErr := f.NewStyle(&excelize.Style{CustomNumFmt: new(`m"월" d"일"`)})
	game, gameErr := f.NewStyle(&excelize.Style{CustomNumFmt: new(`0"G"`)})
	file := saved(t, f, err, dayErr, gameErr,
		f.SetSheetRow("Sheet1", "A1", &[]int{46381, 1, 46381}), f.SetCellStyle("Sheet1", "A1", "A1", day), f.SetCellStyle("Sheet1", "B1", "B1", game),
		f.SetSheetRow("Sheet1", "A2", &[]string{"Al", "", "a"}), f.SetCellStr("Sheet1", "C3", "b"), f.MergeCell("Sheet1", "A2", "B4"),
		f.SetCellFormula("Sheet1", "A5", "A1+7"), f.SetCellStr("Sheet1", "A7", "c"), f.SetRowVisible("Sheet1", 7, false), f.SetCellStr("Sheet1", "A8", "d"),
		f.SetCellStr("b", "A1", "e"), f.SetSheetVisible("b", false),
	)
	want := []string{"Sheet11:2026-12-25|1G|46381", "Sheet12:Al||a", "Sheet13:Al||b", "Sheet15:=A1+7", "Sheet17:c (hidden)", "Sheet18:d", "b1:e (hidden)"}
	if got := rowsOf(t, file); !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestAWrittenWorkbookSharesItsStrings(t *testing.T) {
	t.Parallel()
	var file bytes.Buffer
	err := table.WriteWorkbook(&file, []table.Heading{{Title: "a", Width: 9}}, slices.Values([][]string{{"Al"}}))
	f, openErr := excelize.OpenReader(&file)
	if err := errors.Join(err, openErr); err != nil {
		t.Fatal(err)
	}
	if kind, err := f.GetCellType("Strike", "A2"); err != nil || kind != excelize.CellTypeSharedString {
		t.Errorf("got the type %d, %v", kind, err)
	}
}
