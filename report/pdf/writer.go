package pdf

import (
	"context"
	"image/color"
	"time"

	"codeberg.org/go-pdf/fpdf"

	"github.com/oddsmith/oddsmith/report/doc"
)

// The colours of text and lines.
const (
	black  = 0x14202b
	muted  = 0x55606b
	accent = 0x7a2318
	faint  = 0xc9ccd0
)

// pageWriter draws text, lines and plots on pages. It keeps its first error, for finish to return.
type pageWriter struct {
	Paper
	ctx  context.Context
	out  *fpdf.Fpdf
	grey bool
	err  error

	systems []string // as in doc.Look

	faces    [faceCount]*typeface // loaded when first used
	userFont *userFont
	inUse    style // the face and size that out is set to

	standInForLetters bool
	onMissing         func(rune)
}

func newPageWriter(ctx context.Context, o Options) (*pageWriter, error) {
	sheet, err := paperNamed(o.Paper)
	if err != nil {
		return nil, err
	}
	if o.Form == doc.Screen {
		sheet.width, sheet.height = sheet.height, sheet.width
	}
	if o.Form == doc.Screen || o.Form == doc.Cards {
		sheet.margin = leastMargin
	}
	p := &pageWriter{Paper: sheet, ctx: ctx, grey: o.Grey, systems: o.Systems, standInForLetters: o.StandInForLetters, onMissing: o.OnMissing}
	if o.Font != nil {
		if p.userFont, err = parseUserFont(o.Font); err != nil {
			return nil, err
		}
	}
	p.out = fpdf.NewCustom(&fpdf.InitType{UnitStr: "pt", Size: fpdf.SizeType{Wd: sheet.width, Ht: sheet.height}})
	p.out.SetAutoPageBreak(false, 0)
	p.out.SetProducer("Oddsmith", false)
	// Left alone, the clock and the order of maps would change the bytes.
	fixed := time.Date(2000, time.January, 1, 0, 0, 0, 0, time.UTC)
	p.out.SetCreationDate(fixed)
	p.out.SetModificationDate(fixed)
	p.out.SetCatalogSort(true)
	return p, nil
}

func (p *pageWriter) fail(err error) {
	if p.err == nil {
		p.err = err
	}
}

// stopped reports whether there is no point in going on.
func (p *pageWriter) stopped() bool {
	p.fail(p.ctx.Err())
	return p.err != nil
}

func (p *pageWriter) channels(c color.RGBA) (r, g, b int) {
	if p.grey {
		c = doc.Greyed(c)
	}
	return int(c.R), int(c.G), int(c.B)
}

func (p *pageWriter) fill(x, y, width, height float64, c color.RGBA) {
	p.out.SetFillColor(p.channels(c))
	p.out.Rect(x, y, width, height, "F")
}

// rule draws a level line, centred on y.
func (p *pageWriter) rule(x, y, width, weight float64, ink uint32) {
	p.fill(x, y-weight/2, width, weight, doc.RGB(ink))
}

// bookmark adds a place on this page to the outline that a PDF reader shows.
func (p *pageWriter) bookmark(title string, depth int, y float64) {
	p.use(style{face: sans, size: smallestType}) // fpdf encodes the title to suit the font in use
	p.out.Bookmark(encodable(title), depth, y)
}
