package api

import (
	"context"
	"encoding/base64"
	"encoding/json"
	"fmt"
	"math"
	"net/url"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/oddsmith/oddsmith/cmd/oddsmith/internal/cmdline"
	"github.com/oddsmith/oddsmith/rules"
	"github.com/oddsmith/oddsmith/scenarios/study"
)

// answer is what the tests read of any reply.
type answer struct {
	problem
	pageAnswer
	Cells []struct {
		Ruleset string
		DC      int
		Success struct{ Value float64 }
	}
	status Status
	body   string
}

func ask(s *Service, address, body string) (a answer) {
	path, query, _ := strings.Cut(address, "?")
	reply := s.Answer(context.Background(), Request{path, query, []byte(body)})
	_ = json.Unmarshal(reply.Body, &a) // not every reply is JSON
	a.status, a.body = reply.Status, string(reply.Body)
	return a
}

func (a answer) wantChance(t *testing.T, want float64) {
	t.Helper()
	if len(a.Cells) != 1 || math.Abs(a.Cells[0].Success.Value-want) > 1e-9 {
		t.Errorf("want a chance of %v, got %d %s", want, a.status, a.body)
	}
}

func (a answer) wantRefusal(t *testing.T, status Status, words string) {
	t.Helper()
	if a.status != status || !strings.Contains(a.Error, words) {
		t.Errorf("want %d and %q, got %d %.300s", status, words, a.status, a.body)
	}
}

func TestQueryAndBodyAgree(t *testing.T) {
	s := New(nil)
	for query, body := range map[string]string{
		"check?bonus=7&dc=15&trials=1e4":                        `{"bonus": 7, "dc": "15", "trials": 1e4, "stress": false}`,
		"table?bonus=-1,2&dc=10..12&helper=3&helper=4":          `{"bonus": [-1, 2], "dc": "10..12", "helper": [3, 4]}`,
		"check?bonus=1&dc=9&stress&take=10":                     `{"bonus": 1, "dc": 9, "stress": true, "take": 10}`,
		"check?bonus=7&dc=15&seed=18446744073709551615":         `{"bonus": 7, "dc": 15, "seed": 18446744073709551615}`,
		"dice?dice=d6%2B1&dice=2d{0,1}":                         `{"dice": ["d6+1", "2d{0,1}"]}`,
		"rules/diff?rules=d20&rules=pf2e&level=3":               `{"rules": ["d20", "pf2e"], "level": 3}`,
		"rules/search?word=lock&rules=pathfinder":               `{"word": "lock", "rules": ["pathfinder"]}`,
		"table?dc=9&procedure=retry&set=tries=1,2&set=step=0,1": `{"dc": 9, "procedure": "retry", "set": {"tries": [1, 2], "step": "0,1"}}`,
	} {
		command, _, _ := strings.Cut(query, "?")
		got, posted := ask(s, "/api/"+query, ""), ask(s, "/api/"+command, body)
		if got.status != Answered || got.body != posted.body {
			t.Errorf("%s gives %d %.200s\nand %s gives %.200s", query, got.status, got.body, body, posted.body)
		}
	}
}

func TestBadRequestsAreExplained(t *testing.T) {
	s := New(nil)
	for _, c := range []struct {
		path, body string
		status     Status
		words      string
	}{
		{"check?bonsu=7", "", Refused, "bonus"},
		{"check?dc=15&output=x.csv", "", Refused, `unknown key "output"`},
		{"check?bonus=7&dc=15&level=3", "", Refused, `"level" would have no effect: "bonus" is`},
		{"check?dc=15&paper=a4", "", Refused, "no effect"},
		{"check?dc=15&format=doc", "", Refused, "no format"},
		{"check?dc=15&format=csv&format=md", "", Refused, "twice"},
		{"check?dc=%zz", "", Refused, "%25"},
		{"chart?format=json", "", Refused, "cannot write"},
		{"chekc", "", NotFound, "check"},
		{"run", "", NotFound, "no command"},
		{"rules/show", "", Refused, "one ruleset"},
		{"rules/list?dc=3", "", Refused, `does not take "dc"`},
		{"check", `{"dc": 15`, Refused, "not JSON"},
		{"check", `[15]`, Refused, "an object"},
		{"check", `{"dc": null}`, Refused, "dc takes"},
		{"check", `{"dc": [[1]]}`, Refused, "dc takes"},
		{"check", `{"dc": {"a": 1}}`, Refused, "dc takes"},
		{"check", `{"dc": []}`, Refused, "empty list"},
		{"check", `{"files": {"../a.yaml": ""}}`, Refused, "plain name"},
		{"check", `{"files": {"a.yaml": 3}}`, Refused, "must be a text"},
		{"table?tasks=walls.csv", "", Refused, `send it with "files"`},
		{"check?dc=15&trials=2e9", "", Refused, "limit of 1e+09"},
		{"dice?dice=d50000&dice=d50001&method=exact", "", Refused, "over 100,000 different totals"},
		{"table?dc=1..400&bonus=1..300", "", Refused, "limit of 100000"},
		{"check", `{"dc": [` + strings.Repeat("1,", MaxValues) + `1]}`, Refused, "over 1000 values"},
	} {
		ask(s, "/api/"+c.path, c.body).wantRefusal(t, c.status, c.words)
	}
}

