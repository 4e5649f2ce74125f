package data

import (
	"encoding/json"
	"strings"
	"testing"

	"github.com/oddsmith/oddsmith/report/internal/reporttest"
	"github.com/oddsmith/oddsmith/rules/words"
	"github.com/oddsmith/oddsmith/scenarios/study"
)

func asJSON(t *testing.T, result study.Result) string {
	t.Helper()
	var out strings.Builder
	if err := WriteJSON(&out, result, words.Door{}); err != nil {
		t.Fatal(err)
	}
	return out.String()
}

func asCSV(t *testing.T, result study.Result) string {
	t.Helper()
	var out strings.Builder
	table, err := NewTable(result, words.Door{})
	if err != nil {
		t.Fatal(err)
	}
	if err := table.Write(&out); err != nil {
		t.Fatal(err)
	}
	return out.String()
}

func TestJSONOfCells(t *testing.T) {
	type estimate struct {
		Value, Low, High float64
		Certain          bool
	}
	var got struct {
		Method string
		Cells  []struct {
			DC       int
			Settings map[string]int
			Success  *estimate
			Means    map[string]*estimate
		}
	}
	out := asJSON(t, reporttest.Studied(t, "table bonus=7 dc=15,28 procedure=climb set=restart=1"))
	if err := json.Unmarshal([]byte(out), &got); err != nil {
		t.Fatal(err)
	}
	easy, hopeless := got.Cells[0], got.Cells[1]
	if got.Method != "exact" || easy.DC != 15 || easy.Settings["restart"] != 1 || *easy.Success != (estimate{1, 1, 1, true}) || int(easy.Means["rolls"].Value*1e4+0.5) != 465044 {
		t.Errorf("the easy climb is wrong:\n%s", out)
	}
	if mean, listed := hopeless.Means["rolls"]; !listed || mean != nil || *hopeless.Success != (estimate{Certain: true}) || strings.Contains(out, `"level"`) {
		t.Errorf("the hopeless climb is wrong, or a key does not apply:\n%s", out)
	}

	for line, want := range map[string]string{
		"check rules=odd.yaml task=lock ranks=0": `"why_not": "trained only", "success": null`,
		"check dice=d3 bonus=0 dc=3":             `"success": {"value": 0.333333333333, "low": 0.333333333333, "high": 0.333333333333, "exact": 0.333333333333}`,
		"check dice=20d6 bonus=0 dc=21":          `"success": {"value": 0.999999999999, "low": 0.999999999999, "high": 0.999999999999, "exact": 0.999999999999}`,
	} {
		if out := asJSON(t, reporttest.Studied(t, line)); !strings.Contains(out, want) {
			t.Errorf("%s: no %s in\n%s", line, want, out)
		}
	}
}

func TestCSVOfCells(t *testing.T) {
	rows := reporttest.ReadCSV(t, asCSV(t, reporttest.Studied(t, "table bonus=-2 dc=10 procedure=retry set=tries=1,2")))
	// One try makes 12 or more on 9 faces of 20.
	for column, want := range map[string]string{
		"ruleset": "d20", "level": "", "bonus": "-2", "tries": "2", "success": "0.6975", "outcome.failure": "0.3025", "mean.rolls": "1.55",
	} {
		if got, ok := rows[1][column]; !ok || got != want {
			t.Errorf("%s is %q, want %q", column, got, want)
		}
	}
	if row := reporttest.ReadCSV(t, asCSV(t, reporttest.Studied(t, "check rules=odd.yaml task=lock ranks=0")))[0]; row["success"] != "" || row["why_not"] != "trained only" {
		t.Errorf("a forbidden cell is %v", row)
	}
}
