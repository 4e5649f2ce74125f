package compare_test

import (
	"reflect"
	"slices"
	"testing"

	"github.com/oddsmith/oddsmith/scenarios/compare"
	"github.com/oddsmith/oddsmith/scenarios/grid"
	"github.com/oddsmith/oddsmith/scenarios/internal/studytest"
	"github.com/oddsmith/oddsmith/scenarios/study"
)

// Some of these tasks are alike, and the others differ from those in just one thing.
var nearlyAlike = studytest.Files{
	"plain.yaml": `
name: Plain
skills:
  climb:
    tasks:
      a: {dc: 15}
      b: {dc: 15}
      c: {dc: 15}
      d: {dc: 16}
      e: {dc: 15, min_ranks: 3}
      f: {dc: 15}
      g: {dc: 15, natural: {20: failure}}
      h: {opposed: Climb}
      i: {opposed: Climb}
`,
	"house.yaml": "extends: plain.yaml\nname: House\ndice: 2d10\nties: win\nskills: {climb: {tasks: {b: {dc: 18}}}}",
	"party.yaml": "characters: [{name: Ada, level: 4, skills: {climb: 4}}, {name: Bo, level: 4, skills: {climb: 1}}]",
}

// gapsOf lists the gaps of each task's cells.
func gapsOf(c *compare.Result) map[string][]compare.Gap {
	gaps := map[string][]compare.Gap{}
	for i, cell := range c.Cells {
		gaps[cell.Task] = append(gaps[cell.Task], *c.Gaps[i])
	}
	return gaps
}

func TestATaskHasTheSameGapsAmongOthersAsAlone(t *testing.T) {
	c := command
	c.Files = nearlyAlike
	for _, who := range []string{"level=1,5", "party=party.yaml"} {
		keys := "rules=plain.yaml,house.yaml method=exact " + who
		all := gapsOf(c.Must(t, keys))
		if len(all) != 9 {
			t.Errorf("%s: %d tasks are compared, want 9", who, len(all))
		}
		for task, among := range all {
			if alone := gapsOf(c.Must(t, keys+" task="+task))[task]; !reflect.DeepEqual(among, alone) {
				t.Errorf("%s: %s has the gaps\n%v\nand alone\n%v", who, task, among, alone)
			}
		}
	}
}

func TestOnlyALongAndBriefComparisonGoesWithoutBonuses(t *testing.T) {
	for _, test := range []struct {
		keys        string
		brief, want bool
	}{{"", true, false}, {"", false, true}, {"task=a,b", true, true}} {
		c := command
		c.Files = nearlyAlike
		c.Read = func(src grid.Source, s study.Study) (compare.Spec, []study.Unused, error) {
			src.Brief = test.brief
			return compare.Read(src, s)
		}
		gaps := c.Must(t, "rules=plain.yaml,house.yaml method=exact build=trained level=1,5 "+test.keys).Gaps
		if got := slices.ContainsFunc(gaps, func(g *compare.Gap) bool { return g.HasBonus }); got != test.want {
			t.Errorf("%+v: some gap has a bonus: %t", test, got)
		}
	}
}
