package scene

import (
	"cmp"
	"context"
	"slices"

	"github.com/oddsmith/oddsmith/rules/ordered"
	"github.com/oddsmith/oddsmith/sim/exact"
)

// played is a network, and the option that is taken at each choice.
type played struct {
	*network
	option []int32
}

// taken is the link that the play takes from a choice, or the only link of a roll.
func (p played) taken(node int) exact.Link { return p.at(node).Links[p.option[node]] }

// course is the part of a network that a play can come to, with nothing left to choose. Its root is node 0.
type course struct {
	nodes  []exact.Node
	origin []int // the number of each in the whole network
}

func (p played) course() course {
	var reached ordered.Set[int]
	var nodes []exact.Node
	for reached.Add(p.root); len(nodes) < len(reached.List); {
		i := reached.List[len(nodes)]
		seen := p.at(i).Node
		if seen.Links = slices.Clone(seen.Links); seen.Chooses {
			seen.Links = []exact.Link{p.taken(i)}
		}
		for k, link := range seen.Links {
			seen.Links[k].To = int32(reached.Add(int(link.To)))
		}
		nodes = append(nodes, seen)
	}
	return course{nodes, reached.List}
}

// visit is a node, and how often the play comes to it on average.
type visit struct {
	node  int
	times float64
}

func (p played) visits(ctx context.Context, c course) (visits []visit, _ error) {
	all, err := p.solver.NetworkVisits(ctx, exact.Network{Size: len(c.nodes), Node: func(i int) exact.Node { return c.nodes[i] }})
	for i, times := range all {
		if times > 0 {
			visits = append(visits, visit{c.origin[i], times})
		}
	}
	return visits, err
}

// toReach is the course with a variant for each obstacle, from 1, in which to come there is the only success.
func (p played) toReach(c course) exact.Network {
	won := len(c.nodes)
	return exact.Network{Size: won + 1, Node: func(i int) exact.Node {
		if i == won {
			return exact.Node{Wins: 1}
		}
		seen, at := c.nodes[i], p.at(c.origin[i])
		if seen.Wins, seen.Twin, seen.Variant = 0, 0, 0; at.kind == arrival {
			seen.Twin, seen.Variant = int32(won), int32(at.state.obstacle+1)
		}
		return seen
	}}
}

// chance is that of success from the start.
func (n *network) chance(ctx context.Context, as exact.Network) (float64, error) {
	chances, err := n.solver.Chances(ctx, as, n.root)
	return min(chances[n.root], 1), err
}

// study finds the play, and all that lies behind its odds.
func (n *network) study(ctx context.Context) (played, *Detail, error) {
	starts := make([][]int, len(n.resources))
	for i, r := range n.resources {
		for points := range r.have + 1 {
			starts[i] = append(starts[i], n.reach(ctx, n.withPoints(i, points)))
		}
	}
	if n.ease(ctx); n.err != nil {
		return played{}, nil, n.err
	}
	var roots []int // every arrival, as lower DCs may lead to some that the play never comes to
	for i := range n.size {
		if n.at(i).Twin != 0 {
			roots = append(roots, i)
		}
	}
	simple := n.spec.Simple
	play, err := n.solver.PlayNetwork(ctx, n.asPlayed(simple), roots...)
	if err != nil {
		return played{}, nil, err
	}
	p, chance := played{n, play.Option}, min(play.Chance[n.root], 1)
	other, err := n.chance(ctx, n.asPlayed(!simple))
	if err != nil {
		return p, nil, err
	}
	d := &Detail{Best: chance, Simple: other}
	if simple {
		d.Best, d.Simple = other, chance
	}
	for i, r := range n.resources {
		worth := Worth{ID: r.ID, Name: r.Name, Each: r.Each}
		for _, start := range starts[i] {
			worth.Chances = append(worth.Chances, min(play.Chance[start], 1))
		}
		d.Resources = append(d.Resources, worth)
	}
	if d.Obstacles, err = n.obstacles(ctx); err != nil {
		return p, nil, err
	}
	c := p.course()
	visits, err := p.visits(ctx, c)
	if err != nil {
		return p, nil, err
	}
	p.count(d, visits)
	d.Play = p.advice(visits)
	return p, d, p.weighObstacles(ctx, c, d.Obstacles)
}

// weighObstacles finds the chance of coming to each obstacle, and what its DCs are worth.
func (p played) weighObstacles(ctx context.Context, c course, obstacles []ObstacleOdds) error {
	easing, err := p.solver.Variants(ctx, p.asPlayed(p.spec.Simple), p.root)
	if err != nil {
		return err
	}
	reaching, err := p.solver.Variants(ctx, p.toReach(c), 0)
	if err != nil {
		return err
	}
	return p.spec.Checks.Engine.Each(ctx, len(obstacles), func(i int) error {
		const rounding = 1e-12
		chance, errPlain := easing.Chance(ctx, 0)
		eased, errEased := easing.Chance(ctx, i+1)
		if gain := eased - chance; max(gain, -gain) > rounding*chance {
			obstacles[i].PerDC = gain
		}
		reached, err := reaching.Chance(ctx, i+1)
		obstacles[i].Reached = min(reached, 1)
		return cmp.Or(errPlain, errEased, err)
	})
}

// count adds up what happens at each node, by how often it is visited.
func (p played) count(d *Detail, visits []visit) {
	d.Spotlight = make([]Share, len(p.members))
	flows, checks := map[Flow]float64{}, 0.0
	for _, v := range visits {
		i, times := v.node, v.times
		at := p.at(i)
		odds := &d.Obstacles[at.state.obstacle]
		switch {
		case at.Chooses:
			link := p.taken(i)
			if link.Spends != 0 {
				d.Resources[p.slots[link.Spends-1].resource].Spent += times
			}
			if w := p.at(int(link.To)).way(); at.kind == arrival && w != nil {
				odds.Ways[w.index].Tries += times
			}
		case at.kind == check:
			checks += times
			for _, m := range at.attempt.members {
				d.Spotlight[m].Checks += times / float64(len(at.attempt.members))
			}
		case at.kind == effect:
			for _, link := range at.Links {
				to := p.at(int(link.To))
				flow := Flow{From: at.state.obstacle, To: to.state.obstacle}
				if to.kind == ending {
					flow.To, flow.Ending = int(to.index), true
				}
				flows[flow] += float64(times * link.Weight)
			}
		case at.kind == stuck:
			odds.Stuck += times
			flows[Flow{From: at.state.obstacle, To: int(at.index), Ending: true}] += times
		}
		if len(at.Links) == 0 && at.Wins == 0 {
			odds.EndsHere += times
		}
	}
	for i, m := range p.members {
		d.Spotlight[i].Member = m.name
		if checks > 0 {
			d.Spotlight[i].Share = d.Spotlight[i].Checks / checks
		}
	}
	for flow, times := range flows {
		flow.Times = times
		d.Flows = append(d.Flows, flow)
	}
	place := func(f Flow) int {
		if f.Ending {
			return len(d.Obstacles) + f.To
		}
		return f.To
	}
	slices.SortFunc(d.Flows, func(a, b Flow) int { return cmp.Or(a.From-b.From, place(a)-place(b)) })
}

// way is the one that a node belongs to, or nil.
func (n *node) way() *wayChecks {
	if n.attempt != nil {
		return n.attempt.way
	}
	return n.state.group
}
