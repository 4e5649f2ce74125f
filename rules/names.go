package rules

import (
	"cmp"
	"fmt"
	"maps"
	"slices"

	"github.com/oddsmith/oddsmith/rules/dice"
	"github.com/oddsmith/oddsmith/rules/spelling"
	"github.com/oddsmith/oddsmith/rules/yamldoc"
)

// builtinNames are the names that every formula may use.
var builtinNames = map[string]bool{
	"level": true, "ranks": true, "ability": true, "misc": true, "class_skill": true, "max_ranks": true,
	"bonus": true, "dc": true, "vs": true, "contest": true, "stress": true, "rolled": true, "helpers": true, "members": true,
	"helped": true, "roll": true, "vs_roll": true, "new_roll": true, "total": true, "margin": true, "success": true,
}

var characterNames = []string{"level", "ranks", "ability", "misc", "class_skill", "max_ranks"}

// lead is the slot of the bonus less the DC. Most questions depend on nothing else, so that all
// checks with the same lead share one.
const lead = "bonus - dc"

// resolve gives the meaning of a name that is known before any dice are rolled.
func (p *Plan) resolve(name string) (dice.Meaning, error) {
	s := &p.situation
	if i, ok := p.slotOf[name]; ok {
		return dice.Meaning{Value: dice.Var(i)}, p.err
	}
	var value dice.Expr
	switch name {
	case "contest":
		value = dice.Bool(p.contest)
	case "stress":
		value = dice.Bool(s.Stress)
	case "rolled":
		value = dice.Bool(s.Take == Rolled)
	case "helpers":
		value = dice.Const(len(s.Helpers))
	case "members":
		value = dice.Const(len(s.Members))
	case "level", "ranks", "ability", "misc", "class_skill", "max_ranks":
		value = p.define(name, p.character(name))
	case "bonus":
		value = p.define(name, p.sum(p.bonusTerms()))
	case "dc":
		value = p.define(name, p.scaled(p.sum(p.dcTerms())))
	case "vs":
		value = p.define(name, p.opponent())
	case lead:
		value = p.define(name, slot{Expr: dice.Sub(p.number("bonus"), p.number("dc"))})
	default:
		return p.resolveOwn(name)
	}
	return dice.Meaning{Value: value}, p.err
}

// resolveOwn resolves a name that the ruleset defines.
func (p *Plan) resolveOwn(name string) (dice.Meaning, error) {
	formula, setting := p.layers.lookUp(name)
	var added []term
	for _, c := range p.situation.Conditions {
		if amount := c.Add.Get(name); amount != nil {
			added = append(added, term{formula: amount})
		}
	}
	switch {
	case setting != nil:
		base := p.setting(setting)
		return dice.Meaning{Value: p.define(name, p.sum(append(added, term{value: base})))}, p.err
	case formula != nil && added != nil:
		return dice.Meaning{Value: p.define(name, slot{Expr: dice.Add(p.fixed(formula), p.sum(added).Expr), formula: formula})}, p.err
	case formula != nil:
		p.mention(formula)
		return dice.Meaning{Formula: formula.Formula}, p.err
	case slices.Contains(p.choices(), name):
		return dice.Meaning{Value: dice.Const(Word(name))}, nil
	}
	return dice.Meaning{}, fmt.Errorf("%s is not known until the dice are rolled, so it cannot stand here", name)
}

// number is the slot of a built-in name.
func (p *Plan) number(name string) dice.Expr {
	meaning, _ := p.resolve(name) // the error stays in p.err
	return meaning.Value
}

// define gives a name its slot.
func (p *Plan) define(name string, s slot) dice.Expr {
	if p.err != nil {
		return dice.Expr{}
	}
	if s.Op != dice.OpVar {
		p.slots = append(p.slots, s)
		s.Expr = dice.Var(len(p.slots) - 1)
		p.compute()
	}
	p.slotOf[name], p.mentioned[name] = s.N, true
	if slot := p.numberSlots.Named(name); slot != nil {
		*slot = Number{s.N, true}
	}
	return s.Expr
}

// input is the value given for a name, if any.
func (p *Plan) input(name string) (value dice.Expr, given bool) {
	i := slices.Index(p.situation.Inputs, name)
	return dice.Var(i), i >= 0
}

