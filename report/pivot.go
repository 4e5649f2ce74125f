package report

import (
	"cmp"
	"fmt"
	"maps"
	"math"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/oddsmith/oddsmith/report/doc"
	"github.com/oddsmith/oddsmith/scenarios"
)

// pivot gives each axis of a grid its part in the tables. Axes are named by their index.
type pivot struct {
	*scenarios.Grid
	sections []int // a section for each point, nested in this order
	splits   []int // a table for each combination of points
	down     int   // none, for a single cell
	across   int   // none, for a list

	realDCs bool // a task shows the DC that its cells have, and not its rulebook's formula
}

const none = -1

// newPivot puts a number across, level above all, and tasks down.
func newPivot(grid *scenarios.Grid) pivot {
	p := pivot{Grid: grid, down: none, across: none}
	var free []int
	for i := range grid.Axes {
		free = append(free, i)
	}
	// take gives away the free axis with the first of these keys or, failing that, the last that suits.
	take := func(suits func(scenarios.Axis) bool, keys ...string) int {
		at := none
		for i, axis := range free {
			if suits(grid.Axes[axis]) {
				at = i
			}
		}
		for _, key := range slices.Backward(keys) {
			if i := slices.IndexFunc(free, func(axis int) bool { return grid.Axes[axis].Key == key }); i >= 0 {
				at = i
			}
		}
		if at == none {
			return none
		}
		axis := free[at]
		free = slices.Delete(free, at, at+1)
		return axis
	}
	if len(free) > 1 {
		if p.across = take(func(a scenarios.Axis) bool { return a.Numeric }, "level", "ranks", "bonus"); p.across == none {
			p.across = take(func(a scenarios.Axis) bool { return !makesSections(a) && a.Key != "task" })
		}
	}
	p.down = take(func(scenarios.Axis) bool { return true }, "task", "dc")
	for _, axis := range free {
		if makesSections(grid.Axes[axis]) {
			p.sections = append(p.sections, axis)
		} else {
			p.splits = append(p.splits, axis)
		}
	}
	return p
}

func makesSections(a scenarios.Axis) bool { return a.Key == "ruleset" || a.Key == "skill" }

// panel is the cells of one table.
type panel struct {
	at            []int          // the place of any one of them
	rows, columns []int          // the points that have a cell
	cells         map[[2]int]int // by point down and across: the index in the grid
}

// panels sorts the cells into tables, in reading order.
func (p pivot) panels() []*panel {
	outer := slices.Concat(p.sections, p.splits)
	byPlace := map[int]*panel{}
	for i := range p.Cells {
		at := p.Cells[i].At
		place := p.index(at, outer)
		pn := byPlace[place]
		if pn == nil {
			pn = &panel{at: at, cells: map[[2]int]int{}}
			byPlace[place] = pn
		}
		row, column := pointOn(p.down, at), pointOn(p.across, at)
		pn.cells[[2]int{row, column}] = i
		pn.rows, pn.columns = append(pn.rows, row), append(pn.columns, column)
	}
	var panels []*panel
	for _, place := range slices.Sorted(maps.Keys(byPlace)) {
		pn := byPlace[place]
		slices.Sort(pn.rows)
		slices.Sort(pn.columns)
		pn.rows, pn.columns = slices.Compact(pn.rows), slices.Compact(pn.columns)
		panels = append(panels, pn)
	}
	return panels
}

// index numbers the places on some axes, in reading order.
func (p pivot) index(at, axes []int) (n int) {
	for _, axis := range axes {
		n = n*len(p.Axes[axis].Points) + at[axis]
	}
	return n
}

func pointOn(axis int, at []int) int {
	if axis == none {
		return 0
	}
	return at[axis]
}

// place names the points of some axes: "Trained, level 5".
func (p pivot) place(at []int, axes ...int) string {
	parts := make([]string, len(axes))
	for i, axis := range axes {
		parts[i] = pointName(p.Axes[axis], at[axis])
	}
	return strings.Join(parts, ", ")
}

// pointName is a label that can stand away from its axis.
func pointName(axis scenarios.Axis, point int) string {
	label := axis.Points[point].Label
	if makesSections(axis) || slices.Contains([]string{"task", "dice", "build", "character"}, axis.Key) {
		return label
	}
	return axis.Title + " " + label
}

// axisNoun is the title of an axis within a sentence: "level", but "DC".
func axisNoun(axis scenarios.Axis) string {
	if axis.Key == "dc" {
		return axis.Title
	}
	return strings.ToLower(axis.Title)
}

