package rules

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/oddsmith/oddsmith/rules/dice"
)

// Assumptions lists what the checks so far rest on that no rulebook states.
func (p *Plan) Assumptions() (notes []string) {
	for _, source := range p.ruleset.Sources {
		depends := p.applied[source.Key] || p.mentioned[source.Key] && !builtinNames[source.Key]
		if depends && source.Value.Standing == Assumed {
			notes = append(notes, cmp.Or(source.Value.Note, fmt.Sprintf("The rule for %s is assumed.", words(source.Key))))
		}
	}
	assumed := slices.DeleteFunc(slices.Clone(p.settings), func(s settingSlot) bool {
		return s.Standing != Assumed || p.given(s.ID) || !p.slots[p.slotOf[s.ID]].reached
	})
	slices.SortStableFunc(assumed, func(a, b settingSlot) int { return a.Place.Line - b.Place.Line })
	for _, s := range assumed {
		notes = append(notes, fmt.Sprintf("%s (--set %s=%s)", cmp.Or(s.Note, "Assumed."), s.ID, s.Default.Text()))
	}
	if task := p.situation.Task; task != nil && task.Standing == Assumed && !p.given("dc") {
		notes = append(notes, fmt.Sprintf("The numbers of %q are assumed.", task.Name))
	}
	for _, c := range p.situation.Conditions {
		if c.Standing == Assumed {
			notes = append(notes, fmt.Sprintf("The modifier for %q is assumed.", c.Name))
		}
	}
	if p.waived {
		notes = append(notes, "With the bonus given whole, gates on ranks and training count as passed.")
	}
	return notes
}

// noteReached marks the slots that the latest question really rests on. An assumed penalty for the
// untrained, say, is no assumption of a trained character's check.
func (p *Plan) noteReached() {
	unreached := func(s settingSlot) bool { return s.Standing == Assumed && !p.slots[p.slotOf[s.ID]].reached }
	if !slices.ContainsFunc(p.settings, unreached) {
		return
	}
	visited := make([]bool, len(p.slots))
	for known := p.questions; known != nil && known.question == nil; known = known.byValue[p.values[known.slot]] {
		p.reach(dice.Var(known.slot), visited)
	}
}

func (p *Plan) reach(e dice.Expr, visited []bool) {
	args := e.Args
	switch {
	case e.Op == dice.OpVar && !visited[e.N]:
		visited[e.N], p.slots[e.N].reached = true, true
		args = []dice.Expr{p.slots[e.N].Expr}
	case e.Op == dice.OpIf:
		taken := args[1]
		if holds, _ := args[0].Eval(p.values); holds == 0 {
			taken = args[2]
		}
		args = []dice.Expr{args[0], taken}
	}
	for _, arg := range args {
		p.reach(arg, visited)
	}
}
