package lint

import (
	"cmp"
	"reflect"
	"slices"

	"github.com/oddsmith/oddsmith/rules/describe"
	"github.com/oddsmith/oddsmith/rules/plan"
	"github.com/oddsmith/oddsmith/rules/ruleset"
	"github.com/oddsmith/oddsmith/rules/words"
	"github.com/oddsmith/oddsmith/rules/yamldoc"
)

// This file finds what would load, but not mean what its author meant.

func (l *linter) checkGrading(g ruleset.Grading, near yamldoc.Place) {
	var ids []string
	for _, rule := range g.List {
		ids = append(ids, rule.ID)
	}
	l.checkNames(g.Winners, "outcome", ids)
	near = cmp.Or(g.Place, near)
	if g.Winners == nil && !slices.Contains(g.Wins, true) {
		l.faults.Add(near, "no outcome is called success, so list those that count as one: wins: [%s]", ids[0])
	} else if open := undecided(g); open != "" {
		l.faults.Add(near, "it is not clear whether %q counts as success; list all that do under wins", open)
	}
	for _, natural := range g.Natural {
		l.checkNames(yamldoc.Words{natural.Effect}, "outcome", slices.Concat(ids, ruleset.NaturalEffects))
		if effect := natural.Effect.Text; (effect == ruleset.Better || effect == ruleset.Worse) && !descends(g) {
			l.faults.Add(near, "a natural roll makes the outcome one step %s, so list the outcomes from best to worst", effect)
		}
	}
}

// undecided returns an outcome that would count as failure by default, but may well be a success: one
// that stands before a success, or that takes the margins just above 0.
func undecided(g ruleset.Grading) string {
	for i, rule := range g.List {
		if g.Winners != nil || g.Wins[i] || rule.ID == ruleset.Failure || g.By == nil && rule.Range != nil {
			continue
		}
		takesZero := rule.Range == nil && rule.When == nil && g.By == nil && i < len(g.List)-1
		if takesZero || slices.Contains(g.Wins[i:], true) {
			return rule.ID
		}
	}
	return ""
}

// descends reports whether no success is listed after a failure.
func descends(g ruleset.Grading) bool {
	failure := slices.Index(g.Wins, false)
	return failure < 0 || !slices.Contains(g.Wins[failure:], true)
}

// checkClashes refuses a name that stands for two things, of which formulas would see only one.
func (l *linter) checkClashes(p *plan.Plan) {
	var names []string
	for _, layer := range p.Layers() {
		if !l.tried[layer.Owner] {
			names = append(names, layer.Names()...)
		}
	}
	grading := p.Grading()
	for _, rule := range grading.List {
		names = append(names, yamldoc.Fold(rule.ID))
	}
	if procedure := p.Situation().Procedure; procedure != nil {
		names = append(names, procedure.Counters.Keys()...)
	}
	slices.Sort(names)
	for _, name := range names {
		if uses, at := meaningsOf(p, grading, name); len(uses) > 1 {
			l.faults.Add(at, "%s is %s, and also %s; rename one", name, uses[0], uses[1])
		}
	}
}

// meaningsOf lists what a name stands for, unless that is only an outcome, and gives the place of the first.
func meaningsOf(p *plan.Plan, grading ruleset.Grading, name string) (uses []string, first yamldoc.Place) {
	use := func(what string, at yamldoc.Place) {
		uses = append(uses, what)
		first = cmp.Or(first, at)
	}
	d := p.Layers().Definition(name)
	if counter := p.Situation().Procedure.Counter(name); counter != nil {
		use("a counter", counter.Place)
	}
	if d.Value != nil {
		use("a value", d.Value.Place)
	} else if d.Setting != nil {
		use("a setting", d.Setting.Place)
	}
	if d.Roll != nil {
		use("a named roll", d.Roll.Place)
	}
	if d.Symbol != nil {
		use("a symbol", d.Symbol.Place)
	}
	if d.Choice != nil {
		use("a setting's choice", d.Choice.Place)
	}
	if ruleset.IsStandardName(name) {
		use("a name that every formula knows", first)
	} else if uses == nil {
		return nil, first
	} else if i := grading.Named(name); i >= 0 {
		// The numbers within a task that another file gives are its own affair.
		if hidden := p.Layers()[1:].Definition(name).IsNumberOutside(grading.List[i].Place.File); !hidden {
			use("an outcome", first)
		}
	}
	return uses, first
}

