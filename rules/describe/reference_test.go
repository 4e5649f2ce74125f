package describe_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/oddsmith/oddsmith/rules/describe"
	"github.com/oddsmith/oddsmith/rules/internal/rulestest"
	"github.com/oddsmith/oddsmith/rules/plan"
	"github.com/oddsmith/oddsmith/rules/ruleset"
)

func TestModifiersInWords(t *testing.T) {
	const settings = "settings: {feet_away: 1, earlier_tries: 1, foes: 1, load: 1, speed: 1, x: {name: Rival's Charisma, default: 1}}"
	for condition, want := range map[string]string{
		"dc: feet_away / 10":                      "+1 DC for every 10 feet away",
		"dc: 5 * ceil(feet_away / 5)":             "+5 DC for every 5 feet away or part",
		"check: -(foes / 3)":                      "-1 on the check for every 3 foes",
		"dc: 5 * earlier_tries":                   "+5 DC for each earlier try",
		"dc: 2 * (foes - 1)":                      "+2 DC for each foe after the first",
		"check: -2 * load":                        "-2 on the check for each point of load",
		"check: speed / 5 - 5":                    "add a fifth of the speed, minus 5, to the check",
		"check: (speed - 5) / load":               "add speed minus 5, divided by load, to the check",
		"check: speed - (load - 5)":               "add speed minus (load minus 5) to the check",
		"check: -x":                               "subtract the rival's Charisma from the check",
		"check: 1 + load":                         "+1 on the check, plus the load",
		"check: 1d4":                              "add d4 to the check",
		"dc_times: 2, base_only: yes":             "double the base DC",
		"roll: 2d20kl1":                           "rolls the lower of 2d20",
		"roll: 4d6dl1":                            "rolls 4d6 without the lowest",
		"take10: not stress or ranks > 4":         "may take 10 when calm, or with at least 5 ranks",
		"check: abs(load)":                        "the check changes by a formula that is left out here",
		"roll: 2d20ro1":                           "rolls a formula that is left out here",
		"check: abs(load), note: Weight hinders.": "weight hinders",
	} {
		r := rulestest.Parse(t, fmt.Sprintf("conditions: {c: {%s, %s}}", condition, settings))
		if got := describe.Refer(r).Modifiers[0].Effect; got != want {
			t.Errorf("%s: %q, want %q", condition, got, want)
		}
	}
}

func TestDiceInWords(t *testing.T) {
	r := rulestest.Builtin(t, "d20")
	for dice, want := range map[string]string{
		"3d6":           "3d6",
		"4d6kh3":        "the highest 3 of 4d6",
		"{d8!!,d6!!}kh": "the higher of an exploding d8 and an exploding d6",
		"5d10cs>=8":     "5d10, counting each that shows at least 8",
		"(ranks)d6":     "as many d6 as the ranks",
		"4d6!kh3":       "4d6!kh3", // the added dice are kept by themselves
		"d6!>=5":        "d6!>=5",
	} {
		if got := describe.DiceInWords(r, ruleset.MustFormula(dice)); got != want {
			t.Errorf("%s: %q, want %q", dice, got, want)
		}
	}
}

func TestCoreRulesInWords(t *testing.T) {
	const weighted = `
bonus: skill
values: {skill: 'if(ranks > 0, ranks * weight / share, penalty)', weight: 1, share: 1, penalty: usual}
settings: {usual: -1}
kinds: {rare: {values: {weight: 3}}, minor: {values: {share: 3}}}
`
	for _, c := range []struct {
		rules string
		topic describe.Topic
		want  string
	}{
		{"bonus: 0", describe.TopicBonus, "none"},
		{"bonus: perk\nvalues: {perk: 'if(ranks == 0, -2, 0)'}", describe.TopicBonus, "perk. Perk: -2 with no ranks"},
		{"dice: {by: ranks, 1: d4 + d6, 2: d8 + d6, 4: d10 + d6}", describe.TopicDice, "d4 plus d6; the d4 becomes a d8 from 2 ranks and a d10 from 4"},
		{"dice: {by: ranks, 1: d4 + d6, 2: d8 + d8}", describe.TopicDice, "d8 plus d8; below 2 ranks, d4 plus d6"},
		{"dice: {by: level, 1: d4, 5: d6, 9: d8}", describe.TopicDice, "d4 below level 5, d6 from level 5, d8 from level 9"},
		{
			weighted + "skills: {a: {kind: rare}, b: {kind: [rare, minor]}, c: {}}", describe.TopicBonus,
			"skill. Skill: the ranks, or -1 with no ranks. In rare skills: 3 times ranks, or -1 with no ranks. " +
				"In rare minor skills: the ranks, or -1 with no ranks",
		},
		{weighted + "skills: {a: {values: {share: 2}}}", describe.TopicBonus, "skill. Skill: the ranks, or -1 with no ranks. It differs in some skills"},
		{weighted + "conditions: {tired: {add: {penalty: -1}}}", describe.TopicBonus, "skill. Skill: the ranks, or penalty with no ranks"},
	} {
		if got := describe.Refer(rulestest.Parse(t, c.rules)).Core[c.topic].Text; got != c.want {
			t.Errorf("%s: %q, want %q", c.rules, got, c.want)
		}
	}
}

func TestCircumstances(t *testing.T) {
	r := rulestest.Parse(t, `
settings: {armor: 1}
skills:
  s:
    tasks:
      t:
        dc: feet + foes
        modifier: aim_bonus + speed + luck - armor
        requires: {needs a licence: licence}
        settings: {feet: {default: 15, unit: ft}, foes: 0, aim_bonus: 2, speed: {default: 30, unit: ft}, luck: 0, licence: 1}
`)
	skill := r.Skills.Get("s")
	p, err := plan.New(r, plan.Situation{Skill: skill, Task: skill.Tasks.Get("t")})
	if err != nil {
		t.Fatal(err)
	}
	got := strings.Join(describe.Circumstances(r, skill, skill.Tasks.Get("t"), p.Inspect().Settings), ", ")
	if want := "15 ft, 0 foes, aim bonus +2, speed 30 ft"; got != want {
		t.Errorf("%q, want %q", got, want)
	}
}

func TestAnAddIsToldByItsNumberOrItsNote(t *testing.T) {
	r := rulestest.Parse(t, `
settings: {penalties: 0}
values: {pace: 0}
modifier: pace - penalties
conditions:
  rushed: {add: {penalties: 1, pace: 1}, note: See the chapter on haste.}
  brisk: {add: {pace: 1}, note: The work takes half as long.}
`)
	if got, want := fmt.Sprint(describe.Refer(r).Modifiers), "[{Rushed +1 penalty} {Brisk the work takes half as long}]"; got != want {
		t.Errorf("%s, want %s", got, want)
	}
}
