package balanceview

import (
	"github.com/oddsmith/oddsmith/report/plots"
	"github.com/oddsmith/oddsmith/report/view/gridview"
	"github.com/oddsmith/oddsmith/scenarios/grid"
)

// LeastPicture is what the picture of some solutions is sure to hold. The levels count as one, as they
// are merged where all have the same solutions.
func LeastPicture(o grid.Outline) plots.Size {
	size := plots.Size{Plots: gridview.NewPivot(o.Grid).CountPanels(o.Cells), Cells: o.Cells}
	for _, axis := range o.Grid.Axes {
		if axis.Key == "level" {
			size.Cells /= len(axis.Points)
		}
	}
	return size
}

// LeastFitPicture is the same for the chosen tasks of a fit. Each that can be rolled has its DC and
// the level at which it is within reach, before and after.
func LeastFitPicture(o grid.Outline) (size plots.Size) {
	skills := map[string]bool{}
	for row, r := range o.Rows {
		for range o.Allowed(row) {
			skills[r.Skill.Name], size.Cells = true, size.Cells+4
			break
		}
	}
	size.Plots = len(skills)
	return size
}
