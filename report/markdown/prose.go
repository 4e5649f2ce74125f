package markdown

import (
	"strings"

	"github.com/oddsmith/oddsmith/report/doc"
)

func (w *writer) prose(prose doc.Prose, level int) {
	for i, p := range prose {
		if p.Heading {
			w.heading(level+1, p.Plain())
			continue
		}
		if i == 0 || p.Marker == "" || prose[i-1].Depth == 0 {
			w.gap()
		}
		const indent = "    " // enough to stand within an item of any list
		if p.Marker == "" {
			w.put(strings.Repeat(indent, p.Depth))
		} else {
			w.put(strings.Repeat(indent, p.Depth-1) + strings.Replace(p.Marker, doc.Bullet, "-", 1) + " ")
		}
		var line strings.Builder
		for _, span := range p.Spans {
			line.WriteString(marked(span))
		}
		w.put(escapeStart(line.String()) + "\n")
	}
}

// marked writes a span. Its spaces stand outside its marks, as Markdown needs.
func marked(span doc.Span) string {
	whole := doc.Clean(span.Text)
	core := strings.TrimSpace(whole)
	if core == "" {
		return whole
	}
	before, after, _ := strings.Cut(whole, core)
	text := escape(core)
	if strings.HasSuffix(text, "!") { // a link may follow, and would become an image
		text = text[:len(text)-1] + `\!`
	}
	if span.Code && !strings.Contains(core, "`") {
		text = "`" + core + "`"
	}
	if span.Link != "" {
		text = "[" + text + "](" + strings.NewReplacer("(", "%28", ")", "%29").Replace(span.Link) + ")"
	}
	if span.Italic {
		text = "*" + text + "*"
	}
	if span.Bold {
		text = "**" + text + "**"
	}
	return before + text + after
}
