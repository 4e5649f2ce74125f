package grid_test

import (
	"reflect"
	"testing"

	"github.com/oddsmith/oddsmith/rules/plan"
	"github.com/oddsmith/oddsmith/rules/words"
	"github.com/oddsmith/oddsmith/scenarios/grid"
)

func TestOnlyEqualTermsAreShared(t *testing.T) {
	all := []grid.Terms{
		{},
		{Took: plan.Take10},
		{WhyNot: words.Plain("untrained")},
		{WhyNot: words.Plain("too few ranks")},
		{Numbers: plan.Numbers{Settings: []plan.Value{{Name: "feet"}}}},
		{Numbers: plan.Numbers{Settings: []plan.Value{{Name: "armor"}}}},
	}
	for _, name := range []string{"level", "ranks", "ability", "misc", "bonus", "dc", "vs"} {
		var terms grid.Terms
		terms.Named(name).Known = true
		all = append(all, terms)
	}
	pool := grid.NewTermsPool(0) // so small that all have the same places in it
	for i := range all {
		for j := range all {
			first, second := pool.Share(&all[i]), pool.Share(&all[j])
			if !reflect.DeepEqual(*second, all[j]) || (first == second) != (i == j) {
				t.Errorf("after %+v, %+v gives %+v; shared: %t", all[i], all[j], *second, first == second)
			}
		}
	}
}
