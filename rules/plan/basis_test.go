package plan_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/oddsmith/oddsmith/rules/compose"
	"github.com/oddsmith/oddsmith/rules/dice"
	"github.com/oddsmith/oddsmith/rules/internal/rulestest"
	"github.com/oddsmith/oddsmith/rules/plan"
	"github.com/oddsmith/oddsmith/rules/ruleset"
	"github.com/oddsmith/oddsmith/rules/words"
)

func TestABasisIsThatOfItsCheck(t *testing.T) {
	r := rulestest.Parse(t, `
max_ranks: 5
dice: {by: ranks, 0: d20, 2: lucky}
values: {lucky: d20 + luck}
bonus: if(ranks > 0, ranks, -clumsy)
settings:
  luck: {default: 1, standing: assumed}
  clumsy: {default: 4, standing: assumed, note: The untrained are clumsy.}
sources: {ties: {standing: assumed, note: Ties are lost.}, dice: {standing: assumed}}`)
	ofDice := plan.Assumption{Note: "The rule for dice is assumed."}
	luck := plan.Assumption{Note: "Assumed.", Change: words.Key("set").With("luck=1")}
	clumsy := plan.Assumption{Note: "The untrained are clumsy.", Change: words.Key("set").With("clumsy=4")}
	want := [][]plan.Assumption{{ofDice, clumsy}, {ofDice}, {ofDice, luck}}

	p := rulestest.Plan(t, r, plan.Situation{Inputs: []string{"ranks", "dc"}})
	var all *plan.Basis
	for _, ranks := range []int{0, 2, 1, 0} {
		check, err := p.Check(ranks, 10)
		if got := check.Basis.Assumptions(); err != nil || !slices.Equal(got, want[ranks]) {
			t.Errorf("with %d ranks: %v, %v", ranks, got, err)
		}
		if got := check.Basis.UsesSetting("luck"); got != (ranks == 2) {
			t.Errorf("with %d ranks, that luck is used is %v", ranks, got)
		}
		all = all.Union(check.Basis)
	}
	if got := all.Assumptions(); !slices.Equal(got, []plan.Assumption{ofDice, luck, clumsy}) {
		t.Errorf("together they assume %v", got)
	}
	for name, want := range map[string]bool{"ranks": true, "dc": true, "luck": true, "take": true, "level": false, "vs": false, "build": false} {
		if all.Uses(name) != want {
			t.Errorf("that they use %s is not %v", name, want)
		}
	}
	var none *plan.Basis
	if none.Uses("dc") || none.UsesSetting("luck") || none.Assumptions() != nil || all.Union(none) != all {
		t.Error("no basis rests on something")
	}
}

func TestAKnownCheckAllocatesNothing(t *testing.T) {
	r := rulestest.Builtin(t, "kirthfinder")
	s := rulestest.Task(r, "athletics", "brick-wall")
	s.Inputs = []string{"level"}
	p := rulestest.Plan(t, r, s)
	var all *plan.Basis
	row := func() {
		for level := 1; level <= 20; level++ {
			check, _ := p.Check(level)
			all = all.Union(check.Basis)
		}
	}
	if allocations := testing.AllocsPerRun(1, row); allocations > 0 || !all.Uses("level") {
		t.Errorf("a row that was worked out before takes %v allocations", allocations)
	}
}

func TestErrorsNameKeysForTheDoor(t *testing.T) {
	r := rulestest.Parse(t, "settings: {feet: {min: 1}}\nharder: feet\nskills: {s: {tasks: {t: {opposed: Stealth}}}}")
	unknown, _ := dice.Parse("d20 + lukc")
	door := words.Door{Key: func(g words.Given) string { return "<" + words.Join(" ", string(g.Key), g.Value) + ">" }}
	for want, s := range map[string]plan.Situation{
		"there is nothing to roll against: give <dc N>, <vs N> or a <task>": {},
		`"T" is opposed by Stealth: give the opponent's bonus with <vs N>`:  rulestest.Task(r, "s", "t"),
		"the rules leave feet open: give it with <set feet=N>":              {Inputs: []string{"dc"}},
		"<set feet> must be at least 1, not 0":                              {Inputs: []string{"dc", "feet"}},
		`<dice>: unknown name "lukc"; define it under settings or values`:   {Dice: ruleset.NewFormula(unknown, "dice")},
	} {
		_, err := rulestest.Plan(t, r, s).Check(make([]int, len(s.Inputs))...)
		if got := words.Of(err).In(door); got != want {
			t.Errorf("got %s\nwant %s", got, want)
		}
	}
}

func TestWhyTakingIsForbidden(t *testing.T) {
	r := rulestest.Parse(t, "extends: d20\ndc: 10\nconditions: {once: {retry: no}, expert: {min_ranks: 5}}")
	with := func(id string) []*ruleset.Condition { return []*ruleset.Condition{r.Conditions.Get(id)} }
	for want, s := range map[plan.NoTake]plan.Situation{
		compose.NotUnderStress:      {Take: plan.Take10, Stress: true},
		compose.NotInContest:        {Take: plan.Take20, Inputs: []string{"vs"}},
		compose.NoRetryAfterFailure: {Take: plan.Take20, Conditions: with("once")},
		compose.FailureSetsBack:     {Take: plan.Take20, Procedure: r.Procedures.Get("climb")},
		0:                           {Take: plan.Take10, Conditions: with("expert")},
	} {
		check := rulestest.Check(t, r, s, make([]int, len(s.Inputs))...)
		wantText := "no " + s.Take.String() + " " + want.String()
		if want == 0 {
			wantText = "needs 5 ranks"
		}
		if check.NoTake != want || check.WhyNot != wantText {
			t.Errorf("got %q and %q, want %q", check.NoTake, check.WhyNot, wantText)
		}
	}
}

func TestRankCapAndSpendingTakeTheirInputs(t *testing.T) {
	r := rulestest.Parse(t, "max_ranks: level + 3\nbudget: {points: 4 * level, cost: 2 * ranks}")
	p := rulestest.Plan(t, r, plan.Situation{Inputs: []string{"level", "ranks", "dc"}})
	for _, level := range []int{5, 1} {
		if got := p.RankCap(level, 0, 10); got != (plan.Number{N: level + 3, Known: true}) {
			t.Errorf("the cap at level %d is %v", level, got)
		}
		if got, err := p.Spending(level, 3, 10); err != nil || got != (plan.Spending{Cost: 6, Points: 4 * level, Limited: true}) {
			t.Errorf("spending at level %d is %+v, %v", level, got, err)
		}
	}
	if got := rulestest.Plan(t, r, plan.Situation{Inputs: []string{"bonus", "dc"}}).RankCap(2, 10); got.Known {
		t.Errorf("a bonus given whole has the cap %d", got.N)
	}
}

func TestABasisMayHoldManyNames(t *testing.T) {
	var names, settings []string
	for i := range 200 {
		names = append(names, fmt.Sprint("perk_", i))
		settings = append(settings, fmt.Sprintf("perk_%d: 1", i))
	}
	r := rulestest.Parse(t, "settings: {spare: 1, "+strings.Join(settings, ", ")+"}\nbonus: "+strings.Join(names, " + "))
	check := rulestest.Check(t, r, plan.Situation{})
	unused := func(name string) bool { return !check.Basis.UsesSetting(name) }
	if check.Bonus.N != len(names) || slices.ContainsFunc(names, unused) || !unused("spare") {
		t.Errorf("the bonus is %d, and rests on %v", check.Bonus.N, *check.Basis)
	}
}
