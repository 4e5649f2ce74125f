package scenarios

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"

	"github.com/oddsmith/oddsmith/rules"
	"github.com/oddsmith/oddsmith/rules/spelling"
	"github.com/oddsmith/oddsmith/rules/yamldoc"
)

// lookKeys say how the folder as a whole is printed, when they stand at the top of a scenario.
var lookKeys = []string{"paper", "grey", "title", "font"}

// RunScenarios checks every study of the scenarios, and only then answers them. The keys of
// overrides replace those at the top of each.
func (r *Runner) RunScenarios(ctx context.Context, all []*Scenario, overrides Study) (*Folder, error) {
	run := scenarioRun{Runner: r, folder: &Folder{}, taken: map[string]yamldoc.Place{}, used: map[string]bool{}}
	var names []string
	for _, scenario := range all {
		run.add(ctx, scenario, overrides)
		names = append(names, scenario.Name)
		run.folder.About = cmp.Or(run.folder.About, scenario.About)
	}
	if err := cmp.Or(ctx.Err(), run.faults.Err()); err != nil {
		return nil, err
	}
	for _, key := range Keys {
		if overrides.Has(key.Name) && !run.used[key.Name] {
			return nil, idle(key.Name, "no study of the scenario takes it from the top")
		}
	}
	run.folder.Name = cmp.Or(string(run.folder.Look.Title), strings.Join(names, ", "))
	for i, job := range run.jobs {
		run.done, run.jobs[i] = i, nil // its questions can go once it is answered
		part := &run.folder.Parts[i]
		var err error
		if part.Result, err = job(ctx); err != nil {
			return nil, fmt.Errorf("study %q: %w", part.Name, err)
		}
	}
	return run.folder, nil
}

// scenarioRun gathers the studies of one folder.
type scenarioRun struct {
	*Runner
	folder *Folder
	shelf  rules.Shelf
	jobs   []Job
	done   int                      // how many of them
	taken  map[string]yamldoc.Place // the names so far
	used   map[string]bool          // the shared keys that some study has taken
	faults yamldoc.Faults
}

func (run *scenarioRun) add(ctx context.Context, scenario *Scenario, overrides Study) {
	shared := overrides
	shared.inherit(&scenario.Shared, func(Key) bool { return true })
	run.folder.Look.inherit(&shared, func(key Key) bool { return slices.Contains(lookKeys, key.Name) })
	used := map[string]bool{}
	for _, key := range lookKeys {
		used[key] = true
	}
	faults := len(run.faults)
	for _, entry := range run.split(scenario.Entries, shared) {
		for _, key := range run.prepare(ctx, entry, shared) {
			used[key] = true
		}
	}
	maps.Copy(run.used, used)
	for _, key := range scenario.Shared.keys() {
		if name, _, _ := strings.Cut(key, " "); !used[key] && len(run.faults) == faults && !overrides.Has(name) {
			run.faults.Add(scenario.places[name], "%s would have no effect, as no study takes it from here; leave it out", key)
		}
	}
}

// split makes each entry that asks for it once for each of its rulesets. Neighbours are grouped by ruleset.
func (run *scenarioRun) split(entries []Entry, shared Study) (all []Entry) {
	var group []Entry
	order := map[string]int{}
	flush := func() {
		slices.SortStableFunc(group, func(a, b Entry) int { return order[a.Study.Rules[0]] - order[b.Study.Rules[0]] })
		all, group = append(all, group...), nil
	}
	for _, entry := range entries {
		if !entry.Split {
			flush()
			all = append(all, entry)
			continue
		}
		names := entry.Study.Rules
		if len(names) == 0 {
			names = shared.Rules
		}
		rulesets, err := run.Rulesets(names)
		run.note(entry, err)
		for _, ruleset := range rulesets {
			group = append(group, entry.madeFor(ruleset))
			order[ruleset.Origin] = cmp.Or(order[ruleset.Origin], len(order)+1)
		}
	}
	flush()
	return all
}

