package chartview_test

import (
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/oddsmith/oddsmith/report/doc"
	"github.com/oddsmith/oddsmith/report/internal/reporttest"
	"github.com/oddsmith/oddsmith/report/view/chartview"
	"github.com/oddsmith/oddsmith/report/view/layout"
	"github.com/oddsmith/oddsmith/rules"
	"github.com/oddsmith/oddsmith/scenarios/chart"
)

func documentOf(t *testing.T, keys string) *doc.Document {
	t.Helper()
	return chartview.Document(reporttest.Studied(t, "chart "+keys).(*chart.Result), layout.Options{})
}

// wordsOf lists all the text of a document but its figures.
func wordsOf(d *doc.Document) []string {
	texts := append(doc.Sentences(d.Caveats), d.Title, d.Subtitle)
	for b := range doc.Walk(d.Blocks) {
		switch b := b.(type) {
		case *doc.Section:
			texts = slices.Concat(texts, doc.Sentences(b.Caveats), []string{b.Title, b.Subtitle})
		case doc.Paragraph:
			texts = append(texts, b.Text)
		case *doc.Table:
			texts = append(append(texts, b.Title), b.Notes...)
			for _, row := range b.Rows {
				for _, cell := range row {
					if cell.Unit == doc.NoNumber {
						texts = append(texts, cell.Text)
					}
				}
			}
		}
	}
	return texts
}

// notation finds a function, an operator, a name as formulas spell it, or dice with more to them than 2d6.
var notation = regexp.MustCompile(`[a-z]\(|[<>=≥≤≠×_{}!]|\S [-+*/] |\w[*/]\d|\d[*/]\w|[+-]\(|\+[a-z]|\)d\d|\b\d*d\d+[a-z]`)

func TestNoFormulaIsPrinted(t *testing.T) {
	for _, raw := range []string{"max(1, level)", "DC ≤ 10", "10 + damage", "level/8", "+climb speed", "2d6kl1", "(pool)d6", "spare_minutes"} {
		if !notation.MatchString(raw) {
			t.Errorf("%q would pass", raw)
		}
	}
	for _, id := range rules.Builtin().IDs() {
		for _, keys := range []string{"skill=all", "layout=booklet build=untrained"} {
			t.Run(id+" "+keys, func(t *testing.T) {
				t.Parallel()
				for _, text := range wordsOf(documentOf(t, "rules="+id+" "+keys)) {
					if notation.MatchString(text) {
						t.Errorf("%q", text)
					}
				}
			})
		}
	}
}

// linesOf writes each row of a document after the titles of its section and its table.
func linesOf(d *doc.Document) (lines []string) {
	var section string
	for b := range doc.Walk(d.Blocks) {
		switch b := b.(type) {
		case *doc.Section:
			section = b.Title
		case *doc.Table:
			for _, row := range b.Rows {
				line := section + " / " + b.Title + " /"
				for _, cell := range row {
					line += " " + cell.Text + cell.Mark
				}
				lines = append(lines, strings.ReplaceAll(line, "\u00a0", " "))
			}
		}
	}
	return lines
}

// A trained character of Kirthfinder has +6 at level 1 and +10 at level 5. The DCs and modifiers are the rulebook's.
func TestSkillsOnTheScreenAndInTheBooklet(t *testing.T) {
	for _, keys := range []string{"layout=screen", "layout=booklet"} {
		lines := linesOf(documentOf(t, keys+" rules=kirthfinder skill=athletics,disable-device level=1,5"))
		for _, want := range []string{
			"Athletics / Walls / Climb a brick or dungeon wall 20 35 55*",
			"Athletics / Walls / Climb a perfectly smooth wall (class skill only, needs 11 ranks) 30 – –",
			"Athletics / Modifiers for walls and tasks marked [A] / Slippery surface +5 DC",
			"Athletics / Other tasks / Hold on when hurt, surface DC 15 [A] 15 65* 100",
			"Athletics / Other tasks / Long jump, 15 ft (DC: 1 for each foot) [C, D] 15 60* 80*",
			"Athletics / Tasks whose DC depends on the scene / Any other sport",
			"Disable Device / Locks / Open a simple lock 20 35† 55*",
			"Disable Device / Locks / Open a good lock 30 0 5†",
			"Disable Device / Traps / Disarm or reset a trap 20 35 55*", // a miss may set it off, so there is no taking 20
			"Disable Device / Modifiers for locks / Without lockpicks +10 DC",
			"Disable Device / Modifiers for traps, sabotage and tasks marked [C] / Without proper tools -4 on the check",
			// Four faces allow another try, so 7 and 11 of the other 16 succeed.
			"Disable Device / Other tasks / Work on a trap until it is settled, trap DC 20 [B, C] 20 44 69*",
		} {
			if !slices.ContainsFunc(lines, func(line string) bool { return strings.HasPrefix(line, want) }) {
				t.Errorf("%s lacks %q", keys, want)
			}
		}
	}
}

func TestAScreenNamesWhatARulesetLacks(t *testing.T) {
	if texts := wordsOf(documentOf(t, "rules=kirthfinder,theralis task=tsunami")); !slices.Contains(texts, "Not in Theralis: Swim in a tsunami.") {
		t.Errorf("it says only %q", texts)
	}
}

func TestAScreenLeavesOutTheBonusOfAGameThatHasNone(t *testing.T) {
	for id, want := range map[string]bool{"blades": false, "savage": true} {
		if got := slices.Contains(wordsOf(documentOf(t, "rules="+id)), "Bonus"); got != want {
			t.Errorf("%s tells of its bonus: %v", id, got)
		}
	}
}
