package report

import (
	"strings"
	"testing"

	"github.com/oddsmith/oddsmith/report/internal/reporttest"
	"github.com/oddsmith/oddsmith/scenarios/study"
)

func TestShowChoosesThePartsOfAReport(t *testing.T) {
	result := reporttest.Studied(t, "compare rules=d20 dice=d20 dice=2d10 dc=15 bonus=0..5")
	signs := map[study.Show]string{study.ShowSummary: "the chance is higher", study.ShowTable: "<table", study.ShowPlot: "<figure", study.ShowNotes: "Calculated exactly"}
	for show := range study.ShowNotes << 1 {
		page := rendered(t, result, HTML, Options{Show: show})
		for part, sign := range signs {
			if has := strings.Contains(page, sign); has != (show == 0 || show&part != 0) {
				t.Errorf("showing %v, the page has %v: %v", show.Names(), part.Names(), has)
			}
		}
	}
	if err := Write(new(strings.Builder), result, Text, Options{Show: study.ShowPlot}); err == nil {
		t.Error("text that would be empty is written")
	}
}

func TestBarsOfOneColourStandOnlyInPlaceOfTheirTable(t *testing.T) {
	result := reporttest.Studied(t, "balance rules=odd.yaml skill=odd bonus=3 target=65")
	if strings.Contains(rendered(t, result, HTML, Options{}), "<figure") {
		t.Error("bars repeat the table")
	}
	if !strings.Contains(rendered(t, result, HTML, Options{Show: study.ShowPlot}), "<figure") {
		t.Error("the plot that was asked for is missing")
	}
}

func TestANoteIsMarkedUpInEachFormat(t *testing.T) {
	result := reporttest.Studied(t, "check bonus=7 dc=15")
	opts := Options{Note: "Be **bold**, <script> [here](https://example.org) [no](javascript:x)\n\n- one"}
	for format, want := range map[Format]string{
		Text:     "Be bold, <script> here (https://example.org) [no](javascript:x)\n\n• one\n",
		Markdown: "Be **bold**, &lt;script> [here](https://example.org) \\[no\\](javascript:x)\n\n- one\n",
		HTML:     `<p>Be <strong>bold</strong>, &lt;script&gt; <a href="https://example.org" rel="noreferrer">here</a> [no](javascript:x)</p>` + "\n<ul>\n<li>one\n</ul>",
		PDF:      "/URI (https://example.org)",
	} {
		if out := rendered(t, result, format, opts); !strings.Contains(out, want) {
			t.Errorf("%s lacks %q", format, want)
		}
	}
}

func TestWhatStudiesShareStandsOnce(t *testing.T) {
	index := folderOf(t, `
rules: [pathfinder, theralis]
build: trained
method: exact
show: [table, notes]
studies: [{name: early, command: compare, level: 1}, {name: late, command: compare, level: 9}]
`)[IndexFile]
	for _, once := range []string{"Core rules that differ", "Assumed: The builds", "Calculated exactly"} {
		if n := strings.Count(index, once); n != 1 {
			t.Errorf("the page has %q %d times", once, n)
		}
	}
	if strings.Contains(index, "What differs") {
		t.Error("a handout has an opening page")
	}
}
