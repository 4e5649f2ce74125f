package plots

import (
	"errors"
	"fmt"
	"slices"

	"gonum.org/v1/plot/vg"

	"github.com/oddsmith/oddsmith/report/doc"
	"github.com/oddsmith/oddsmith/rules/words"
)

// What one picture can hold.
const (
	MaxPlots = 48
	MaxCells = 10_000
)

// Margin is the room around a picture that stands alone.
const Margin vg.Length = 14

// ErrTooLarge is the refusal of a result that is too much for one picture.
var ErrTooLarge = errors.New("this is too much for one picture")

// Size is how much a picture holds.
type Size struct {
	Plots, Cells int
	AtLeast      bool // it may hold more
}

// Check refuses a size that is too much for one picture.
func (z Size) Check() error {
	if z.Plots <= MaxPlots && z.Cells <= MaxCells {
		return nil
	}
	has := "has"
	if z.AtLeast {
		has = "has at least"
	}
	return fmt.Errorf("%w, which holds %d plots and %s cells: it %s %s and %s. Ask for fewer, or choose html or pdf",
		ErrTooLarge, MaxPlots, words.Grouped(MaxCells), has, words.Count(z.Plots, "plot"), words.Count(z.Cells, "cell"))
}

// Picture is a document's picture, under its title and above its caveats.
func Picture(d *doc.Document) (doc.Plot, error) {
	if d.Picture == nil {
		return nil, errors.New("there is nothing here to draw; choose another format, such as text or html")
	}
	sheet, ok := d.Picture.(Sheet)
	if !ok {
		sheet = Sheet{Plots: []doc.Plot{d.Picture}}
	}
	cells := 0
	for _, plot := range sheet.Plots {
		switch plot := plot.(type) {
		case HeatMap:
			cells += len(plot.Table.Rows) * (len(plot.Table.Columns) - plot.Table.Stub)
		case Bars:
			cells += len(plot.Bars)
		case Flow:
			cells += len(plot.Stops)
		}
	}
	if err := (Size{Plots: len(sheet.Plots), Cells: cells}).Check(); err != nil {
		return nil, err
	}
	sheet.Title, sheet.Subtitle = d.Title, d.Subtitle
	sheet.Notes = slices.Concat(sheet.Notes, doc.Sentences(d.Caveats))
	return sheet, nil
}
