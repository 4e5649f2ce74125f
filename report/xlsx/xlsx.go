// Package xlsx writes a document as a workbook: a sheet for each section that holds tables, with
// real numbers, frozen headers and a colour scale, and a last sheet of assumptions.
package xlsx

import (
	"archive/zip"
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"unicode/utf16"

	"github.com/xuri/excelize/v2"

	"github.com/oddsmith/oddsmith/report/doc"
	"github.com/oddsmith/oddsmith/report/internal/stop"
)

const (
	assumptionsSheet = "Assumptions"
	// reservedSheet is the name that Excel keeps for its own list of changes.
	reservedSheet = "History"
	// maxSheets is the most sections that get a sheet each. More than that stand on one sheet.
	maxSheets = 250
)

// Write writes d, without its figures and bars. Text is never read as a formula.
func Write(ctx context.Context, out io.Writer, d *doc.Document) (err error) {
	taken := map[string]bool{strings.ToLower(assumptionsSheet): true, strings.ToLower(reservedSheet): true}
	b := &workbook{File: excelize.NewFile(), styles: map[format]int{}, names: taken}
	defer func() { err = errors.Join(err, b.Close()) }()
	b.SetZipWriter(func(w io.Writer) excelize.ZipWriter { return zip.NewWriter(stop.Writer(ctx, w)) })

	sheets := splitSheets("Odds", d.Title, d.Subtitle, d.Blocks)
	if len(sheets) > maxSheets || len(sheets) == 0 {
		sheets = []sheet{{"Odds", d.Title, d.Subtitle, d.Blocks}}
	}
	for i := range sheets {
		sheets[i].name = b.uniqueName(sheets[i].name)
	}
	if len(d.Caveats) > 0 {
		sheets = append(sheets, sheet{assumptionsSheet, assumptionsSheet, "", []doc.Block{doc.List{Items: doc.Sentences(d.Caveats)}}})
	}
	for i, s := range sheets {
		if i == 0 {
			err = b.SetSheetName(b.GetSheetName(0), s.name)
		} else {
			_, err = b.NewSheet(s.name)
		}
		if err != nil {
			return err
		}
		if err := b.write(ctx, s); err != nil {
			return err
		}
	}
	if err := b.SetDocProps(&excelize.DocProperties{Title: doc.Clean(d.Title), Creator: "Oddsmith"}); err != nil {
		return err
	}
	return b.writeSorted(out)
}

// writeSorted puts the workbook's parts in order, as excelize writes streamed sheets in that of a map.
func (b *workbook) writeSorted(out io.Writer) error {
	packed, err := b.WriteToBuffer()
	if err != nil {
		return err
	}
	parts, err := zip.NewReader(bytes.NewReader(packed.Bytes()), int64(packed.Len()))
	if err != nil {
		return err
	}
	slices.SortFunc(parts.File, func(a, b *zip.File) int { return cmp.Compare(a.Name, b.Name) })
	sorted := zip.NewWriter(out)
	for _, part := range parts.File {
		if err := sorted.Copy(part); err != nil {
			return err
		}
	}
	return sorted.Close()
}

type workbook struct {
	*excelize.File
	styles map[format]int
	names  map[string]bool // of the sheets so far, in lower case
}

type sheet struct {
	name, title, subtitle string
	blocks                []doc.Block
}

// splitSheets gives a sheet to the blocks that are no sections, and further sheets to the sections.
func splitSheets(name, title, subtitle string, blocks []doc.Block) []sheet {
	own := sheet{name, title, subtitle, nil}
	var inner []sheet
	tables := false
	for _, b := range blocks {
		switch b := b.(type) {
		case *doc.Section:
			inner = append(inner, splitSheets(b.Title, strings.TrimSuffix(title, ": "+b.Title)+": "+b.Title, cmp.Or(b.Subtitle, subtitle), b.Blocks)...)
			continue
		case *doc.Table, doc.Tabs, doc.List:
			tables = true
		}
		own.blocks = append(own.blocks, b)
	}
	if !tables && len(inner) > 0 {
		inner[0].blocks = append(own.blocks, inner[0].blocks...)
		return inner
	}
	return append([]sheet{own}, inner...)
}

// uniqueName makes a title into a name that a sheet may have, and that no other has.
func (b *workbook) uniqueName(title string) string {
	letters := []rune(strings.Map(func(r rune) rune {
		if strings.ContainsRune(`:\/?*[]'`, r) {
			return ' '
		}
		return r
	}, doc.Clean(title)))
	letters = letters[:min(len(letters), excelize.MaxSheetNameLength)]
	for n, suffix := 2, ""; ; n++ {
		for len(utf16.Encode(letters))+len(suffix) > excelize.MaxSheetNameLength {
			letters = letters[:len(letters)-1]
		}
		if name := cmp.Or(strings.TrimSpace(string(letters)), "Odds") + suffix; !b.names[strings.ToLower(name)] {
			b.names[strings.ToLower(name)] = true
			return name
		}
		suffix = fmt.Sprint(" ", n)
	}
}
