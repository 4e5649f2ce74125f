package grid

import "slices"

// Places say where the cells of a grid stand. The cells come in rows of equal length: each row has its own points
// on the first axes, and a cell for every combination of points on the others, the last axis fastest.
type Places struct {
	rows     [][]int
	rowCells int
	filled   []filledAxis
}

// filledAxis is an axis that each row runs through, staying on a point for so many cells.
type filledAxis struct{ points, cells int }

// ListedPlaces has one cell at each of some places.
func ListedPlaces(places [][]int) Places { return Places{rows: places, rowCells: 1} }

// Times has so many cells for each of p's, along one more axis. It is p if that is only one.
func (p Places) Times(points int) Places {
	if points <= 1 {
		return p
	}
	p.rowCells, p.filled = p.rowCells*points, slices.Clone(p.filled)
	for i := range p.filled {
		p.filled[i].cells *= points
	}
	p.filled = append(p.filled, filledAxis{points, 1})
	return p
}

// Point returns the point on an axis of the cell at an index.
func (p *Places) Point(cell, axis int) int {
	listed := len(p.rows[0])
	if axis < listed {
		return p.rows[cell/p.rowCells][axis]
	}
	a := p.filled[axis-listed]
	return cell / a.cells % a.points
}

// Points returns the point on each axis of the cell at an index.
func (p *Places) Points(cell int) []int {
	if len(p.rows) == 0 {
		return nil
	}
	points := make([]int, len(p.rows[0])+len(p.filled))
	for axis := range points {
		points[axis] = p.Point(cell, axis)
	}
	return points
}
