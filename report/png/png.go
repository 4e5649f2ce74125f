// Package png writes the picture of a document as a bitmap.
//
// gonum's own bitmap canvas traces each letter anew and resamples it, and its curves round differently
// from one CPU to another. This one keeps its letters, and works in whole numbers.
package png

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"math"

	"gonum.org/v1/plot/vg/draw"

	"github.com/oddsmith/oddsmith/report/doc"
	"github.com/oddsmith/oddsmith/report/plots"
)

const (
	usualDPI  = 192
	leastDPI  = 72
	maxPixels = 20e6 // a larger picture is drawn coarser
)

var errTooManyPixels = fmt.Errorf("%w of %.0f million pixels. Ask for fewer cells, or choose svg, html or pdf", plots.ErrTooLarge, maxPixels/1e6)

// Check refuses a picture that is sure to need too many pixels.
func Check(size plots.Size) error {
	if size.LeastArea() > maxPixels { // at leastDPI, a point is a pixel
		return errTooManyPixels
	}
	return nil
}

// Write writes the picture of d. It tells onMissing, which may be nil, of each sign that it draws as doc.StandIn.
func Write(ctx context.Context, w io.Writer, d *doc.Document, look doc.Look, onMissing func(sign rune)) error {
	plot, err := plots.Picture(d)
	if err != nil {
		return err
	}
	const margin = plots.Margin
	width, height := plot.Size(look)
	width, height = width+2*margin, height+2*margin
	dpi := min(usualDPI, int(math.Sqrt(maxPixels/(width.Dots(1)*height.Dots(1)))))
	if dpi < leastDPI {
		return errTooManyPixels
	}
	c := newCanvas(ctx, width, height, dpi, onMissing)
	plot.Draw(draw.Crop(draw.NewCanvas(c, width, height), margin, -margin, margin, -margin), look)
	if err := cmp.Or(ctx.Err(), c.err); err != nil {
		return err
	}
	return c.bitmap.encode(w)
}
