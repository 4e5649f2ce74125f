// Package svg draws plots as compact SVG that follows a reader's light or dark theme.
// gonum's own SVG canvas writes a style attribute on every element, which is several times larger
// and is barred by a strict content security policy.
package svg

import (
	"context"
	"fmt"
	"html"
	"io"
	"math"
	"slices"
	"strings"

	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"

	"github.com/oddsmith/oddsmith/report/doc"
	"github.com/oddsmith/oddsmith/report/plots"
)

// Write writes the picture of d.
func Write(ctx context.Context, w io.Writer, d *doc.Document, look doc.Look) error {
	picture, err := plots.Picture(d)
	if err != nil {
		return err
	}
	return WritePlot(ctx, w, picture, look, d.Title)
}

// WritePlot writes a plot as a file of its own, on a background.
func WritePlot(ctx context.Context, w io.Writer, plot doc.Plot, look doc.Look, alt string) error {
	c := render(ctx, plot, look, plots.Margin)
	defer c.release()
	if err := ctx.Err(); err != nil {
		return err
	}
	head := c.openingTag(alt)
	if !look.Grey { // a grey picture is meant for paper, and has no dark theme
		head = fmt.Appendf(head, "<style>@media(prefers-color-scheme:dark){%s}</style>", darkRules(append(c.paints, doc.Paper)))
	}
	head = fmt.Appendf(head, `<rect width="100%%" height="100%%" %s/>`, appendColour(nil, "fill", doc.Paper))
	return c.writeBetween(w, head, "</svg>\n")
}

// Inline writes a plot as an element of a page, whose stylesheet should hold DarkRules.
func Inline(w io.Writer, plot doc.Plot, look doc.Look, alt string) error {
	c := render(context.Background(), plot, look, 1)
	defer c.release()
	return c.writeBetween(w, c.openingTag(alt), "</svg>")
}

// writeBetween writes what was drawn in one piece with its head and its foot.
func (c *canvas) writeBetween(w io.Writer, head []byte, foot string) error {
	c.body = append(slices.Insert(c.body, 0, head...), foot...)
	_, err := w.Write(c.body)
	return err
}

// Pixels is the size at which a browser shows the file of a plot.
func Pixels(plot doc.Plot, look doc.Look) (width, height int) {
	w, h := plot.Size(look)
	return pixels(w + 2*plots.Margin), pixels(h + 2*plots.Margin)
}

// pixels shows 9 pt type at 13 px, as screens are read from further away than paper.
func pixels(l vg.Length) int { return int(math.Round(float64(l) * 13 / 9)) }

// DarkRules is the CSS that repaints inline plots for a dark page.
func DarkRules() string {
	paints := append([]doc.Paint{doc.Rule, doc.Faint}, doc.Series[:]...)
	for shade := doc.Shade(1); shade <= doc.Shades; shade++ {
		paints = append(paints, shade.Paint())
	}
	return darkRules(paints)
}

// darkRules picks elements by their light colour, so they need no classes.
func darkRules(paints []doc.Paint) string {
	var css strings.Builder
	for _, p := range paints {
		if p == doc.Paper { // white text is the same colour, and stays so
			fmt.Fprintf(&css, "svg>rect{fill:#%06x}", p.Dark)
		} else if p.Light != p.Dark {
			fmt.Fprintf(&css, `[fill="#%06[1]x"]{fill:#%06[2]x}[stroke="#%06[1]x"]{stroke:#%06[2]x}`, p.Light, p.Dark)
		}
	}
	return css.String()
}

func render(ctx context.Context, plot doc.Plot, look doc.Look, margin vg.Length) *canvas {
	width, height := plot.Size(look)
	c := newCanvas(ctx, width+2*margin, height+2*margin)
	plot.Draw(draw.Crop(draw.NewCanvas(c, c.width, c.height), margin, -margin, margin, -margin), look)
	c.group(nil)
	return c
}

func (c *canvas) openingTag(alt string) []byte {
	return fmt.Appendf(nil, `<svg xmlns="http://www.w3.org/2000/svg" width="%d" height="%d" viewBox="0 0 %.1f %.1f" role="img" aria-label="%s"`+
		` font-family="Liberation Sans,Arial,Helvetica,sans-serif" stroke-linejoin="round">`,
		pixels(c.width), pixels(c.height), c.width, c.height, html.EscapeString(doc.Clean(alt)))
}