func (e Entry) madeFor(ruleset *rules.Ruleset) Entry {
	e.takesRules = len(e.Study.Rules) == 0
	e.Study.Rules = Names{ruleset.Origin}
	e.Study.Title = Word(ruleset.Name + ": " + cmp.Or(string(e.Study.Title), e.Name))
	e.Name = spelling.ID(ruleset.ID) + "-" + e.Name
	return e
}

// prepare checks one entry, with those of the shared keys that it can use, and returns them.
func (run *scenarioRun) prepare(ctx context.Context, entry Entry, shared Study) (inherited []string) {
	folded := strings.ToLower(norm.NFC.String(entry.Name))
	if first, taken := run.taken[folded]; taken {
		run.faults.Add(entry.Place, "two studies are called %q, and would write the same files; rename this one, or the one at %s", entry.Name, first)
	}
	run.taken[folded] = entry.Place
	study := entry.Study
	inherited = study.inherit(&shared, func(key Key) bool { return key.Takes(study.Command) && !slices.Contains(lookKeys, key.Name) })
	runner := *run.Runner
	runner.common = &run.shelf
	if run.Progress != nil {
		runner.Progress = func(share float64) { run.Progress((float64(run.done) + share) / float64(len(run.jobs))) }
	}
	for {
		job, err := runner.Prepare(ctx, study)
		spare := -1
		if idle, ok := errors.AsType[*IdleError](err); ok {
			spare = slices.IndexFunc(inherited, func(key string) bool { return slices.Contains(idle.Keys, key) })
		}
		if spare >= 0 {
			study.drop(inherited[spare])
			inherited = slices.Delete(inherited, spare, spare+1)
			continue
		}
		run.note(entry, err)
		run.jobs = append(run.jobs, job)
		title := cmp.Or(string(study.Title), rules.Title(entry.Name))
		run.folder.Parts = append(run.folder.Parts, Part{Name: entry.Name, Title: title, Note: entry.Note, Print: entry.Print, Study: study})
		if entry.takesRules {
			inherited = append(inherited, "rules")
		}
		return inherited
	}
}

// note records why an entry cannot run. Faults in other files keep their own places.
func (run *scenarioRun) note(entry Entry, err error) {
	if faults, ok := errors.AsType[yamldoc.Faults](err); ok {
		run.faults = append(run.faults, faults...)
	} else if err != nil {
		run.faults.Add(entry.Place, "study %q: %v", entry.Name, err)
	}
}

// keys lists the keys that are given, with each setting as a key of its own: "set moves".
func (s *Study) keys() (names []string) {
	for _, key := range Keys {
		if key.Name != "set" && len(key.Texts(s)) > 0 {
			names = append(names, key.Name)
		}
	}
	for _, setting := range s.Settings {
		names = append(names, "set "+setting.Name)
	}
	return names
}

// inherit takes over the wanted keys that s does not give itself, and returns them as keys does.
func (s *Study) inherit(from *Study, wanted func(Key) bool) (inherited []string) {
	own := s.keys()
	s.Settings = slices.Clone(s.Settings)
	for _, name := range from.keys() {
		name, setting, _ := strings.Cut(name, " ")
		key, _ := KeyNamed(name)
		whole := strings.TrimSpace(name + " " + setting)
		if !wanted(key) || slices.Contains(own, whole) {
			continue
		}
		inherited = append(inherited, whole)
		for _, text := range key.Texts(from) {
			if setting == "" || strings.HasPrefix(text, setting+"=") {
				_ = key.field(s).add(text) // it has been read once already
			}
		}
	}
	return inherited
}

// drop removes one of the keys.
func (s *Study) drop(name string) {
	if setting, ok := strings.CutPrefix(name, "set "); ok {
		s.Settings = slices.DeleteFunc(s.Settings, func(other Setting) bool { return other.Name == setting })
	} else if key, err := KeyNamed(name); err == nil {
		key.field(s).clear()
	}
}
