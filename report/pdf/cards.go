package pdf

import (
	"slices"

	"github.com/oddsmith/oddsmith/report/doc"
)

const (
	cardPad  = 11 // between a cut and the text
	markRoom = 9  // around the cards, for the cut marks
	cardType = 8.5
)

// deck is how cards lie on a page.
type deck struct {
	*press
	across, down int
	left, top    float64
	wide, high   float64 // one card
}

func (p *press) printCards(d *doc.Document) {
	title := p.pageSetter().banner(d.Title, d.Subtitle)
	foot := p.footOf(d.Caveats, p.measure()-folioRoom, 2*footLines)
	k := deck{press: p, across: 2, left: p.margin + markRoom, top: p.margin + heightOf(title) + 6 + markRoom}
	if p.small() {
		k.across = 1
	}
	k.wide = (p.measure() - 2*markRoom) / float64(k.across)
	room := p.height - p.margin - foot.height() - markRoom - k.top
	if room < p.height/2 {
		p.fail(InputError("the title leaves no room for the cards: choose a shorter one"))
		return
	}
	sections := sectionsOf(d)
	if foot.abridged {
		sections = append(sections, allCaveats(d))
	}
	cards := k.deal(sections, room)
	pages := slices.Collect(slices.Chunk(cards, k.across*k.down))
	for number, page := range pages {
		if p.stopped() {
			return
		}
		p.out.AddPage()
		drawColumn(title, p.margin, p.margin)
		k.drawCutMarks(len(page))
		for i, card := range page {
			x, y := k.left+float64(i%k.across)*k.wide+cardPad, k.top+float64(i/k.across)*k.high+cardPad
			drawColumn(card.body, x, y)
			drawColumn(card.foot, x, y+k.high-2*cardPad-heightOf(card.foot))
		}
		p.drawFoot(foot, number+1, len(pages))
	}
}

// card is what is printed on one. Once cut out, it still has its own caveats at its foot.
type card struct{ body, foot []strip }

// deal chooses the smallest card, and then the largest type, with which no section needs a
// second card. Failing that, it takes the largest card and the smallest type.
func (k *deck) deal(sections []*doc.Section, room float64) []card {
	var cards []card
	for k.down = 4; ; k.down-- {
		k.high = room / float64(k.down)
		least := cardType - 0.5
		if k.down <= 2 {
			least = smallest
		}
		for size := cardType; size >= least; size -= 0.5 {
			if cards = k.set(sections, size); len(cards) == len(sections) {
				return cards
			}
		}
		if k.down == 1 {
			return cards
		}
	}
}

func (k *deck) set(sections []*doc.Section, size float64) []card {
	s := setter{press: k.press, column: k.wide - 2*cardPad, tallest: k.high / 2, size: size, air: tightAir + (size-smallest)*0.12, flush: true}
	var cards []card
	for _, section := range sections {
		at := &place{title: section.Title, subtitle: section.Subtitle, depth: 2}
		head := s.heading(at)
		foot := s.lines(runTogether(section.Caveats), footStyle(), 0)
		body := spaced(size/2, s.blocks(section.Blocks, at))
		room := k.high - 2*cardPad - heightOf(head) - heightOf(foot) - size
		if room < k.high/4 { // too much to repeat on every card
			head, foot, body, room = nil, nil, slices.Concat(head, body, foot), k.high-2*cardPad-size
		}
		for len(body) > 0 {
			var column []strip
			column, body = fill(body, fixedRoom(room))
			cards = append(cards, card{slices.Concat(head, spaced(size/2, column)), foot})
		}
	}
	return cards
}

// drawCutMarks draws a cross at each corner of the first count cards, with longer arms outside them.
func (k *deck) drawCutMarks(count int) {
	const weight, arm, outer = 0.4, 3, markRoom - 1
	ink := doc.RGB(black)
	across, down := min(count, k.across), (count+k.across-1)/k.across
	reach := func(outside bool) float64 {
		if outside {
			return outer
		}
		return arm
	}
	for row := range down + 1 {
		for column := range across + 1 {
			x, y := k.left+float64(column)*k.wide, k.top+float64(row)*k.high
			left, up := reach(column == 0), reach(row == 0)
			k.fill(x-left, y-weight/2, left+reach(column == across), weight, ink)
			k.fill(x-weight/2, y-up, weight, up+reach(row == down), ink)
		}
	}
}
