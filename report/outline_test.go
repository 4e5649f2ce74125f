package report

import (
	"fmt"
	"io"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/oddsmith/oddsmith/report/internal/reporttest"
	"github.com/oddsmith/oddsmith/scenarios"
	"github.com/oddsmith/oddsmith/scenarios/study"
)

// sheetOf has so many tasks for each of so many skills.
func sheetOf(skills, tasks int) *fstest.MapFile {
	text := []byte("Skill,Task,DC\n")
	for i := range skills * tasks {
		text = fmt.Appendf(text, "Skill %d,Task %d,%d\n", i/tasks, i, 5+i%20)
	}
	return &fstest.MapFile{Data: text}
}

// preparedFor prepares a study, such as "table dc=1..5", for a format. That rolls and solves nothing.
func preparedFor(t *testing.T, typed string, format Format) (study.Fitted, error) {
	t.Helper()
	openSkills := "skills:\n"
	for i := range 48 {
		openSkills += fmt.Sprintf("  skill-%d: {settings: {gap: {min: 1}}, harder: gap}\n", i)
	}
	files := fstest.MapFS{
		"48.csv": sheetOf(48, 1), "49.csv": sheetOf(49, 1), "long.csv": sheetOf(1, 3500), "longer.csv": sheetOf(1, 10_001),
		"open.yaml":   {Data: []byte(openSkills)},
		"closed.yaml": {Data: []byte("skills: {s: {min_ranks: 9999, tasks: {a: {dc: 5}, b: {dc: 6}, c: {dc: 7, min_ranks: 0}}}}")},
	}
	runner := scenarios.Runner{Files: files, CheckOutline: format.CheckOutline}
	return runner.Prepare(t.Context(), reporttest.Study(t, typed), nil)
}

func TestTooMuchForAPictureIsRefusedBeforeItsAnswers(t *testing.T) {
	for typed, want := range map[string]string{
		"table bonus=1..101 dc=1..100":                      "at least 1 plot and 10,100 cells",
		"table level=1..2 misc=1..49 dc=1..2":               "at least 49 plots and 196 cells",
		"table tasks=long.csv level=1..3":                   "at least 1 plot and 10,500 cells",
		"table tasks=longer.csv bonus=5":                    "at least 1 plot and 10,001 cells",
		"compare bonus=1..10001 dc=15":                      "at least 1 plot and 10,001 cells",
		"balance bonus=1..102 target=1..99":                 "at least 1 plot and 10,098 cells",
		"balance tasks=49.csv target=50 level=3":            "at least 49 plots and 49 cells",
		"balance tasks=long.csv fit=1..10":                  "at least 1 plot and 14,000 cells",
		"audit tasks=49.csv":                                "at least 49 plots.",
		"audit tasks=long.csv build=trained level=1,2":      "20 million pixels",
		"spend rules=pathfinder task=brick-wall misc=1..49": "at least 49 plots.",
		"table rules=closed.yaml skill=s misc=1..10001":     "at least 1 plot and 10,001 cells",
	} {
		if _, err := preparedFor(t, typed, PNG); !strings.Contains(fmt.Sprint(err), want) {
			t.Errorf("%s: the error is %v, want %q", typed, err, want)
		}
	}
	if _, err := preparedFor(t, "table bonus=1..101 dc=1..100", PDF); err != nil {
		t.Errorf("a PDF has no such limit, but gives %v", err)
	}
}

func TestWhatFitsAPictureIsNotRefusedEarly(t *testing.T) {
	for _, typed := range []string{
		"table bonus=1..100 dc=1..100",
		"table level=1..2 misc=1..48 dc=1..2",
		"table bonus=1..10001 dc=15",                   // a curve
		"table rules=closed.yaml skill=s misc=1..4000", // two rows of three are folded away
		"compare bonus=1..1200 dc=1..9",                // summed up
		"balance ranks=0 level=1..200 target=1..99",    // every level has the same DCs
		"audit tasks=48.csv",
		"audit rules=open.yaml tasks=49.csv", // all skills but one lack a setting
		"audit tasks=long.csv build=trained level=1,2",
		"spend rules=pathfinder task=brick-wall misc=1..48",
	} {
		job, err := preparedFor(t, typed, SVG)
		if err != nil {
			t.Errorf("%s: %v", typed, err)
			continue
		}
		result, err := job.Run(t.Context())
		if err == nil {
			err = Write(io.Discard, result, SVG, Options{})
		}
		if err != nil {
			t.Errorf("%s: %v", typed, err)
		}
	}
}
