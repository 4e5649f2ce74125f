package pdf

import "github.com/oddsmith/oddsmith/report/doc"

// strip is a slice of a column that is never broken: a line of text, a row of a table, a plot.
type strip struct {
	above        float64 // the space before it, which is dropped at the top of a column
	height       float64
	shrinkable   float64 // by how much its height may be cut, to make it fit
	isRow        bool    // of a table; it may be drawn taller than it is
	keepWithNext bool    // it stays with the next strip
	// repeated is set before the strip if that opens a column: the head of its table.
	repeated []strip
	draw     func(x, y, height float64)

	sectionHeight float64        // on a heading, the least height of its section
	starts        *placedSection // the section whose heading it is
	section       *placedSection // the innermost section that holds it
}

// placedSection is a section of the document, and where it came to stand.
type placedSection struct {
	title, subtitle string
	caveats         []doc.Caveat // its own and those of the sections around it
	parent          *placedSection
	depth           int // 0 for the document itself

	page int
	y    float64
}

func heightOf(strips []strip) float64 {
	var total float64
	for i, s := range strips {
		if i > 0 {
			total += s.above
		}
		total += s.height
	}
	return total
}

// keepTogether forbids a break of the column among strips, and after them.
func keepTogether(strips []strip) []strip {
	for i := range strips {
		strips[i].keepWithNext = true
	}
	return strips
}

// spaceAbove puts room above strips.
func spaceAbove(above float64, strips []strip) []strip {
	if len(strips) > 0 {
		strips[0].above = above
	}
	return strips
}

// startsTooLow reports whether a section should start in the next column. That is so where it would fit
// there in one piece and this column is about half full, or where it fits no column and this one is nearly full.
func startsTooLow(heading strip, used, height float64) bool {
	if heading.sectionHeight > height {
		return used > height*0.72
	}
	return heading.sectionHeight > 0 && used+heading.above+heading.sectionHeight > height && used > height*0.45
}

// fillColumn takes as many strips as suit a column, and at least one. room gives the column's height
// once it holds a strip; it is asked of each strip in turn.
func fillColumn(strips []strip, room func(strip) float64) (column, rest []strip) {
	column = append(column, strips[0].repeated...)
	used, repeated := heightOf(column), len(column)
	if used > room(strips[0])/2 {
		column, used, repeated = nil, 0, 0
	}
	lastBreak, lastUsed := 0, 0.0
	for i, s := range strips {
		if i == 0 {
			s.above = 0
		}
		height := room(s)
		if i > 0 && lastBreak == i && startsTooLow(s, used, height) {
			return column, strips[i:]
		}
		over := used + s.above + s.height - height
		if over > tolerance && over <= s.shrinkable {
			s.height -= over
		} else if over > tolerance && i > 0 {
			// Strips are parted after all where keeping them would leave most of the column empty.
			if lastUsed < height/3 {
				lastBreak = i
			}
			return column[:repeated+lastBreak], strips[lastBreak:]
		}
		column = append(column, s)
		used += s.above + s.height
		if !s.keepWithNext {
			lastBreak, lastUsed = i+1, used
		}
	}
	return column, nil
}

// fixedRoom is the room of a column whose height does not depend on what it holds.
func fixedRoom(height float64) func(strip) float64 {
	return func(strip) float64 { return height }
}

// drawColumn draws strips downwards from y.
func drawColumn(strips []strip, x, y float64) {
	for i, s := range strips {
		if i > 0 {
			y += s.above
		}
		s.draw(x, y, s.height)
		y += s.height
	}
}
