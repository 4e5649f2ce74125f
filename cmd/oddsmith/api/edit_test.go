package api

import (
	"encoding/json"
	"strings"
	"testing"
)

func TestReadGivesWhatWasTyped(t *testing.T) {
	got := ask(New(nil), "/read", `{"files": {"a.yaml": "Natural: {20: +05, 1: null}\nwins:\n  - yes\nskills:\n"}}`).body
	want := `{"value":{"entries":[["Natural",{"entries":[["20","+05"],["1",null]]}],["wins",["yes"]],["skills",""]]},"places":[` +
		`{"line":1,"column":1,"path":["Natural"]},{"line":1,"column":11,"path":["Natural","20"]},{"line":1,"column":20,"path":["Natural","1"]},` +
		`{"line":2,"column":1,"path":["wins"]},{"line":3,"column":5,"path":["wins",0]},{"line":4,"column":1,"path":["skills"]}]}`
	if strings.TrimSpace(got) != want {
		t.Errorf("got %s\nwant %s", got, want)
	}
}

func TestEditsAreMadeInOrder(t *testing.T) {
	got := ask(New(nil), "/edit", `{"files": {"a.yaml": "dice: d20 # ours\nold:\n  a: 1\n"}, "edits": [
		{"path": ["Dice"], "set": "{1d8,1d6}kh1"},
		{"path": ["natural"], "set": {"entries": [["20", "better"], ["1", "worse"]]}},
		{"path": ["wins", 0], "set": true},
		{"path": ["wins", 1], "set": 1.50},
		{"path": ["old", "a"], "remove": true, "prune": true},
		{"path": ["wins"], "rename": "list"},
		{"path": ["list"], "move": 0},
		{"path": ["aid"], "set": null}]}`)
	var edited struct{ Text string }
	_ = json.Unmarshal([]byte(got.body), &edited)
	if want := "list: [yes, 1.50]\ndice: \"{1d8,1d6}kh1\" # ours\nnatural:\n  20: better\n  1: worse\naid: null\n"; edited.Text != want {
		t.Errorf("got %s, want %q", got.body, want)
	}
}

func TestBadEditsAreRefused(t *testing.T) {
	for edits, want := range map[string]string{
		`{"path": ["a"]}`:                              "send a list",
		`[{"path": ["a"]}]`:                            "one of set, remove",
		`[{"path": ["a"], "set": 1, "move": 0}]`:       "one of set, remove",
		`[{"path": ["a"], "sett": 1}]`:                 `"sett"`,
		`[{"path": [-1], "set": 1}]`:                   "numbers from 0",
		`[{"path": [], "set": 1}]`:                     "a whole file",
		`[{"path": [], "remove": true}]`:               "the path is empty",
		`[{"path": ["a"], "set": {"entries": [[1]]}}]`: "a key and its value",
	} {
		ask(New(nil), "/edit", `{"files": {"a.yaml": "a: 1"}, "edits": `+edits+`}`).wantRefusal(t, Refused, want)
	}
	ask(New(nil), "/read", `{}`).wantRefusal(t, Refused, "carries 0 files")
	if got := ask(New(nil), "/read", `{"files": {"a.yaml": "a: 1\na: 2"}}`); len(got.Faults) != 1 || got.Faults[0].Line != 2 {
		t.Errorf("want a fault on line 2, got %s", got.body)
	}
}
