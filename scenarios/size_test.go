package scenarios

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"strings"
	"sync/atomic"
	"testing"
	"testing/fstest"

	"github.com/oddsmith/oddsmith/rules"
	"github.com/oddsmith/oddsmith/scenarios/batch"
	"github.com/oddsmith/oddsmith/scenarios/internal/studytest"
)

func studyOf(t *testing.T, typed string) Study {
	t.Helper()
	command, keys, _ := strings.Cut(typed, " ")
	s := studytest.Study(t, keys)
	s.Command = command
	return s
}

func TestASheetIsRefusedBeforeItIsLaidOverTheRulesets(t *testing.T) {
	sheet := []byte("Skill,Task,DC,Build\nHeal,Odd one,5,nobody\n") // laying it over a ruleset finds that there is no such build
	for i := range 199 {
		sheet = fmt.Appendf(sheet, "Ride,Task %d,10,\n", i)
	}
	runner := Runner{MaxCells: 10_000, Files: fstest.MapFS{
		"t.csv":  {Data: sheet},
		"p.yaml": {Data: []byte("characters: [{name: A, skills: {ride: 1}}, {name: B, skills: {ride: 1}}]")},
	}}
	for typed, want := range map[string]string{
		"table level=1..100":                                       "40000 cells",
		"table level=1..20 with=wet=1..5":                          "40000 cells",
		"compare skill=ride level=1..100 build=trained":            "39800 cells",
		"compare task=task-7 level=1..100 dc=1..100 build=trained": "20000 cells",
		"compare party=p.yaml":                                     "at least 800 combinations",
		"audit":                                                    "32000 cells",
		"balance target=50 level=1..100":                           "40000 cells",
		"spend level=1..100":                                       "40000 cells",
		"table skill=heal level=1..100":                            `no build "nobody"`,
	} {
		_, err := runner.Prepare(t.Context(), studyOf(t, typed+" rules=pathfinder,d20a tasks=t.csv"), nil)
		if !strings.Contains(fmt.Sprint(err), want) {
			t.Errorf("%s: the error is %v, want %q", typed, err, want)
		}
	}
}

// impatient is a context that ends once it has been asked so many times, as it is for each piece of work.
type impatient struct {
	context.Context
	left atomic.Int64
}

func (c *impatient) Err() error {
	if c.left.Add(-1) < 0 {
		return context.Canceled
	}
	return nil
}

func TestTooManyTasksAreRefusedWithoutAProbeOfEach(t *testing.T) {
	text := []byte("skills:\n s:\n  tasks:\n")
	for i := range 1000 {
		text = fmt.Appendf(text, "   t%d: {dc: %d}\n   open%d: {}\n", i, i%30, i)
	}
	runner := Runner{MaxCells: 30_000, Files: fstest.MapFS{"r.yaml": {Data: text}}}
	ctx := &impatient{Context: t.Context()}
	ctx.left.Store(100)
	if _, err := runner.Prepare(ctx, studyOf(t, "table rules=r.yaml skill=s level=1..31"), nil); !strings.Contains(fmt.Sprint(err), "31000 cells") {
		t.Errorf("got %v", err)
	}
	// The tasks with no DC are left out, and the rest fit.
	if _, err := runner.Prepare(t.Context(), studyOf(t, "table rules=r.yaml skill=s level=1..30"), nil); err != nil {
		t.Error(err)
	}
}

func TestAChartOfTooLongASheetIsRefusedAsItIsRead(t *testing.T) {
	sheet := "Task,DC,Build\nOdd one,5,nobody\n" + strings.Repeat("Leap,10,\n", 50)
	runner := Runner{MaxCells: 1000, Files: fstest.MapFS{"t.csv": {Data: []byte(sheet)}}}
	if _, err := runner.Prepare(t.Context(), studyOf(t, "chart tasks=t.csv"), nil); !strings.Contains(fmt.Sprint(err), "51 combinations") {
		t.Errorf("got %v", err)
	}
}

func TestAFitToTooManyLevelsIsRefusedBeforeItsAnswers(t *testing.T) {
	runner := Runner{MaxCells: 99}
	if _, err := runner.Prepare(t.Context(), studyOf(t, "balance rules=pathfinder task=brick-wall fit=1..100"), nil); !strings.Contains(fmt.Sprint(err), "100 cells") {
		t.Errorf("got %v", err)
	}
}

func TestALongBookletIsRefusedBeforeAnyGridIsDrafted(t *testing.T) {
	// A check of the first ruleset fails at level 50, which only a draft would find.
	runner := Runner{MaxCells: 150, Files: fstest.MapFS{
		"a.yaml": {Data: []byte("skills: {s: {tasks: {t: {dc: 10}}}}")},
		"b.yaml": {Data: []byte("extends: a.yaml\nmodifier: 1 / (level - 50)")},
	}}
	_, err := runner.Prepare(t.Context(), studyOf(t, "chart layout=booklet rules=b.yaml,a.yaml level=1..100"), nil)
	if !strings.Contains(fmt.Sprint(err), "over 150 numbers") {
		t.Errorf("got %v", err)
	}
}

// open opens a scenario among some files, which answers none of its studies.
func open(t *testing.T, runner Runner, scenario string) error {
	t.Helper()
	runner.Files = fstest.MapFS{"s.yaml": {Data: []byte(scenario)}}
	read, err := ReadScenario(runner.Files, "s.yaml")
	if err != nil {
		t.Fatal(err)
	}
	_, err = runner.OpenScenarios(t.Context(), []*batch.Scenario{read}, Study{})
	return err
}

func TestDefaultAxesCountBeforeAScenarioIsAnswered(t *testing.T) {
	// Each study is rolled against the 8 DCs of the ladder.
	const studies = "command: table\nstudies: [{name: a, bonus: 1..62500}, {name: b, bonus: 1..%d}]"
	if err := open(t, Runner{}, fmt.Sprintf(studies, 62_501)); !strings.Contains(fmt.Sprint(err), "1000008 cells") {
		t.Errorf("got %v", err)
	}
	if err := open(t, Runner{}, fmt.Sprintf(studies, 62_500)); err != nil {
		t.Error(err)
	}
}

func TestAScenarioMeetsAFaultOfReadingOnce(t *testing.T) {
	loads := 0
	runner := Runner{Load: func(fs.FS, string) (*rules.Ruleset, error) {
		loads++
		return nil, errors.New("too large")
	}}
	if err := open(t, runner, "studies: [{name: a, command: check, rules: r.yaml, dc: 5}]"); err == nil || loads != 1 {
		t.Errorf("%d loads give %v", loads, err)
	}
}

func TestTheTotalsOfDiceAreCountedBeforeAnyAreListed(t *testing.T) {
	for typed, want := range map[string]float64{"dice dice=d900000": 900_000, "dice dice=3d6+2": 16, "dice dice=d900000 trials=100": 0} {
		if size, err := new(Runner).measure(studyOf(t, typed), nil); size.Cells != want || err != nil {
			t.Errorf("%s has %.0f totals (%v), want %.0f", typed, size.Cells, err, want)
		}
	}
}
