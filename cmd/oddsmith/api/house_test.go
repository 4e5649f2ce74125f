package api

import (
	"fmt"
	"strings"
	"testing"
)

const smallBook = `"rules": "a.yaml", "files": {"a.yaml": "dc: 9\nskills:\n  Feats: {tasks: {` +
	`fixed: {dc: 12, harder: 2}, sum: {dc: 10 + feet, settings: {feet: 5}}, tiered: {tiers: {fair: 10, fine: 15}}, ` +
	`rolled: {dc: 2d6}, duel: {opposed: Feats}, usual: {}, gated: {dc: 5, min_ranks: 3}}}"}`

func TestAKeptDCKeepsItsForm(t *testing.T) {
	for task, want := range map[string]string{
		"fixed": `["dc","17"]`, "sum": `["dc","12 + feet"]`, "tiered": `[["fair","17"],["fine","22"]]`,
		"rolled": `["dc","17"]`, "duel": `["dc","17"]`, "usual": `["dc","17"]`,
	} {
		got := ask(New(nil), "/keep", fmt.Sprintf(`{"task": %q, "dc": 17, "bonus": 3, %s}`, task, smallBook)).body
		if !strings.Contains(got, want) || !strings.Contains(got, `["tasks",{"entries":[["`+task) {
			t.Errorf("%s: got %s, want %s", task, got, want)
		}
	}
	if got := ask(New(nil), "/keep?rules=2d20&dc=3", "").body; strings.TrimSpace(got) != `{"entries":[["dc","3"]]}` {
		t.Errorf("with no task, got %s", got)
	}
	ask(New(nil), "/keep?rules=2d20", "").wantRefusal(t, Refused, "DC")
}

func TestChancesOfASkill(t *testing.T) {
	got := ask(New(nil), "/chances", `{"skill": "feats", "level": 1, "method": "exact", `+smallBook+`}`).body
	for _, want := range []string{`"fixed":["40%"]`, `"sum":["35%"]`, `"usual":["65%"]`, `"gated":["barred"]`} { // d20 + 1
		if !strings.Contains(got, want) {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}

func TestOriginalKeepsKeysAsTyped(t *testing.T) {
	got := ask(New(nil), "/original", "{"+smallBook+"}").body
	for _, want := range []string{`["dice","d20"]`, `["Feats",`, `["dc","10 + feet"]`, `["name","Usual"],["inherited_dc","9"]`} {
		if !strings.Contains(got, want) {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}