func TestNoKeyReadsTheDisk(t *testing.T) {
	t.Chdir(t.TempDir())
	s := New(nil)
	for key, text := range map[string]string{
		"rules": "dice: 3d6", "match": "dice: 3d6", "font": "not a font", "scene": "obstacles: {gap: {dc: 12}}",
		"tasks": "task,dc\nLeap,12", "party": "characters: [{name: Mira, skills: {stealth: 2}}]",
	} {
		if err := os.WriteFile(key+".yaml", []byte(text), 0o666); err != nil {
			t.Fatal(err)
		}
	}
	for _, key := range study.Keys {
		if !key.File {
			continue
		}
		name := string(key.Name) + ".yaml"
		whole, _ := filepath.Abs(name)
		if _, err := os.Stat(name); err != nil {
			t.Fatalf("the key %s names files, and needs one here", key.Name)
		}
		asked := "skill=stealth"
		if key.Name == "scene" {
			asked = "target=50"
		}
		for _, path := range []string{name, "./" + name, whole, "."} {
			there := ask(s, "/api/balance?format=pdf&"+asked+"&rules=pathfinder&"+string(key.Name)+"="+url.QueryEscape(path), "")
			if there.status != Refused || path != "." && !strings.Contains(there.Error, "carries no file") && !strings.Contains(there.Error, "there is no ruleset") {
				t.Errorf("%s=%s gives %d %.200s", key.Name, path, there.status, there.body)
			}
		}
	}
	whole, _ := filepath.Abs("rules.yaml")
	for _, path := range []string{"rules.yaml", "../rules.yaml", whole} {
		body := fmt.Sprintf(`{"rules": "a.yaml", "dc": 5, "files": {"a.yaml": %q}}`, "extends: "+path)
		ask(s, "/api/check", body).wantRefusal(t, Refused, "there is no ruleset")
	}
}

func TestDraftsTravelInTheRequest(t *testing.T) {
	s := New(nil)
	draft := func(text string) answer {
		return ask(s, "/api/check", fmt.Sprintf(`{"rules": "a.yaml", "bonus": 0, "dc": 11, "method": "exact", "files": {"a.yaml": %q}}`, text))
	}
	draft("dice: 2d6").wantChance(t, 3.0/36)
	draft("dice: d12").wantChance(t, 2.0/12)
	faults := draft("name: Ours\ndice: 2d\n\nties: perhaps\n").Faults
	if len(faults) == 0 || faults[0].File != "a.yaml" || faults[0].Line != 2 || faults[0].Column == 0 {
		t.Errorf("faults: %+v", faults)
	}
	ask(s, "/api/check?rules=a.yaml&dc=5", "").wantRefusal(t, Refused, "there is no ruleset")

	sheet := base64.StdEncoding.EncodeToString([]byte("task,dc\nLeap,12\n"))
	ask(s, "/api/check", `{"tasks": "t.csv", "bonus": 1, "method": "exact", "files": {"t.csv": {"base64": "`+sheet+`"}}}`).wantChance(t, 0.5)
}

func TestViewLeavesOutUnusedKeys(t *testing.T) {
	a := ask(New(nil), "/view/check?bonus=7&dc=15&level=3&set=moves=2&method=exact", "")
	if a.Command != "oddsmith check --dc 15 --bonus 7 --method exact" || !slices.Equal(a.Unused, []string{"level", "set moves"}) ||
		a.Keys["level"] != nil || !strings.Contains(a.HTML, "65.0%") {
		t.Errorf("got %s", a.body)
	}
}

