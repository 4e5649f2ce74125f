package scene

import (
	"slices"

	"github.com/oddsmith/oddsmith/rules/dice"
	"github.com/oddsmith/oddsmith/rules/words"
	"github.com/oddsmith/oddsmith/rules/yamldoc"
)

// state is where the party stands.
type state struct {
	obstacle int
	values   []int // as a layout has them; never changed
	eased    bool  // the DCs are 1 lower, until the party moves on

	group          *wayChecks // the way that all are taking, if any
	member, passes int        // whose turn it is in that, and how many have passed
}

func (s *state) appendKey(key []byte) []byte {
	way := -1
	if s.group != nil {
		way = s.group.index
	}
	return dice.AppendInts(dice.AppendInts(key, s.obstacle, dice.Bool(s.eased).N, way, s.member, s.passes), s.values...)
}

// spending returns the state with one point less in a slot, counted from 1. For 0 it is unchanged.
func (s *state) spending(slot int32) state {
	after := *s
	if slot != 0 {
		after.values = slices.Clone(s.values)
		after.values[slot-1]--
	}
	return after
}

// layout says what a state's values are: the counters, the points that are left, and the ways that have had their one try.
type layout struct {
	slots     []slot
	first     []int // the values at the start
	pointSlot []int // the first of each resource
	onceSlot  map[*wayChecks]int
	canReach  [][]int // the obstacles that may follow each
}

// slot is one of a state's values.
type slot struct {
	name     string
	resource int // -1 if it holds no points
	// What to shrink if there are too many states, and where it is written.
	owner string
	place yamldoc.Place
}

func newLayout(t *troupe) layout {
	l := layout{first: slices.Clone(t.start), onceSlot: map[*wayChecks]int{}}
	for _, counter := range t.scene.Counters {
		l.slots = append(l.slots, slot{words.Spoken(counter.Key), -1, "the counter " + counter.Key, counter.Place})
	}
	for i, r := range t.resources {
		l.pointSlot = append(l.pointSlot, len(l.slots))
		owners := []string{""}
		if r.Each {
			owners = t.names(nil)
		}
		for _, owner := range owners {
			name := words.Spoken(r.ID)
			if owner != "" {
				name = owner + "'s " + name
			}
			l.slots, l.first = append(l.slots, slot{name, i, "the resource " + words.Spoken(r.ID), r.Place}), append(l.first, r.have)
		}
	}
	for i, ways := range t.ways {
		l.canReach = append(l.canReach, t.scene.reachedFrom(i))
		for _, w := range ways {
			if w.Once {
				l.onceSlot[w] = len(l.slots)
				name := "tries of " + words.Join(" ", words.Spoken(t.scene.Obstacles[i].Key), words.Spoken(w.ID))
				l.slots, l.first = append(l.slots, slot{name, -1, "the list of ways that are tried once", w.Place}), append(l.first, 0)
			}
		}
	}
	return l
}

// pointOf returns the slot, from 1, out of which a member would pay a point of a resource; or 0 if none is left.
func (n *network) pointOf(s *state, resource, member int) int32 {
	at := n.pointSlot[resource]
	if n.resources[resource].Each {
		at += member
	}
	if s.values[at] == 0 {
		return 0
	}
	return int32(at + 1)
}

// moved returns the state on coming to an obstacle by a way. Tries that can no longer matter are forgotten.
func (l layout) moved(s state, by *wayChecks, counters []int, obstacle int) state {
	values := slices.Concat(counters, s.values[len(counters):])
	for w, at := range l.onceSlot {
		values[at] = dice.Bool((w == by || values[at] > 0) && slices.Contains(l.canReach[obstacle], w.obstacle)).N
	}
	return state{obstacle: obstacle, values: values}
}

// withPoints returns the first state, with so many points of a resource.
func (l layout) withPoints(resource, points int) state {
	values := slices.Clone(l.first)
	for i, s := range l.slots {
		if s.resource == resource {
			values[i] = points
		}
	}
	return state{values: values}
}

// The limits of a scene.
const (
	maxStates = 50_000
	maxValues = 1_000     // of one counter
	maxNodes  = 750_000   // choices and rolls, over all states; the eased ones take as many again
	maxLinks  = 2_500_000 // from those to the next
	// Each result of a branch's dice, from each value of the counters, takes the memory of so many links.
	linksPerResult = 20
)

// census counts the states of a scene, and the values that each slot takes in them.
type census struct {
	layout
	nodes, links int
	states       int
	values       []map[int]bool
}

func newCensus(l layout) census {
	c := census{layout: l}
	for range l.slots {
		c.values = append(c.values, map[int]bool{})
	}
	return c
}

func (c *census) count(s state) {
	if s.eased {
		return
	}
	c.states++
	for i, n := range s.values {
		c.values[i][n] = true
	}
}

// excess refuses a scene that is past the limits, and names what multiplies its states the most.
func (c *census) excess(s *Scene) error {
	for i, counter := range s.Counters {
		if len(c.values[i]) > maxValues {
			return counter.Place.Fault("the counter %s has no bound, or over %s values; end the scene by it, as in ends: {caught: %s >= 10}, or make it a tally",
				counter.Key, words.Grouped(maxValues), counter.Key)
		}
	}
	if c.states <= maxStates && c.nodes <= maxNodes && c.links <= maxLinks {
		return nil
	}
	worst, factors := slot{owner: "the party, or the number of ways", place: s.Place}, map[string]float64{}
	for i, at := range c.slots {
		factors[at.owner] = max(1, factors[at.owner]) * float64(len(c.values[i]))
		if factors[at.owner] > max(1, factors[worst.owner]) {
			worst = at
		}
	}
	return worst.place.Fault("the scene has too many states (the limit is %s, or fewer where there are many ways to make each check); shrink %s",
		words.Grouped(maxStates), worst.owner)
}
