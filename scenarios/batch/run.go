package batch

import (
	"cmp"
	"context"
	"io/fs"
	"iter"
	"strings"

	"golang.org/x/text/unicode/norm"

	"github.com/oddsmith/oddsmith/rules/ruleset"
	"github.com/oddsmith/oddsmith/rules/yamldoc"
	"github.com/oddsmith/oddsmith/scenarios/study"
	"github.com/oddsmith/oddsmith/sim/odds"
)

// Spec is some scenarios, and the means to run their studies.
type Spec struct {
	Scenarios []*Scenario
	Overrides study.Study // its keys replace those at the top of each scenario

	Files    fs.FS // where a font is looked for; may be nil
	Papers   []study.Paper
	Rulesets func(study.Names) ([]*ruleset.Ruleset, error)
	// Measure reads a study and returns about how large it is, without laying it out. Prepare makes its job.
	// Both leave out those of the optional parts that have no effect.
	// MeasureClosely takes longer, and leaves nothing Unsure.
	Measure, MeasureClosely func(s study.Study, optional []study.Part) (study.Size, error)
	Prepare                 func(ctx context.Context, s study.Study, optional []study.Part) (study.Fitted, error)
	OnAnswer                func(done, all int) // if set, is told before each study is answered
}

// Folder is the studies of some scenarios, ready to be answered.
type Folder struct {
	Name, About string
	Look        study.Study // holds the paper, grey, title and font that the folder is to have
	Studies     []string    // the names of its parts
	// Parts answers one study at a time, so that only one result need be in memory. It can be ranged over once.
	// An error ends it, and means that the parts before it are to be thrown away.
	Parts iter.Seq2[Part, error]
}

// Part is one study of a scenario.
type Part struct {
	Name  string // safe as a file name, and unique in any letter case
	Title string
	Note  string
	// Print is false for a study that is too long for odds.pdf, and is left to the page and the files.
	Print  bool
	Study  study.Study // as it was run
	Result study.Result
}

// Open reads every study of the scenarios, and reports all their faults if it meets any.
//
// A few faults, such as a key that has no effect, show only once a study's cells are laid out. That is left until
// the study's turn, as the cells of all would fill the memory. But where a wait could be long, it is done here.
func Open(ctx context.Context, spec Spec) (*Folder, error) {
	q := &queue{spec: spec}
	folder := &Folder{Look: lookOf(spec, &q.faults)}
	var names []string
	for _, scenario := range spec.Scenarios {
		source := newSource(spec, scenario, &q.faults)
		q.sources = append(q.sources, source)
		for _, entry := range source.entries {
			q.waiting, folder.Studies = append(q.waiting, waiting{source: source, entry: entry}), append(folder.Studies, entry.Name)
		}
		names, folder.About = append(names, source.Name), cmp.Or(folder.About, source.About)
	}
	refuseTwins(q.waiting, &q.faults)
	size, canWait, err := measure(spec.Measure, q.waiting)
	if err == nil && size.Cells+size.Unsure > study.MaxCells {
		_, _, err = measure(spec.MeasureClosely, q.waiting)
	}
	if err != nil {
		return nil, err
	}
	errFont := checkFont(spec.Files, folder.Look)
	if !canWait || q.faults != nil || errFont != nil {
		if err := cmp.Or(q.prepareRest(ctx), errFont); err != nil {
			return nil, err
		}
	}
	folder.Name, folder.Parts = cmp.Or(string(folder.Look.Title), strings.Join(names, ", ")), q.parts(ctx)
	return folder, nil
}

// measure refuses too many studies before any is laid out. It reports whether laying them out can wait: whether
// all can be read, and none asks for trials, without which work that would take minutes is refused.
func measure(sizeOf func(study.Study, []study.Part) (study.Size, error), all []waiting) (total study.Size, canWait bool, err error) {
	canWait = true
	for i, w := range all {
		s, optional := w.source.studyOf(w.entry)
		size, fault := sizeOf(s, optional)
		all[i].fault = fault
		canWait = canWait && fault == nil && s.Trials == "" && odds.Method(s.Method) != odds.Sim
		total = total.Plus(size)
		if err := total.Within(study.MaxCells, study.StudiesSoFar); err != nil {
			return total, false, w.entry.Place.Fault("%v", err)
		}
	}
	return total, canWait, nil
}

// refuseTwins gives a fault for each study that has the name of an earlier one.
func refuseTwins(all []waiting, faults *yamldoc.Faults) {
	places := map[string]yamldoc.Place{}
	for _, w := range all {
		folded := strings.ToLower(norm.NFC.String(w.entry.Name))
		if first, taken := places[folded]; taken {
			faults.Add(w.entry.Place, "two studies are called %q, and would write the same files; rename this one, or the one at %s", w.entry.Name, first)
		}
		places[folded] = w.entry.Place
	}
}
