package report

import (
	"context"
	"errors"
	"io"
	"testing"

	"github.com/oddsmith/oddsmith/report/internal/reporttest"
	"github.com/oddsmith/oddsmith/scenarios/grid"
)

// cancelling gives up at its first write.
type cancelling struct {
	cancel func()
	writes int
}

func (c *cancelling) Write(data []byte) (int, error) {
	c.cancel()
	c.writes++
	return len(data), nil
}

func TestNothingIsWrittenOnceCancelled(t *testing.T) {
	table := reporttest.Studied(t, "table bonus=1..100 dc=1..100")
	for _, format := range []Format{CSV, JSON, HTML, XLSX, PNG} { // those that write in parts
		ctx, cancel := context.WithCancel(t.Context())
		out := &cancelling{cancel: cancel}
		if err := WriteContext(ctx, out, table, format, Options{}); !errors.Is(err, context.Canceled) || out.writes != 1 {
			t.Errorf("%s gives %v after %d writes", format, err, out.writes)
		}
	}
}

// A sign that the fonts lack is reported as it is drawn, which shows how far the drawing has come.
func TestDrawingStopsOnceCancelled(t *testing.T) {
	table := reporttest.Studied(t, "table bonus=1..3 dc=1..200").(*grid.Grid)
	rows := table.Axes[len(table.Axes)-1].Points
	for i := range rows {
		rows[i].Label += "🎲"
	}
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	drawn := 0
	err := WriteContext(ctx, io.Discard, table, PNG, Options{OnMissing: func(rune) {
		if drawn++; drawn == 3 {
			cancel()
		}
	}})
	if !errors.Is(err, context.Canceled) || drawn != 3 {
		t.Errorf("got %v after %d of %d rows", err, drawn, len(rows))
	}
}
