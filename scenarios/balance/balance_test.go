package balance_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/oddsmith/oddsmith/rules/plan"
	"github.com/oddsmith/oddsmith/scenarios/balance"
	"github.com/oddsmith/oddsmith/scenarios/internal/studytest"
)

var command = studytest.Command[balance.Spec, *balance.Result]{Read: balance.Read, Run: balance.Run, Files: studytest.Files{
	"book.yaml": `
conditions: {wet: {dc: +2}}
skills:
  climb:
    tasks:
      wall: {dc: 20, level: 3, build: trained, target: 60}
      jump: {dc: feet, settings: {feet: 10}, level: 1, build: trained, target: 50}
      race: {opposed: Climb}
      tower: {dc: 20, min_ranks: 12}
`,
	"bell.yaml": "dice: 2d10",
}}

func TestEachUnknown(t *testing.T) {
	for keys, want := range map[string]int{
		"bonus=13 target=65":                                       21, // 8 to 20 are 13 faces
		"bonus=13 target=66":                                       20,
		"dc=21 solve=bonus target=65":                              13,
		"dc=21 level=20 solve=ranks target=65":                     13,
		"dc=21 ability=3 solve=level target=65":                    10,
		"bonus=5 solve=vs target=50":                               4, // one ahead wins 210 of 400 pairs
		"rules=book.yaml task=race bonus=5 target=50":              4,
		"rules=book.yaml bonus=13 with=wet target=65":              19,
		"rules=book.yaml task=tower solve=level target=20":         12, // the gate decides
		"bonus=0 procedure=retry set=tries=2 target=75":            11,
		"rules=book.yaml task=jump bonus=10 solve=feet target=65":  18,
		"rules=book.yaml task=jump bonus=900 solve=Feet target=65": 908,
		"bonus=0 dc=11 procedure=retry solve=tries target=90":      4, // 1/8 fails three times, and 1/16 four
		"bonus=0 take=best target=100":                             10,
	} {
		if got := command.Must(t, keys).Solutions[0].Value; got != (plan.Number{N: want, Known: true}) {
			t.Errorf("%s: the solution is %+v, want %d", keys, got, want)
		}
	}
}

func TestTargetsThatNothingOrEverythingMeets(t *testing.T) {
	missed := command.Must(t, "dc=60 solve=level target=50 expect=0..100")
	if s := missed.Solutions[0]; !s.Missed || s.Value.Known || missed.Cells[0].WhyNot.IsZero() || missed.Passed() {
		t.Errorf("the solution is %+v", s)
	}
	if s := command.Must(t, "rules=pf2e bonus=0 target=0").Solutions[0]; !s.Unbounded {
		t.Errorf("the solution is %+v", s)
	}
}

func TestAGridOfSolutions(t *testing.T) {
	result := command.Must(t, "level=1..3 target=50,75")
	for i, want := range []int{12, 7, 13, 8, 14, 9} {
		if got := result.Solutions[i].Value.N; got != want || !slices.Equal(result.At.Points(i), []int{i / 2, i % 2}) {
			t.Errorf("cell %d, at %v, has DC %d, want %d", i, result.At.Points(i), got, want)
		}
	}
}

func TestMatchingALadder(t *testing.T) {
	// With no bonus DC 15 is 30% on a d20. On 2d10, 14 or more is 28% and 13 or more 36%.
	result := command.Must(t, "rules=bell.yaml match=d20 bonus=0")
	i := slices.IndexFunc(result.Solutions, func(s balance.Solution) bool { return s.Was.N == 15 })
	if i < 0 || result.Solutions[i].Value.N != 14 || !studytest.Near(result.Solutions[i].Target.Value, 0.3) {
		t.Errorf("the solutions are %+v", result.Solutions)
	}
}

func TestWritingTheTasksOwnAims(t *testing.T) {
	text, err := command.Must(t, "rules=book.yaml").Ruleset(func(path string) string { return path })
	if err != nil {
		t.Fatal(err)
	}
	// The trained has +5 at level 3, and +3 at level 1. Both tasks would come to DC 14, and the jump was the easier.
	for _, want := range []string{"extends: book.yaml", "wall: {dc: 14}", "jump: {dc: feet + 3}"} {
		if !strings.Contains(string(text), want) {
			t.Errorf("no %q in\n%s", want, text)
		}
	}
}

func TestRefusals(t *testing.T) {
	command.Refuses(t, map[string]string{
		"bonus=3": "needs a chance",
		"rules=book.yaml task=jump solve=fete target=50":            `did you mean "feet"`,
		"rules=book.yaml task=jump solve=feet set=feet=3 target=50": "given already",
		"dc=9 solve=tries target=50":                                "retry",
		"rules=savage fit=1..10":                                    "nothing to fit",
		"fit=1..10 rules=all":                                       "one ruleset",
		"fit=1..10 level=3":                                         "do not go together",
		"fit=1..10 build=all":                                       "one build",
		"bonus=3 dc=10 target=50":                                   `"dc" would have no effect`,
		"bonus=3 target=50 match=d20":                               "do not go together",
		"match=all level=1":                                         "one ruleset",
		"rules=pbta target=50":                                      "does not depend on the DC",
		"dc=9 solve=bonus misc=1 target=5":                          `"misc" would have no effect`,
	})
}
