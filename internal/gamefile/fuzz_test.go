package gamefile_test

import (
	"archive/zip"
	"bytes"
	"compress/flate"
	"io"
	"maps"
	"slices"
	"testing"

	"strike/internal/fault"
	"strike/internal/gamefile"
)

// checkAnyFile wants a cause for a refusal, and otherwise games that an export can hold.
func checkAnyFile(t *testing.T, file []byte, options gamefile.Options) gamefile.Reading {
	options.Bowler, options.Date, options.Year = "Sam", today, 2025
	reading, err := gamefile.Read(t.Context(), file, options)
	if err != nil && fault.Of(err).Code == "" {
		t.Fatalf("an error without a cause: %v", err)
	}
	if len(reading.Entries) > 0 {
		checkComesBack(t, export(t, gamefile.WriteCSV, reading.Entries), reading.Entries)
	}
	return reading
}

func FuzzText(f *testing.F) {
	for _, file := range []string{
		string(export(f, gamefile.WriteCSV, awkwardGames(f)[:4])),
		"title\nName;Date;Frames\nJo Ann;13 Feb 26;" + frames,
		"날짜,46086\n" + meeting + "시상\n" + clubHeader + first,
		"Name," + numbered("#,", 10) + ",,Total\nAl,10,,7,3,9,0,10,,0,8,8,2,F,6,10,,10,,10,8,1,167",
		numbered("#", 10) + "\nX,7/,9-,X,-8,8/,-6,X,X,X81",
		",Al,,Bo,\nDate,G1,G2,G1,G2\n1/2/26,100,110,120,130",
	} {
		f.Add([]byte(file), []byte{3, 7, 8})
	}
	f.Fuzz(func(t *testing.T, file, choices []byte) {
		var columns []gamefile.Column
		roles := map[string]gamefile.Role{}
		for _, table := range checkAnyFile(t, file, gamefile.Options{}).Tables {
			columns = append(columns, table.Columns...)
		}
		for i := range min(len(columns), len(choices)) {
			roles[columns[i].Key] = gamefile.Roles()[int(choices[i])%len(gamefile.Roles())]
		}
		checkAnyFile(t, file, gamefile.Options{Roles: roles})
	})
}

// FuzzWorkbook changes the parts, since changes to the archive would only fail its checksums.
func FuzzWorkbook(f *testing.F) {
	const index, sheet, shared = "xl/workbook.xml", "xl/worksheets/sheet1.xml", "xl/sharedStrings.xml"
	parts := unzip(f, workbook(f, nil, tab{"a", "날짜,46086\n" + meeting}))
	f.Add(parts[index], parts[sheet], parts[shared])
	f.Fuzz(func(t *testing.T, a, b, c string) {
		checkAnyFile(t, zipUp(t, zip.Store, map[string]string{
			"_rels/.rels": parts["_rels/.rels"], "xl/_rels/workbook.xml.rels": parts["xl/_rels/workbook.xml.rels"], index: a, sheet: b, shared: c,
		}), gamefile.Options{})
	})
}

func unzip(t testing.TB, file string) map[string]string {
	t.Helper()
	zipped, err := zip.NewReader(bytes.NewReader([]byte(file)), int64(len(file)))
	if err != nil {
		t.Fatal(err)
	}
	parts := map[string]string{}
	for _, part := range zipped.File {
		reader, _ := part.Open()
		content, _ := io.ReadAll(reader)
		parts[part.Name] = string(content)
	}
	return parts
}

func zipUp(t testing.TB, method uint16, parts map[string]string) []byte {
	t.Helper()
	var file bytes.Buffer
	zipped := zip.NewWriter(&file)
	zipped.RegisterCompressor(zip.Deflate, func(w io.Writer) (io.WriteCloser, error) { return flate.NewWriter(w, flate.BestSpeed) })
	for _, name := range slices.Sorted(maps.Keys(parts)) {
		part, _ := zipped.CreateHeader(&zip.FileHeader{Name: name, Method: method})
		_, _ = io.WriteString(part, parts[name])
	}
	if err := zipped.Close(); err != nil {
		t.Fatal(err)
	}
	return file.Bytes()
}
