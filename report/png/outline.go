package png

import (
	"image"
	"image/draw"
	"iter"
	"math"
	"slices"

	"golang.org/x/image/vector"
)

// fine is how many units make a pixel. Outlines are in these units, from the top left corner.
const fine = 64

// polyline is points joined by straight lines. As an outline, its last is joined to its first.
type polyline []image.Point

// whole rounds a number. The small offset settles one that lies halfway the same way on every CPU.
func whole(x float64) int { return int(math.Floor(x + 0.500123)) }

func distance(a, b image.Point) int {
	d := b.Sub(a)
	return whole(math.Sqrt(float64(int64(d.X)*int64(d.X) + int64(d.Y)*int64(d.Y))))
}

// between is the point that lies part/of of the way from a to b.
func between(a, b image.Point, part, of int) image.Point {
	along := func(from, to int) int { return from + int(int64(to-from)*int64(part)/int64(of)) }
	return image.Pt(along(a.X, b.X), along(a.Y, b.Y))
}

// curveTo goes on along a Bézier curve, whose last point is its end.
func (p polyline) curveTo(points ...image.Point) polyline {
	const steps = 8
	controls := append(polyline{p[len(p)-1]}, points...)
	for step := 1; step <= steps; step++ {
		at := slices.Clone(controls)
		for ; len(at) > 1; at = at[:len(at)-1] {
			for i := range at[1:] {
				at[i] = between(at[i], at[i+1], step, steps)
			}
		}
		p = append(p, at[0])
	}
	return p
}

// dashed cuts a line into dashes. The pattern has the lengths of a dash, a gap, a dash and so on, all above 0.
func (p polyline) dashed(pattern []int) (dashes []polyline) {
	if len(pattern) == 0 {
		return []polyline{p}
	}
	piece, turn, left := polyline{p[0]}, 0, pattern[0]
	for i, to := range p[1:] {
		length := distance(p[i], to)
		for ; left < length; left += pattern[turn%len(pattern)] {
			cut := between(p[i], to, left, length)
			if turn%2 == 0 {
				dashes = append(dashes, append(piece, cut))
			}
			piece = polyline{cut}
			turn++
		}
		piece, left = append(piece, to), left-length
	}
	if turn%2 == 0 {
		dashes = append(dashes, piece)
	}
	return dashes
}

// stroked is the outline of a line of some width: along one side, and back along the other.
func (p polyline) stroked(width int) polyline {
	var out, back polyline
	from := p[0]
	for i, to := range p[1:] {
		length := distance(from, to)
		if length == 0 || length < fine && i+2 < len(p) { // a step within a pixel has no direction to speak of
			continue
		}
		side := between(image.Point{}, image.Pt(to.Y-from.Y, from.X-to.X), width, 2*length)
		out, back = append(out, from.Add(side), to.Add(side)), append(back, from.Sub(side), to.Sub(side))
		from = to
	}
	slices.Reverse(back)
	return append(out, back...)
}

// pixelsOf is the least rectangle of pixels that holds some outlines.
func pixelsOf(outlines ...polyline) (pixels image.Rectangle) {
	for _, outline := range outlines {
		for _, at := range outline {
			x, y := floorPixel(at.X), floorPixel(at.Y)
			pixels = pixels.Union(image.Rect(x, y, x+1, y+1))
		}
	}
	return pixels
}

func floorPixel(units int) int { return (units - units&(fine-1)) / fine }

// rasterizer finds how much of each pixel some outlines cover.
type rasterizer struct {
	vector.Rasterizer
	cover []byte
}

// Up to this many pixels each way, package vector adds in whole numbers, and so alike on every CPU.
const tileSize = 512

// masks yields the cover of an area, a tile at a time. Each mask holds only until the next is made.
func (r *rasterizer) masks(area image.Rectangle, outlines ...polyline) iter.Seq[*image.Alpha] {
	return func(yield func(*image.Alpha) bool) {
		for y := area.Min.Y; y < area.Max.Y; y += tileSize {
			for x := area.Min.X; x < area.Max.X; x += tileSize {
				if !yield(r.mask(area.Intersect(image.Rect(x, y, x+tileSize, y+tileSize)), outlines)) {
					return
				}
			}
		}
	}
}

func (r *rasterizer) mask(tile image.Rectangle, outlines []polyline) *image.Alpha {
	r.Reset(tile.Dx(), tile.Dy())
	within := func(at image.Point) (x, y float32) {
		at = at.Sub(tile.Min.Mul(fine))
		return float32(at.X) / fine, float32(at.Y) / fine
	}
	for _, outline := range outlines {
		from := outline[len(outline)-1]
		r.MoveTo(within(from))
		for _, to := range outline {
			// Its rounding drifts with each row that an edge crosses, so a tall edge goes in steps.
			steps := 1 + max(to.Y-from.Y, from.Y-to.Y)/(32*fine)
			for step := 1; step <= steps; step++ {
				r.LineTo(within(between(from, to, step, steps)))
			}
			from = to
		}
	}
	size := tile.Dx() * tile.Dy()
	r.cover = slices.Grow(r.cover[:0], size)[:size]
	mask := &image.Alpha{Pix: r.cover, Stride: tile.Dx(), Rect: r.Bounds()}
	r.DrawOp = draw.Src
	r.Draw(mask, mask.Rect, image.Opaque, image.Point{})
	mask.Rect = tile
	return mask
}
