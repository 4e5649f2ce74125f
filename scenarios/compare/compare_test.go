package compare_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/oddsmith/oddsmith/scenarios/compare"
	"github.com/oddsmith/oddsmith/scenarios/internal/studytest"
)

var command = studytest.Command[compare.Spec, *compare.Result]{Read: compare.Read, Run: compare.Run, Files: studytest.Files{
	"a.yaml": `
name: A
conditions: {wet: {dc: +2}}
skills:
  athletics: {tasks: {wall: {dc: 15, shared: yes}, rope: {dc: 5}, race: {opposed: Athletics, shared: yes}}}
`,
	"b.yaml": `
name: B
ties: win
skills:
  climb: {tasks: {wall: {dc: 20, shared: yes}, mast: {dc: 10}}}
  run: {tasks: {race: {opposed: Run, shared: yes}}}
`,
	"house.yaml": "extends: a.yaml\nname: House\nconditions: {wet: {dc: +5}}\nskills: {athletics: {tasks: {rope: {dc: 7}}}}",
	"tasks.csv":  "task,dc\nLeap,10\nDive,15\nPonder,\n",
	"bell.yaml":  "extends: kirthfinder\ndice: 2d10",
}}

// gapAt returns the gap of the second system in the lineup of a task.
func gapAt(t *testing.T, c *compare.Result, task string) compare.Gap {
	t.Helper()
	for _, lineup := range c.Lineups {
		if c.Cells[c.CellOf(lineup, 0)].Task == task {
			return *c.Gaps[c.CellOf(lineup, 1)]
		}
	}
	t.Fatalf("%s is not compared", task)
	return compare.Gap{}
}

func TestSharedTasksLineUpAcrossSkills(t *testing.T) {
	c := command.Must(t, "rules=a.yaml,b.yaml level=5 build=trained")
	if len(c.Lineups) != 2 || !slices.Equal(c.Systems, []string{"A", "B"}) {
		t.Fatalf("%v have %d lineups, want those of the two shared tasks", c.Systems, len(c.Lineups))
	}
	if gap := gapAt(t, c, "wall"); !studytest.Near(gap.Chance, -0.25) || !studytest.Near(gap.Bonus, -5) {
		t.Errorf("five points of DC make the gap %+v", gap)
	}
	// Equal contestants tie on one roll in twenty.
	if gap := gapAt(t, c, "race"); !studytest.Near(gap.Chance, 0.05) {
		t.Errorf("winning ties makes the gap %+v", gap)
	}
	if !slices.ContainsFunc(c.Rules, func(g compare.RuleGap) bool { return g.Topic == "Contests" }) {
		t.Errorf("the rules that differ are %v", c.Rules)
	}
}

func TestACopyShowsOnlyWhatChanged(t *testing.T) {
	c := command.Must(t, "rules=a.yaml,house.yaml bonus=0")
	if gap := gapAt(t, c, "rope"); len(c.Lineups) != 1 || c.Unchanged != 2 || !studytest.Near(gap.Chance, -0.1) {
		t.Errorf("there are %d lineups and %d unchanged tasks, and the gap is %+v", len(c.Lineups), c.Unchanged, gap)
	}
	if len(c.Rules) != 1 || !slices.Equal(c.Rules[0].Texts, []string{"+2", "+5"}) || len(c.Warnings) != 1 {
		t.Errorf("the changed condition is told as %v, with the warnings %v", c.Rules, c.Warnings)
	}
}

func TestDiceAsSystems(t *testing.T) {
	c := command.Must(t, "dice=d20 dice=2d10 bonus=0 dc=15")
	if gap := gapAt(t, c, ""); !studytest.Near(gap.Chance, 0.21-0.3) {
		t.Errorf("the gap is %+v", gap)
	}
}

func TestATaskThatOneSystemLacks(t *testing.T) {
	c := command.Must(t, "rules=a.yaml,b.yaml task=rope bonus=0")
	if theirs := c.Cells[c.CellOf(c.Lineups[0], 1)]; theirs.Answer != nil || theirs.WhyNot.IsZero() || gapAt(t, c, "rope").Known {
		t.Errorf("the other system's cell is %+v", theirs)
	}
	command.Refuses(t, map[string]string{"rules=a.yaml": "nothing to compare"})
}

func BenchmarkHouseRule(b *testing.B) {
	for b.Loop() {
		command.Must(b, "rules=kirthfinder,bell.yaml")
	}
}

func TestASheetThatIsSureToBeTooLargeIsRefusedAsItIsRead(t *testing.T) {
	src := command.Files.Source()
	src.MaxCells = 100
	for keys, want := range map[string]string{
		"bonus=1..26":                "104 cells", // two tasks with a DC, under two rulesets
		"bonus=0 dice=d20 dice=2d10": "8 combinations",
		"bonus=1..25":                "",
		"bonus=1..26 task=leap":      "",
	} {
		_, _, err := compare.Read(src, studytest.Study(t, "rules=a.yaml,b.yaml tasks=tasks.csv "+keys))
		if (err == nil) != (want == "") || err != nil && !strings.Contains(err.Error(), want) {
			t.Errorf("%s: the error is %v", keys, err)
		}
	}
}
