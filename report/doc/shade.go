package doc

import (
	"image/color"
	"math"
)

// Shade is a step on one of two scales of colour. The zero value is no shade.
//
// The rising scale darkens steadily from cream to blue, so it reads alike in grey and to
// colour-blind eyes. The diverging scale runs from orange through white to blue; in grey it shows
// only the size of a number, and leaves the sign to the text.
type Shade uint8

const (
	risingSteps = 11
	sideSteps   = 4 // on each side of the diverging scale's middle
	middle      = 1 + risingSteps + sideSteps

	// Shades is how many there are. They run from 1 to Shades.
	Shades = middle + sideSteps
)

var fills = [Shades + 1]uint32{
	0xffffff,
	0xfdf8ec, 0xf6f5d3, 0xe6f0c2, 0xd0e8ba, 0xb5deb9, 0x98d2bd, 0x7cc4c3, 0x64b3c7, 0x539fc6, 0x3478b0, 0x2a609c,
	0xb4560f, 0xee9b4a, 0xf8c690, 0xfde8d0, 0xf6f6f4, 0xdcebf5, 0xaed0e8, 0x72acd6, 0x2f6fad,
}

var darkFills = [Shades + 1]uint32{
	0x15191e,
	0x22262b, 0x232f2f, 0x233835, 0x23423b, 0x224c44, 0x20564f, 0x1d5f5d, 0x1b686e, 0x1a6f82, 0x1e7398, 0x2876ae,
	0xa8520f, 0x834516, 0x5e3a1d, 0x3d3024, 0x22272e, 0x213444, 0x21445f, 0x22567e, 0x2769a0,
}

// Rising is the shade of a chance, or of any share from 0 to 1.
func Rising(share float64) Shade {
	return 1 + Shade(math.Round(min(max(share, 0), 1)*(risingSteps-1)))
}

// Diverging is the shade of a difference, as a share from -1 to 1 of the largest.
// Only 0 itself takes the middle shade.
func Diverging(share float64) Shade {
	return Shade(middle + math.Copysign(math.Ceil(min(math.Abs(share), 1)*sideSteps), share))
}

// Fill is the colour of the shade.
func (s Shade) Fill(grey bool) color.RGBA {
	if grey {
		return RGB(s.Paint().Grey().Light)
	}
	return RGB(fills[s])
}

// Paint is the colour of the shade, on paper and on a dark screen.
func (s Shade) Paint() Paint { return Paint{fills[s], darkFills[s]} }

// Text is the colour that reads best on the shade: nearly black, or white.
func (s Shade) Text() color.RGBA { return RGB(s.TextPaint().Light) }

// TextPaint is Text with its twin on a dark screen.
func (s Shade) TextPaint() Paint {
	if s.Fill(true).R < 128 {
		return White
	}
	return Ink
}
