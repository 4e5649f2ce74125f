package batch

import (
	"slices"

	"github.com/oddsmith/oddsmith/rules/ordered"
	"github.com/oddsmith/oddsmith/rules/words"
	"github.com/oddsmith/oddsmith/rules/yamldoc"
	"github.com/oddsmith/oddsmith/scenarios/study"
)

// source is a scenario that is ready to run: the keys at its top have the overrides laid over them,
// and its entries are split.
type source struct {
	*Scenario
	top       study.Study
	overrides study.Study
	topPlaces map[study.Part]yamldoc.Place // of the parts that are the file's own
	entries   []Entry                      // none if its rulesets cannot be read

	faulty bool                      // one of its studies cannot run
	used   map[study.Part]bool       // the parts of the top that some study took
	whyNot map[study.Part]words.Text // why a study had no use for one
}

func newSource(spec Spec, scenario *Scenario, faults *yamldoc.Faults) *source {
	s := &source{
		Scenario: scenario, top: spec.Overrides, overrides: spec.Overrides,
		topPlaces: map[study.Part]yamldoc.Place{}, used: map[study.Part]bool{}, whyNot: map[study.Part]words.Text{},
	}
	for _, part := range s.top.Inherit(&scenario.Shared, func(words.Key) bool { return true }) {
		s.topPlaces[part] = scenario.places[part.Key]
	}
	if _, err := spec.Rulesets(s.top.Rules); err != nil {
		addFault(faults, s.topPlaces[study.Part{Key: "rules"}], "", err)
		return s
	}
	s.entries = s.split(spec, faults)
	return s
}

// studyOf returns an entry's study with the keys that it inherits, and the parts of it that may be left
// out if they have no effect. Of two such that clash, the first gives way.
func (s *source) studyOf(entry Entry) (whole study.Study, optional []study.Part) {
	whole = entry.Study
	optional = whole.Inherit(&s.top, func(key words.Key) bool {
		_, own := entry.places[key]
		return entry.command.Takes(key) && !isLook(key) && (!own || key == "set")
	})
	// The file's keys come before the overrides, which have no line.
	slices.SortStableFunc(optional, func(a, b study.Part) int { return s.topPlaces[b].Line - s.topPlaces[a].Line })
	if entry.Split && s.overrides.Has("rules") { // it was written for other rules than these
		optional = append(optional, ordered.Filter(entry.Study.Parts(), func(p study.Part) bool { return slices.Contains(study.NumberKeys, p.Key) })...)
	}
	return whole, optional
}

// noteUse records which of its optional parts a study kept.
func (s *source) noteUse(entry Entry, optional []study.Part, dropped []study.Dropped) {
	for _, part := range optional {
		i := slices.IndexFunc(dropped, func(d study.Dropped) bool { return d.Part == part })
		if i < 0 {
			s.used[part] = true
		} else {
			s.whyNot[part] = words.Say(". In %q: %s", entry.Name, dropped[i].Why)
		}
	}
}

// refuseUnused gives a fault for each key at the top of the file that no study took.
func (s *source) refuseUnused(faults *yamldoc.Faults) {
	// Other rules or another method may leave no use for keys that the file itself has one for.
	if slices.ContainsFunc([]words.Key{"rules", "method", "trials", "seed"}, s.overrides.Has) {
		return
	}
	for _, part := range s.top.Parts() {
		place, own := s.topPlaces[part]
		if !own || s.used[part] || isLook(part.Key) {
			continue
		}
		why, known := s.whyNot[part]
		if !known {
			why = words.Plain("; leave it out")
		}
		faults.Add(place, "%s would have no effect, as no study takes it from here%s", part, why)
	}
}

// unusedOverrides lists the overrides that no study of any scenario took.
func unusedOverrides(overrides study.Study, sources []*source) (unused []study.Unused) {
	for _, part := range overrides.Parts() {
		if !isLook(part.Key) && !slices.ContainsFunc(sources, func(s *source) bool { return s.used[part] }) {
			unused = append(unused, study.PartHasNoEffect(part, words.Plain("no study of the scenario takes it from the top")))
		}
	}
	return unused
}
