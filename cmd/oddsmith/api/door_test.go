package api

import (
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/oddsmith/oddsmith/rules"
	"github.com/oddsmith/oddsmith/scenarios/study"
)

func TestEachDoorWordsItsKeys(t *testing.T) {
	const draft = `{"rules": "a.yaml", "files": {"a.yaml": "settings: {luck: {name: Good fortune, default: 2, standing: assumed}}\nbonus: ranks + luck"}}`
	s := New(nil)
	for _, c := range []struct{ address, body, want string }{
		{"/api/check?bonus=1", "", `give \"dc: N\"`},
		{"/view/check?bonus=1", "", "give “DC”, “Opponent”"},
		{"/download/check?bonus=1", "", "give “DC”, “Opponent”"},
		{"/view/check?dc=5&misc=x", "", "“Other modifiers”: "},
		{"/view/compare?rules=d20&dc=5", "", "“Other rulesets”"},
		{"/view/compare?rules=genesys&dice=d20&dice=2d10", "", "rolls dice of its own"},
		{"/view/table?tasks=gone.csv", "", "“Open a file…”"},
		{"/view/check?rules=pathfinder&task=zzzzzz", "", "“Explore”"},
		{"/view/check?dc=5&trials=2e9", "", "the command line's “trials: 2e9”"},
		{"/view/check?dc=5", draft, "(“Good fortune: 2”)"},
		// Results are those of the command line, to the byte.
		{"/api/check?dc=5&format=text", draft, "(--set luck=2)"},
		{"/download/check?dc=5&format=text", draft, "(--set luck=2)"},
	} {
		if a := ask(s, c.address, c.body); !strings.Contains(a.body, c.want) {
			t.Errorf("%s lacks %s: %.1000s", c.address, c.want, a.body)
		}
	}
}

func TestThePageSpellsNoFlag(t *testing.T) {
	flag := regexp.MustCompile(`.{0,60}(--(` + strings.Join(study.KeyNames(), "|") + `)|[ (]-[ro]|command line|oddsmith \w+)\b.{0,30}`)
	addresses := []string{"audit?skill=stealth", "check?task=sneak", "check?task=nope", "table?skill=stealth&helper=2", "dice?dice=2d", "audit?", "spend?"}
	for _, command := range []string{"check?", "compare?rules=d20&", "balance?target=50&"} {
		for _, keys := range []string{"", "fill=one&vs=3", "fill=one&procedure=group", "fill=one&dice=d4&take=10", "fill=one&level=-1"} {
			addresses = append(addresses, command+keys)
		}
	}
	s := New(nil)
	for _, id := range rules.Builtin().IDs() {
		for _, address := range addresses {
			a := ask(s, "/view/"+address+"&method=exact&rules="+id, "")
			if found := flag.FindString(a.Error + a.HTML); found != "" || a.Error+a.HTML == "" {
				t.Errorf("%s under %s says %q", address, id, found)
			}
		}
	}
}

func TestLabelsAreOnThePage(t *testing.T) {
	names, _ := filepath.Glob("../web/page/*.js") // the pattern is sound
	var scripts []byte
	for _, name := range names {
		text, err := os.ReadFile(name)
		if err != nil {
			t.Fatal(err)
		}
		scripts = append(scripts, text...)
	}
	labels := slices.Collect(maps.Values(views))
	for key, control := range controls {
		if key != "task" { // its box shows the task's name, and no label
			labels = append(labels, control.label)
		}
		for _, label := range control.choices {
			labels = append(labels, label)
		}
	}
	for _, own := range ownLabels {
		for _, label := range own {
			labels = append(labels, label)
		}
	}
	for _, label := range labels {
		if !regexp.MustCompile(`'(\+ )?` + regexp.QuoteMeta(label) + `'`).Match(scripts) {
			t.Errorf("the page has no control %q", label)
		}
	}
}

func TestNoRulesetSpellsAFlag(t *testing.T) {
	flag := regexp.MustCompile(`.{0,60}( --[a-z]|[Ww]ith \w+=\w).{0,30}`)
	s := New(nil)
	for _, id := range rules.Builtin().IDs() {
		if found := flag.FindString(ask(s, "/describe?rules="+id, "").body); found != "" {
			t.Errorf("%s says %q", id, found)
		}
	}
}
