package table_test

import (
	"bytes"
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
	opened, err := table.Open(file, func(cells []string) bool { return cells[0] == "name" })
	if err != nil {
		t.Fatal(err)
	}
	for _, tab := range opened.Tabs {
		for row, err := range tab.Rows {
			if err != nil {
				t.Fatal(err)
			}
			text := fmt.Sprintf("%s%d:%s", tab.Name, row.Number, strings.Join(row.Cells, "|"))
			if row.Unclosed {
				text += "!"
			}
			rows = append(rows, text)
		}
	}
	return rows
}

func TestText(t *testing.T) {
	for file, want := range map[string]string{
		"a,b,,\r\n\r\n , \r,c":             "1:a|b 4:|c",
		"a, \"b,\"\"c\"\"\nd\" ,e\nf":      "1:a|b,\"c\"\nd|e 2:f",
		`"Big" Al,"a "b" c",5" ,="007"`:    `1:"Big" Al|a "b" c|5"|007`,
		"a,\"b\nc,\"d\"\ne,f":              `1:a|"b! 2:c|d 3:e|f`,
		"My, title\na;b;c\n1,5;2;3\n4;5;6": "1:My, title 2:a|b|c 3:1,5|2|3 4:4|5|6",
		"a,b\nc,d\nname|e":                 "1:a,b 2:c,d 3:name|e",
		"O\x92Neil\t\x93\xc9\x94":          "1:O’Neil|“É”",
		"\xc8\xab\xb1\xe6\xb5\xbf,1":       "1:홍길동|1",
	} {
		if got := strings.Join(rowsOf(t, []byte(file)), " "); got != want {
			t.Errorf("%q: got %q, want %q", file, got, want)
		}
	}
}

func TestAWorkbookGivesSavedValuesAndRowNumbers(t *testing.T) {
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
