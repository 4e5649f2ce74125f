package doc

import "image/color"

// Paint is a colour on paper and its twin on a dark screen, each written 0xrrggbb.
// As a color.Color it is the first.
type Paint struct{ Light, Dark uint32 }

// The paints of text, lines and bars.
var (
	Paper  = Paint{0xffffff, 0x15191e}
	Ink    = Paint{0x14202b, 0xe6ebf0}
	Muted  = Paint{0x5b6772, 0x9aa6b2}
	Rule   = Paint{0xd9dee3, 0x343c45}
	White  = Paint{0xffffff, 0xffffff}
	Accent = Paint{0x2a6fad, 0x62aeea}
	Faint  = Paint{0xb3bcc5, 0x5d6873} // the bar of a failure
	Alarm  = Paint{0xa8480a, 0xf2a45c}

	// Series tells lines apart. It follows Okabe and Ito's colour-blind-safe set, darkened for thin lines.
	Series = [...]Paint{
		Accent, {0xd55e00, 0xf58a3c}, {0x00875f, 0x35c79d}, {0xb45a8d, 0xe39bc4},
		{0xb98400, 0xecc244}, Ink, {0x3a9fd6, 0xa5dcfa}, Muted,
	}
)

// RGBA implements color.Color.
func (p Paint) RGBA() (r, g, b, a uint32) { return RGB(p.Light).RGBA() }

// Grey is the grey that is as light as p.
func (p Paint) Grey() Paint { return Paint{grey(p.Light), grey(p.Dark)} }

// RGB is the colour written 0xrrggbb.
func RGB(hex uint32) color.RGBA {
	return color.RGBA{R: uint8(hex >> 16), G: uint8(hex >> 8), B: uint8(hex), A: 0xff}
}

// Greyed is the grey that is as light as c.
func Greyed(c color.RGBA) color.RGBA {
	y, _, _ := color.RGBToYCbCr(c.R, c.G, c.B)
	return color.RGBA{R: y, G: y, B: y, A: 0xff}
}

func grey(hex uint32) uint32 { return uint32(Greyed(RGB(hex)).R) * 0x010101 }
