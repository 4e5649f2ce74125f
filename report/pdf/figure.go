package pdf

import (
	"slices"

	"gonum.org/v1/plot/vg"

	"github.com/oddsmith/oddsmith/report/doc"
	"github.com/oddsmith/oddsmith/report/plots"
)

// figure sets a plot. Curves make do with the room that there is. A plot of rows would shrink its
// type instead, so it gets its full height, in parts if need be.
func (s typesetter) figure(plot doc.Plot, in *placedSection) []strip {
	if heat, ok := plot.(plots.HeatMap); ok {
		return s.table(heat.Table)
	}
	look := doc.Look{Grey: s.grey, Type: vg.Points(max(smallestType, s.size-1)), Systems: s.systems}
	wide, high := plot.Size(look)
	width, height := min(s.column, wide.Points()*1.25), min(s.tallest, high.Points())
	shrinkable := height / 4
	if parts := splitRows(plot); parts != nil {
		if len(parts) > 1 && high.Points() > s.tallest {
			return slices.Concat(s.figure(parts[0], in), s.figure(parts[1], in))
		}
		height, shrinkable = height+s.size, 0
	}
	var repeated []strip
	if in.depth > 0 && in.title != "" {
		repeated = s.lines(in.title+continuation, s.captionStyle(), 0)
	}
	return []strip{{
		above: s.size * 1.4, height: height, shrinkable: shrinkable, repeated: repeated,
		draw: func(x, y, height float64) { s.plot(plot, look, x+(s.column-width)/2, y, width, height) },
	}}
}

// splitRows parts a plot of rows in two, if it has several. It is nil for any other plot.
func splitRows(plot doc.Plot) (parts []doc.Plot) {
	switch plot := plot.(type) {
	case plots.Bars:
		group := max(1, len(plot.Series))
		for plot.Bars = range slices.Chunk(plot.Bars, group*max(1, (len(plot.Bars)/group+1)/2)) {
			parts = append(parts, plot)
		}
	case plots.Spans:
		for plot.Rows = range slices.Chunk(plot.Rows, max(1, (len(plot.Rows)+1)/2)) {
			parts = append(parts, plot)
		}
	}
	return parts
}
