package report_test

import (
	"bytes"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/oddsmith/oddsmith/report"
	"github.com/oddsmith/oddsmith/report/internal/pdftest"
	"github.com/oddsmith/oddsmith/scenarios"
)

const longNamedParty = `characters:
  - {name: Ζωή, level: 5, class: rogue, skills: {stealth: 12, athletics: 14}}
  - {name: Ælfrǣd Þórsson the Exceedingly Long-Named of Llanfairpwllgwyngyllgogerych, skills: {athletics: 9}}
  - {name: Владимир, skills: {perception: 2}}
`

// printedStudy prints a study whose keys are written as "rules=d20 level=5".
func printedStudy(t *testing.T, command, keys string) []byte {
	t.Helper()
	study := scenarios.Study{Command: command}
	for key := range strings.FieldsSeq(keys) {
		name, value, _ := strings.Cut(key, "=")
		if err := study.Set(name, value); err != nil {
			t.Fatal(err)
		}
	}
	runner := scenarios.Runner{Files: fstest.MapFS{"party.yaml": {Data: []byte(longNamedParty)}}}
	result, err := runner.Run(t.Context(), study)
	if err != nil {
		t.Fatal(err)
	}
	var file bytes.Buffer
	if err := report.Write(&file, result, report.PDF, report.Options{Paper: string(study.Paper), Title: string(study.Title)}); err != nil {
		t.Fatal(err)
	}
	return file.Bytes()
}

func TestChartsOnEveryPaper(t *testing.T) {
	for _, c := range []struct {
		keys, ruleset string
		onePage       bool
		holds         string
	}{
		{"rules=pathfinder", "Pathfinder", true, "+10 100 100 100 80* 55* 30 5 0"},
		{"rules=mastery title=Ours", "Mastery", true, "2d10-11"},
		{"rules=pbta", "Apocalypse", true, "+0 58 17 42 42"},
		{"rules=kirthfinder,pathfinder,theralis", "Theralis", true, "Wins 72 60 50 41 28"},
		{"rules=kirthfinder skill=athletics,disable-device level=1..10", "Kirthfinder", false, "Without lockpicks +10 DC"},
		{"layout=booklet rules=kirthfinder skill=acrobatics,athletics level=1,5 title=Ours", "Kirthfinder", false, "wall 20 35 55*"},
		{"layout=card rules=pathfinder party=party.yaml title=Ours", "Pathfinder", false, "Stealth +12 100 100 90* 65* 40 15"},
		{"layout=card rules=kirthfinder", "Kirthfinder", false, "Each of these: +0 80* 55* 30 5 0 0 Acrobatics; Any skill; Athletics;"},
		{"layout=party rules=pathfinder party=party.yaml", "Pathfinder", false, "brick wall Athletics 25 50 25 0 63 0"},
	} {
		for _, paper := range []string{"a4", "letter", "a5"} {
			t.Run(c.keys+" "+paper, func(t *testing.T) {
				t.Parallel()
				pages := pdftest.Read(t, printedStudy(t, "chart", c.keys+" paper="+paper))
				pdftest.Check(t, pages)
				if c.onePage && (len(pages) > 1 || pages[0].Width < pages[0].Height) {
					t.Errorf("%d pages of %g by %g, want one in landscape", len(pages), pages[0].Width, pages[0].Height)
				}
				var all string
				for n, page := range pages {
					if all += page.Text(); !strings.Contains(page.Text(), c.ruleset) || !strings.Contains(page.Text(), "Calculated exactly.") {
						t.Errorf("page %d does not name its ruleset and method", n+1)
					}
				}
				if !strings.Contains(all, c.holds) {
					t.Errorf("%q is not in %q", c.holds, all)
				}
			})
		}
	}
}

func TestOtherCommandsPrintCleanly(t *testing.T) {
	for _, c := range [][2]string{
		{"check", "rules=pathfinder task=brick-wall"},
		{"table", "rules=kirthfinder skill=acrobatics build=all"},
		{"dice", "dice=3d6 dice=4d6dl1"},
		{"compare", "build=all"},
		{"balance", "level=1..20 target=90,65,35"},
		{"audit", "rules=kirthfinder skill=athletics"},
	} {
		for _, paper := range []string{"a4", "a5"} {
			t.Run(c[0]+" "+paper, func(t *testing.T) {
				t.Parallel()
				pdftest.Check(t, pdftest.Read(t, printedStudy(t, c[0], c[1]+" method=exact paper="+paper)))
			})
		}
	}
}

func TestAllRulebooksShareOneScreen(t *testing.T) {
	for paper, want := range map[string]bool{"a4": true, "letter": true, "a5": false} {
		pages := pdftest.Read(t, printedStudy(t, "chart", "rules=all paper="+paper))
		if pdftest.Check(t, pages); (len(pages) == 1) != want {
			t.Errorf("%s: %d pages", paper, len(pages))
		}
	}
}

func TestChartBytesDoNotDependOnThreads(t *testing.T) {
	const keys = "layout=booklet rules=pathfinder skill=athletics trials=10000 threads="
	if !bytes.Equal(printedStudy(t, "chart", keys+"1"), printedStudy(t, "chart", keys+"4")) {
		t.Error("the files differ")
	}
}

func TestSkillsFillTheirPages(t *testing.T) {
	for _, keys := range []string{"rules=kirthfinder skill=athletics,disable-device", "rules=pathfinder skill=athletics", "rules=theralis skill=all"} {
		for _, paper := range []string{"a4", "letter", "a5"} {
			pages := pdftest.Read(t, printedStudy(t, "chart", keys+" paper="+paper))
			pdftest.Check(t, pages)
			for n, page := range pages {
				// Each side of the page has something just below its middle.
				var left, right bool
				for _, w := range page.Words {
					if w.Top > page.Height/2 && w.Top < page.Height*2/3 {
						left, right = left || w.Left < page.Width/3, right || w.Left > page.Width*2/3
					}
				}
				if !left || !right {
					t.Errorf("%s on %s: a side of page %d is half blank", keys, paper, n+1)
				}
			}
		}
	}
}
