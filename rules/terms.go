package rules

import (
	"cmp"
	"fmt"

	"github.com/oddsmith/oddsmith/rules/dice"
)

// term is a part of the bonus or of the DC: a formula of the rules, or else a value.
type term struct {
	formula *Formula
	value   dice.Expr

	name     string // for the whole of it; empty where each of its addends names itself
	standing Standing
}

// bonusTerms are the character's bonus and its modifiers.
func (p *Plan) bonusTerms() []term {
	base := term{name: "bonus"}
	if value, given := p.input("bonus"); given {
		base.value = value
	} else if p.hasCharacter() {
		base = term{formula: p.rule("bonus", func(r *Rules) *Formula { return r.Bonus }), standing: p.ruleset.source("bonus").Standing}
	}
	return p.modifiers(base, "modifier", func(r *Rules) *Formula { return r.Modifier })
}

// dcTerms are the DC, or the opponent's bonus, and its modifiers.
func (p *Plan) dcTerms() []term {
	return p.modifiers(p.baseDC(), "harder", func(r *Rules) *Formula { return r.Harder })
}

func (p *Plan) baseDC() term {
	task := p.situation.Task
	if p.contest {
		return term{name: "opponent's bonus", value: p.number("vs")}
	}
	if value, given := p.input("dc"); given {
		return term{name: "DC", value: value}
	}
	base := term{name: "DC", standing: p.ruleset.source("dc").Standing}
	if task != nil {
		base.name, base.standing = task.Name, task.Standing
		if len(task.Tiers) > 0 {
			base.value = dice.Const(task.Tiers[0].Value)
			return base
		}
	}
	if base.formula = p.rule("dc", func(r *Rules) *Formula { return r.DC }); base.formula == nil {
		text := "there is nothing to roll against: give --dc N, --vs N or a --task"
		if task != nil {
			text = fmt.Sprintf("%q has no DC of its own: give one with --dc N", task.Name)
		}
		p.fail(&MissingError{"dc", text})
	}
	return base
}

func (p *Plan) modifiers(base term, key string, modifier func(*Rules) *Formula) []term {
	terms := []term{base}
	for _, l := range p.layers {
		switch formula := modifier(l.Rules); {
		case formula == nil:
		case l.condition != nil:
			terms = append(terms, term{formula: formula, name: l.owner.Name, standing: l.owner.Standing})
		case l.owner != nil:
			terms = append(terms, term{formula: formula})
		default:
			p.applied[key] = true
			terms = append(terms, term{formula: formula, standing: p.ruleset.source(key).Standing})
		}
	}
	return terms
}

// sum adds up terms, but for the addends that roll dice: those are part of the roll.
func (p *Plan) sum(terms []term) (total slot) {
	for _, t := range terms {
		total.Expr = dice.Add(total.Expr, t.value)
		total.formula = cmp.Or(total.formula, t.formula)
		plain, _ := t.split()
		for _, part := range plain {
			total.Expr = dice.Add(total.Expr, p.fixed(part))
		}
	}
	return total
}

func (t term) split() (plain, rolled []*Formula) {
	if t.formula == nil {
		return nil, nil
	}
	if !t.formula.RollsDice() {
		return []*Formula{t.formula}, nil
	}
	for _, addend := range t.formula.addends() {
		if addend.RollsDice() {
			rolled = append(rolled, addend)
		} else {
			plain = append(plain, addend)
		}
	}
	return plain, rolled
}

func (f *Formula) addends() (parts []*Formula) {
	for _, addend := range f.Addends() {
		parts = append(parts, &Formula{Formula: addend, Place: f.Place, typed: f.typed})
	}
	return parts
}

// rolledParts are the dice among terms, such as the d4 of a blessing.
func rolledParts(terms []term) (all []*Formula) {
	for _, t := range terms {
		_, rolled := t.split()
		all = append(all, rolled...)
	}
	return all
}

// scaled applies the conditions that multiply the DC.
func (p *Plan) scaled(dc slot) slot {
	for _, c := range p.situation.Conditions {
		if c.DCTimes != nil {
			dc.Expr = dice.Mul(dc.Expr, p.fixed(c.DCTimes))
		}
	}
	return dc
}

// source says where a rule or a value comes from. Its standing is empty where the file does not say.
func (r *Ruleset) source(key string) Label { return r.Sources.Get(key) }
