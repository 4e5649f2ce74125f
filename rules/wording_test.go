package rules_test

import (
	"testing"
	"testing/fstest"

	"github.com/oddsmith/oddsmith/rules"
)

func TestUsualFormulasAreToldInWords(t *testing.T) {
	r, err := rules.Load(fstest.MapFS{"ours.yaml": {Data: []byte(`
builds:
  sparing: {ranks: "max(0, max_ranks - 5)"}
  odd: {ranks: "min(level, 3)"}
conditions:
  fast: {dc: "max(0, 10 - ranks / 2)"}
  loud: {check: "-max(0, 20 - ranks)"}
  odd: {check: "max(0, 10 - ranks + level)"}
`)}}, "ours.yaml")
	if err != nil {
		t.Fatal(err)
	}
	told, o := map[string]bool{}, r.Overview()
	for _, build := range o.Builds {
		told[build.Text] = true
	}
	for _, condition := range o.Conditions {
		told[condition.Effect] = true
	}
	for _, want := range []string{
		"0 ranks; ability 0",
		"half the ranks allowed, at least 1; ability 1",
		"all the ranks allowed; ability 2; class skill",
		"all the ranks allowed, less 5; ability 0; class skill",
		"ranks min(level, 3); ability 0; class skill",
		"+10 DC, offset by half the ranks",
		"-20 on the check, offset by ranks",
		"+max(0, 10 - ranks + level) on the check",
	} {
		if !told[want] {
			t.Errorf("%q is not among %v", want, told)
		}
	}
}
