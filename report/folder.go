package report

import (
	"context"
	"errors"
	"io"
	"slices"
	"strings"

	"github.com/oddsmith/oddsmith/report/data"
	"github.com/oddsmith/oddsmith/report/doc"
	"github.com/oddsmith/oddsmith/report/internal/stop"
	"github.com/oddsmith/oddsmith/report/page"
	"github.com/oddsmith/oddsmith/report/pdf"
	"github.com/oddsmith/oddsmith/report/plots"
	"github.com/oddsmith/oddsmith/report/svg"
	"github.com/oddsmith/oddsmith/report/view"
	"github.com/oddsmith/oddsmith/report/view/folderview"
	"github.com/oddsmith/oddsmith/scenarios/batch"
	"github.com/oddsmith/oddsmith/sim"
)

// The files that hold all the studies of a folder.
const (
	IndexFile = "index.html"
	PrintFile = "odds.pdf"
)

// Create makes one file of a folder, and has write fill it. The name is a relative path, with slashes.
// It is called from several goroutines.
type Create func(name string, write func(io.Writer) error) error

// WriteFolder answers the studies of a folder, and writes index.html, odds.pdf, and each study's data and
// pictures. It returns their names in that order. After an error, the files so far are to be thrown away.
func WriteFolder(ctx context.Context, folder *batch.Folder, opts Options, create Create) (names []string, err error) {
	f := &folderWriter{Options: opts, folder: folder, create: create}
	var parts []*folderview.Part
	for answered, err := range folder.Parts {
		if err != nil {
			return nil, err
		}
		part, err := f.writeStudy(ctx, answered)
		if err != nil {
			return nil, err
		}
		parts, names = append(parts, part), append(names, part.Links...)
		for _, figure := range part.Figures {
			names = append(names, figure.File)
		}
	}

	// Drawing comes last, as a system's colour depends on all the studies.
	look := opts.look()
	look.Systems = folderview.Systems(parts)
	index, printed := folderview.Documents(folder, parts, opts.Title, PrintFile)
	whole := []string{IndexFile}
	work := []func() error{f.file(ctx, IndexFile, func(w io.Writer) error { return page.Write(w, index, look) })}
	if printed != nil {
		printer := opts.printInFolder()
		printer.Systems = look.Systems
		whole, work = append(whole, PrintFile), append(work, f.file(ctx, PrintFile, func(w io.Writer) error { return pdf.Write(ctx, w, printed, printer) }))
	}
	for _, figure := range f.figures {
		work = append(work, f.file(ctx, figure.File, func(w io.Writer) error { return svg.WritePlot(ctx, w, figure.Plot, look, figure.Alt) }))
	}
	return append(whole, names...), inParallel(ctx, work...)
}

// printInFolder prints a stand-in for letters too. A PDF that cannot be read is worth nothing by
// itself, but must not cost a folder its other files.
func (o Options) printInFolder() pdf.Options {
	printer := o.print()
	printer.StandInForLetters = true
	return printer
}

func inParallel(ctx context.Context, work ...func() error) error {
	return sim.Each(ctx, 0, len(work), func(i int) error { return work[i]() })
}

type folderWriter struct {
	Options
	folder  *batch.Folder
	create  Create
	figures []doc.Figure // those that are yet to be drawn, each into a file
}

// file is the work of writing one file.
func (f *folderWriter) file(ctx context.Context, name string, write func(io.Writer) error) func() error {
	return func() error {
		return f.create(name, func(w io.Writer) error { return write(stop.Writer(ctx, w)) })
	}
}

// writeStudy writes all the files that need a study's result, and returns what the rest of the folder needs of it.
func (f *folderWriter) writeStudy(ctx context.Context, study batch.Part) (part *folderview.Part, err error) {
	v, err := view.Of(study.Result)
	if err != nil {
		return nil, err
	}
	opts := folderview.Layout(study, f.Door)
	var tables, others doc.Links
	work := []func() error{
		func() (err error) { part, err = folderview.NewPart(study, v, opts); return err },
		func() (err error) { tables, err = f.writeTables(ctx, study); return err },
	}
	add := func(name string, write func(io.Writer) error) {
		others, work = append(others, name), append(work, f.file(ctx, name, write))
	}
	if !opts.NoJSON {
		add(study.Name+".json", func(w io.Writer) error { return data.WriteJSON(w, study.Result, f.Door) })
	}
	if v.IsForPrint() {
		add(f.chartFile(study.Name), func(w io.Writer) error { return writePDF(ctx, w, v, opts, f.printInFolder()) })
	}
	if err := inParallel(ctx, work...); err != nil {
		return nil, err
	}

	part.Links = slices.Concat(tables, others)
	if part.Document.Picture != nil {
		picture, err := plots.Picture(part.Document)
		if err == nil {
			part.Links = append(part.Links, study.Name+".svg")
			f.figures = append(f.figures, doc.Figure{Plot: picture, Alt: part.Document.Title, File: study.Name + ".svg"})
		} else if !errors.Is(err, plots.ErrTooLarge) {
			return nil, err
		}
	}
	f.figures = append(f.figures, part.Figures...)
	return part, nil
}

// writeTables writes a study's CSV files, and returns their names.
func (f *folderWriter) writeTables(ctx context.Context, study batch.Part) (names []string, err error) {
	table, err := data.NewTable(study.Result, f.Door)
	if err != nil {
		return nil, err
	}
	table.ByteOrderMark = true
	names = []string{study.Name + ".csv"}
	var details []byte
	err = f.file(ctx, names[0], func(w io.Writer) (err error) {
		details, err = table.WriteSplit(w)
		return err
	})()
	if err != nil || details == nil {
		return names, err
	}
	names = append(names, study.Name+"/details.csv")
	return names, f.create(names[1], func(w io.Writer) error {
		_, err := w.Write(details)
		return err
	})
}

// chartFile is the PDF of a chart. That of a study called odds must make way for the folder's own.
func (f *folderWriter) chartFile(name string) string {
	if !strings.EqualFold(name+".pdf", PrintFile) {
		return name + ".pdf"
	}
	name += "-chart"
	for slices.ContainsFunc(f.folder.Studies, func(other string) bool { return strings.EqualFold(other, name) }) {
		name += "_"
	}
	return name + ".pdf"
}
