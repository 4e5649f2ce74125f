package pdf

import (
	"math"
	"slices"

	"github.com/oddsmith/oddsmith/report/doc"
)

const (
	leastFlowEms = 22  // the narrowest column of a flow
	wholeTable   = 7   // rows: a flowing table with no more is not broken
	mostStretch  = 0.6 // ems by which a row may grow, so that its column reaches the foot of the page
)

// flow is blocks that run down the columns of a screen, and on over its pages.
type flow struct {
	*screen
	blocks []doc.Block
	ems    float64 // the least width of a column
}

// flowLayout is one way to set a flow.
type flowLayout struct {
	across int // columns on a page
	size   float64
	strips []strip
	pages  int
}

func (s *screen) flowOf(blocks []doc.Block) flow {
	f := flow{s, blocks, leastFlowEms}
	for b := range doc.Walk(blocks) {
		if t, ok := b.(*doc.Table); ok {
			least, _ := totalWidth(typesetter{pageWriter: s.pageWriter, size: smallestType, linedUp: true}.columnWidths(t, usualWrap))
			f.ems = max(f.ems, least*widthAllowance)
		}
	}
	return f
}

func (f flow) columnWidth(across int) float64 {
	return (f.textWidth()+gutter)/float64(across) - gutter
}

// mostColumns is how many have room on a page, in type of some size.
func (f flow) mostColumns(size float64) int {
	return int((f.textWidth() + gutter) / (f.ems*size + gutter))
}

// tightest is the layout with the fewest pages.
func (f flow) tightest() flowLayout {
	return f.lay(max(1, f.mostColumns(smallestType)), smallestType)
}

func (f flow) lay(across int, size float64) flowLayout {
	l := flowLayout{across: across, size: size}
	l.strips = f.typeset(l)
	l.pages = (countColumns(l.strips, f.room) + across - 1) / across
	return l
}

// roomiest has the largest type that takes no more pages than the smallest does.
func (f flow) roomiest() flowLayout {
	best := f.tightest()
	pages := best.pages
	for low, high := float64(smallestType), screenType+typeStep; high-low > typeStep && !f.stopped(); {
		size := low + math.Floor((high-low)/2/typeStep)*typeStep
		if across := f.mostColumns(size); across > 0 && f.mayFit(best, size, across) {
			if l := f.lay(across, size); l.pages <= pages {
				best, low = l, size
				continue
			}
		}
		high = size
	}
	return best
}

// mayFit reports whether a layout could keep to its pages in larger type. In as many columns it wraps no fewer
// lines than it does, which spares setting what cannot fit.
func (f flow) mayFit(l flowLayout, size float64, across int) bool {
	return across < l.across || heightOf(l.strips)*size/l.size <= f.room*float64(l.pages*across)
}

func (f flow) typeset(l flowLayout) []strip {
	s := typesetter{
		pageWriter: f.pageWriter, column: f.columnWidth(l.across), tallest: f.room / 2,
		size: l.size, rowPadding: rowPaddingAt(l.size), fullWidth: true, compact: true, linedUp: true,
	}
	return s.flowing(f.blocks)
}

// flowing sets blocks so that they break freely, and every column says whose rows it goes on with.
func (s typesetter) flowing(blocks []doc.Block) (strips []strip) {
	for _, b := range blocks {
		switch b := b.(type) {
		case *doc.Section:
			strips = append(strips, s.flowingSection(b)...)
		case *doc.Table:
			strips = append(strips, s.flowingTable(b)...)
		default:
			if len(strips) > 0 { // a note stays with what it is about
				strips[len(strips)-1].keepWithNext = true
			}
			strips = append(strips, s.block(b, &placedSection{})...)
		}
	}
	return strips
}

func (s typesetter) flowingSection(section *doc.Section) []strip {
	if section.Title == "" { // its tables are read whole, so they are broken only if they must be
		var strips []strip
		for _, b := range section.Blocks {
			whole := keepTogether(s.block(b, &placedSection{}))
			if len(whole) > 0 {
				whole[len(whole)-1].keepWithNext = false
			}
			strips = append(strips, whole...)
		}
		return strips
	}
	body := s.flowing(section.Blocks)
	again := s.lines(section.Title+continuation, s.styled(serifBold, 1.2, accent), 0)
	for i := range body {
		body[i].repeated = slices.Concat(again, body[i].repeated)
	}
	heading := s.titleBeside(section.Title, section.Subtitle, 1.75, 1.05)
	return slices.Concat(spaceAbove(s.size*1.5, keepTogether(heading)), spaceAbove(s.size/2, body))
}

func (s typesetter) flowingTable(t *doc.Table) []strip {
	strips := s.table(t)
	if len(t.Rows) <= wholeTable {
		return strips
	}
	for i := fewRows; i < len(strips)-fewRows; i++ {
		if !slices.ContainsFunc(strips[i-fewRows+1:i+fewRows+1], func(s strip) bool { return !s.isRow }) {
			strips[i].keepWithNext = false
		}
	}
	return strips
}

func countColumns(strips []strip, height float64) (columns int) {
	for ; len(strips) > 0; columns++ {
		_, strips = fillColumn(strips, fixedRoom(height))
	}
	return columns
}

// evenHeight is about the least at which some strips take no more than so many columns.
func (f flow) evenHeight(strips []strip, columns int) float64 {
	low, high := f.room/3, f.room
	for range 7 {
		if height := (low + high) / 2; countColumns(strips, height) <= columns {
			high = height
		} else {
			low = height
		}
	}
	return high
}

// stretch shares the room that a column leaves among its rows.
func stretch(column []strip, height, most float64) {
	rows := 0
	for _, s := range column {
		if s.isRow {
			rows++
		}
	}
	extra := min(most, max(0, height-heightOf(column))/float64(max(rows, 1)))
	for i := range column {
		if column[i].isRow {
			column[i].height += extra
		}
	}
}

// print shares the strips evenly among the columns of the fewest pages.
func (f flow) print() {
	l := f.roomiest()
	strips, height := l.strips, f.evenHeight(l.strips, l.pages*l.across)
	for page := 1; len(strips) > 0 && !f.stopped(); page++ {
		if page == l.pages {
			height = f.evenHeight(strips, l.across)
		}
		f.startPage()
		for i := 0; i < l.across && len(strips) > 0; i++ {
			var column []strip
			column, strips = fillColumn(strips, fixedRoom(height))
			stretch(column, f.room, l.size*mostStretch)
			drawColumn(column, f.margin+float64(i)*(f.columnWidth(l.across)+gutter), f.columnTop())
		}
		f.finishPage()
	}
}
