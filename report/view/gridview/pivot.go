package gridview

import (
	"cmp"
	"slices"
	"strings"

	"github.com/oddsmith/oddsmith/report/doc"
	"github.com/oddsmith/oddsmith/scenarios/grid"
)

// Pivot gives each axis of a grid its part in the tables. Axes are named by their index.
type Pivot struct {
	*grid.Grid
	Sections []int // a section for each point, nested in this order
	Splits   []int // a table for each combination of points
	Down     int   // None, for a single cell
	Across   int   // None, for a list

	OnDemand bool // a Table makes its cells as they are read: see [doc.Table.Rest]

	realDCs bool // a task shows the DC that its cells have, and not its rulebook's formula
	indexed bool // the section of a skill lists its tasks, for an index
}

// None stands for no axis.
const None = -1

// NewPivot puts a number across, level above all, and tasks down.
func NewPivot(g *grid.Grid) Pivot {
	p := Pivot{Grid: g, Down: None, Across: None}
	var free []int
	for i := range g.Axes {
		free = append(free, i)
	}
	// take gives away the free axis with the first of these keys or, failing that, the last that suits.
	take := func(suits func(grid.Axis) bool, keys ...string) int {
		at := None
		for i, axis := range free {
			if suits(g.Axes[axis]) {
				at = i
			}
		}
		for _, key := range slices.Backward(keys) {
			if i := slices.IndexFunc(free, func(axis int) bool { return g.Axes[axis].Key == key }); i >= 0 {
				at = i
			}
		}
		if at == None {
			return None
		}
		axis := free[at]
		free = slices.Delete(free, at, at+1)
		return axis
	}
	if len(free) > 1 {
		p.Across = take(func(a grid.Axis) bool { return a.Numeric }, "level", "ranks", "bonus")
		if p.Across == None {
			p.Across = take(func(a grid.Axis) bool { return !makesSections(a) && a.Key != "task" })
		}
	}
	p.Down = take(func(grid.Axis) bool { return true }, "task", "dc")
	for _, axis := range free {
		if makesSections(g.Axes[axis]) {
			p.Sections = append(p.Sections, axis)
		} else {
			p.Splits = append(p.Splits, axis)
		}
	}
	return p
}

func makesSections(a grid.Axis) bool { return a.Key == "ruleset" || a.Key == "skill" }

// PlaceIndex numbers the places on some axes, in reading order, and returns the number of a cell's.
func (p Pivot) PlaceIndex(cell int, axes []int) (n int) {
	for _, axis := range axes {
		n = n*len(p.Axes[axis].Points) + p.At.Point(cell, axis)
	}
	return n
}

func (p Pivot) pointOn(axis, cell int) int {
	if axis == None {
		return 0
	}
	return p.At.Point(cell, axis)
}

// PlaceName names the points of some axes: "Trained, Level 5".
func (p Pivot) PlaceName(at []int, axes ...int) string {
	parts := make([]string, len(axes))
	for i, axis := range axes {
		parts[i] = PointName(p.Axes[axis], at[axis])
	}
	return strings.Join(parts, ", ")
}

// PointName is a label that can stand away from its axis.
func PointName(axis grid.Axis, point int) string {
	label := axis.Points[point].Label
	if makesSections(axis) || slices.Contains([]string{"task", "dice", "build", "character"}, axis.Key) {
		return label
	}
	return axis.Title + " " + label
}

// AxisNoun is the title of an axis within a sentence: "level", but "DC".
func AxisNoun(axis grid.Axis) string {
	if axis.Key == "dc" {
		return axis.Title
	}
	return strings.ToLower(axis.Title)
}

// Table lays out a panel that has an axis across, with what entry makes of the cell at each index of the grid.
func (p Pivot) Table(pn *Panel, entry func(index int) doc.Cell) *doc.Table {
	t, axis := p.RowNames(pn), p.Axes[p.Across]
	t.Across = axis.Title
	for _, column := range pn.Columns {
		t.Columns = append(t.Columns, doc.Column{Title: axis.Points[column].Label, Detail: axis.Points[column].Detail, Kind: doc.Figures})
	}
	rest := func(row, column int) doc.Cell {
		if index, ok := pn.Cell(pn.Rows[row], pn.Columns[column]); ok {
			return entry(index)
		}
		return doc.Cell{}
	}
	if p.OnDemand {
		t.Rest = rest
		return t
	}
	for row := range pn.Rows {
		for column := range pn.Columns {
			t.Rows[row] = append(t.Rows[row], rest(row, column))
		}
	}
	return t
}

// Nest puts panels under their sections. Of each run of panels that share all their sections, leaf makes the content.
func (p Pivot) Nest(panels []*Panel, leaf func(run []*Panel) []doc.Block) []doc.Block {
	if len(p.Sections) == 0 {
		return leaf(panels)
	}
	axis := p.Sections[0]
	p.Sections = p.Sections[1:]
	var blocks []doc.Block
	for len(panels) > 0 {
		point := panels[0].At[axis]
		end := slices.IndexFunc(panels, func(pn *Panel) bool { return pn.At[axis] != point })
		if end < 0 {
			end = len(panels)
		}
		section := &doc.Section{Title: cmp.Or(p.Axes[axis].Points[point].Label, "Any "+p.Axes[axis].Key), Blocks: p.Nest(panels[:end], leaf)}
		if p.indexed && p.isSkill(axis) && p.Axes[p.Down].Key == "task" {
			for _, row := range panels[0].Rows {
				section.Entries = append(section.Entries, p.Axes[p.Down].Points[row].Label)
			}
			section.Entries = slices.Compact(section.Entries)
		}
		blocks = append(blocks, section)
		panels = panels[end:]
	}
	return blocks
}
