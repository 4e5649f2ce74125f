package png

import (
	"fmt"
	"image"
	"slices"

	xfont "golang.org/x/image/font"
	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"
	"gonum.org/v1/plot/font"
	"gonum.org/v1/plot/vg"

	"github.com/oddsmith/oddsmith/report/doc"
)

// letterStep is how finely a letter is placed along its line, in fine units. The line lies on a row of pixels.
const letterStep = fine / 4

// glyphKey is all that changes the pixels of a letter.
type glyphKey struct {
	font   *sfnt.Font
	index  sfnt.GlyphIndex
	size   int
	offset int // from the left edge of a pixel
}

// FillString ignores the errors of its fonts, which are part of the program.
func (c *canvas) FillString(face font.Face, pt vg.Point, text string) {
	if c.stopped() {
		return
	}
	var buffer sfnt.Buffer
	var previous sfnt.GlyphIndex
	f, start, size := face.Face, c.at(pt), c.units(face.Font.Size)
	em := fixed.Int26_6(f.UnitsPerEm()) // at this size, lengths are in the font's own units
	var pen fixed.Int26_6
	for _, letter := range text {
		if doc.IsInvisible(letter) {
			continue
		}
		index := c.glyphOf(f, &buffer, letter)
		if previous != 0 {
			kern, _ := f.Kern(&buffer, previous, index, em, xfont.HintingNone)
			pen += kern
		}
		x := start.X + c.units(face.Font.Size*vg.Length(pen)/vg.Length(em)) + letterStep/2
		origin := image.Pt(floorPixel(x), floorPixel(start.Y+fine/2))
		for _, mask := range c.masksOf(glyphKey{f, index, size, (x - origin.X*fine) / letterStep * letterStep}) {
			c.bitmap.paint(mask, origin, c.ink)
		}
		advance, _ := f.GlyphAdvance(&buffer, index, em, xfont.HintingNone)
		pen, previous = pen+advance, index
	}
}

// glyphOf gives a stand-in for a sign that the font lacks. One for a letter would make its word unreadable.
func (c *canvas) glyphOf(f *sfnt.Font, buffer *sfnt.Buffer, r rune) sfnt.GlyphIndex {
	index, _ := f.GlyphIndex(buffer, r)
	switch {
	case index != 0:
		return index
	case doc.IsLetter(r):
		c.err = fmt.Errorf("the font of PNG pictures has no %q; choose svg, which uses your own fonts", r)
	case c.onMissing != nil:
		c.onMissing(r)
	}
	index, _ = f.GlyphIndex(buffer, doc.StandIn)
	return index
}

// masksOf traces a letter the first time that it is asked for.
func (c *canvas) masksOf(key glyphKey) []*image.Alpha {
	masks, known := c.glyphs[key]
	if known {
		return masks
	}
	outlines := key.outlines()
	for mask := range c.raster.masks(pixelsOf(outlines...), outlines...) {
		mask.Pix = slices.Clone(mask.Pix)
		masks = append(masks, mask)
	}
	c.glyphs[key] = masks
	return masks
}

func (key glyphKey) outlines() (outlines []polyline) {
	segments, _ := key.font.LoadGlyph(nil, key.index, fixed.Int26_6(key.size), nil)
	for _, segment := range segments {
		var points [len(segment.Args)]image.Point
		for i, arg := range segment.Args {
			points[i] = image.Pt(int(arg.X)+key.offset, int(arg.Y))
		}
		switch last := len(outlines) - 1; segment.Op {
		case sfnt.SegmentOpMoveTo:
			outlines = append(outlines, polyline{points[0]})
		case sfnt.SegmentOpLineTo:
			outlines[last] = append(outlines[last], points[0])
		case sfnt.SegmentOpQuadTo:
			outlines[last] = outlines[last].curveTo(points[:2]...)
		case sfnt.SegmentOpCubeTo:
			outlines[last] = outlines[last].curveTo(points[:]...)
		}
	}
	return outlines
}
