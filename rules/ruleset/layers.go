package ruleset

import (
	"cmp"
	"slices"

	"github.com/oddsmith/oddsmith/rules/words"
	"github.com/oddsmith/oddsmith/rules/yamldoc"
)

// Layer is the rules that one thing gives: the file, a class, a kind, a skill, a task, a procedure or a condition.
type Layer struct {
	*Rules
	Owner     *Label     // nil for the file
	Condition *Condition // if the layer is one
}

// Layers is the rules that bear on a check, the innermost last.
type Layers []Layer

// Selection picks the parts of a ruleset that bear on a check. Every part may be left out.
type Selection struct {
	Class      *Class
	Skill      *Skill
	Task       *Task // of Skill
	Procedure  *Procedure
	Conditions []*Condition
}

// Layers puts the rules of a selection in order, from the file's own inwards.
func (r *Ruleset) Layers(s Selection) Layers {
	all := append(make(Layers, 0, 5), Layer{Rules: &r.Rules})
	if s.Class != nil {
		all = append(all, Layer{Rules: s.Class.rules, Owner: &s.Class.Label})
	}
	if s.Skill != nil {
		all = r.withKinds(all, s.Skill.Kind)
		all = append(all, Layer{Rules: &s.Skill.Rules, Owner: &s.Skill.Label})
	}
	// A task gives the defaults of its own procedure, but not of one that is laid over it.
	ownProcedure := s.Procedure != nil && s.Procedure == r.ProcedureOf(s.Task)
	if ownProcedure {
		all = append(all, s.Procedure.Layer())
	}
	if s.Task != nil {
		all = r.withKinds(all, s.Task.Kind)
		all = append(all, Layer{Rules: &s.Task.Rules, Owner: &s.Task.Label})
	}
	if s.Procedure != nil && !ownProcedure {
		all = append(all, s.Procedure.Layer())
	}
	for _, c := range s.Conditions {
		all = append(all, c.Layer())
	}
	return all
}

func (r *Ruleset) withKinds(all Layers, names yamldoc.Words) Layers {
	for _, name := range names {
		if kind := r.Kinds.Get(words.ID(name.Text)); kind != nil {
			// A kind that is named twice holds once, so that its modifiers do not double.
			all = slices.DeleteFunc(all, func(l Layer) bool { return l.Rules == &kind.Rules })
			all = append(all, Layer{Rules: &kind.Rules, Owner: &kind.Label})
		}
	}
	return all
}

// Layer is the procedure's settings, values and dice.
func (p *Procedure) Layer() Layer { return Layer{Rules: p.rules, Owner: &p.Label} }

// Layer is the rules that hold while the condition does.
func (c *Condition) Layer() Layer {
	rules := &Rules{Limits: c.Limits, Modifier: c.Check, Harder: c.DC}
	rules.indexNames()
	return Layer{rules, &c.Label, c}
}

// EachRules visits the rules of every layer but the conditions.
func (r *Ruleset) EachRules(visit func(*Rules)) {
	visit(&r.Rules)
	for _, class := range r.Classes {
		visit(class.Value.rules)
	}
	for _, procedure := range r.Procedures {
		visit(procedure.Value.rules)
	}
	for _, kind := range r.Kinds {
		visit(&kind.Value.Rules)
	}
	for _, skill := range r.Skills {
		visit(&skill.Value.Rules)
		for _, task := range skill.Value.Tasks {
			visit(&task.Value.Rules)
		}
	}
}

// Innermost returns the innermost rule under some key that is given, or nil.
func Innermost[T any](all Layers, rule func(*Rules) *T) *T {
	for _, l := range slices.Backward(all) {
		if found := rule(l.Rules); found != nil {
			return found
		}
	}
	return nil
}

// Merged merges the entries under some key by name: the innermost wins, in the place of the outermost.
func Merged[T any](all Layers, entries func(*Rules) yamldoc.Map[T]) (merged yamldoc.Map[T]) {
	for _, l := range all {
		merged = mergeEntries(merged, entries(l.Rules))
	}
	return merged
}

func mergeEntries[T any](merged, more yamldoc.Map[T]) yamldoc.Map[T] {
	outer := len(merged)
	for _, entry := range more {
		if i := slices.IndexFunc(merged[:outer], func(e yamldoc.Entry[T]) bool { return e.Key == entry.Key }); i >= 0 {
			merged[i] = entry
		} else {
			merged = append(merged, entry)
		}
	}
	return merged
}

// Dice returns what everyone rolls, or nil.
func (all Layers) Dice() *Formula { return Innermost(all, func(r *Rules) *Formula { return r.Dice }) }

// Roll returns what the actor rolls instead, or nil.
func (all Layers) Roll() *Formula { return Innermost(all, func(r *Rules) *Formula { return r.Roll }) }

// DC returns the formula of the DC, or nil.
func (all Layers) DC() *Formula { return Innermost(all, func(r *Rules) *Formula { return r.DC }) }

// Retry returns the rule on retries, or nil.
func (all Layers) Retry() *Formula { return Innermost(all, func(r *Rules) *Formula { return r.Retry }) }

// Aid returns the rule for helpers, or nil where there can be none.
func (all Layers) Aid() *Aid {
	if aid := Innermost(all, func(r *Rules) *Aid { return r.Aid }); aid != nil && aid.DC != nil && aid.Bonus != nil {
		return aid
	}
	return nil
}

// Tallies returns the amounts that follow from a check.
func (all Layers) Tallies() yamldoc.Map[*Formula] {
	return Merged(all, func(r *Rules) yamldoc.Map[*Formula] { return r.Tally })
}

// Gates are what must hold for a check to be made.
type Gates struct {
	ClassOnly, TrainedOnly, MinRanks *Formula
	Requires                         yamldoc.Map[*Formula]
}

// Gates returns the gates that hold: first the innermost of the rules, then those of each condition.
func (all Layers) Gates() []Gates {
	gates := make([]Gates, 1)
	for _, l := range all {
		if l.Condition != nil {
			gates = append(gates, l.Gates())
			continue
		}
		own := &gates[0]
		own.ClassOnly = cmp.Or(l.ClassOnly, own.ClassOnly)
		own.TrainedOnly = cmp.Or(l.TrainedOnly, own.TrainedOnly)
		own.MinRanks = cmp.Or(l.MinRanks, own.MinRanks)
		own.Requires = mergeEntries(own.Requires, l.Requires)
	}
	return gates
}

// Gates returns the gates among these rules alone.
func (l *Limits) Gates() Gates { return Gates{l.ClassOnly, l.TrainedOnly, l.MinRanks, l.Requires} }
