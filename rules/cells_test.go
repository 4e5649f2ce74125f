package rules_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/oddsmith/oddsmith/rules"
)

// told puts a check into a line that is the same for equal checks.
func told(check rules.Check, err error) string {
	switch {
	case err != nil:
		return "error: " + err.Error()
	case check.Question == nil:
		return "barred: " + check.WhyNot
	}
	return fmt.Sprintf("asks %x", check.Question.Key())
}

// A plan remembers its slots, gates and questions. None of that may show in a later check.
func TestACheckEqualsItselfAlone(t *testing.T) {
	for text, want := range map[string]string{ // what 0 ranks give at level 1
		"bonus: 10 / ranks":                                                                                   "error: house.yaml:1:8: division by zero (here ranks is 0)",
		"bonus: ranks\nmodifier: 10 / ranks":                                                                  "error: house.yaml:2:11: division by zero (here ranks is 0)",
		"bonus: 10 / ranks\ntrained_only: yes":                                                                "barred: trained only",
		"dice: share * d6\nvalues: {share: 6 / ranks}":                                                        "house.yaml:2:19: this divides by zero (here ranks is 0)",
		"dice: (ranks - 1)d6":                                                                                 "(here ranks is 0)",
		"dice: {by: ranks, 0: d4, 1: d(sides)}\nsettings: {sides: 12 / ranks}":                                "asks",
		"dice: {by: ranks, 0: d4, 1: (n)d6}\nsettings: {n: {default: ranks, min: 1}}":                         "asks",
		"bonus: if(ranks > 0, share, 0)\nsettings: {share: 12 / ranks}":                                       "asks",
		"bonus: 0\ndice: {1: d6, 2: pool}\nvalues: {pool: (ranks)d6}":                                         "asks",
		"outcomes: {success: 'if(ranks > 0, margin >= 0, roll == 20)', failure: otherwise}\nbonus: 6 / ranks": "asks",
	} {
		r, s := parse(t, text), rules.Situation{Inputs: []string{"level", "ranks", "dc"}}
		alone := func(level, ranks int) string {
			plan, _ := r.Plan(s)
			return told(plan.Check(level, ranks, 10))
		}
		if got := alone(1, 0); !strings.Contains(got, want) {
			t.Errorf("%q at 0 ranks: %.80s, want %s", text, got, want)
		}
		const cells = 12
		for first := range cells {
			plan, _ := r.Plan(s)
			for i := range 2 * cells {
				cell := (first + 5*i) % cells
				level, ranks := 1+cell/4, cell%4
				if got, want := told(plan.Check(level, ranks, 10)), alone(level, ranks); got != want {
					t.Fatalf("%q, level %d, %d ranks: %.80s after other checks, but %.80s alone", text, level, ranks, got, want)
				}
			}
		}
	}
}

func TestTheOrderOfConditionsDoesNotMatter(t *testing.T) {
	r := parse(t, `
take10: yes
conditions:
  storm: {take10: no}
  focus: {take10: yes}
  lucky: {roll: 2d20kh1}
  cursed: {roll: 2d20kl1}`)
	with := func(ids ...string) (s rules.Situation) {
		for _, id := range ids {
			s.Conditions = append(s.Conditions, r.Conditions.Get(id))
		}
		s.Take = rules.Take10
		return s
	}
	for _, s := range []rules.Situation{with("storm", "focus"), with("focus", "storm")} {
		if check := checkOf(t, r, s); check.WhyNot != "no take 10 here" {
			t.Errorf("with %s first: %q", s.Conditions[0].ID, check.WhyNot)
		}
	}
	if _, err := r.Plan(with("lucky", "cursed")); err == nil || !strings.Contains(err.Error(), "both set the roll") {
		t.Errorf("two conditions that each set the roll give %v", err)
	}
}

func TestAProcedureDoesNotCaptureTheNamesOfTheRules(t *testing.T) {
	for procedure, text := range map[string]string{
		"extended": "dice: 5d10\nvalues: {successes: count(roll >= 8)}\noutcomes: {success: successes > 0, failure: otherwise}",
		"group":    "settings: {size: 0}\nmodifier: -4 * size",
		"climb":    "settings: {height: 3}\ntally: {feet: height}",
	} {
		r := parse(t, text)
		if check := checkOf(t, r, rules.Situation{Procedure: r.Procedures.Get(procedure)}); !strings.Contains(check.WhyNot, "rename it") {
			t.Errorf("%s over %q: %q", procedure, text, check.WhyNot)
		}
	}
}

func TestRulesThatFailSomeCharactersStillLoad(t *testing.T) {
	for _, text := range []string{
		"dc: 20 / ability",
		"dice: (bonus)d10\nconditions: {hurt: {check: -2}}\noutcomes: {success: count(roll >= dc) > 0, failure: otherwise}",
	} {
		parse(t, text)
	}
}

func TestABarredMemberFailsOnANatural20(t *testing.T) {
	r := parse(t, "natural: {20: success}\nprocedures: {second: {member: 2, then: [{when: success, end: success}, {end: failure}]}}")
	for bonus, want := range map[int]float64{-50: .05, rules.Barred: 0} {
		s := rules.Situation{Procedure: r.Procedures.Get("second"), Members: []int{0, bonus}, Inputs: []string{"dc"}}
		if got := endings(t, checkOf(t, r, s, 10).Question)[0]; !near(got, want) {
			t.Errorf("a member at %d passes %v of the time, want %v", bonus, got, want)
		}
	}
}

func TestTheMarginOfATakenTenMayCountDice(t *testing.T) {
	r := parse(t, "take10: yes\ntally: {damage: 'if(rolled, 0, (margin)d6)'}")
	plan, _ := r.Plan(rules.Situation{Take: rules.Take10, Inputs: []string{"bonus", "dc"}})
	for _, bonus := range []int{2, 3, 2} {
		check, err := plan.Check(bonus, 10)
		if err != nil {
			t.Fatal(err)
		}
		if got := check.Question.Steps[0].Throw.Rolls[0].Pool.Count; got != bonus {
			t.Errorf("a margin of %d throws %d dice", bonus, got)
		}
	}
}
