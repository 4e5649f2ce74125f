package report

import (
	"html"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/oddsmith/oddsmith/scenarios"
	"github.com/oddsmith/oddsmith/scenarios/batch"
)

// In both books a trained character of level 1 has +4. The low wall is 5 harder in the second, which is 25 points.
var twoBooks = fstest.MapFS{
	"kind.yaml": {Data: []byte(`
name: Kind
builds: {trained: {ranks: 1, ability: 3}}
skills:
  climb:
    tables: {walls: [low, high]}
    tasks: {low: {dc: 15, shared: yes}, high: {dc: 10, shared: yes}}
`)},
	"harsh.yaml": {Data: []byte(`
name: Harsh
builds: {trained: {ranks: 1, ability: 3}}
skills:
  scale:
    tasks: {low: {dc: 20, shared: yes}, high: {dc: 10, shared: yes}}
`)},
}

// folderOf runs a scenario on the two books, and returns its files by name.
func folderOf(t *testing.T, text string) map[string]string {
	t.Helper()
	scenario, err := batch.Parse(twoBooks, "s.yaml", []byte(text), scenarios.Commands())
	if err != nil {
		t.Fatal(err)
	}
	folder, err := (&scenarios.Runner{Files: twoBooks}).OpenScenarios(t.Context(), []*batch.Scenario{scenario}, scenarios.Study{})
	if err != nil {
		t.Fatal(err)
	}
	files, err := filesOf(t.Context(), folder)
	if err != nil {
		t.Fatal(err)
	}
	byName := map[string]string{}
	for _, file := range files {
		byName[file.name] = file.text
	}
	return byName
}

func TestAFolderOpensWithWhatDiffersAndWhatToFix(t *testing.T) {
	index := folderOf(t, `
rules: [kind.yaml, harsh.yaml]
studies:
  - {name: sides, command: compare, build: trained, level: 1}
  - {name: faults, command: audit}
`)[IndexFile]
	_, body, _ := strings.Cut(html.UnescapeString(index), "<main>")
	opening, _, _ := strings.Cut(body, `<section id="sides"`)
	for _, want := range []string{
		"What differs between Kind and Harsh",
		"The trained does better in Kind: 63%, against 50% in Harsh.",
		`"Low" is easier for the trained in Kind: 50%, against 25% in Harsh. It is DC 15 there, and DC 20 in Harsh.`,
		`Climb: "High" (DC 10) should be harder than "Low" (DC 15)`,
	} {
		if !strings.Contains(opening, want) {
			t.Errorf("the opening lacks %q:\n%s", want, opening)
		}
	}
	if index := folderOf(t, "studies: [{name: one, command: check, bonus: 1, dc: 5}]")[IndexFile]; strings.Contains(index, `<div class="opening">`) {
		t.Error("a folder that found nothing has an opening")
	}
}

// With +5, DC 20 takes a 15: 6 faces of a d20, and 21 of the 100 rolls of 2d10. DC 16 gives 50% and 55%, and DC 12 gives 70% and 85%.
func TestTheOpeningTellsWhereCurvesThatCrossLieFarthestApart(t *testing.T) {
	index := folderOf(t, "studies: [{name: dice, command: compare, rules: d20, dice: [d20, 2d10], bonus: 5, dc: [12, 16, 20]}]")[IndexFile]
	if want := "They differ most at DC 12: 85% in 2d10 and 70% in d20."; !strings.Contains(index, want) {
		t.Errorf("the opening lacks %q", want)
	}
}

func TestALargeComparisonLeavesItsCellsToTheCSV(t *testing.T) {
	files := folderOf(t, "studies: [{name: sides, command: compare, rules: [kind.yaml, harsh.yaml], bonus: 1..51, dc: 1..50, method: exact}]")
	if _, has := files["sides.json"]; has || strings.Count(files["sides.csv"], "\n") != 1+2*51*50 {
		t.Errorf("there is a JSON file (%v), or the CSV lacks cells", has)
	}
}
