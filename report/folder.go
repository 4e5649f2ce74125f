package report

import (
	"bytes"
	"context"
	"errors"
	"io"
	"slices"
	"strings"

	"github.com/oddsmith/oddsmith/report/data"
	"github.com/oddsmith/oddsmith/report/doc"
	"github.com/oddsmith/oddsmith/report/page"
	"github.com/oddsmith/oddsmith/report/pdf"
	"github.com/oddsmith/oddsmith/report/plots"
	"github.com/oddsmith/oddsmith/report/svg"
	"github.com/oddsmith/oddsmith/report/view/folderview"
	"github.com/oddsmith/oddsmith/scenarios/batch"
	"github.com/oddsmith/oddsmith/sim"
)

// The files that hold all the studies of a folder.
const (
	IndexFile = "index.html"
	PrintFile = "odds.pdf"
)

// File is one file of a folder. Its name is a relative path, with slashes.
type File struct {
	Name string
	Data []byte
}

// pendingFile is a file that is yet to be written, unless it has no way to write itself.
type pendingFile struct {
	File
	write func(io.Writer) error
}

func pendingAs(name string, write func(io.Writer) error) pendingFile {
	return pendingFile{File{Name: name}, write}
}

// Files renders the results of a scenario: index.html, odds.pdf, and each part's data and pictures.
func Files(ctx context.Context, folder *batch.Folder, opts Options) ([]File, error) {
	parts := make([]*folderview.Part, len(folder.Parts))
	look := opts.look()
	look.Systems = folderview.Systems(folder)
	partFiles := make([][]pendingFile, len(folder.Parts))
	if err := sim.Each(ctx, 0, len(parts), func(i int) (err error) {
		if parts[i], err = folderview.NewPart(folder.Parts[i], opts.Door); err != nil {
			return err
		}
		partFiles[i], err = filesOf(ctx, folder, parts[i], opts, look)
		return err
	}); err != nil {
		return nil, err
	}

	index, printed := folderview.Documents(folder, parts, opts.Title, PrintFile)
	pending := []pendingFile{pendingAs(IndexFile, func(w io.Writer) error { return page.Write(w, index, look) })}
	if printed != nil {
		printer := opts.printInFolder()
		printer.Systems = look.Systems
		pending = append(pending, pendingAs(PrintFile, func(w io.Writer) error { return pdf.Write(ctx, w, printed, printer) }))
	}
	return writeAll(ctx, append(pending, slices.Concat(partFiles...)...))
}

// printInFolder prints a stand-in for letters too. A PDF that cannot be read is worth nothing by
// itself, but must not cost a folder its other files.
func (o Options) printInFolder() pdf.Options {
	printer := o.print()
	printer.StandInForLetters = true
	return printer
}

func writeAll(ctx context.Context, pending []pendingFile) ([]File, error) {
	files := make([]File, len(pending))
	if err := sim.Each(ctx, 0, len(pending), func(i int) error {
		if files[i] = pending[i].File; pending[i].write == nil {
			return nil
		}
		var content bytes.Buffer
		err := pending[i].write(&content)
		files[i].Data = content.Bytes()
		return err
	}); err != nil {
		return nil, err
	}
	return files, nil
}

// filesOf lists the files of one study, and has its part of the page link to them.
func filesOf(ctx context.Context, folder *batch.Folder, part *folderview.Part, opts Options, look doc.Look) (files []pendingFile, err error) {
	link := func(name string, write func(io.Writer) error) {
		files = append(files, pendingAs(name, write))
		part.Links = append(part.Links, name)
	}
	drawing := func(plot doc.Plot, alt string) func(io.Writer) error {
		return func(w io.Writer) error { return svg.WritePlot(ctx, w, plot, look, alt) }
	}

	table, details, err := data.SplitCSV(part.Result, opts.Door)
	if err != nil {
		return nil, err
	}
	for _, file := range []File{{part.Name + ".csv", table}, {part.Name + "/details.csv", details}} {
		if len(file.Data) > 0 {
			files, part.Links = append(files, pendingFile{File: file}), append(part.Links, file.Name)
		}
	}
	if !part.IsLarge { // or else the CSV will do
		link(part.Name+".json", func(w io.Writer) error { return data.WriteJSON(w, part.Result, opts.Door) })
	}
	if part.View.IsForPrint() {
		link(chartFile(folder, part.Name), func(w io.Writer) error { return writePDF(ctx, w, part.View, part.Layout, opts.printInFolder()) })
	}
	if part.Document.Picture != nil {
		picture, err := plots.Picture(part.Document)
		if err == nil {
			link(part.Name+".svg", drawing(picture, part.Document.Title))
		} else if !errors.Is(err, plots.ErrTooLarge) {
			return nil, err
		}
	}
	for _, figure := range part.Figures {
		files = append(files, pendingAs(figure.File, drawing(figure.Plot, figure.Alt)))
	}
	return files, nil
}

// chartFile is the PDF of a chart. That of a study called odds must make way for the folder's own.
func chartFile(folder *batch.Folder, name string) string {
	if !strings.EqualFold(name+".pdf", PrintFile) {
		return name + ".pdf"
	}
	name += "-chart"
	for slices.ContainsFunc(folder.Parts, func(other batch.Part) bool { return strings.EqualFold(other.Name, name) }) {
		name += "_"
	}
	return name + ".pdf"
}
