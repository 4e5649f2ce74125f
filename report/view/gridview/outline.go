package gridview

import (
	"slices"

	"github.com/oddsmith/oddsmith/report/plots"
	"github.com/oddsmith/oddsmith/scenarios/grid"
)

// LeastPicture is what the picture of a table is sure to hold, whatever its answers turn out to be.
func LeastPicture(o grid.Outline) plots.Size {
	p := NewPivot(o.Grid)
	size := plots.Size{Plots: p.CountPanels(len(p.Cells))}
	switch {
	case p.Across == None && (p.Down == None || p.Axes[p.Down].Numeric): // a curve has no cells
	case p.Across == None || !p.foldsTasks():
		size.Cells = len(p.Cells)
	default:
		size.Cells = allowedCells(o)
	}
	return size
}

// allowedCells counts the cells that no folding of forbidden rows can take away, until they are plainly too many.
func allowedCells(o grid.Outline) (n int) {
	const enough = 5 * plots.MaxCells
	for row := range o.Rows {
		for range o.Allowed(row) {
			if n++; n == enough {
				return n
			}
		}
	}
	return n
}

// CountPanels is how many [Pivot.Panels] a grid of so many cells has. It needs only their places.
func (p Pivot) CountPanels(cells int) int {
	outer, places := slices.Concat(p.Sections, p.Splits), map[int]bool{}
	for i := range cells {
		places[p.PlaceIndex(i, outer)] = true
	}
	return len(places)
}

// foldsTasks reports whether the tasks that nobody may try can share one note in place of their rows.
func (p Pivot) foldsTasks() bool { return p.Expect == nil && p.Axes[p.Down].Key == "task" }
