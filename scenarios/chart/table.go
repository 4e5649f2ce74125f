package chart

import (
	"context"
	"fmt"
	"maps"
	"slices"
	"strconv"

	"github.com/oddsmith/oddsmith/rules/ordered"
	"github.com/oddsmith/oddsmith/scenarios/grid"
)

// tableBuilder gathers cells of several drafts into one table.
type tableBuilder struct {
	table        *Table
	down, across *grid.AxisBuilder
	cells        map[[2]int]*grid.Cell
}

func newTable(whom string, down, across *grid.AxisBuilder) *tableBuilder {
	return &tableBuilder{&Table{For: whom}, down, across, map[[2]int]*grid.Cell{}}
}

// along starts an axis of numbers.
func along(key string) *grid.AxisBuilder { return &grid.AxisBuilder{Axis: grid.NumberAxis(key, nil)} }

// put places a cell in the row with an id. A point across with no label is none.
func (b *tableBuilder) put(id string, down, across grid.Point, cell *grid.Cell) {
	place := [2]int{b.down.At(id, down)}
	if across.Label != "" {
		place[1] = b.across.At(fmt.Sprint(across.Label, across.Number), across)
	}
	b.cells[place] = cell
}

// finish returns the table, or nil if it is empty. It has its axes at once, and its cells when they are answered.
func (d *drafter) finish(b *tableBuilder) *Table {
	if len(b.cells) == 0 {
		return nil
	}
	t := b.table
	t.Axes = []grid.Axis{b.down.Axis}
	if len(b.across.Points) > 0 {
		t.Axes = append(t.Axes, b.across.Axis)
	}
	d.work.then = append(d.work.then, func(context.Context) error {
		var places [][]int
		for _, place := range slices.SortedFunc(maps.Keys(b.cells), func(x, y [2]int) int { return slices.Compare(x[:], y[:]) }) {
			cell := b.cells[place]
			t.Cells, t.Take20Wins = append(t.Cells, *cell), append(t.Take20Wins, d.work.take20Wins[cell])
			places = append(places, place[:len(t.Axes)])
		}
		t.At = grid.ListedPlaces(places)
		return nil
	})
	return t
}

// taskTable sets what is rolled down, and something of each entry across.
func (d *drafter) taskTable(all []entry, whom string, across *grid.AxisBuilder, place func(entry) grid.Point) *Table {
	b := newTable(whom, grid.NewAxis("task", "Task"), across)
	for _, row := range ordered.Groups(all, entry.id) {
		heading := headingOf(row)
		b.table.Rows = append(b.table.Rows, Row{row[0].skillName(), row[0].row.Subject.Task})
		for _, e := range row {
			b.put(strconv.Itoa(len(b.table.Rows)), heading, place(e), e.cell)
			if !e.draft.Spec.PartyIsGroup() {
				d.work.tasks = append(d.work.tasks, e)
			}
		}
	}
	return d.finish(b)
}
