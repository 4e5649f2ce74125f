package grid

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/oddsmith/oddsmith/rules"
	"github.com/oddsmith/oddsmith/rules/ordered"
	"github.com/oddsmith/oddsmith/rules/ruleset"
	"github.com/oddsmith/oddsmith/rules/words"
	"github.com/oddsmith/oddsmith/rules/yamldoc"
	"github.com/oddsmith/oddsmith/scenarios/sheet"
	"github.com/oddsmith/oddsmith/scenarios/study"
)

// Sheet is a spreadsheet whose tasks have been laid over the rulesets.
type Sheet struct {
	File string
	rows map[*ruleset.Task]sheetRow
}

// sheetRow is what a sheet says of a task, besides its rules.
type sheetRow struct {
	order    int
	optional bool // its cell is no number, so it may need an opponent or a setting
	leftOut  bool // it has no DC, and the study gives it none
}

// Has reports whether a task comes from the sheet, which may be nil.
func (s *Sheet) Has(task *ruleset.Task) bool {
	if s == nil {
		return false
	}
	_, listed := s.rows[task]
	return listed
}

// withSheet lays a spreadsheet, if one is named, over each of a spec's rulesets.
func (src Source) withSheet(spec Spec, name string) (Spec, error) {
	if name == "" {
		return spec, nil
	}
	data, err := yamldoc.ReadFile(src.Files, name, sheet.MaxBytes)
	if err != nil {
		return spec, err
	}
	tasks, notes, err := sheet.Read(name, data, spec.skillsForSheet())
	if err != nil {
		return spec, err
	}
	spec.Sheet, spec.Rulesets = &Sheet{name, map[*ruleset.Task]sheetRow{}}, slices.Clone(spec.Rulesets)
	if err := src.refuseSheet(spec, tasks); err != nil {
		return spec, err
	}
	for _, note := range notes {
		spec = spec.Warning(words.Plain(note))
	}
	var withoutDC ordered.Set[string]
	for i, r := range spec.Rulesets {
		changes := sheet.ChangesOf(r, tasks)
		if spec.Rulesets[i], err = rules.Extend(r, (*yamldoc.Node)(nil).With("skills", changes.Skills)); err != nil {
			return spec, err
		}
		spec = spec.Warning(changes.Warnings...)
		for _, task := range spec.placeRows(spec.Rulesets[i], tasks, changes.Placed) {
			withoutDC.Add(fmt.Sprintf("%q (row %d: %s)", shortened(task.Name), task.Row.Line, cmp.Or(task.DCText, "empty")))
		}
	}
	if len(withoutDC.List) > 0 {
		spec = spec.Warning(withoutDCWarning(name, withoutDC.List))
	}
	return spec, nil
}

func (s Spec) skillsForSheet() sheet.Skills {
	skills := sheet.Skills{Known: map[string]bool{}}
	for _, r := range s.Rulesets {
		for _, skill := range r.Skills {
			skills.Known[skill.Key], skills.Known[words.ID(skill.Value.Name)] = true, true
		}
	}
	if len(s.Skills) == 1 && !s.Skills.IsAll() {
		skills.Chosen = s.Skills[0]
	}
	return skills
}

// placeRows notes the row of each task of a changed ruleset, and returns the rows asked for that have no DC.
func (s Spec) placeRows(r *ruleset.Ruleset, tasks []sheet.Task, placed []sheet.Placed) (withoutDC []sheet.Task) {
	byID := map[[2]string]Target{}
	for _, t := range TasksOf(r) {
		byID[[2]string{t.Skill.ID, t.Task.ID}] = t
	}
	wantsAll := len(s.Tasks)+len(s.DC)+len(s.Vs) == 0
	for i, at := range placed {
		t := byID[[2]string{at.Skill, at.Task}]
		row := sheetRow{order: i, optional: len(s.Tasks) == 0 && tasks[i].DC+tasks[i].Target == "", leftOut: wantsAll && at.NoDC}
		s.Sheet.rows[t.Task] = row
		isSkill := func(name string) bool {
			return words.ID(name) == t.Skill.ID || words.ID(name) == words.ID(t.Skill.Name)
		}
		if row.leftOut && (len(s.Skills) == 0 || s.Skills.IsAll() || slices.ContainsFunc(s.Skills, isSkill)) {
			withoutDC = append(withoutDC, tasks[i])
		}
	}
	return withoutDC
}

// shortened cuts off a name that is a whole sentence, as they are in some books.
func shortened(name string) string {
	const longest = 50
	if letters := []rune(name); len(letters) > longest {
		return string(letters[:longest-1]) + "…"
	}
	return name
}

func withoutDCWarning(file string, tasks []string) words.Text {
	const most = 50
	if more := len(tasks) - most; more > 1 {
		tasks = append(tasks[:most:most], fmt.Sprint(more, " more"))
	}
	have := "these tasks have"
	if len(tasks) == 1 {
		have = "this task has"
	}
	return words.Say("In %s, %s no DC: %s. To roll such a task, name it with %s and give %s or %s.",
		file, have, words.List(tasks, "and"), words.Key("task"), words.Key("dc"), words.Key("vs"))
}

// findInSheet returns the spreadsheet's tasks, in its order, as far as the names of skills and tasks choose them.
func (s Selection) findInSheet(rulesets []*ruleset.Ruleset) ([]Target, *notFound) {
	narrowed := Spec{Selection: Selection{Skills: ordered.Or(s.Skills, study.Names{"all"}), Tasks: s.Tasks}}
	for _, r := range rulesets {
		narrowed.Rulesets = append(narrowed.Rulesets, s.Sheet.only(r))
	}
	var miss *notFound
	if narrowed.Targets, miss = narrowed.find(narrowed.Rulesets); miss != nil {
		return nil, &notFound{words.Say("among the tasks of %s, %s", s.Sheet.File, miss.text), miss.unused}
	}
	targets := narrowed.EveryTask()
	// Where no task has a DC, they are all kept, to be shown against the ladder.
	targets = ordered.Or(ordered.Filter(targets, func(t Target) bool { return !s.Sheet.rows[t.Task].leftOut }), targets)
	place := func(t Target) int { return slices.Index(narrowed.Rulesets, t.Ruleset) }
	slices.SortStableFunc(targets, func(a, b Target) int {
		return cmp.Or(place(a)-place(b), s.Sheet.rows[a.Task].order-s.Sheet.rows[b.Task].order)
	})
	for i := range targets {
		t := &targets[i]
		row := s.Sheet.rows[t.Task]
		t.Ruleset, t.Optional = rulesets[place(*t)], row.optional && !row.leftOut
		if t.Missing == "" {
			t.Skill = t.Ruleset.Skills.Get(t.Skill.ID)
		}
	}
	return targets, nil
}

// only is a ruleset as if it had no tasks but the sheet's.
func (s *Sheet) only(r *ruleset.Ruleset) *ruleset.Ruleset {
	only := *r
	only.Skills = nil
	for _, entry := range r.Skills {
		skill := *entry.Value
		skill.Tasks = ordered.Filter(skill.Tasks, func(task yamldoc.Entry[*ruleset.Task]) bool { return s.Has(task.Value) })
		if len(skill.Tasks) > 0 {
			entry.Value = &skill
			only.Skills = append(only.Skills, entry)
		}
	}
	return &only
}
