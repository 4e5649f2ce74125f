package rules_test

import (
	"fmt"
	"strings"
	"testing"
	"testing/fstest"
	"time"

	"golang.org/x/text/encoding/unicode"

	"github.com/oddsmith/oddsmith/rules"
	"github.com/oddsmith/oddsmith/rules/describe"
	"github.com/oddsmith/oddsmith/rules/internal/rulestest"
	"github.com/oddsmith/oddsmith/rules/lint"
	"github.com/oddsmith/oddsmith/rules/plan"
	"github.com/oddsmith/oddsmith/rules/ruleset"
	"github.com/oddsmith/oddsmith/rules/yamldoc"
)

func TestLimits(t *testing.T) {
	laughs := "a0: &a0 [x, x, x, x, x, x, x, x, x, x]\n"
	doublings := "bonus: v60\nvalues:\n  v0: level\n"
	for i := 1; i <= 60; i++ {
		laughs += fmt.Sprintf("a%d: &a%[1]d [%s]\n", i, strings.Repeat(fmt.Sprintf("*a%d, ", i-1), 10))
		doublings += fmt.Sprintf("  v%d: v%d + v%[2]d\n", i, i-1)
	}
	for name, text := range map[string]string{
		"aliases":   laughs,
		"own alias": "a: &a [*a]",
		"nesting":   "a: " + strings.Repeat("[", 500) + strings.Repeat("]", 500),
		"size":      "about: " + strings.Repeat("x", 3<<20),
		"doublings": doublings,
		"in tasks":  "extends: pathfinder\n" + doublings,
		"commas":    "a: [" + strings.Repeat("a,", 1e6) + "]",
		"outcomes":  "outcomes:\n" + numbered(101, "  o%d: %[1]d\n") + "  miss: otherwise",
		"tasks":     "wins: [o0]\noutcomes:\n" + numbered(99, "  o%d: %[1]d\n") + "  miss: otherwise\nskills:\n  s:\n    tasks:\n" + numbered(2001, "      t%d: {modifier: ranks + %[1]d}\n"),
		"procedure": "procedures:\n  p:\n    then: [{end: success}]\n    counters:\n" + numbered(200, "      n_%d: 0\n"),
		"dice":      "dice: 999999999d999999999",
	} {
		start := time.Now()
		if _, err := rules.Parse(nil, "f.yaml", []byte(text)); err == nil || !strings.Contains(err.Error(), "limit") {
			t.Errorf("%s: got %.200v, want a limit", name, err)
		}
		t.Logf("%s: refused in %v", name, time.Since(start))
	}
}

func numbered(n int, format string) string {
	var text strings.Builder
	for i := range n {
		fmt.Fprintf(&text, format, i)
	}
	return text.String()
}

func TestFaultsAreToldUpToALimit(t *testing.T) {
	_, err := rules.Parse(nil, "f.yaml", []byte("values:\n"+numbered(5000, "  v_%d: w_%[1]d\n")))
	if lines := strings.Split(fmt.Sprint(err), "\n"); len(lines) != yamldoc.MaxFaults+1 || !strings.Contains(lines[yamldoc.MaxFaults], "more faults") {
		t.Errorf("got %d lines, the last %q", len(lines), lines[len(lines)-1])
	}
}

func TestFilesAsWindowsSavesThem(t *testing.T) {
	const clean = "Extends: Pathfinder\nname: Café\nskills:\n  Athletics:\n    tasks:\n      Castle Wall: {DC: 22, harder: −2}\n"
	windows := strings.ReplaceAll(clean, "\n", "\r\n")
	utf16, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(windows)
	for _, text := range []string{clean, "\ufeff" + windows, utf16, "---\n" + clean + "...\n"} {
		r := rulestest.Parse(t, text)
		if check := rulestest.Check(t, r, rulestest.Task(r, "athletics", "castle-wall")); r.Name != "Café" || check.DC.N != 20 {
			t.Errorf("%q: name %q, DC %d", text, r.Name, check.DC.N)
		}
	}
}

func TestExtends(t *testing.T) {
	files := fstest.MapFS{
		"books/base.yaml": {Data: []byte("extends: pathfinder\ndice: 2d10\nskills: {heal: null}")},
		"table/house.yaml": {Data: []byte(`extends: ..\books\base.yaml
skills: {athletics: {tasks: {brick-wall: {dc: 22}, moat: {dc: 12}}}}`)},
	}
	r, err := rules.Load(files, `table\house.yaml`)
	if err != nil {
		t.Fatal(err)
	}
	tasks := r.Skills.Get("athletics").Tasks
	if r.Dice.String() != "2d10" || r.Skills.Get("heal") != nil || r.Name != "house" {
		t.Errorf("dice %s, name %s, skills %v", r.Dice, r.Name, r.Skills.Keys())
	}
	if wall := tasks.Get("brick-wall"); wall.Name != "Climb a brick wall" || wall.DC.String() != "22" {
		t.Errorf("the changed task is %q, DC %s", wall.Name, wall.DC)
	}
	for id, want := range map[string]ruleset.Standing{"brick-wall": ruleset.Stated, "moat": ruleset.Stated, "tree": ruleset.Inherited} {
		if got := tasks.Get(id).Standing; got != want {
			t.Errorf("%s is %s, want %s", id, got, want)
		}
	}
}

