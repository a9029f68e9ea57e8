package table

import (
	"archive/zip"
	"bytes"
	"encoding/xml"
	"io"
	"path"
	"strings"
)

// The caps on the parts that list the others, in bytes and in tags.
const (
	maxIndexSize = 2 << 20
	maxIndexTags = 60_000
)

// archive is a workbook's parts. Only those with cells are ever unzipped, so
// that styles and pictures cost nothing, whatever their size.
type archive struct {
	parts    map[string]*zip.File // by name in lower case
	unzipped uint64
}

type relationship struct {
	ID     string `xml:"Id,attr"`
	Type   string `xml:"Type,attr"`
	Target string `xml:"Target,attr"`
}

type workbookIndex struct {
	Properties struct {
		Date1904 string `xml:"date1904,attr"`
	} `xml:"workbookPr"`
	Sheets []struct {
		Name string `xml:"name,attr"`
		ID   string `xml:"id,attr"`
	} `xml:"sheets>sheet"`
}

func openWorkbook(file []byte) (File, error) {
	parts, err := openArchive(file)
	if err != nil {
		return File{}, err
	}
	index, links, err := parts.index()
	if err != nil {
		return File{}, err
	}
	sharedStrings, err := parts.sharedStrings(targetOf(links, "/sharedStrings"))
	if err != nil {
		return File{}, err
	}
	byID := map[string]relationship{}
	for _, link := range links {
		byID[link.ID] = link
	}
	reader := newSheetReader(sharedStrings)
	opened := File{Workbook: true, From1904: index.Properties.Date1904 == "1" || index.Properties.Date1904 == "true"}
	for _, sheet := range index.Sheets {
		link, found := byID[sheet.ID]
		if found && !strings.HasSuffix(link.Type, "/worksheet") {
			continue // a chart or a macro
		}
		part, err := parts.take(link.Target)
		if err != nil {
			return File{}, err
		}
		opened.Tabs = append(opened.Tabs, Tab{sheet.Name, reader.rows(part)})
	}
	return opened, nil
}

func openArchive(file []byte) (*archive, error) {
	const maxParts = 10 * MaxTabs
	if bytes.Count(file, []byte("PK\x01\x02")) > maxParts {
		return nil, Error{Fault: TooManyTabs}
	}
	zipped, err := zip.NewReader(bytes.NewReader(file), int64(len(file)))
	if err != nil {
		return nil, Error{Fault: Damaged}
	}
	a := &archive{parts: map[string]*zip.File{}}
	for _, part := range zipped.File {
		a.parts[strings.ToLower(strings.TrimPrefix(strings.ReplaceAll(part.Name, `\`, "/"), "/"))] = part
	}
	return a, nil
}

// take counts a part against the cap. archive/zip fails a part that is longer than it says.
func (a *archive) take(name string) (*zip.File, error) {
	part := a.parts[strings.ToLower(name)]
	switch {
	case part == nil:
		return nil, Error{Fault: Damaged}
	case part.UncompressedSize64 > MaxUnzipped-a.unzipped:
		return nil, Error{Fault: TooMuchInside}
	}
	a.unzipped += part.UncompressedSize64
	return part, nil
}

// read unzips a part that is parsed whole. The parser's memory grows with its tags.
func (a *archive) read(name string, maxSize uint64, maxTags int) ([]byte, error) {
	part, err := a.take(name)
	if err != nil {
		return nil, err
	}
	if part.UncompressedSize64 > maxSize {
		return nil, Error{Fault: TooMuchText}
	}
	reader, err := part.Open()
	if err != nil {
		return nil, Error{Fault: Damaged}
	}
	defer reader.Close()
	content := bytes.NewBuffer(make([]byte, 0, part.UncompressedSize64+bytes.MinRead))
	if _, err := content.ReadFrom(io.LimitReader(reader, MaxUnzipped)); err != nil {
		return nil, Error{Fault: Damaged}
	}
	if bytes.Count(content.Bytes(), []byte("<")) > maxTags {
		return nil, Error{Fault: TooMuchText}
	}
	return content.Bytes(), nil
}

func parseIndex[T workbookIndex | relationships](a *archive, name string) (parsed T, _ error) {
	content, err := a.read(name, maxIndexSize, maxIndexTags)
	if err == nil && xml.Unmarshal(content, &parsed) != nil {
		err = Error{Fault: Damaged}
	}
	return parsed, err
}

type relationships struct {
	All []relationship `xml:"Relationship"`
}

// links lists what a part refers to, with each target as a full name.
func (a *archive) links(from string) ([]relationship, error) {
	folder, name := path.Split(from)
	links, err := parseIndex[relationships](a, folder+"_rels/"+name+".rels")
	for i, link := range links.All {
		target, absolute := strings.CutPrefix(strings.ReplaceAll(link.Target, `\`, "/"), "/")
		if !absolute {
			target = path.Join(folder, target)
		}
		links.All[i].Target = target
	}
	return links.All, err
}

func (a *archive) index() (index workbookIndex, links []relationship, err error) {
	links, _ = a.links("")
	name := targetOf(links, "/officeDocument")
	if !strings.HasSuffix(name, ".xml") || strings.HasPrefix(name, "word/") || strings.HasPrefix(name, "ppt/") {
		return index, nil, Error{Fault: NotWorkbook}
	}
	if index, err = parseIndex[workbookIndex](a, name); err != nil {
		return index, nil, err
	}
	if len(index.Sheets) > MaxTabs {
		return index, nil, Error{Fault: TooManyTabs}
	}
	links, err = a.links(name)
	return index, links, err
}

func targetOf(links []relationship, kind string) string {
	for _, link := range links {
		if strings.HasSuffix(link.Type, kind) {
			return link.Target
		}
	}
	return ""
}
