// Package reporttest makes results and reads reports back, for the tests of package report and those below it.
package reporttest

import (
	"encoding/csv"
	"regexp"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/oddsmith/oddsmith/report/doc"
	"github.com/oddsmith/oddsmith/report/text"
	"github.com/oddsmith/oddsmith/report/view"
	"github.com/oddsmith/oddsmith/report/view/layout"
	"github.com/oddsmith/oddsmith/scenarios"
	"github.com/oddsmith/oddsmith/scenarios/study"
)

// AwkwardRules has names that mean something in one format or another.
const AwkwardRules = `
name: "@home <script>"
skills:
  "odd":
    name: "-odd: [a/b]"
    tasks:
      formula: {name: "=1+1", dc: 10}
      tag: {name: "<b>", dc: 15}
      pipe: {name: "a|b", dc: 20}
      escape: {name: "\e[31mred\u009b\nline", dc: 25}
  locks:
    trained_only: yes
    tasks:
      lock: {name: Open a lock, dc: 20}
      busk: {name: Busk, tiers: {copper: 10, silver: 15, gold: 25}}
`

// Studied answers a study that is written as "command key=value...", exactly.
func Studied(t testing.TB, line string) study.Result {
	t.Helper()
	runner := scenarios.Runner{Files: fstest.MapFS{"odd.yaml": {Data: []byte(AwkwardRules)}}}
	result, err := runner.Run(t.Context(), Study(t, line))
	if err != nil {
		t.Fatal(err)
	}
	return result
}

// Study reads a command and its keys, as Studied does.
func Study(t testing.TB, line string) scenarios.Study {
	t.Helper()
	words := strings.Fields(line)
	s := scenarios.Study{Command: words[0], Method: "exact"}
	for _, word := range words[1:] {
		key, value, _ := strings.Cut(word, "=")
		if key == "method" {
			s.Method = study.Word(value)
		} else if err := s.Set(key, value); err != nil {
			t.Fatal(err)
		}
	}
	return s
}

// WantLines checks for each line, however widely its words are spaced.
func WantLines(t *testing.T, text string, lines ...string) {
	t.Helper()
	squeezed := strings.Split(regexp.MustCompile(` *[█-▏]+| +`).ReplaceAllString(text, " "), "\n")
	for _, line := range lines {
		if !slices.ContainsFunc(squeezed, func(got string) bool { return strings.Join(strings.Fields(got), " ") == line }) {
			t.Errorf("no line %q in:\n%s", line, text)
		}
	}
}

// ReadCSV gives each row its fields by the names of their columns.
func ReadCSV(t *testing.T, text string) (rows []map[string]string) {
	t.Helper()
	records, err := csv.NewReader(strings.NewReader(text)).ReadAll()
	if err != nil {
		t.Fatal(err)
	}
	for _, record := range records[1:] {
		row := map[string]string{}
		for i, name := range records[0] {
			row[name] = record[i]
		}
		rows = append(rows, row)
	}
	return rows
}

// Document lays a result out.
func Document(t testing.TB, result study.Result, opts layout.Options) *doc.Document {
	t.Helper()
	v, err := view.Of(result)
	if err != nil {
		t.Fatal(err)
	}
	return v.Document(opts)
}

// Text is a document as plain text.
func Text(t testing.TB, d *doc.Document) string {
	t.Helper()
	var out strings.Builder
	if err := text.Write(&out, d, text.Screen{}); err != nil {
		t.Fatal(err)
	}
	return out.String()
}

// WantTexts checks the text of each study, written as for Studied, for some lines.
func WantTexts(t *testing.T, want map[string][]string) {
	t.Helper()
	for study, lines := range want {
		t.Run(study, func(t *testing.T) { WantLines(t, Text(t, Document(t, Studied(t, study), layout.Options{})), lines...) })
	}
}
