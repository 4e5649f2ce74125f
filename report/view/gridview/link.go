package gridview

import (
	"net/url"
	"strconv"

	"github.com/oddsmith/oddsmith/scenarios/grid"
)

// Link lets a page follow one cell of a grid to its check.
type Link struct {
	Grid  *grid.Grid
	Index int
}

// Keys are those that narrow the grid's study down to the cell. An empty one is to be left out.
func (c Link) Keys() url.Values {
	cell := &c.Grid.Cells[c.Index]
	keys := url.Values{"skill": {cell.Skill}, "task": {cell.Task}}
	for i, axis := range c.Grid.Axes {
		switch axis.Key {
		case "task":
			if against := axis.Points[c.Grid.At.Point(c.Index, i)].Against; against.IsRung {
				keys.Set("dc", strconv.Itoa(against.Number.N))
			} else if cell.Vs.Known {
				keys.Set("vs", strconv.Itoa(cell.Vs.N))
			}
		case "build":
			keys.Set(axis.Key, cell.Build)
		case "level", "ranks", "ability", "misc", "bonus", "dc", "vs":
			// The cell's own numbers have their modifiers added, and the axis has them as they were asked for.
			keys.Set(axis.Key, strconv.Itoa(int(axis.Points[c.Grid.At.Point(c.Index, i)].Number)))
		}
	}
	return keys
}