// stub starts a table of the panel with the names of its rows, and their details if they have any.
func (p pivot) stub(pn *panel) *doc.Table {
	t := &doc.Table{Title: p.place(pn.at, p.splits...), Rows: make([][]doc.Cell, len(pn.rows))}
	if p.down == none {
		return t
	}
	axis := p.Axes[p.down]
	name, detail := wordsColumn(axis.Title), wordsColumn("")
	if axis.Numeric {
		name.Kind = doc.Figures
	}
	detailed := slices.ContainsFunc(pn.rows, func(row int) bool { return axis.Points[row].Detail != "" })
	if detailed && axis.Key == "task" {
		detail = figuresColumn("DC")
	}
	for i, row := range pn.rows {
		point := axis.Points[row]
		t.Rows[i] = append(make([]doc.Cell, 0, 2+len(pn.columns)), doc.Cell{Text: point.Label})
		if axis.Numeric && point.Number == float64(int(point.Number)) && !strings.HasSuffix(point.Label, "%") {
			t.Rows[i][0].Value, t.Rows[i][0].Unit = point.Number, doc.Number
		}
		if !detailed {
			continue
		}
		cell := quietCell(strings.TrimPrefix(p.detail(pn, row), "DC "))
		if dc, err := strconv.Atoi(cell.Text); err == nil {
			cell.Value, cell.Unit = float64(dc), doc.Number
		} else if strings.ContainsFunc(cell.Text, unicode.IsLetter) {
			detail.Kind = doc.Words
		}
		if !strings.HasSuffix(point.Detail, cell.Text) {
			cell.Hint = point.Detail
		}
		t.Rows[i] = append(t.Rows[i], cell)
	}
	if t.Columns = []doc.Column{name}; detailed {
		t.Columns = append(t.Columns, detail)
	}
	t.Stub = len(t.Columns)
	return t
}

// detail is what stands beside the name of a row: "DC 25", "DC 11–30", "tough".
func (p pivot) detail(pn *panel, row int) string {
	given := p.Axes[p.down].Points[row].Detail
	if !p.realDCs || p.Axes[p.down].Key != "task" || slices.ContainsFunc(p.Axes, func(a scenarios.Axis) bool { return a.Key == "dc" }) {
		return given
	}
	low, high := math.MaxInt, math.MinInt
	for _, column := range pn.columns {
		if i, ok := pn.cells[[2]int{row, column}]; ok && p.Cells[i].DC.Known {
			low, high = min(low, p.Cells[i].DC.N), max(high, p.Cells[i].DC.N)
		}
	}
	switch {
	case low == high:
		return fmt.Sprint("DC ", low)
	case low < high:
		return fmt.Sprint("DC ", low, "–", high)
	}
	return given
}

// table lays out a panel that has an axis across, with what entry makes of the cell at each index of the grid.
func (p pivot) table(pn *panel, entry func(index int) doc.Cell) *doc.Table {
	t, axis := p.stub(pn), p.Axes[p.across]
	t.Across = axis.Title
	for _, column := range pn.columns {
		t.Columns = append(t.Columns, doc.Column{Title: axis.Points[column].Label, Detail: axis.Points[column].Detail, Kind: doc.Figures})
	}
	for i, row := range pn.rows {
		for _, column := range pn.columns {
			var cell doc.Cell
			if index, ok := pn.cells[[2]int{row, column}]; ok {
				cell = entry(index)
			}
			t.Rows[i] = append(t.Rows[i], cell)
		}
	}
	return t
}

// nest puts panels under their sections. Of each run of panels that share all their sections, leaf makes the content.
func (p pivot) nest(panels []*panel, leaf func(run []*panel) []doc.Block) []doc.Block {
	if len(p.sections) == 0 {
		return leaf(panels)
	}
	axis := p.sections[0]
	p.sections = p.sections[1:]
	var blocks []doc.Block
	for len(panels) > 0 {
		point := panels[0].at[axis]
		end := slices.IndexFunc(panels, func(pn *panel) bool { return pn.at[axis] != point })
		if end < 0 {
			end = len(panels)
		}
		blocks = append(blocks, &doc.Section{Title: cmp.Or(p.Axes[axis].Points[point].Label, "Any "+p.Axes[axis].Key), Blocks: p.nest(panels[:end], leaf)})
		panels = panels[end:]
	}
	return blocks
}
