package plots

import (
	"math"
	"slices"

	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"

	"github.com/oddsmith/oddsmith/report/doc"
)

// Sheet is plots as small multiples, under a title and lists, and above notes. Each part may be empty.
type Sheet struct {
	Title, Subtitle string
	Lists           []doc.List
	Plots           []doc.Plot
	Columns         int // 0 chooses as many as make the sheet a little wider than high
	Notes           []string
}

const sheetGap = 1.8 // in ems

type sheetLayout struct {
	columns       int
	heights       []vg.Length // of each plot
	width, height vg.Length
}

func (s Sheet) layout(p *pen, look doc.Look) sheetLayout {
	l := sheetLayout{columns: s.Columns}
	widest := 30 * p.em
	total := vg.Length(0)
	gap := sheetGap * p.em
	for _, plot := range s.Plots {
		width, height := plot.Size(look)
		widest = max(widest, width)
		total += height
		l.heights = append(l.heights, height)
	}
	if l.columns == 0 {
		l.columns = max(1, min(len(s.Plots), int(math.Round(math.Sqrt(float64(1.5*total/widest))))))
	}
	l.width = vg.Length(l.columns)*(widest+gap) - gap
	l.height = p.height(l.width, s.head()...) + p.height(l.width, footnotes(s.Notes)...)
	for row := range slices.Chunk(l.heights, l.columns) {
		l.height += slices.Max(row) + gap
	}
	return l
}

func (s Sheet) head() []paragraph {
	head := []paragraph{{s.Title, title}, {s.Subtitle, style{1.1, false, doc.Muted}}}
	for _, list := range s.Lists {
		head = append(head, paragraph{list.Title, listTitle})
		for _, item := range list.Items {
			head = append(head, paragraph{item, body})
		}
	}
	return head
}

// Size implements doc.Plot.
func (s Sheet) Size(look doc.Look) (width, height vg.Length) {
	l := s.layout(newPen(look), look)
	return l.width, l.height
}

// Draw implements doc.Plot.
func (s Sheet) Draw(c draw.Canvas, look doc.Look) {
	p := newPen(look)
	l := s.layout(p, look)
	if p.shrink(c, l.width, l.height) < 1 {
		look.Type = p.em
		l = s.layout(p, look)
	}
	c = p.writeBottom(p.writeTop(c, s.head()...), footnotes(s.Notes)...)
	gap := sheetGap * p.em
	pitch := (c.Size().X + gap) / vg.Length(l.columns)
	y := c.Max.Y - gap/2
	for first := 0; first < len(s.Plots); first += l.columns {
		heights := l.heights[first:min(first+l.columns, len(s.Plots))]
		for i, height := range heights {
			tile := c
			tile.Min = vg.Point{X: c.Min.X + vg.Length(i)*pitch, Y: y - height}
			tile.Max = vg.Point{X: tile.Min.X + pitch - gap, Y: y}
			s.Plots[first+i].Draw(tile, look)
		}
		y -= slices.Max(heights) + gap
	}
}
