package audit_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/oddsmith/oddsmith/scenarios/audit"
	"github.com/oddsmith/oddsmith/scenarios/grid"
	"github.com/oddsmith/oddsmith/scenarios/internal/studytest"
	"github.com/oddsmith/oddsmith/scenarios/study"
)

// longBook has sixty plain tasks and four that are not judged, two of which stand out of order in a table.
// The setting "rope" is read only from level 10 on, and only by a task of many rolls. So is the assumed
// setting "spurs", by a task that has a finding.
func longBook() string {
	var text strings.Builder
	text.WriteString(`
procedures:
  haul:
    settings: {rope: {default: 0}}
    values: {slack: rope}
    then: [{when: "if(level >= 10, margin + slack, margin) >= 0", end: success}, {end: failure}]
skills:
  sing: {tasks: {busk: {tiers: {copper: 10, gold: 20}}, haul: {dc: 15, procedure: haul}}}
  ride:
    tables: {races: [sprint, derby]}
    tasks:
      sprint: {dc: 20, procedure: extended}
      derby: {dc: 10, procedure: extended, modifier: "if(level >= 10, spurs, 0)", settings: {spurs: {default: 2, standing: assumed}}}
  climb:
    tasks:
`)
	for i := range 60 {
		fmt.Fprintf(&text, "      wall-%d: {dc: %d}\n", i, i)
	}
	return text.String()
}

var (
	inFull  = studytest.Command[audit.Spec, *audit.Result]{Read: audit.Read, Run: audit.Run, Files: studytest.Files{"long.yaml": longBook()}}
	briefly = studytest.Command[audit.Spec, *audit.Result]{Read: readBrief, Run: audit.Run, Files: inFull.Files}
)

func readBrief(src grid.Source, s study.Study) (audit.Spec, []study.Unused, error) {
	src.Brief = true
	return audit.Read(src, s)
}

// summary is all that an audit says, but for the odds of each task.
func summary(result *audit.Result) (lines []string) {
	for _, r := range result.Rulesets {
		lines = append(lines, fmt.Sprint(len(r.Tasks)+r.Omitted, r.Intended, r.Assumptions, result.Warnings))
		for _, f := range r.Findings {
			lines = append(lines, f.Subject()+f.Message())
			for _, task := range f.Tasks {
				lines = append(lines, fmt.Sprint(task.Name(), task.Evidence))
			}
		}
		for _, s := range r.Suggestions {
			lines = append(lines, fmt.Sprint(s.Task, s.Was, s.DC))
		}
		for _, group := range r.LeftOut {
			for _, task := range group.Tasks {
				lines = append(lines, fmt.Sprint(task.Name(), group.Reason))
			}
		}
	}
	return lines
}

func TestABriefAuditSaysWhatAFullOneDoes(t *testing.T) {
	for _, keys := range []string{"rules=long.yaml", "rules=long.yaml set=rope=2", "rules=all", "rules=pathfinder level=5..9 set=armor=3"} {
		if got, want := summary(briefly.Must(t, keys)), summary(inFull.Must(t, keys)); !slices.Equal(got, want) {
			t.Errorf("%s: got\n%s\nwant\n%s", keys, strings.Join(got, "\n"), strings.Join(want, "\n"))
		}
	}
}

func TestABriefAuditOmitsOnlyWhatNoSummaryNeeds(t *testing.T) {
	for keys, omitted := range map[string]int{"rules=long.yaml": 4, "rules=long.yaml skill=sing,climb": 0} {
		if got := briefly.Must(t, keys).Rulesets[0].Omitted; got != omitted {
			t.Errorf("%s: %d tasks are omitted, want %d", keys, got, omitted)
		}
	}
}
