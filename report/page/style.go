package page

import (
	_ "embed"
	"fmt"
	"strings"

	"github.com/oddsmith/oddsmith/report/doc"
	"github.com/oddsmith/oddsmith/report/svg"
)

//go:embed report.css
var reportCSS string

// pageCSS sets the page around a report that stands alone.
const pageCSS = `:root{color-scheme:light dark}
body{margin:0;background:var(--paper)}
main{max-width:72rem;margin:0 auto;padding:clamp(1rem,4vw,3rem) clamp(.8rem,3vw,2rem) 4rem}
@page{margin:14mm}
@media print{:root{color-scheme:light}main{max-width:none;padding:0}}
`

// Stylesheet styles reports, in light and dark and for print. Outside the class "report" it only
// defines the colours --paper, --ink, --muted, --rule, --accent, --faint and --alarm.
func Stylesheet() string {
	var css strings.Builder
	palette(&css, func(p doc.Paint) uint32 { return p.Light })
	css.WriteString("@media screen and (prefers-color-scheme:dark){")
	palette(&css, func(p doc.Paint) uint32 { return p.Dark })
	fmt.Fprintf(&css, ".report figure{%s}}\n%s", svg.DarkRules(), reportCSS)
	return css.String()
}

// stylesheetFor leaves the dark theme out of a grey page, which is meant for paper.
func stylesheetFor(look doc.Look) string {
	if !look.Grey {
		return Stylesheet()
	}
	var css strings.Builder
	palette(&css, func(p doc.Paint) uint32 { return p.Grey().Light })
	return css.String() + ":root{color-scheme:light}\n" + reportCSS
}

func palette(css *strings.Builder, side func(doc.Paint) uint32) {
	fmt.Fprintf(css, ":root{--paper:#%06x;--ink:#%06x;--muted:#%06x;--rule:#%06x;--accent:#%06x;--faint:#%06x;--alarm:#%06x}\n",
		side(doc.Paper), side(doc.Ink), side(doc.Muted), side(doc.Rule), side(doc.Accent), side(doc.Faint), side(doc.Alarm))
	for shade := doc.Shade(1); shade <= doc.Shades; shade++ {
		fmt.Fprintf(css, ".report .%s{background:#%06x;color:#%06x}", shadeClasses[shade], side(shade.Paint()), side(shade.TextPaint()))
	}
	css.WriteByte('\n')
}