// bind binds a formula. After a fault, which stays in p.err, it returns 0.
func (p *Plan) bind(binder *dice.Binder, f *Formula) dice.Expr {
	if p.mention(f); p.err != nil {
		return dice.Expr{}
	}
	value, err := binder.Bind(f.Formula)
	if err != nil {
		p.fail(f.fault(err))
		return dice.Expr{}
	}
	return value
}

// fixed binds a formula that must not roll dice. One that is absent is 0.
func (p *Plan) fixed(f *Formula) dice.Expr {
	if f == nil {
		return dice.Expr{}
	}
	value := p.bind(&p.binder, f)
	if mentionsVar(value, isRead) {
		p.fail(f.Place.Fault("this must be a plain number, and cannot roll dice"))
		return dice.Expr{}
	}
	return value
}

func (p *Plan) slotFor(f *Formula) slot { return slot{Expr: p.fixed(f), formula: f} }

// now is the value of a formula in the latest check.
func (p *Plan) now(f *Formula) int { return p.eval(new(p.slotFor(f))) }

// mention notes the names of a formula, also in branches that are not taken, and checks that they exist.
func (p *Plan) mention(f *Formula) {
	for _, name := range f.Names() {
		if p.mentioned[name] {
			continue
		}
		if value, setting := p.layers.lookUp(name); !builtinNames[name] && value == nil && setting == nil {
			if known := p.names(); !slices.Contains(known, name) {
				p.fail(f.placeOf(name).Fault("unknown name %q; %s", name, spelling.Advice(name, known, "define it under settings or values")))
				continue
			}
		}
		p.mentioned[name] = true
	}
}

// names lists all that a formula may mention.
func (p *Plan) names() []string {
	known := slices.AppendSeq(p.choices(), maps.Keys(builtinNames))
	for _, l := range p.layers {
		known = slices.Concat(known, l.Values.Keys(), l.Settings.Keys(), l.Rolls.Keys())
	}
	for _, outcome := range p.ending.List {
		known = append(known, yamldoc.Fold(outcome.ID))
	}
	if procedure := p.situation.Procedure; procedure != nil {
		known = append(known, procedure.Counters.Keys()...)
	}
	return known
}

// character defines one of the characterNames.
func (p *Plan) character(name string) slot {
	s := &p.situation
	if value, given := p.input(name); given {
		return slot{Expr: value}
	}
	part := func(b *Build) *Formula {
		return map[string]*Formula{"ranks": b.Ranks, "ability": b.Ability, "misc": b.Misc, "class_skill": b.ClassSkill}[name]
	}
	var formula *Formula
	switch {
	case name == "level":
		return slot{Expr: dice.Const(1)}
	case name == "max_ranks":
		formula = p.rule("max_ranks", func(r *Rules) *Formula { return r.MaxRanks })
	case !p.hasCharacter(), name == "class_skill" && s.CrossClass:
	case name == "class_skill" && s.Class != nil:
		return slot{Expr: dice.Bool(s.Class.teaches(s.Skill))}
	case s.Build != nil:
		p.mentioned["build"], p.applied["builds"] = true, true
		formula = cmp.Or(part(s.Build), part(&p.ruleset.Character))
	default:
		formula = part(&p.ruleset.Character)
	}
	return p.slotFor(formula)
}

func (c *Class) teaches(skill *Skill) bool {
	return skill != nil && lists(c.Skills, skill.ID)
}

// rule returns the innermost formula under a key, or nil, and notes that the check rests on it.
func (p *Plan) rule(key string, formula func(*Rules) *Formula) *Formula {
	p.applied[key] = true
	return innermost(p.layers, formula)
}

func (p *Plan) opponent() slot {
	value, given := p.input("vs")
	if !given {
		text := "this needs an opponent: give their bonus with --vs N"
		if task := p.situation.Task; task != nil && task.Opposed != "" {
			text = fmt.Sprintf("%q is opposed by %s: give the opponent's bonus with --vs N", task.Name, task.Opposed)
		}
		p.fail(&MissingError{"vs", text})
	}
	return slot{Expr: value}
}

func isRead(variable int) bool { return variable >= dice.FirstRead }

func mentionsVar(e dice.Expr, of func(variable int) bool) (found bool) {
	e.EachVar(func(variable int) { found = found || of(variable) })
	return found
}
