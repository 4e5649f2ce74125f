package plots

import (
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"

	"github.com/oddsmith/oddsmith/report/doc"
)

// Pair is bars beside curves of the same series, over the legend of the curves.
type Pair struct {
	Bars   Bars
	Curves Curves
}

const pairWidth, pairGap, leastPairHeight = 66, 2, 16 // in ems

// Size implements doc.Plot.
func (pair Pair) Size(look doc.Look) (width, height vg.Length) {
	p := newPen(look)
	width = pairWidth * p.em
	bars := pair.Bars.labels(p).height + p.height(width/2-pairGap*p.em, paragraph{pair.Bars.Title, heading})
	return width, max(bars, leastPairHeight*p.em) + p.legend(pair.Curves.names(), width).height
}

// Draw implements doc.Plot.
func (pair Pair) Draw(c draw.Canvas, look doc.Look) {
	p := newPen(look)
	width, height := pair.Size(look)
	p.shrink(c, width, height)
	c = pair.Curves.drawLegend(c, p)
	tiles := draw.Tiles{Cols: 2, Rows: 1, PadX: pairGap * p.em}
	pair.Bars.draw(tiles.At(c, 0, 0), p)
	pair.Curves.draw(tiles.At(c, 1, 0), p)
}
