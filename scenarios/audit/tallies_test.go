package audit_test

import (
	"testing"

	"github.com/oddsmith/oddsmith/scenarios/audit"
	"github.com/oddsmith/oddsmith/scenarios/internal/studytest"
)

// tallied is a game in which only tallies read the level, the stress and a setting.
var tallied = studytest.Command[audit.Spec, *audit.Result]{Read: audit.Read, Run: audit.Run, Files: studytest.Files{"tallied.yaml": `
max_ranks: 4
builds: {specialist: {ability: 4}}
skills:
  trade:
    tasks:
      haggle: {dc: 12, tally: {gold: level, fear: stress}}
      peddle: {dc: 10 + max_ranks, tally: {gold: price}, settings: {price: 3}}
`}}

func TestAKeyThatOnlyATallyReadsIsNotRefused(t *testing.T) {
	for _, key := range []string{"level=3", "stress=yes", "set=price=5"} {
		tallied.Must(t, "rules=tallied.yaml "+key)
	}
}

func TestASettingThatOnlyATallyReadsLeavesNoTaskOut(t *testing.T) {
	if left := tallied.Must(t, "rules=tallied.yaml").Rulesets[0].LeftOut; left != nil {
		t.Errorf("left out: %v", left)
	}
}
