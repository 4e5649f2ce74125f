package lint_test

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/oddsmith/oddsmith/rules"
	"github.com/oddsmith/oddsmith/rules/internal/rulestest"
	"github.com/oddsmith/oddsmith/rules/lint"
	"github.com/oddsmith/oddsmith/rules/ruleset"
	"github.com/oddsmith/oddsmith/rules/yamldoc"
)

// laidOver returns a ruleset with changes that no lint has seen.
func laidOver(t *testing.T, parent *ruleset.Ruleset, text string) *ruleset.Ruleset {
	t.Helper()
	changes, err := yamldoc.Read("house.yaml", []byte(text))
	if err != nil {
		t.Fatal(err)
	}
	return parent.With(changes, new(yamldoc.Faults))
}

// wantFaultsOfFullTrial holds a lint that knows the parent against one that tries every task, and returns the faults.
func wantFaultsOfFullTrial(t *testing.T, id, text string) error {
	t.Helper()
	parent := rulestest.Builtin(t, id)
	r := laidOver(t, parent, text)
	got, want := lint.Faults(r, parent, true).Err(), lint.Faults(r, nil, true).Err()
	if fmt.Sprint(got) != fmt.Sprint(want) {
		t.Errorf("over %s, %q gives\n%v\nbut a trial of every task gives\n%v", id, text, got, want)
	}
	return got
}

func TestFaultsThatOnlyAnInheritedTaskShows(t *testing.T) {
	for _, text := range []string{
		"modifier: 10 / (dc - 25)",
		"modifier: 10 / (1 - suffers_armor)",
		"values: {armor_penalty: 10 / (1 - suffers_armor)}",
		"values: {ruined: 1}\nmodifier: ruined\nsettings: {x: {default: 1 / (1 - background)}}\nharder: x",
		"values: {suffers_armor: null, armor_penalty: 0}\nsettings: {feet: {max: 2, default: 1}}",
		"bonus: ranks + 999999999999979",
		"dice: 6000d6",
		"ties: if(dc = 10, 3, win)\nharder: 1 / (1 - contest)",
	} {
		if wantFaultsOfFullTrial(t, "pathfinder", text) == nil {
			t.Errorf("%q has no fault", text)
		}
	}
}

func TestRandomHouseRulesKeepTheirFaults(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	pick := func(words string) string {
		all := strings.Split(words, ", ")
		return all[random.IntN(len(all))]
	}
	for range 20 {
		id := pick("pathfinder, pathfinder, theralis, kirthfinder, d20a, mastery")
		own := append(rulestest.Builtin(t, id).SettingNames(), rulestest.Builtin(t, id).Values.Keys()...)
		name := func() string {
			if random.IntN(3) == 0 {
				return own[random.IntN(len(own))]
			}
			return pick("level, level, ranks, ability, contest, max_ranks, dc, bonus, class_skill, helpers")
		}
		formula := fmt.Sprintf(pick("%s + %d, 10 / (%s - %d), ranks + 10 / (%s - %d), -%s * %d"), name(), random.IntN(4))
		key := pick("bonus: %s, modifier: %s, harder: %s, max_ranks: %s, take10: %s, dice: d20 + %s, aid: {dc: %s}, values: {NAME: %s}, settings: {NAME: {max: %s}}")
		text := strings.Replace(fmt.Sprintf(key, formula), "NAME", own[random.IntN(len(own))], 1)
		_ = wantFaultsOfFullTrial(t, id, text+"\nnatural: "+pick("{}, {20: success}, {1: worse}"))
	}
}

func TestAHouseRuleIsNotTriedOnEveryTask(t *testing.T) {
	parent := rulestest.Builtin(t, "pathfinder")
	r := laidOver(t, parent, "max_ranks: level + 1\nnatural: {1: failure, 20: success}")
	known := testing.AllocsPerRun(1, func() { _ = lint.Faults(r, parent, true) })
	all := testing.AllocsPerRun(1, func() { _ = lint.Faults(r, nil, true) })
	if known > all/2 {
		t.Errorf("with its parent known, a lint allocates %.0f times, against %.0f without", known, all)
	}
}

func TestLikeTasksEachHaveTheirFault(t *testing.T) {
	_, err := rules.Parse(nil, "f.yaml", []byte(`tally: {x: 10 / (dc - 12)}
skills:
  s:
    tasks:
      a: {dc: 5}
      b: {dc: 5, conditions: {c: {check: nothing}}}
      c: {dc: 12}
      d: {dc: 5, modifier: none}
      e: {dc: 5, modifier: none}`))
	for _, line := range []int{1, 6, 8, 9} {
		if !strings.Contains(fmt.Sprint(err), fmt.Sprintf("f.yaml:%d:", line)) {
			t.Errorf("no fault in line %d:\n%v", line, err)
		}
	}
}
