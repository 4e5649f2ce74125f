package walk

import (
	"encoding/binary"
	"errors"
	"math"
	"slices"

	"github.com/oddsmith/oddsmith/rules/question"
	"github.com/oddsmith/oddsmith/sim/internal/chain"
	"github.com/oddsmith/oddsmith/sim/internal/throw"
)

// ErrUnlistedState says that a trial came to a state that the graph does not hold.
var ErrUnlistedState = errors.New("a counter is set from dice that have too many totals to list: " +
	"keep it within bounds with min and max, or roll fewer dice")

// fork says which move each code makes, from one site.
type fork struct {
	step   int
	moves  []move  // the first stands for no move: such codes must be read roll by roll
	cuts   []int   // the codes whose route is not that of the one before
	bands  []int32 // the route of the codes under the first cut, and of those from each cut on
	routes []int32 // for each code, its move; nil in a wide step
}

const unrouted = 0

// forkAt returns the fork of a site. Workers that race to make it make equal ones.
func (p *Plan) forkAt(at int) *fork {
	site := &p.sites[at]
	if f := site.fork.Load(); f != nil {
		return f
	}
	r := p.readerAt(at)
	f := &fork{step: p.graph.Nodes[site.node].Step, moves: make([]move, 1, 4)}
	if r.step.wide {
		f.findBands(r)
	} else {
		f.readCodes(r)
	}
	site.fork.Store(f)
	return f
}

func (f *fork) readCodes(r *reader) {
	f.routes = make([]int32, r.step.codes)
	known := map[string]int32{}
	var key []byte
	floors := r.floorsOfCodes()
	for code := range f.routes {
		like := r.step.like[code]
		if len(floors) > 0 && floors[0] == code {
			floors = floors[1:]
		} else if floors != nil {
			like = code - 1
		}
		if like != code {
			f.routes[code] = f.routes[like]
		} else if r.step.decode(code, r.features) && r.read() == nil {
			key = r.move.appendKey(key[:0])
			route, found := known[string(key)]
			if !found {
				route = f.addMove(r.move)
				known[string(key)] = route
			}
			f.routes[code] = route
		}
		if code == 0 || f.routes[code] != f.routes[code-1] {
			f.addBand(code, f.routes[code])
		}
	}
}

// floorsOfCodes returns the codes at which the move may change, or nil if each is to be read.
func (r *reader) floorsOfCodes() []int {
	const codesPerSpan = 16 // which take longer to read than a span does
	s, state := r.step, r.vars[:len(r.vars)-len(r.features)]
	if len(s.digits) != 1 || s.open || s.codes <= byteCodes {
		return nil
	}
	floors := chain.Floors(s.cases, state, s.digits[0].Span, s.codes/codesPerSpan)
	for i := range floors {
		floors[i] -= s.digits[0].Low
	}
	return floors
}

// findBands routes a wide step whose one feature falls in a few bands, as a large die does against a DC.
// It leaves the rolls of any other unrouted.
func (f *fork) findBands(r *reader) {
	var floors []int
	if len(r.features) == 1 {
		floors = chain.Floors(r.step.cases, r.vars[:len(r.vars)-1], r.step.reach, chain.MaxSpans)
	}
	for _, floor := range floors {
		if r.features[0] = floor; r.read() != nil {
			break
		}
		f.addBand(floor, f.addMove(r.move))
	}
	if len(floors) == 0 || len(f.bands) < len(floors) || !f.hasFewCuts(throw.Rows) {
		f.moves, f.cuts, f.bands = f.moves[:1], nil, []int32{unrouted}
	}
}

func (f *fork) addMove(m move) (route int32) {
	f.moves = append(f.moves, move{m.to, slices.Clone(m.add)})
	return int32(len(f.moves) - 1)
}

// addBand gives a route to the codes from one on, which is past all cuts.
func (f *fork) addBand(from int, route int32) {
	if len(f.bands) > 0 {
		f.cuts = append(f.cuts, from)
	}
	f.bands = append(f.bands, route)
}

func (f *fork) routeOf(code int) int {
	if f.routes != nil {
		return int(f.routes[code])
	}
	band := 0
	for _, cut := range f.cuts {
		if code >= cut {
			band++
		}
	}
	return int(f.bands[band])
}

// routesNone reports whether the fork tells the move of no roll.
func (f *fork) routesNone() bool { return len(f.moves) == 1 }

func (m move) appendKey(key []byte) []byte {
	key = binary.AppendUvarint(key, uint64(m.to))
	for _, n := range m.add {
		key = binary.LittleEndian.AppendUint64(key, math.Float64bits(n))
	}
	return key
}

// reader reads the cases at one site, for one roll after another.
type reader struct {
	plan     *Plan
	step     *step
	vars     []int
	features []int // the end of vars, for the caller to fill

	move           move // what read found
	state, amounts []int
}

func (p *Plan) readerAt(at int) *reader {
	node := &p.graph.Nodes[p.sites[at].node]
	r := &reader{plan: p, step: &p.steps[node.Step]}
	r.vars = append(slices.Clip(node.State), make([]int, len(r.step.digits))...)
	r.features = r.vars[len(node.State):]
	r.move.add = make([]float64, len(p.drift))
	return r
}

func (r *reader) read() error {
	chosen, err := chain.Choose(r.step.cases, r.vars)
	if err != nil {
		return err
	}
	c := &r.step.cases[chosen]
	if r.amounts, err = chain.EvalAll(r.amounts[:0], c.Add, r.vars); err != nil {
		return err
	}
	if !c.Next.Ends {
		if r.state, err = chain.EvalAll(r.state[:0], c.Set, r.vars); err != nil {
			return err
		}
	}
	return r.plan.lead(&r.move, c.Next, r.state, r.amounts)
}

// lead makes m the move of a case that sets a state and adds some amounts.
func (p *Plan) lead(m *move, next question.Target, state, amounts []int) error {
	for i, n := range amounts {
		m.add[i] = float64(n)
	}
	if next.Ends {
		m.to = len(p.sites) + next.Index
		return nil
	}
	node, found := p.graph.Find(next.Index, state)
	if !found {
		return ErrUnlistedState
	}
	entry := p.entries[node]
	m.to = entry.to
	for i, n := range entry.add {
		m.add[i] += n
	}
	return nil
}
