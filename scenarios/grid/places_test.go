package grid_test

import (
	"slices"
	"testing"

	"github.com/oddsmith/oddsmith/scenarios/grid"
)

func TestEachRowRunsThroughTheLastAxes(t *testing.T) {
	rows := [][]int{{0, 4}, {2, 1}}
	places, cell := grid.ListedPlaces(rows).Times(3).Times(1).Times(2), 0
	for _, row := range rows {
		for third := range 3 {
			for fourth := range 2 {
				if got, want := places.Points(cell), []int{row[0], row[1], third, fourth}; !slices.Equal(got, want) {
					t.Errorf("cell %d stands at %v, want %v", cell, got, want)
				}
				cell++
			}
		}
	}
}