// checkPool refuses a bonus that would count twice: as the size of the dice, and added to them.
func (l *linter) checkPool(t trial) {
	if !t.readsTotal() {
		return
	}
	layers := t.plan.Layers()
	for _, f := range []*ruleset.Formula{layers.Dice(), layers.Roll()} {
		if f != nil && slices.Contains(layers.NamesBehind(f.DiceNames()), "bonus") {
			l.faults.Add(f.Place, "the bonus sets the dice here, and total and margin would add it again; "+
				"write outcomes that read the roll alone, as in {success: roll >= dc, failure: otherwise}")
		}
	}
}

// checkUnused refuses keys that have no effect anywhere in the ruleset.
func (l *linter) checkUnused() {
	outcomes, sourced := outcomeIDs(l.Ruleset), sourceKeys(l.Ruleset)
	checkMeanings := func(meanings yamldoc.Map[string], ids []string) {
		for _, meaning := range meanings {
			l.checkNames(given(meaning.Key, meaning.Place), "outcome", ids)
		}
	}
	for _, entry := range l.Procedures {
		var endings []string
		for _, ending := range entry.Value.Endings() {
			endings = append(endings, ending.ID)
		}
		checkMeanings(entry.Value.Meanings, endings)
	}
	for _, source := range l.Sources {
		if _, found := slices.BinarySearch(sourced, source.Key); !found && !l.faults.Full() {
			l.faults.Add(source.Place, "there is no rule or value %q to give the source of; %s", source.Key, words.Advice(source.Key, sourced, "remove it"))
		}
	}
	spare := map[*ruleset.Rules]bool{} // kinds that nothing takes on
	for _, kind := range l.Kinds {
		spare[&kind.Value.Rules] = !l.tried[&kind.Value.Label]
	}
	l.EachRules(func(r *ruleset.Rules) {
		if spare[r] {
			return
		}
		checkMeanings(r.Meanings, outcomes)
		for _, setting := range r.Settings {
			for _, meaning := range setting.Value.Meanings {
				l.checkNames(given(meaning.Key, meaning.Place), "choice", setting.Value.Choices.Texts())
			}
		}
		l.checkCounted(r.Modifier, r.Harder)
		for _, entry := range r.Conditions {
			c := entry.Value
			l.checkCounted(c.Check, cmp.Or(c.DC, c.DCTimes))
			if describe.Effect(l.Ruleset, c) == "" && len(c.Settings) == 0 && c.Note == "" {
				l.faults.Add(c.Place, "this condition changes nothing; give it a check, a dc, a roll or an add")
			}
		}
	})
}

// checkCounted refuses modifiers to a bonus or a DC that no check reads.
func (l *linter) checkCounted(toBonus, toDC *ruleset.Formula) {
	if toBonus != nil && !l.bonusCounts {
		l.faults.Add(toBonus.Place, "no check of these rules reads the bonus, so this has no effect; to change the dice, add to a value that they read")
	}
	if toDC != nil && !l.dcCounts {
		l.faults.Add(toDC.Place, "no check of these rules reads a DC, so this has no effect; change the check instead")
	}
}

// outcomeIDs lists the outcomes of all the ruleset's checks.
func outcomeIDs(r *ruleset.Ruleset) []string {
	ids := []string{ruleset.Success, ruleset.Failure}
	r.EachRules(func(rules *ruleset.Rules) {
		if rules.Outcomes != nil {
			for _, rule := range rules.Outcomes.List {
				ids = append(ids, rule.ID)
			}
		}
	})
	for _, skill := range r.Skills {
		for _, task := range skill.Value.Tasks {
			for _, tier := range task.Value.Tiers {
				ids = append(ids, words.ID(tier.Key))
			}
		}
	}
	return slices.Compact(slices.Sorted(slices.Values(ids)))
}

// sourceKeys lists, in order, all that sources may speak of: the keys of a file, and its own names.
func sourceKeys(r *ruleset.Ruleset) []string {
	var keys []string
	for _, field := range reflect.VisibleFields(reflect.TypeFor[ruleset.Ruleset]()) {
		if key := field.Tag.Get("yaml"); key != "" {
			keys = append(keys, key)
		}
	}
	r.EachRules(func(rules *ruleset.Rules) { keys = append(keys, rules.Names()...) })
	return slices.Compact(slices.Sorted(slices.Values(keys)))
}
