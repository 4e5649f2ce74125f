package page

import (
	"fmt"
	"strings"

	"github.com/oddsmith/oddsmith/report/doc"
)

func (w *writer) prose(prose doc.Prose, level int) {
	w.put("<div class=\"prose\">\n")
	var open []string // the tags of the lists
	closeTo := func(depth int) {
		for ; len(open) > depth; open = open[:len(open)-1] {
			w.put("</" + open[len(open)-1] + ">\n")
		}
	}
	for _, p := range prose {
		closeTo(p.Depth)
		switch {
		case p.Heading:
			w.element(heading(level), "minor", p.Plain())
		case p.Marker == "":
			w.put("<p>" + spans(p.Spans) + "</p>\n")
		default:
			list, item := "ul", "<li>"
			if p.Marker != doc.Bullet {
				list, item = "ol", `<li value="`+escape(strings.TrimSuffix(p.Marker, "."))+`">`
			}
			if len(open) == p.Depth && open[p.Depth-1] != list {
				closeTo(p.Depth - 1)
			}
			for len(open) < p.Depth {
				open = append(open, list)
				w.put("<" + list + ">\n")
			}
			w.put(item + spans(p.Spans) + "\n")
		}
	}
	closeTo(0)
	w.put("</div>\n")
}

func spans(all []doc.Span) string {
	var html strings.Builder
	for _, span := range all {
		text := escape(span.Text)
		if span.Code {
			text = "<code>" + text + "</code>"
		}
		if span.Link != "" {
			text = fmt.Sprintf(`<a href="%s" rel="noreferrer">%s</a>`, escape(span.Link), text)
		}
		if span.Italic {
			text = "<em>" + text + "</em>"
		}
		if span.Bold {
			text = "<strong>" + text + "</strong>"
		}
		html.WriteString(text)
	}
	return html.String()
}
