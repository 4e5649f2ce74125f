package plan_test

import (
	"fmt"
	"slices"
	"sync"
	"testing"

	"github.com/oddsmith/oddsmith/rules"
	"github.com/oddsmith/oddsmith/rules/internal/rulestest"
	"github.com/oddsmith/oddsmith/rules/plan"
	"github.com/oddsmith/oddsmith/rules/ruleset"
)

// nearTwins has tasks, skills and classes that differ from the one before them in one thing only.
const nearTwins = `
take10: yes
bonus: ranks + if(class_skill, knack, 0)
values: {knack: 1, edge: 0}
modifier: edge
kinds: {hard: {harder: 3}}
conditions: {dark: {dc_times: 2, base_only: yes}}
classes:
  a: {skills: [one], values: {knack: 2}}
  b: {skills: [two], values: {knack: 2}}
  c: {skills: [two], values: {knack: 3}}
skills:
  one:
    dc: 11
    tasks:
      of-skill: {}
      plain: {dc: 10}
      harder: {dc: 25}
      assumed: {dc: 12, standing: assumed}
      assumed-too: {dc: 13, standing: assumed, note: A guess.}
      sum: {dc: 10 + level - 2}
      other-sum: {dc: level + 15}
      less: {dc: 10 - level}
      rolled: {dc: 10 + d6}
      table: {dc: {1: 10, 3: 15}}
      other-table: {dc: {1: 10, 4: 15}}
      of-kind: {dc: 10, kind: hard}
      tiers: {tiers: {some: 10, all: 15}}
      higher-tiers: {tiers: {some: 20, all: 25}}
      wider-tiers: {tiers: {some: 10, all: 20}}
      low-tiers: {tiers: {some: 5, all: 10}, trained_only: dc > 12}
      high-tiers: {tiers: {some: 10, all: 15}, trained_only: dc > 12}
      gate: {dc: 10, requires: {Needs a Rope: level > 1}}
      other-gate: {dc: 10, requires: {needs a rope: level > 1}}
      value: {dc: 10, values: {edge: 1}}
      other-value: {dc: 10, values: {edge: 2}}
      setting: {dc: 10 + feet, settings: {feet: 1}}
      other-setting: {dc: 10 + feet, settings: {feet: 2}}
      same-setting: {dc: 15 + feet, settings: {feet: 2}}
      limited-setting: {dc: 15 + feet, settings: {feet: {default: 2, max: level + 1}}}
      assumed-setting: {dc: 15 + feet, settings: {feet: {default: 2, standing: assumed}}}
      fault: {dc: 10 + 6 / ranks}
      fault-elsewhere: {dc: 12 + 6 / ranks}
      contest: {opposed: one}
      other-contest: {opposed: two}
      long: {dc: 10, procedure: extended}
  two:
    dc: 14
    tasks: {of-skill: {}, plain: {dc: 18}}
  three:
    tasks: {open: {}, open-too: {}}`

// oddBuilds have formulas that bring along other facts than their neighbours' do.
var oddBuilds = []string{`
settings: {training: {default: 2, standing: assumed}}
max_ranks: level + training
builds: {untrained: {ranks: 0, ability: 0}, dabbler: {ranks: 1, ability: ranks}, specialist: {ability: max_ranks / 2}}
skills: {one: {tasks: {plain: {dc: 10}, raw: {dc: 10, bonus: ability}, gated: {dc: 10, bonus: 0, min_ranks: 2}}}}`, `
builds: {dabbler: {ranks: ability, ability: 1}, specialist: {ranks: 2, ability: ranks}}
skills: {one: {tasks: {plain: {dc: 10}, raw: {dc: 10, bonus: ability}}}}`, `
builds: {dabbler: {ability: 6 / (level - 3)}}
skills: {one: {tasks: {plain: {dc: 10}, open: {dc: 10, settings: {cap: {min: 1}}, max_ranks: cap, bonus: ability}}}}`,
}

// situationsOf has each task under some of the ways in which a study may vary it.
func situationsOf(r *ruleset.Ruleset, thin int) (all []plan.Situation) {
	var ways []plan.Situation
	for _, take := range []plan.Take{plan.Rolled, plan.Take10, plan.Take20} {
		ways = append(ways, plan.Situation{Take: take, Inputs: []string{"level", "ranks"}}, plan.Situation{Take: take, Inputs: []string{"level", "vs"}})
		for _, build := range r.Builds {
			ways = append(ways, plan.Situation{Take: take, Build: build.Value, Inputs: []string{"level", "misc"}})
		}
	}
	for _, class := range r.Classes[:min(3, len(r.Classes))] {
		ways = append(ways, plan.Situation{Class: class.Value, Inputs: []string{"level", "ranks"}})
	}
	for _, condition := range r.Conditions[:min(1, len(r.Conditions))] {
		ways = append(ways, plan.Situation{Conditions: []*ruleset.Condition{condition.Value}, Inputs: []string{"level", "bonus"}})
	}
	ways = append(ways, plan.Situation{Helpers: []int{2}, Inputs: []string{"level", "dc"}}, plan.Situation{Helpers: []int{3}, Inputs: []string{"level", "dc"}})
	for i, skill := range r.Skills {
		for _, task := range skill.Value.Tasks {
			for j, s := range ways {
				if s.Skill, s.Task = skill.Value, task.Value; (i+j)%thin == 0 {
					all = append(all, s)
				}
			}
		}
	}
	return all
}

func TestASharedProgramGivesEachPlanItsOwnChecks(t *testing.T) {
	situations := map[*ruleset.Ruleset][]plan.Situation{}
	for _, text := range append([]string{nearTwins}, oddBuilds...) {
		r := rulestest.Parse(t, text)
		situations[r] = situationsOf(r, 1)
	}
	for _, id := range rules.Builtin().IDs() {
		r := rulestest.Builtin(t, id)
		situations[r] = situationsOf(r, 11)
	}
	cache := &plan.Cache{}
	var workers sync.WaitGroup
	for r, all := range situations {
		for half := range slices.Chunk(all, len(all)/2+1) { // at once, so that they meet in the cache
			workers.Go(func() {
				for _, s := range half {
					alone, _ := plan.New(r, s)
					shared, _ := cache.Plan(r, s)
					for _, inputs := range [][]int{{1, 0}, {3, 2}, {12, 9}} {
						got, want := told(shared.Check(inputs...)), told(alone.Check(inputs...))
						if got, want = fmt.Sprint(shared.Parts(inputs...), got), fmt.Sprint(alone.Parts(inputs...), want); got != want {
							t.Errorf("%s, %s, %v at %v:\n%.400s\nbut alone\n%.400s", r.ID, s.Task.ID, s.Inputs, inputs, got, want)
							return
						}
					}
				}
			})
		}
	}
	workers.Wait()
}

func TestTasksThatDifferInTheirDCsAreCompiledOnce(t *testing.T) {
	r, cache := rulestest.Parse(t, nearTwins), &plan.Cache{}
	basis := func(task string) *plan.Basis {
		p, _ := cache.Plan(r, rulestest.Task(r, "one", task))
		check, _ := p.Check()
		return check.Basis
	}
	for first, second := range map[string]string{"plain": "harder", "sum": "other-sum", "tiers": "higher-tiers"} {
		if basis(first) != basis(second) {
			t.Errorf("%s and %s share no basis", first, second)
		}
	}
}
