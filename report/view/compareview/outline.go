package compareview

import (
	"github.com/oddsmith/oddsmith/report/plots"
	"github.com/oddsmith/oddsmith/report/view/gridview"
	"github.com/oddsmith/oddsmith/scenarios/grid"
)

// LeastPicture is what the picture of a comparison is sure to hold. A few series have a cell for each point
// along them, or for every other level. More are summed up in a map that always fits.
func LeastPicture(o grid.Outline) plots.Size {
	size := plots.Size{Plots: 1}
	others, along := axesOf(o.Grid)
	series := 1
	for _, i := range others {
		if i != along {
			series *= len(o.Grid.Axes[i].Points)
		}
	}
	if along != gridview.None && series <= mostSeries {
		if size.Cells = len(o.Grid.Axes[along].Points); o.Grid.Axes[along].Key == "level" {
			size.Cells /= 2
		}
	}
	return size
}
