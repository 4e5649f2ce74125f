package gridview

import (
	"maps"
	"slices"
)

// Panel is the cells of one table.
type Panel struct {
	At            []int // the place of any one of them
	Rows, Columns []int // the points that have a cell
	Cells         []int // their indexes in the grid

	rows, columns []int // those of indexes, which stay as they are where a copy shows fewer
	indexes       []int // row by row; None where there is no cell
}

// NewPanel arranges some cells of a grid, given the points down and across of the i-th of them.
func NewPanel(cells []int, place func(i int) (row, column int)) *Panel {
	pn := &Panel{Cells: cells}
	for i := range cells {
		row, column := place(i)
		pn.rows, pn.columns = withPoint(pn.rows, row), withPoint(pn.columns, column)
	}
	pn.Rows, pn.Columns = slices.Clip(pn.rows), slices.Clip(pn.columns)
	pn.indexes = slices.Repeat([]int{None}, len(pn.rows)*len(pn.columns))
	for i, cell := range cells {
		at, _ := pn.find(place(i))
		pn.indexes[at] = cell
	}
	return pn
}

// withPoint adds a point to a sorted list, unless it is there.
func withPoint(points []int, point int) []int {
	at, found := findPoint(points, point)
	if found {
		return points
	}
	return slices.Insert(points, at, point)
}

// findPoint is a binary search, which it spares where no earlier point is missing.
func findPoint(points []int, point int) (at int, found bool) {
	if point < len(points) && points[point] == point {
		return point, true
	}
	return slices.BinarySearch(points, point)
}

func (pn *Panel) find(row, column int) (at int, found bool) {
	down, hasRow := findPoint(pn.rows, row)
	across, hasColumn := findPoint(pn.columns, column)
	return down*len(pn.columns) + across, hasRow && hasColumn
}

// Cell returns the index in the grid of the cell at a point down and a point across, if there is one.
func (pn *Panel) Cell(row, column int) (index int, ok bool) {
	at, found := pn.find(row, column)
	if !found || pn.indexes[at] == None {
		return 0, false
	}
	return pn.indexes[at], true
}

// Listed is Cell for a panel with no axis across, each of whose rows has a cell.
func (pn *Panel) Listed(row int) int {
	index, _ := pn.Cell(row, 0)
	return index
}

// Panels sorts the cells into tables, in reading order.
func (p Pivot) Panels() (panels []*Panel) {
	outer := slices.Concat(p.Sections, p.Splits)
	byPlace := map[int][]int{}
	for start := 0; start < len(p.Cells); {
		place, end := p.PlaceIndex(start, outer), start+1
		for end < len(p.Cells) && p.PlaceIndex(end, outer) == place {
			end++
		}
		cells := slices.Grow(byPlace[place], end-start)
		for ; start < end; start++ {
			cells = append(cells, start)
		}
		byPlace[place] = cells
	}
	for _, place := range slices.Sorted(maps.Keys(byPlace)) {
		cells := byPlace[place]
		pn := NewPanel(cells, func(i int) (row, column int) { return p.PlaceOf(cells[i]) })
		pn.At = p.At.Points(cells[0])
		panels = append(panels, pn)
	}
	return panels
}

// PlaceOf returns the points down and across of the cell at an index of the grid.
func (p Pivot) PlaceOf(index int) (row, column int) {
	return p.pointOn(p.Down, index), p.pointOn(p.Across, index)
}
