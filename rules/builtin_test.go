package rules

import (
	"errors"
	"io/fs"
	"testing"

	"github.com/oddsmith/oddsmith/rules/lint"
	"github.com/oddsmith/oddsmith/rules/plan"
	"github.com/oddsmith/oddsmith/rules/ruleset"
	"github.com/oddsmith/oddsmith/rules/yamldoc"
)

// Built-in rulesets are not linted when they are loaded, so this is what keeps them sound.
func TestBuiltin(t *testing.T) {
	for _, id := range Builtin().IDs() {
		t.Run(id, func(t *testing.T) {
			t.Parallel()
			loaded, err := Load(nil, id)
			if err != nil {
				t.Fatal(err)
			}
			r := loaded.Ruleset
			if name := Builtin().Name(id); name != r.Name {
				t.Errorf("the index calls it %q, and its file %q", name, r.Name)
			}
			if err := lint.Faults(r, nil, true).Err(); err != nil {
				t.Fatal(err)
			}
			for _, skill := range r.Skills {
				for _, task := range skill.Value.Tasks {
					testTask(t, r, Situation{Skill: skill.Value, Task: task.Value})
				}
			}
		})
	}
}

func testTask(t *testing.T, r *ruleset.Ruleset, s Situation) {
	p, _, err := plan.Sample(r, s)
	if err != nil {
		t.Fatalf("%s: %v", s.Task.ID, err)
	}
	for _, name := range p.Situation().Inputs {
		if name != "dc" && name != "vs" {
			t.Errorf("%s: the setting %s has no default", s.Task.ID, name)
		}
	}
	for _, c := range r.ConditionsOf(s.Skill, s.Task) {
		s.Conditions = []*ruleset.Condition{c.Value}
		if _, _, err := plan.Sample(r, s); err != nil {
			t.Errorf("%s with %s: %v", s.Task.ID, c.Key, err)
		}
	}
}

func TestIndexListsEveryFile(t *testing.T) {
	top, _ := fs.Glob(embedded, "builtin/*")
	examples, _ := fs.Glob(embedded, "builtin/examples/*")
	const indexAndExamples = 2
	if files, listed := len(top)-indexAndExamples+len(examples), len(Builtin().IDs()); files != listed {
		t.Errorf("there are %d built-in rulesets, but the index lists %d", files, listed)
	}
	if _, err := Load(nil, "index"); !errors.As(err, new(*yamldoc.Fault)) {
		t.Errorf("loading the index as a ruleset gave %v", err)
	}
}
