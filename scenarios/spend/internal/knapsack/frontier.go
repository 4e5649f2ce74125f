package knapsack

import (
	"cmp"
	"slices"
)

// Choice is ranks in some skills: those of one skill, or those of two other choices together.
type Choice struct {
	Points int // without the reserved ones
	Gain   float64

	reservable   int // what it costs besides, until the reserved points are settled
	skill, ranks int
	parts        [2]*Choice
}

// Ranks returns the ranks in each of so many skills.
func (c *Choice) Ranks(skills int) []int {
	ranks := make([]int, skills)
	c.fill(ranks)
	return ranks
}

func (c *Choice) fill(ranks []int) {
	if c.ranks > 0 {
		ranks[c.skill] = c.ranks
	}
	for _, part := range c.parts {
		if part != nil {
			part.fill(ranks)
		}
	}
}

// frontier is choices in the order of their costs, without those that the one before makes pointless.
type frontier []Choice

// rounding is more than the order of adding changes a gain by. No point is spent on less.
const rounding = 1e-10

func compareCosts(a, b *Choice) int {
	if a.Points != b.Points {
		return cmp.Compare(a.Points, b.Points)
	}
	return cmp.Compare(a.reservable, b.reservable)
}

// with adds a choice that comes no earlier in the order of costs than any of the frontier.
func (f frontier) with(c *Choice) frontier {
	if len(f) > 0 {
		switch last := &f[len(f)-1]; {
		case last.reservable <= c.reservable && c.Gain <= last.Gain+rounding:
			return f
		case compareCosts(last, c) == 0:
			f = f[:len(f)-1]
		}
	}
	return append(f, *c)
}

// frontierOf takes over the memory of some choices.
func frontierOf(choices []Choice) (f frontier) {
	slices.SortStableFunc(choices, func(a, b Choice) int { return compareCosts(&a, &b) })
	f = choices[:0]
	for i := range choices {
		f = f.with(&choices[i])
	}
	return f
}

// merge appends to f the best of two frontiers.
func merge(f, a, b frontier) frontier {
	for len(a)+len(b) > 0 {
		if len(b) == 0 || len(a) > 0 && compareCosts(&a[0], &b[0]) <= 0 {
			f, a = f.with(&a[0]), a[1:]
		} else {
			f, b = f.with(&b[0]), b[1:]
		}
	}
	return f
}

// sum is the frontier of one choice from each of two frontiers, which have no skill in common.
func (p *Problem) sum(long, short frontier) frontier {
	if len(long) < len(short) {
		long, short = short, long
	}
	if len(short) == 1 && short[0] == (Choice{}) { // buying nothing adds nothing
		return long
	}
	if most := together(long.dearest(), short.dearest()); float64(most.Points+1)*float64(most.reservable+1) <= float64(min(4*len(long)*len(short), maxCosts)) {
		return p.sumByCost(long, short, min(most.Points, p.Limit), most.reservable)
	}
	room := len(long) + len(short) // enough, where each point buys something
	best, both, spare := make(frontier, 0, room), make(frontier, 0, len(long)), make(frontier, 0, room)
	for i := range short {
		both = both[:0]
		for j := range long {
			if c := together(&long[j], &short[i]); p.pointsOf(&c) <= p.Limit {
				both = append(both, c)
			}
		}
		best, spare = merge(spare[:0], best, both), best
	}
	return best
}

// maxCosts bounds the table of sumByCost.
const maxCosts = 1 << 20

// sumByCost is sum for costs that lie close. It notes the best pair for each cost in a table.
func (p *Problem) sumByCost(long, short frontier, points, reservable int) frontier {
	type pair struct {
		gain        float64
		long, short int32 // places from 1, so that 0 is no pair
	}
	width, found := reservable+1, 0
	best := make([]pair, (points+1)*width)
	for i := range short {
		b := &short[i]
		for j := 0; j < len(long) && long[j].Points+b.Points <= points; j++ {
			a := &long[j]
			at := &best[(a.Points+b.Points)*width+a.reservable+b.reservable]
			if at.long == 0 {
				found++
			} else if a.Gain+b.Gain <= at.gain+rounding {
				continue
			}
			*at = pair{a.Gain + b.Gain, int32(j + 1), int32(i + 1)}
		}
	}
	f := make(frontier, 0, found)
	for _, at := range best {
		if at.long == 0 {
			continue
		}
		if c := together(&long[at.long-1], &short[at.short-1]); p.pointsOf(&c) <= p.Limit {
			f = f.with(&c)
		}
	}
	return f
}

func together(a, b *Choice) Choice {
	return Choice{Points: a.Points + b.Points, reservable: a.reservable + b.reservable, Gain: a.Gain + b.Gain, parts: [2]*Choice{a, b}}
}

// dearest has the highest cost of each kind that any choice has.
func (f frontier) dearest() *Choice {
	var most Choice
	for i := range f {
		most.Points, most.reservable = max(most.Points, f[i].Points), max(most.reservable, f[i].reservable)
	}
	return &most
}

// pointsOf is what a choice costs once the reserved points have paid what they can.
func (p *Problem) pointsOf(c *Choice) int { return c.Points + max(0, c.reservable-p.Reserved) }

// settle pays with the reserved points, so that the frontier has only one kind of cost.
func (p *Problem) settle(f frontier) frontier {
	settled := slices.Clone(f)
	slices.SortStableFunc(settled, func(a, b Choice) int { return cmp.Compare(a.reservable, b.reservable) })
	for i := range settled {
		settled[i].Points, settled[i].reservable = p.pointsOf(&settled[i]), 0
	}
	return frontierOf(settled)
}
