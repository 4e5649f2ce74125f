package doc

import (
	"math"
	"testing"
)

// luminance is WCAG's relative luminance.
func luminance(hex uint32) (y float64) {
	for i, weight := range []float64{0.0722, 0.7152, 0.2126} {
		c := float64(hex>>(8*i)&0xff) / 255
		if c <= 0.04045 {
			y += weight * c / 12.92
		} else {
			y += weight * math.Pow((c+0.055)/1.055, 2.4)
		}
	}
	return y
}

func TestTextReadsOnEveryShade(t *testing.T) {
	for s := Shade(0); s <= Shades; s++ {
		fill, text := s.Paint(), s.TextPaint()
		for _, pair := range [][2]uint32{{fill.Light, text.Light}, {fill.Dark, text.Dark}, {fill.Grey().Light, text.Grey().Light}} {
			a, b := luminance(pair[0])+0.05, luminance(pair[1])+0.05
			if contrast := max(a/b, b/a); contrast < 4.5 {
				t.Errorf("shade %d: %06x on %06x has a contrast of %.1f", s, pair[1], pair[0], contrast)
			}
		}
	}
}

func TestTheRisingScaleDarkensInGrey(t *testing.T) {
	for s := Rising(0); s < Rising(1); s++ {
		if s.Fill(true).R <= (s + 1).Fill(true).R {
			t.Errorf("shade %d is no lighter than the next", s)
		}
	}
}