func TestFolders(t *testing.T) {
	files := fstest.MapFS{
		"book/ruleset.yaml": {Data: []byte("name: Book")},
		"book/a.yaml":       {Data: []byte("standing: assumed\nskills: {a: {tasks: {t: {dc: 5}}}}")},
		"book/b.yaml":       {Data: []byte("skills: {b: {tasks: {t: {dc: 5}}}}")},
		"notes/a.yaml":      {Data: []byte("name: Notes")},
	}
	r, err := rules.Load(files, "book")
	if err != nil {
		t.Fatal(err)
	}
	if a, b := rulestest.Task(r.Ruleset, "a", "t").Task.Standing, rulestest.Task(r.Ruleset, "b", "t").Task.Standing; a != ruleset.Assumed || b != ruleset.Stated {
		t.Errorf("the tasks of the two parts are %s and %s", a, b)
	}
	if _, err := rules.Load(files, "notes"); err == nil || !strings.Contains(err.Error(), "holds no ruleset.yaml") {
		t.Errorf("a folder of other files gives %v", err)
	}
}

func TestExportAsksTheSameQuestions(t *testing.T) {
	for _, id := range rules.Builtin().IDs() {
		r := rulestest.Builtin(t, id)
		text, err := r.Export()
		if err != nil {
			t.Fatal(err)
		}
		copied := rulestest.Parse(t, string(text))
		same := func(skill, task string) {
			ours, theirs := rulestest.Check(t, r, rulestest.Task(r, skill, task)), rulestest.Check(t, copied, rulestest.Task(copied, skill, task))
			if ours.WhyNot != theirs.WhyNot || ours.Question != nil && ours.Question.Key() != theirs.Question.Key() {
				t.Errorf("%s %s: the copy asks another question", id, task)
			}
		}
		same("", "")
		for _, skill := range r.Skills {
			for _, task := range skill.Value.Tasks {
				same(skill.Key, task.Key)
			}
		}
	}
}

func FuzzParse(f *testing.F) {
	for _, id := range append(rules.Builtin().Examples, "d20") {
		r := rulestest.Builtin(f, id)
		text, _ := r.Export()
		f.Add(text)
	}
	f.Add([]byte("modifier: a\nvalues: {a: d4}\nnatural: {1..2: worse}\naid: {dc: d6, bonus: helped * d4}\nconditions: {c: {add: {a: 1}, dc: d4, dc_times: 2}}"))
	f.Add([]byte("settings: {a: {choices: [x, y], default: x}, b: {min: 1}}\nrolls: {c: 2d6}\noutcomes: {by: c + b, success: 7.., no: otherwise}\nrequires: {r: a == x}"))
	f.Add([]byte("extends: d20\nprocedures: {p: {counters: {n: 0}, steps: {a: {vs: n, then: [{when: success, next: b}, {add: {n: 1}}]}, b: {bonus: 1, then: [{end: success}]}}}}"))
	f.Add([]byte("extends: d20a\nskills: {s: {kind: k, tasks: {t: {tiers: {a: 1, b: 2}, procedure: climb}}}}\nkinds: {k: {aid: no, conditions: {c: {dc_times: 2}}}}"))
	f.Fuzz(func(t *testing.T, text []byte) {
		loaded, err := rules.Parse(nil, "f.yaml", text)
		if err != nil {
			return
		}
		r := loaded.Ruleset
		lint.Warnings(r)
		describe.Ruleset(r)
		explain := func(s plan.Situation) {
			p, inputs, err := plan.Sample(r, s)
			if err != nil {
				return // some rules fail some characters
			}
			if check, _ := p.Check(inputs...); check.Question != nil {
				describe.OutcomesAt(p, inputs...)
				if _, err := describe.NewStory(p, inputs...); err != nil {
					t.Fatalf("it has a question, but no story: %v", err)
				}
			}
			describe.Explain(p, inputs...)
		}
		explain(plan.Situation{})
		explain(plan.Situation{Helpers: []int{1}, Take: plan.Take10})
		explain(plan.Situation{Procedure: r.Procedures.Get("group"), Members: []int{1, plan.MayNotTry}})
		for _, c := range r.Conditions {
			explain(plan.Situation{Conditions: []*ruleset.Condition{c.Value}})
		}
		exported, err := r.Export()
		if err == nil {
			_, err = rules.Parse(nil, "copy.yaml", exported)
		}
		if err != nil {
			t.Fatalf("its export does not load: %v", err)
		}
	})
}

// Only the tasks that a file leaves as they were, under the same rules, are taken on trust.
func TestAChangeIsTriedOnTheTasksThatInheritIt(t *testing.T) {
	const parent = "values: {size: 1}\nskills: {climb: {values: {grip: 1}, tasks: {wall: {dc: 10, tally: {feet: (size * grip)d6}}, rope: {dc: 5}}}}"
	files := fstest.MapFS{"parent.yaml": {Data: []byte(parent)}}
	for change, isFault := range map[string]bool{
		"skills: {climb: {tasks: {rope: {dc: 7}}}}":      false,
		"skills: {climb: {tasks: {rope: {dc: nosuch}}}}": true,
		"skills: {climb: {values: {grip: 100000}}}":      true,
		"values: {size: 100000}":                         true,
	} {
		if _, err := rules.Parse(files, "house.yaml", []byte("extends: parent.yaml\n"+change)); (err != nil) != isFault {
			t.Errorf("%s: %v", change, err)
		}
	}
}
