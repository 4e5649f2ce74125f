package scene

import (
	"cmp"
	"context"

	"github.com/oddsmith/oddsmith/rules/dice"
	"github.com/oddsmith/oddsmith/rules/ruleset"
	"github.com/oddsmith/oddsmith/rules/words"
)

// follow adds the node at which a branch takes effect.
func (n *network) follow(ctx context.Context, s state, w *wayChecks, b *Branch) int32 {
	changes := n.effectOf(ctx, b, s.values[:len(n.start)])
	if changes == nil {
		return n.end(&s, ruleset.Failure, ending)
	}
	return n.addRoll(node{kind: effect, state: &s, roll: changes}, func(_ int, r reading) int32 {
		if b.End != "" {
			return n.end(&s, b.End, ending)
		}
		for _, end := range n.scene.Ends {
			if n.value(end.Value, r.values) != 0 {
				return n.end(&s, end.Key, ending)
			}
		}
		next := n.scene.after(s.obstacle, b)
		if next == len(n.ways) {
			return n.end(&s, ruleset.Success, ending)
		}
		return n.nodeOf(n.moved(s, w, r.values, next))
	})
}

// effectOf returns the roll that reads the counters after a branch, or nil after an error.
func (n *network) effectOf(ctx context.Context, b *Branch, counters []int) *roll {
	key := effectKey{b, string(dice.AppendInts(nil, counters...))}
	if known := n.effects[key]; known != nil || n.err != nil {
		return known
	}
	binder := n.binder(func(i int) dice.Expr { return dice.Const(counters[i]) })
	var thrown []dice.Expr
	bind := func(f *ruleset.Formula) dice.Expr {
		e := n.bind(binder, f)
		if e.Op == dice.OpConst {
			return e
		}
		thrown = append(thrown, e)
		return dice.Var(len(thrown) - 1)
	}
	var after, added []dice.Expr
	for i, counter := range n.scene.Counters {
		value := dice.Const(counters[i])
		if set := b.Set.Get(counter.Key); set != nil {
			value = bind(set)
		} else if add := b.Add.Get(counter.Key); add != nil {
			value = dice.Add(value, bind(add))
		}
		after = append(after, value)
	}
	for _, tally := range b.Tally {
		added = append(added, bind(tally.Value))
	}
	if n.err != nil {
		return nil
	}
	known := len(n.known)
	made, err := n.read(ctx, binder.Throw(thrown), after, b.Tally.Keys(), added)
	if err != nil {
		n.fail(cmp.Or(ctx.Err(), error(b.Place.Fault("%s", words.Of(err)))))
	} else if len(n.known) > known {
		n.census.links += linksPerResult * len(made.endings)
	}
	n.effects[key] = made
	return made
}
