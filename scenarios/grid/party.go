package grid

import (
	"slices"

	"github.com/oddsmith/oddsmith/rules"
	"github.com/oddsmith/oddsmith/rules/ruleset"
	"github.com/oddsmith/oddsmith/rules/words"
	"github.com/oddsmith/oddsmith/rules/yamldoc"
	"github.com/oddsmith/oddsmith/scenarios/party"
	"github.com/oddsmith/oddsmith/scenarios/study"
)

// readParty reads a study's party, if it has one.
func (src Source) readParty(s study.Study) (*party.Party, error) {
	for _, key := range []words.Key{"party", "tasks"} {
		if s.Has(key) && src.Files == nil {
			return nil, words.Errorf("%s: files cannot be read here", key)
		}
	}
	if s.Party == "" {
		return src.Party, nil
	}
	return party.Read(src.Files, string(s.Party), func() (party.Rules, error) { return src.rulesForSheet(s) })
}

// rulesForSheet are those that a party's sheet may have been written for.
func (src Source) rulesForSheet(s study.Study) (party.Rules, error) {
	own, err := src.Rulesets(s.Rules)
	books, _ := src.Rulesets(rules.Builtin().Compared) // built-in rulesets load
	takesAny := slices.ContainsFunc(own, func(r *ruleset.Ruleset) bool { return len(r.Skills) == 0 })
	return party.Rules{Rulesets: slices.Concat(own, books), AnySkill: takesAny || s.Tasks != ""}, err
}

// rulesetsOf loads the rulesets that a study names, or else the one that its party does.
func (src Source) rulesetsOf(s study.Study, p *party.Party) ([]*ruleset.Ruleset, error) {
	if len(s.Rules) > 0 || p == nil || p.Rules == "" {
		return src.Rulesets(s.Rules)
	}
	own, err := src.ownRules(p)
	return []*ruleset.Ruleset{own}, err
}

// ownRules loads the ruleset that a party names. A file is looked for beside the party's.
func (src Source) ownRules(p *party.Party) (*ruleset.Ruleset, error) {
	loaded, err := src.load()(src.Files, rules.Locate(src.Files, yamldoc.Folder(p.Place.File), p.Rules))
	if err != nil {
		return nil, words.Errorf("%s, under rules: %v", p.Place.File, err)
	}
	return loaded.Ruleset, nil
}

// withFiles lays the party's skills and the spreadsheet's tasks over the rulesets.
func (src Source) withFiles(spec Spec, s study.Study) (_ Spec, err error) {
	if spec.Party == nil {
		return src.withSheet(spec, string(s.Tasks))
	}
	own := spec.Rulesets
	spec.Rulesets = make([]*ruleset.Ruleset, len(own))
	for i, r := range own {
		if spec.Rulesets[i], err = spec.Party.WithSkills(r); err != nil {
			return spec, err
		}
	}
	if spec, err = src.withSheet(spec, string(s.Tasks)); err != nil {
		return spec, err
	}
	// The party is held against the rulesets' own skills and the spreadsheet's, not against those that it brought.
	for i, r := range own {
		if len(r.Skills) > 0 {
			own[i] = spec.Rulesets[i]
		}
	}
	if err := src.settle(spec.Party, own); err != nil {
		return spec, err
	}
	for _, warning := range spec.Party.Warnings {
		spec = spec.Warning(words.Of(warning))
	}
	for _, r := range own {
		spec = spec.Warning(spec.Party.Misfits(r)...)
	}
	return spec, nil
}

// settle finds the rules that a party was written for, and holds it against those and the study's.
func (src Source) settle(p *party.Party, rulesets []*ruleset.Ruleset) error {
	home, err := src.homeOf(p, rulesets)
	if err != nil {
		return err
	}
	if home != nil {
		p.WrittenFor(home)
	}
	if p.Rules != "" {
		if err := p.CheckSkills([]*ruleset.Ruleset{home}); err != nil {
			return err
		}
	}
	carried := func(r *ruleset.Ruleset) bool { return p.Characters[0].Under(r).From != nil }
	if p.Rules != "" || slices.ContainsFunc(rulesets, carried) {
		rulesets = append(slices.Clip(rulesets), home)
	}
	if err := p.Check(rulesets); err != nil || p.CheckAbilities(party.Abilities(rulesets)) == nil {
		return err
	}
	// An ability that no skill here uses is still right if some rulebook has it.
	books, _ := src.Rulesets(study.Names{"all"}) // built-in rulesets load
	return p.CheckAbilities(party.Abilities(slices.Concat(rulesets, books)))
}

// homeOf returns the rules that a party names, or else the first of the study's that has all its skills,
// or else the first such rulebook. It is nil if there is none.
func (src Source) homeOf(p *party.Party, rulesets []*ruleset.Ruleset) (home *ruleset.Ruleset, err error) {
	if p.Rules != "" {
		if home, err = src.ownRules(p); err != nil {
			return nil, err
		}
		rulesets = slices.DeleteFunc(slices.Clone(rulesets), func(r *ruleset.Ruleset) bool { return r.Origin != home.Origin })
	}
	if i := slices.IndexFunc(rulesets, p.Fits); i >= 0 {
		return rulesets[i], nil
	}
	if home != nil || !slices.ContainsFunc(rulesets, func(r *ruleset.Ruleset) bool { return len(r.Skills) > 0 }) {
		return home, nil
	}
	books, _ := src.Rulesets(rules.Builtin().Compared) // built-in rulesets load
	if i := slices.IndexFunc(books, p.Fits); i >= 0 {
		home = books[i]
	}
	return home, nil
}