func TestViewKeepsASpreadsheetBeforeADC(t *testing.T) {
	a := ask(New(nil), "/view/table?fill=one&bonus=1&dc=5&tasks=t.csv", `{"files": {"t.csv": "task,dc\nLeap,12"}}`)
	if a.Command != "oddsmith table --tasks t.csv --bonus 1" || !slices.Equal(a.Unused, []string{"dc"}) {
		t.Errorf("got %.300s", a.body)
	}
}

func TestViewFillsInWhatTheRulesLeaveOpen(t *testing.T) {
	s := New(nil)
	for query, want := range map[string]string{
		"check?fill=one&rules=d20":                                      "--dc 15",
		"check?fill=one&rules=d20&dc=3":                                 "--dc 3",
		"check?fill=one&rules=savage":                                   "",
		"check?fill=one&rules=pbta":                                     "",
		"check?fill=one&rules=dnd5e&procedure=death-saves":              "",
		"check?fill=one&rules=pathfinder&task=sneak":                    "--vs 5",
		"check?fill=one&rules=d20&with=slippery&class=rogue":            "--dc 15",
		"compare?fill=one&rules=savage,coc7":                            "",
		"compare?fill=one&rules=savage,d20":                             "--dc 4",
		"table?fill=each&rules=dnd5e&dc=12":                             "--dc 5,10,12,15..30:5",
		"table?fill=each&rules=pathfinder&task=sneak&vs=30":             "--vs 0..30:5",
		"table?fill=each&rules=pathfinder&task=long-jump&set=feet%3D35": "--dc 0..40:5",
	} {
		a := ask(s, "/view/"+query+"&method=exact", "")
		if got := regexp.MustCompile(`--(dc|vs) \S+`).FindString(a.Command); a.status != Answered || got != want {
			t.Errorf("%s is filled in with %q, want %q (%s)", query, got, want, a.Error)
		}
	}
}

func TestDraftExtendsAServedFile(t *testing.T) {
	load := func() (*rules.Ruleset, error) { return rules.Load(nil, "d20") }
	s := New([]Source{{Path: "rules/Our House.yaml", Load: load}})
	for text, want := range map[string]string{
		"EXTENDS: ./Our House.yaml": "our-house",
		"{extends: our-house}":      "our-house",
		"extends:\n  Theralis":      "theralis",
		"dice: d12 # extends: d20":  "",
	} {
		var got description
		a := ask(s, "/describe", fmt.Sprintf(`{"rules": "a.yaml", "files": {"a.yaml": %q}}`, text))
		if err := json.Unmarshal([]byte(a.body), &got); err != nil || a.status != Answered || got.Extends != want {
			t.Errorf("%q extends %q, want %q (%s)", text, got.Extends, want, a.Error)
		}
	}
}

func TestOnlyADownloadIsMarkedForExcel(t *testing.T) {
	const body = `{"party": "p.yaml", "skill": "lore", "dc": 5, "format": "csv", "files": {"p.yaml": "characters: [{name: Zoë, skills: {lore: 2}}]"}}`
	for path, marked := range map[string]bool{"/api/check": false, "/download/check": true} {
		if a := ask(New(nil), path, body); !strings.Contains(a.body, "Zoë") || strings.HasPrefix(a.body, "\ufeff") != marked {
			t.Errorf("%s gives %q", path, a.body)
		}
	}
}

func TestUsersTextStaysText(t *testing.T) {
	const draft = `{name: <script>, skills: {a: {name: <script>, tasks: {b: {name: '\"><script>', dc: 90}}}}}`
	for _, command := range []string{"check?task=b", "table?skill=a", "compare?rules=d20&task=b", "balance?task=b&target=50", "audit"} {
		a := ask(New(nil), "/view/"+command, `{"rules": "a.yaml", "files": {"a.yaml": "`+draft+`"}}`)
		if strings.Contains(a.HTML, "<script") || !strings.Contains(a.HTML, "&lt;script&gt;") {
			t.Errorf("%s gives %.500s", command, a.body)
		}
	}
}

func FuzzRequest(f *testing.F) {
	f.Add("dc=1..3&stress", `{"set": {"a": [1, "b"]}, "files": {"a": {"base64": "YQ=="}}, "helper": [1e3, true]}`)
	f.Fuzz(func(_ *testing.T, query, body string) {
		if q, err := parseRequest("check", query, []byte(body)); err == nil {
			s, _ := q.study()
			cmdline.Of(s)
		}
	})
}
