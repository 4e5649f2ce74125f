package diff

import (
	"cmp"
	"slices"

	"github.com/oddsmith/oddsmith/rules"
	"github.com/oddsmith/oddsmith/rules/ordered"
	"github.com/oddsmith/oddsmith/rules/plan"
	"github.com/oddsmith/oddsmith/rules/ruleset"
	"github.com/oddsmith/oddsmith/rules/words"
	"github.com/oddsmith/oddsmith/rules/yamldoc"
	"github.com/oddsmith/oddsmith/scenarios/grid"
)

// usualLevel is where odds are shown, unless the change shows only elsewhere.
const usualLevel = 5

// mostWidened is how many examples are tried for every character, and for a condition at all.
const mostWidened = 6

// example is a check that may show what an entry does. Its ids hold in both rulesets.
type example struct {
	skill, task                 string
	dc                          plan.Number
	rung                        string // instead of a DC: that of each ruleset's ladder
	condition, class, procedure string
	with                        words.Key
	build                       string
}

// round is some examples, and the levels to try them at.
type round struct {
	examples []example
	levels   []int
}

// chooser finds the examples for the entries of a changelog.
type chooser struct {
	Spec
	// tasks are those of the new ruleset, and then those that only the old has: all of them, by the id of
	// their skill, and by both ids.
	tasks  map[[2]string][]grid.Target
	edited map[[2]string]bool // the ids of the skills and tasks that have entries of their own

	editedBuilds map[string]bool
}

func (s Spec) newChooser(entries []*Entry) *chooser {
	c := &chooser{Spec: s, tasks: map[[2]string][]grid.Target{}, edited: map[[2]string]bool{}, editedBuilds: map[string]bool{}}
	for _, t := range slices.Concat(grid.TasksOf(s.New), grid.TasksOf(s.Old)) {
		if ids := [2]string{t.Skill.ID, t.Task.ID}; c.tasks[ids] == nil {
			for _, key := range [][2]string{{}, {t.Skill.ID}, ids} {
				c.tasks[key] = append(c.tasks[key], t)
			}
		}
	}
	for _, e := range entries {
		switch e.Part {
		case Task:
			c.edited[[2]string{e.Skill.ID, e.Task.ID}] = true
		case Build:
			c.editedBuilds[e.id] = true
		}
	}
	return c
}

// rounds lists what to try for an entry until a change shows: first the usual character, and then others.
func (c *chooser) rounds(e *Entry) []round {
	builds, levels := c.characters(e)
	var rounds []round
	var some []example
	for _, examples := range c.examples(e) {
		rounds = append(rounds, round{withBuilds(examples, builds[:1]), levels[:1]})
		some = append(some, examples[:min(len(examples), mostWidened)]...)
	}
	if e.Fate != Changed {
		return rounds
	}
	return append(rounds, round{withBuilds(some, builds[:1]), levels[1:]}, round{withBuilds(some, builds[1:]), levels})
}

// characters lists the builds and the levels to try, each with the usual one first.
func (c *chooser) characters(e *Entry) (builds []string, levels []int) {
	both := grid.Spec{Rulesets: []*ruleset.Ruleset{c.Old, c.New}}
	build, level := rules.Builtin().Builds.Typical, c.New.LevelRange().Nearest(usualLevel)
	// A build's own changes would pass for those of the entry.
	builds = ordered.Filter(both.CommonBuilds(), func(id string) bool { return id == build || !c.editedBuilds[id] })
	levels = both.AllLevels()
	if t, found := c.now.find(e.Skill.ID, e.Task.ID); found && t.Task != nil {
		build, level = cmp.Or(words.ID(t.Task.Build), build), cmp.Or(t.Task.Level, level)
	}
	if slices.Contains(builds, build) {
		builds = ordered.Distinct(append([]string{build}, builds...))
	}
	levels = ordered.Distinct(append([]int{level}, levels...))
	switch {
	case e.Part == Build:
		builds = []string{e.id}
	case c.Build != "":
		builds = []string{c.Build}
	case e.Part == Class || len(builds) == 0 || slices.ContainsFunc(e.Changes, func(c Change) bool { return c.Path[0] == "character" }):
		builds = append([]string{""}, builds...)
	}
	if c.Level.Known {
		levels = []int{c.Level.N}
	}
	return builds, levels
}

func withBuilds(examples []example, builds []string) (all []example) {
	for _, build := range builds {
		for _, x := range examples {
			x.build = build
			all = append(all, x)
		}
	}
	return all
}

// examples lists the checks that an entry bears on, in groups from the most telling to the least.
func (c *chooser) examples(e *Entry) (groups [][]example) {
	switch {
	case e.Part == Rung:
		return [][]example{{{rung: e.id}}}
	case e.Fate == Changed && !slices.ContainsFunc(e.Changes, Change.movesOdds), e.Fate != Changed && e.Part != Task && e.Part != Condition:
		return nil
	}
	x := example{with: e.needs}
	switch e.Part {
	case Condition:
		x.condition = e.id
	case Class:
		x.class = e.id
	case Procedure:
		x.procedure = e.id
	}
	var plain, own, others []example
	if e.Skill.ID == "" && e.kind == "" && e.Part != Class && (e.Part != Procedure || slices.Contains(c.New.GeneralProcedures(), c.New.Procedures.Get(e.id))) {
		plain = c.plainChecks(x)
	}
	for _, t := range c.tasks[[2]string{e.Skill.ID, e.Task.ID}] {
		x.skill, x.task = t.Skill.ID, t.Task.ID
		switch {
		case e.Part == Condition && len(own)+len(others) >= mostWidened:
		case e.Part == Class && t.Task != t.Skill.Tasks[0].Value: // a class treats all tasks of a skill alike
		case !e.bearsOn(t):
		case c.edited[[2]string{x.skill, x.task}]:
			own = append(own, x)
		default:
			others = append(others, x)
		}
	}
	if e.Part == Skill {
		x.skill, x.task = e.Skill.ID, ""
		own = append(c.plainChecks(x), own...)
	}
	// A task's own changes would pass for those of the entry, so such tasks come last.
	return ordered.Filter([][]example{plain, others, own}, func(g []example) bool { return g != nil })
}

// plainChecks is a check with no task: against the DC of its rules or, lacking that, against each usual DC.
func (c *chooser) plainChecks(x example) []example {
	all := []example{x}
	if t, found := c.now.find(x.skill, ""); found && c.New.DCOf(t.Skill, nil) != nil {
		return all
	}
	dcs := plan.UsualDCs(c.New)
	for _, dc := range slices.Concat(dcs[len(dcs)/2:], dcs[:len(dcs)/2]) { // of equal gaps the first is shown
		x.dc = plan.Number{N: dc, Known: true}
		all = append(all, x)
	}
	return all
}

// bearsOn reports whether an entry may change a check of a task that has its ids, as far as it has any.
func (e *Entry) bearsOn(t grid.Target) bool {
	isKind := func(kind yamldoc.Word) bool { return words.ID(kind.Text) == e.kind }
	if e.kind != "" && !slices.ContainsFunc(t.Skill.Kind, isKind) && !slices.ContainsFunc(t.Task.Kind, isKind) {
		return false
	}
	return e.Part != Procedure || words.ID(t.Task.Procedure) == e.id
}

// movesOdds reports whether a change can move the chance of a check.
func (c Change) movesOdds() bool {
	return !slices.Contains([]string{"name", "levels", "budget", "tables", "shared", "level", "build", "target", "retry", "tally"}, c.Key[0])
}
