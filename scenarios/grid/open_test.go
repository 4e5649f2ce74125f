package grid_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/oddsmith/oddsmith/rules/words"
	"github.com/oddsmith/oddsmith/scenarios/grid"
	"github.com/oddsmith/oddsmith/scenarios/internal/studytest"
)

var openBook = studytest.Files{"book.yaml": `
ladder: {easy: 5, hard: 20}
skills:
  climb:
    tasks:
      wall: {dc: 15}
      race: {opposed: Climb}
      feat: {}
      leap: {dc: feet, settings: {feet: {min: 1}}}
  lore: {}
`}

func tabulated(t *testing.T, keys string) *grid.Grid {
	t.Helper()
	spec, unused, err := openBook.Source().Read(studytest.Study(t, keys))
	if unused != nil || err != nil {
		t.Fatal(unused, err)
	}
	d, err := spec.Tabulate(t.Context(), spec.EveryTask())
	if err != nil {
		t.Fatal(err)
	}
	d.Review()
	if _, err := d.Answer(t.Context()); err != nil {
		t.Fatal(err)
	}
	return d.Grid
}

func TestAllSkillsShowContestsAndTheLadder(t *testing.T) {
	g := tabulated(t, "rules=book.yaml skill=all build=trained level=3 method=exact")
	var got []string
	for _, c := range g.Cells {
		got = append(got, fmt.Sprintf("%s/%s %d %v", c.Skill, c.Task, c.DC.N, c.Vs.Known && c.Vs == c.Bonus))
	}
	want := []string{"climb/wall 15 false", "climb/race 0 true", "climb/feat 5 false", "climb/feat 20 false", "lore/ 5 false", "lore/ 20 false"}
	if got = slices.Compact(got); !slices.Equal(got, want) {
		t.Errorf("the rows are %q, want %q", got, want)
	}
	if warnings := words.Spell(g.Warnings, words.Door{}); len(warnings) != 1 || !strings.Contains(warnings[0], "feet") || !strings.HasSuffix(warnings[0], ": leap.") {
		t.Errorf("the warnings are %q, want one that names the leap and its setting", warnings)
	}
}

func TestAnExpectationTestsOnlyTasksWithADC(t *testing.T) {
	g := tabulated(t, "rules=book.yaml skill=all bonus=4 expect=40..60 method=exact")
	if !g.Passed() || len(g.Cells) != 1 || len(g.Warnings) != 2 {
		t.Errorf("there are %d cells and the warnings %v, want the wall at 50%% and the others named", len(g.Cells), g.Warnings)
	}
}

func TestAllSkillsShowEveryTaskOfTheRulebooks(t *testing.T) {
	spec, _, err := openBook.Source().Read(studytest.Study(t, "rules=all skill=all build=trained level=1"))
	if err != nil {
		t.Fatal(err)
	}
	d, err := spec.Tabulate(t.Context(), spec.EveryTask())
	if err != nil {
		t.Fatal(err)
	}
	shown := map[[3]string]bool{}
	for _, r := range d.Rows {
		shown[[3]string{r.Subject.Ruleset, r.Subject.Skill, r.Subject.Task}] = r.HasChecks()
	}
	for _, r := range spec.Rulesets {
		for _, task := range grid.TasksOf(r) {
			if key := [3]string{r.ID, task.Skill.ID, task.Task.ID}; !shown[key] {
				t.Errorf("%v is not shown", key)
			}
		}
	}
}
