package audit

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/oddsmith/oddsmith/rules/plan"
	"github.com/oddsmith/oddsmith/scenarios/grid"
	"github.com/oddsmith/oddsmith/scenarios/search"
	"github.com/oddsmith/oddsmith/sim/odds"
)

// openDC is a row's check with its DC, or its opponent, as one more input.
type openDC struct {
	plan  *plan.Plan // that of the first way
	input *search.Input
}

// openDCOf opens the DC of a check that is made in the best of some ways. The first is a plain roll.
func openDCOf(r *grid.Row, ways ...way) openDC {
	situation, name := r.Situation, "dc"
	situation.Inputs = slices.Clone(situation.Inputs)
	if i := slices.Index(situation.Inputs, "vs"); i >= 0 {
		situation.Inputs[i], name = "", "vs"
	}
	situation.Inputs = append(situation.Inputs, name)
	var plans []*plan.Plan
	for _, w := range ways {
		if p, err := r.Cache.Plan(r.Ruleset, w.enter(situation)); err == nil {
			plans = append(plans, p)
		}
	}
	return openDC{plans[0], search.NewInput(len(situation.Inputs)-1, search.Up, plans...)}
}

// curve is the chance against the DC, with the row's own inputs as given.
func (a *auditor) curve(open openDC, inputs []int) *search.Curve {
	curve := open.input.Curve(append(slices.Clip(inputs), 0), a.odds)
	a.sampled = a.sampled || curve.Sampled
	return curve
}

// wish is the DC, or the opponent, that would mend a finding if the task stood alone.
type wish struct {
	played
	was, dc int // as they are typed, before any modifiers; a task with no DC has 0
	chance  float64
}

func (w *wish) shift() int { return w.dc - w.was }

// hardest wishes for the hardest DC that gives at least the target chance. It is nil where there is none.
func (a *auditor) hardest(p played, target float64) *wish {
	if p.row.StockOpponent {
		return nil
	}
	found := a.curve(openDCOf(p.row, p.ways...), p.inputs).Hardest(target)
	if found.Outcome != search.Found {
		return nil
	}
	was := typedDC(p.row.Plan(), p.inputs).N
	if at := p.row.Place("vs"); at >= 0 {
		was = p.inputs[at]
	}
	return &wish{p, was, found.Value, found.Chance}
}

// tighter is hardest, for a check that is too easy. It wishes for no DC that leaves the chance as good
// as it is: coarse dice may have nothing between that and falling short.
func (a *auditor) tighter(c check, target float64) *wish {
	w := a.hardest(asRolled(c), target)
	if w == nil || odds.Meets(w.chance, c.chance()) {
		return nil
	}
	return w
}

// typedDC is the DC that the rules give a check, before any modifiers.
func typedDC(p *plan.Plan, inputs []int) plan.Number {
	if tiers := p.Situation().Task.Tiers; len(tiers) > 0 {
		return number(tiers[0].Value)
	}
	if formula := p.Layers().DC(); formula != nil {
		return number(p.Inspect(inputs...).Value(formula))
	}
	return plan.Number{}
}

// tryInstead advises a DC for the check of a wish, and says what it gives.
func (a *auditor) tryInstead(w *wish, dc int) string {
	open := openDCOf(w.row, way{})
	row, c := *w.row, w.check
	row.Situation, c.row, c.inputs = open.plan.Situation(), &row, append(slices.Clip(c.inputs), dc)
	made, _ := open.plan.Check(c.inputs...) // a check that cannot be made has no total to tell
	text := obstacle(dc, made.Vs.Known)
	if total := cmp.Or(made.Vs, made.DC); total.Known && total.N != dc {
		text += fmt.Sprintf(" (%d with its modifiers)", total.N)
	}
	gives := a.play(c, w.ways...).chanceAndWay()
	if a.checks.Party != nil {
		gives = c.name + " " + gives
	}
	return fmt.Sprintf("Try %s, which gives %s", text, gives)
}
