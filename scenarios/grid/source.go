package grid

import (
	"io/fs"
	"slices"
	"strings"
	"sync"

	"github.com/oddsmith/oddsmith/rules"
	"github.com/oddsmith/oddsmith/rules/lint"
	"github.com/oddsmith/oddsmith/rules/ordered"
	"github.com/oddsmith/oddsmith/rules/plan"
	"github.com/oddsmith/oddsmith/rules/ruleset"
	"github.com/oddsmith/oddsmith/rules/words"
	"github.com/oddsmith/oddsmith/scenarios/party"
	"github.com/oddsmith/oddsmith/scenarios/study"
)

// Source is where studies get their rulesets and other files, and what bounds their work.
// Its zero value knows the built-in rulesets, and reads no files.
type Source struct {
	Files fs.FS
	// Load, if set, stands in for rules.Load, so that rulesets can be kept between studies.
	Load func(files fs.FS, name string) (*rules.Ruleset, error)

	// Party, if set, is that of a study which names none.
	Party *party.Party

	// SheetSize, if set, is the least size of a grid of so many targets from a spreadsheet. One that is too large is then
	// refused before it is laid over the spec's rulesets, which is costly. The spec has no targets yet.
	SheetSize func(spec Spec, targets int) study.Size
	// CheckOutline, if set, may refuse a result before its cells are worked out, as too much for the way it is to be shown.
	CheckOutline func(Outline) error

	// Brief says that results will only be summed up, as in text, so they may go without what only full tables show.
	Brief bool

	Papers   []study.Paper
	MaxCells int
	Progress func(share float64)
	Cache    *plan.Cache // if set, all studies keep their questions in it
}

// Rulesets loads rulesets by id or file. "all" is the rulebooks, and none is the default ruleset.
func (src Source) Rulesets(names study.Names) (rulesets []*ruleset.Ruleset, err error) {
	var expanded []string
	for _, name := range ordered.Or(names, study.Names{rules.Builtin().Base}) {
		if strings.EqualFold(name, "all") {
			expanded = append(expanded, rules.Builtin().Rulebooks...)
		} else {
			expanded = append(expanded, name)
		}
	}
	var builtins sync.WaitGroup // each is read only once, so this is a head start for the loop below
	defer builtins.Wait()
	for _, id := range rules.Builtin().IDs() {
		if slices.Contains(expanded, id) {
			builtins.Go(func() { _, _ = rules.Load(nil, id) })
		}
	}
	for _, name := range ordered.Distinct(expanded) {
		loaded, err := src.load()(src.Files, name)
		if err != nil {
			return nil, err
		}
		rulesets = append(rulesets, loaded.Ruleset)
	}
	return tellApart(ordered.Distinct(rulesets)), nil
}

func (src Source) load() func(files fs.FS, name string) (*rules.Ruleset, error) {
	if src.Load == nil {
		return rules.Load
	}
	return src.Load
}

// tellApart renames a file's ruleset where its id or name is also another's, as a house-ruled copy's may be.
func tellApart(rulesets []*ruleset.Ruleset) []*ruleset.Ruleset {
	apart := slices.Clone(rulesets)
	for i, r := range rulesets {
		sameID := func(other *ruleset.Ruleset) bool { return other != r && other.ID == r.ID }
		sameName := func(other *ruleset.Ruleset) bool { return other != r && other.Name == r.Name }
		renamed := *r
		if slices.ContainsFunc(rulesets, sameID) {
			renamed.ID = r.Origin
		}
		if slices.ContainsFunc(rulesets, sameName) && r.Origin != r.ID {
			renamed.Name += " (" + r.Origin + ")"
		}
		if renamed.ID != r.ID || renamed.Name != r.Name { // studies of the very same ruleset share their work
			apart[i] = &renamed
		}
	}
	return apart
}

// RulesetWarnings lists what is doubtful in the files of some rulesets. A long list is cut short, so
// that it does not bury the result.
func RulesetWarnings(rulesets []*ruleset.Ruleset) (texts []words.Text) {
	const most = 6
	for _, r := range rulesets {
		warnings := lint.Warnings(r)
		for i, warning := range warnings {
			if i == most-1 && len(warnings) > most {
				texts = append(texts, words.Say("%s has %d more warnings; oddsmith rules lint lists them all.", r.Origin, len(warnings)-i))
				break
			}
			texts = append(texts, warningText(warning))
		}
	}
	return texts
}

// warningText keeps the place of a warning apart from its message.
func warningText(w lint.Warning) words.Text {
	if w.Key != "" {
		return words.At(w.Key, words.Plain(w.Message()))
	}
	return words.At(words.Plain(w.Place.String()), words.Plain(w.Message()))
}

// Engine returns the engines as a study asks for them.
func (src Source) Engine(s study.Study) (Engine, error) {
	opts, err := s.Options()
	opts.Progress = src.Progress
	return Engine{opts}, err
}
