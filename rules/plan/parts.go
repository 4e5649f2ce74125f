package plan

import (
	"slices"

	"github.com/oddsmith/oddsmith/rules/compose"
	"github.com/oddsmith/oddsmith/rules/internal/slots"
	"github.com/oddsmith/oddsmith/rules/ruleset"
)

// Part is a kind of addend of a bonus, told by what its formula reads. It means the same in every ruleset.
type Part uint8

// The parts.
const (
	PartRanks      Part = iota // of the rule for the bonus: reads the ranks, or else the level
	PartClassBonus             // of that rule: reads whether the skill is a class skill
	PartAbility                // of that rule: reads the ability
	PartArmor                  // reads the setting armor
	PartSynergy                // reads a setting that holds the ranks in another skill
	PartOther
)

// Parts are the numbers of a check, in a form that can be held against another ruleset's. They leave
// out addends that roll dice. A number that the rules lack, or cannot compute, is 0.
type Parts struct {
	Bonus   [PartOther + 1]int // by Part; they add up to the bonus
	Against int                // the DC or the opponent's bonus, with its modifiers
	RankCap int
}

// partSlots are the formulas of the Parts.
type partSlots struct {
	addends                 [PartOther][]slots.Slot
	bonus, against, rankCap slots.Slot
	failed                  bool // some formula could not be bound
}

// Parts splits up the numbers of one check. Unlike an Inspection it binds the formulas only once.
func (p *Plan) Parts(inputs ...int) Parts {
	if p.share.sharedProgram != nil {
		all := p.share.lock(inputs)
		shared := p.share.program
		parts := shared.split(all)
		sound := !shared.parts.failed || !shared.check.Given(slots.WhichBuild) // else another build may be at fault
		p.share.mu.Unlock()
		if sound {
			return parts
		}
	}
	return p.own().split(inputs)
}

func (p *program) split(inputs []int) (parts Parts) {
	p.frame.Reset(inputs)
	if p.parts == nil {
		p.parts = bindParts(&p.frame)
	}
	value := func(s *slots.Slot) int {
		n, _ := p.frame.Eval(s) // the check itself tells the fault
		return n
	}
	parts.Against, parts.RankCap, parts.Bonus[PartOther] = value(&p.parts.against), value(&p.parts.rankCap), value(&p.parts.bonus)
	for part, addends := range p.parts.addends {
		for i := range addends {
			n := value(&addends[i])
			parts.Bonus[part] += n
			parts.Bonus[PartOther] -= n
		}
	}
	return parts
}

// bindParts gives each number a builder of its own, as one that fails binds nothing more.
func bindParts(f *compose.Frame) *partSlots {
	all := &partSlots{}
	number := func(name string) slots.Slot {
		b := compose.NewBuilder(f, nil)
		slot := slots.Slot{Expr: b.Number(name)}
		all.failed = all.failed || b.Err != nil
		return slot
	}
	all.bonus, all.against, all.rankCap = number("bonus"), number("dc"), number("max_ranks")
	b := compose.NewBuilder(f, nil)
	for _, term := range b.BonusTerms() {
		if term.Formula == nil {
			continue
		}
		for _, addend := range slices.DeleteFunc(term.Formula.Terms(), f.Check.RollsDice) {
			if part := partOf(f.Check.Layers, term.Kind, addend); part != PartOther {
				all.addends[part] = append(all.addends[part], b.SlotFor(addend))
			}
		}
	}
	return all
}

func partOf(layers ruleset.Layers, kind slots.TermKind, addend *ruleset.Formula) Part {
	names := layers.NamesBehind(addend.Names())
	holdsRanks := func(name string) bool {
		_, setting := layers.LookUp(name)
		return setting != nil && setting.From != nil && setting.From.Skill() != ""
	}
	switch {
	case slices.Contains(names, "armor"):
		return PartArmor
	case slices.ContainsFunc(names, holdsRanks):
		return PartSynergy
	case kind != slots.CharacterBonus:
		return PartOther
	case slices.Contains(names, "class_skill"):
		return PartClassBonus
	case slices.Contains(names, "ranks"), slices.Contains(names, "level"):
		return PartRanks
	case slices.Contains(names, "ability"):
		return PartAbility
	}
	return PartOther
}
