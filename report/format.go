package report

import (
	"cmp"
	"context"
	"io"
	"path/filepath"
	"slices"
	"strings"

	"github.com/oddsmith/oddsmith/report/data"
	"github.com/oddsmith/oddsmith/report/markdown"
	"github.com/oddsmith/oddsmith/report/page"
	"github.com/oddsmith/oddsmith/report/png"
	"github.com/oddsmith/oddsmith/report/svg"
	"github.com/oddsmith/oddsmith/report/text"
	"github.com/oddsmith/oddsmith/report/view"
	"github.com/oddsmith/oddsmith/report/xlsx"
	"github.com/oddsmith/oddsmith/rules/words"
	"github.com/oddsmith/oddsmith/scenarios/grid"
	"github.com/oddsmith/oddsmith/scenarios/study"
)

// Format is a kind of output.
type Format string

// The formats.
const (
	Text     Format = "text"
	Markdown Format = "md"
	CSV      Format = "csv"
	JSON     Format = "json"
	HTML     Format = "html"
	XLSX     Format = "xlsx"
	SVG      Format = "svg"
	PNG      Format = "png"
	PDF      Format = "pdf"
)

// formatRow is all that is known of a format.
type formatRow struct {
	name       Format
	ending     string   // of its files
	otherNames []string // which may end a file's name too
	mediaType  string
	binary     bool
	picture    bool        // it holds nothing but the result's picture
	draws      bool        // it has plots among its text
	brief      bool        // it sums up the longest tables
	print      bool        // it can hold a result that is laid out for paper
	looks      []words.Key // those of lookKeys that change it
	write      func(context.Context, io.Writer, job) error
}

// readLooks are the keys that change any format of running text. Its capacity is its length, so appending copies it.
var readLooks = []words.Key{"title", "note", "show"}

// formats are in the order in which they are offered.
var formats = []formatRow{
	{
		name: Text, ending: "txt", mediaType: "text/plain; charset=utf-8", brief: true, looks: readLooks,
		write: func(_ context.Context, w io.Writer, j job) error {
			screen, opts := text.Screen{Width: j.Width, Color: j.Color}, j.layout()
			opts.AsText = true
			if j.Width > 0 {
				opts.FitsScreen = screen.Fits
			}
			return text.Write(w, j.view.Document(opts), screen)
		},
	}, {
		name: Markdown, ending: "md", otherNames: []string{"markdown"}, mediaType: "text/markdown; charset=utf-8", brief: true, looks: readLooks,
		write: func(_ context.Context, w io.Writer, j job) error {
			opts := j.layout()
			opts.AsText = true
			return markdown.Write(w, j.view.Document(opts))
		},
	}, {
		name: CSV, ending: "csv", mediaType: "text/csv; charset=utf-8",
		write: func(_ context.Context, w io.Writer, j job) error {
			table, err := data.NewTable(j.result, j.Door)
			if err != nil {
				return err
			}
			table.ByteOrderMark = j.ByteOrderMark
			return table.Write(w)
		},
	}, {
		name: JSON, ending: "json", mediaType: "application/json",
		write: func(_ context.Context, w io.Writer, j job) error { return data.WriteJSON(w, j.result, j.Door) },
	}, {
		name: HTML, ending: "html", otherNames: []string{"htm"}, mediaType: "text/html; charset=utf-8", draws: true, looks: append(readLooks, "grey"),
		write: func(_ context.Context, w io.Writer, j job) error { return page.Write(w, j.fullDocument(), j.look()) },
	}, {
		name: XLSX, ending: "xlsx", mediaType: "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet", binary: true, looks: readLooks,
		write: func(ctx context.Context, w io.Writer, j job) error {
			opts := j.layout()
			opts.InFull, opts.LikeLive, opts.NoHints = true, true, true
			return xlsx.Write(ctx, w, j.view.Document(opts))
		},
	}, {
		name: SVG, ending: "svg", mediaType: "image/svg+xml", picture: true, looks: []words.Key{"title", "grey"},
		write: func(ctx context.Context, w io.Writer, j job) error { return svg.Write(ctx, w, j.document(), j.look()) },
	}, {
		name: PNG, ending: "png", mediaType: "image/png", binary: true, picture: true, looks: []words.Key{"title", "grey"},
		write: func(ctx context.Context, w io.Writer, j job) error {
			return png.Write(ctx, w, j.document(), j.look(), j.OnMissing)
		},
	}, {
		name: PDF, ending: "pdf", mediaType: "application/pdf", binary: true, print: true, draws: true, looks: append(readLooks, "grey", "paper", "font"),
		write: func(ctx context.Context, w io.Writer, j job) error {
			opts := j.layout()
			opts.LikeLive, opts.NoHints = true, true
			return writePDF(ctx, w, j.view, opts, j.print())
		},
	},
}

