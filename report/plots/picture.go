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
	SpanRows     int  // which are no cells, but take room
	AtLeast      bool // it may hold more
}

// LeastArea is the room that its rows of spans are sure to take, in square points.
func (z Size) LeastArea() float64 {
	return float64(z.SpanRows) * spansWidth * defaultType * (1 + labelPadding) * defaultType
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
	holds := words.Count(z.Plots, "plot")
	if z.Cells > 0 {
		holds += " and " + words.Count(z.Cells, "cell")
	}
	return fmt.Errorf("%w, which holds %d plots and %s cells: it %s %s. Ask for fewer, or choose html or pdf",
		ErrTooLarge, MaxPlots, words.Grouped(MaxCells), has, holds)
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
