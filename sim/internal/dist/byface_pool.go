package dist

import (
	"slices"

	"github.com/oddsmith/oddsmith/rules/dice"
)

// Some steps of a pool rest on dice that the walk has yet to see: rerolls and explosions add dice at every
// face, and the lowest dice are kept by counting from the top. So the walk starts from every guess of how
// many such dice there will be, counts them off as they come, and drops the guesses that prove wrong.
// Exactly one guess fits any fall of the dice, so the weights stay right.

// guess is a slot that counts down the dice of a pool that will show a face within a span.
type guess struct {
	slot int
	on   dice.Span
}

func (w *faceWalk) newGuess(on dice.Span) *guess {
	g := guess{w.slot(), on}
	w.guesses = append(w.guesses, g)
	return &g
}

// isOpen reports whether the guess can still prove wrong, at a face or below it.
func (g guess) isOpen(face int) bool { return face != dice.NoLow && face >= g.on.Low }

// meets counts off dice that show a face, and reports whether the guess allows for them.
func (g *guess) meets(s state, face, n int) bool {
	if g == nil || !g.on.Holds(face) {
		return true
	}
	s[g.slot] -= n
	return s[g.slot] >= 0
}

// walkedPool is a pool as a faceWalk sees it. A step that it lacks has a nil guess.
type walkedPool struct {
	dice.Pool
	index  int
	from   []*walkedPool
	own    []*supply
	counts []int // of each of its own supplies
	parted bool  // its own supplies are the faces that meet its first guess, and the others

	unwanted *guess // how many dice show a face that is rerolled
	rerolled *supply

	bursting      *guess  // how many dice explode, before any are added
	bursts, stops *supply // the added dice, by whether they explode in turn

	size       *guess // where it varies and matters
	skip, keep int    // slots: how many of the next dice are dropped, and how many are then kept

	shown  int // kept dice that show the face, in the move being made
	toCome int // the most kept dice that lower faces can bring, in the state being looked at
}

// addPools sets up the pools that the reads of a roll rest on.
func (w *faceWalk) addPools(roll dice.Roll) {
	specs, outlines := roll.Pools(), roll.Outlines()
	w.pools = make([]*walkedPool, len(specs))
	for i, needed := range neededPools(roll) {
		if !needed {
			continue
		}
		p := &walkedPool{Pool: specs[i], index: i}
		for _, from := range p.From {
			p.from = append(p.from, w.pools[from])
		}
		w.addSupplies(p)
		if p.Keep.Kind != dice.KeepAll {
			p.skip, p.keep = w.slot(), w.slot()
		}
		fromBottom := p.Keep.Kind == dice.KeepLowest || p.Keep.Kind == dice.KeepMiddle || p.Keep.Kind == dice.DropLowest ||
			slices.ContainsFunc(roll.Reads, func(read dice.Fold) bool { return read.Kind == dice.Lowest && read.Of == i })
		if size := outlines[i].Size; fromBottom && p.From != nil && size.Low < size.High {
			p.size = w.newGuess(dice.Span{Low: dice.NoLow, High: dice.NoHigh})
		}
		w.pools[i] = p
	}
}

// neededPools marks the pools that the reads of a roll rest on.
func neededPools(roll dice.Roll) []bool {
	pools := roll.Pools()
	needed := make([]bool, len(pools))
	for _, read := range roll.Reads {
		needed[read.Of] = true
		needed[read.Against] = needed[read.Against] || read.Kind == dice.Beats
	}
	for i, pool := range slices.Backward(pools) {
		for _, from := range pool.From {
			needed[from] = needed[from] || needed[i]
		}
	}
	return needed
}

func (w *faceWalk) addSupplies(p *walkedPool) {
	add := func(faces Dist, count int) {
		p.own, p.counts = append(p.own, w.newSupply(faces)), append(p.counts, count)
	}
	addParted := func(faces Dist, on dice.Span) {
		inside, outside := faces.split(on)
		if p.parted = inside.Len() > 0 && outside.Len() > 0; p.parted {
			add(inside, 0)
			faces = outside
		}
		add(faces, p.Count)
	}
	die := p.Die
	rerollsLater := die.Reroll != dice.NoReroll && (p.Source == dice.Joined || p.RerollLimit > 0)
	switch {
	case p.From != nil:
	case p.Source == dice.Drawn:
		add(copiesOf(die), p.Count)
		p.own[0].isDeck = true
	case p.Members != nil:
		members := w.pool(p.Pool)
		for i, kind := range members.kinds {
			add(kind, members.lineups[0].counts[i])
		}
	case rerollsLater:
		addParted(faces(die), die.RerollOn)
	case die.Explode == dice.ExplodeIntoPool:
		addParted(w.rerolled(die), die.ExplodeOn)
	default:
		add(w.die(die), p.Count)
	}
	if rerollsLater {
		fresh := faces(die)
		if die.Reroll == dice.RerollUntilGone {
			fresh = w.rerolled(die)
		}
		p.unwanted, p.rerolled = w.newGuess(die.RerollOn), w.newSupply(fresh)
	}
	if die.Explode == dice.ExplodeIntoPool {
		f := w.fuseOf(die)
		p.bursting, p.bursts, p.stops = w.newGuess(die.ExplodeOn), w.newSupply(f.bursts), w.newSupply(f.stops)
	}
}

// place works out how many kept dice of the pool show a face, and reports whether its guesses allow for that.
func (p *walkedPool) place(s state, face int) bool {
	n := 0
	for _, supply := range p.own {
		n += supply.shown
	}
	if p.Source == dice.Cancelled {
		n = max(0, p.from[0].shown-p.from[1].shown)
	} else {
		for _, from := range p.from {
			n += from.shown
		}
	}
	if p.unwanted != nil {
		switch {
		case !p.unwanted.meets(s, face, n):
			return false
		case !p.unwanted.on.Holds(face):
		case p.RerollLimit == 0:
			n = 0
		default: // the unwanted dice that are still to come are lower, and use up the limit first
			n -= min(n, max(0, p.RerollLimit-s[p.unwanted.slot]))
		}
		n += p.rerolled.shown
	}
	if p.bursting != nil {
		if !p.bursting.meets(s, face, n) {
			return false
		}
		n += p.bursts.shown + p.stops.shown
	}
	if !p.size.meets(s, face, n) {
		return false
	}
	if p.Keep.Kind != dice.KeepAll {
		skipped := min(n, s[p.skip])
		s[p.skip] -= skipped
		if n -= skipped; p.Keep.Kind != dice.DropHighest {
			n = min(n, s[p.keep])
			s[p.keep] -= n
		}
	}
	p.shown = n
	return true
}

func (p *walkedPool) countToCome(s state) {
	p.toCome = 0
	for _, supplies := range [][]*supply{p.own, {p.rerolled, p.bursts, p.stops}} {
		for _, supply := range supplies {
			if supply != nil {
				p.toCome += s[supply.unplaced]
			}
		}
	}
	for i, from := range p.from {
		if i == 0 || p.Source == dice.Joined {
			p.toCome += from.toCome
		}
	}
	if p.Keep.Kind != dice.KeepAll && p.Keep.Kind != dice.DropHighest {
		p.toCome = min(p.toCome, s[p.keep])
	}
}