// row is empty for a name that is none of the formats'.
func (f Format) row() formatRow {
	for _, row := range formats {
		if row.name == f {
			return row
		}
	}
	return formatRow{}
}

// Ending is the usual ending of the format's files, without its dot.
func (f Format) Ending() string { return f.row().ending }

// MediaType is the format's Content-Type in HTTP.
func (f Format) MediaType() string { return f.row().mediaType }

// IsBinary reports whether the format cannot be shown in a terminal.
func (f Format) IsBinary() bool { return f.row().binary }

// IsBrief reports whether the format is content with the results of a Runner that is Brief.
func (f Format) IsBrief() bool { return f.row().brief }

func formatNamed(name string) (Format, bool) {
	name = strings.ToLower(name)
	for _, row := range formats {
		if name == string(row.name) || name == row.ending || slices.Contains(row.otherNames, name) {
			return row.name, true
		}
	}
	return "", false
}

// ParseFormat reads the name of a format, in any letter case.
func ParseFormat(name string) (Format, error) {
	if format, ok := formatNamed(name); ok {
		return format, nil
	}
	var names []string
	for _, row := range formats {
		names = append(names, string(row.name))
	}
	return "", words.Errorf("there is no format %q; choose %s", name, words.List(names, "or"))
}

// FormatOf is the format that the ending of a file's name stands for.
func FormatOf(fileName string) (Format, bool) {
	return formatNamed(strings.TrimPrefix(filepath.Ext(fileName), "."))
}

// FormatsFor lists the formats that suit a result, its usual one first. Only the result's type
// counts, so a nil pointer of that type gets the answer before any work is done.
func FormatsFor(result study.Result) (suited []Format) {
	v, err := view.Of(result)
	if err != nil {
		return nil
	}
	for _, row := range formats {
		if (v.HasPicture || !row.picture) && (row.print || !v.IsForPrint()) {
			suited = append(suited, row.name)
		}
	}
	return suited
}

// lookKeys are the keys of a study that change only how its result looks, with what each is for.
var lookKeys = []struct {
	key   words.Key
	isFor string
}{
	{"paper", "a PDF"},
	{"font", "a PDF"},
	{"grey", "pictures, pages and PDFs"},
	{"title", "what people read"},
	{"note", "text, pages, workbooks and PDFs"},
	{"show", "text, pages, workbooks and PDFs"},
}

// CheckLook refuses the keys of a study that would not change how a format looks.
func CheckLook(s study.Study, format Format) error {
	for _, look := range lookKeys {
		if s.Has(look.key) && !slices.Contains(format.row().looks, look.key) {
			return words.Errorf("%s would have no effect: it is for %s, not for %s; leave it out, or choose another format", look.key, look.isFor, format)
		}
	}
	return nil
}

// CheckOutline refuses a result that is sure to be too much for the format. It is for a Runner's field of that name.
func (f Format) CheckOutline(o grid.Outline) error {
	if !f.row().picture {
		return nil
	}
	size := view.LeastPicture(o)
	if f == PNG {
		return cmp.Or(size.Check(), png.Check(size))
	}
	return size.Check()
}
