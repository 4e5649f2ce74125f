package rules_test

import (
	"fmt"
	"strings"
	"testing"
	"testing/fstest"
	"time"

	"golang.org/x/text/encoding/unicode"

	"github.com/oddsmith/oddsmith/rules"
	"github.com/oddsmith/oddsmith/rules/yamldoc"
)

func parse(t *testing.T, text string) *rules.Ruleset {
	t.Helper()
	r, err := rules.Parse(nil, "house.yaml", []byte(text))
	if err != nil {
		t.Fatal(err)
	}
	return r
}

func TestFaults(t *testing.T) {
	const task = "skills: {s: {tasks: {t: %s}}}"
	const procedure = "procedures: {p: {counters: {n: 0}, %s}}"
	for text, want := range map[string]string{
		"":                                         "is empty",
		"- a":                                      "expected keys with values",
		"dice: d6\ndice: d8":                       `2:1: "dice" is given twice`,
		"dice: d6\nDICE: d8":                       "given twice",
		"dice: d6\n---\ndice: d8":                  "second document",
		"skills:\n\ta: {}":                         "tab",
		"name:\u00a0A\ndice: d6":                   "no-break space",
		"```yaml\ndice: d6\n```":                   "copied from",
		"name: “Our table”":                        "curly quotes",
		"dice: {1d8,1d6}kh1":                       "need quotes",
		"dice: {1d8,1d6}":                          "put quotes around",
		"name: Rules: the sequel":                  "colon",
		"dice: 2d6kh3":                             "1:10: ",
		"dice: '2d6kh3'":                           "1:11: ",
		"extends: pathfindr":                       `did you mean "pathfinder"`,
		"extends: other.yaml":                      "there is no ruleset",
		"bonus: bonus + 1":                         "refers to itself",
		"bonus: roll":                              "not known until the dice are rolled",
		"bonus: 99999999999 * 99999999999":         "grows past",
		"bonus: {1: 2, 1..4: 3}":                   "cannot start a row",
		"bonus: {5: 2, 1: 3}":                      "must ascend",
		"max_ranks: d6":                            "cannot roll dice",
		"ties: sometimes":                          `unknown name "sometimes"`,
		"ties: 3":                                  "win, lose or coin",
		"aid: yes":                                 "a dc and a bonus",
		"aid: {dc: 10, bonus: helpd}":              `did you mean "helped"`,
		"take10: not stres":                        `did you mean "stress"`,
		"values: {level: 3}":                       "meaning of its own",
		"values: {d6: 3}":                          "would not read",
		"values: {a: b, b: a}":                     "refers to itself",
		"natural: {20: succeess}":                  `did you mean "success"`,
		"outcomes: {success: 0.., failure: ..0}":   "overlap at 0",
		"outcomes: {success: 0..5, failure: ..-1}": "none applies at 6 or more",
		"outcomes: {success: 5..0, failure: otherwise}":                               "backwards",
		"outcomes: {by: total, success: 7-9, miss: otherwise}":                        "7..9",
		"outcomes: {by: total, hit: 7.., miss: ..6}":                                  "wins: [hit]",
		"outcomes: {success: success, failure: otherwise}":                            "refers to itself",
		"settings: {a: {default: 1, min: 2}}\nmodifier: a":                            "at least 2",
		"conditions: {c: {add: {nothing: 1}}}":                                        "no setting or value",
		"conditions: {c: {check: 1/0}}":                                               "zero",
		"outcomes: {critical: roll == 20, success: 0.., failure: ..-1}":               `whether "critical" counts`,
		"outcomes: {great: 10.., hit: otherwise, miss: ..-1}":                         `whether "hit" counts`,
		"outcomes: {failure: ..-1, success: 0..}\nnatural: {20: better}":              "from best to worst",
		"outcomes: {success: 0.., success!: ..-1}":                                    "given twice",
		"meanings: {succeess: you do it}":                                             `did you mean "success"`,
		"sources: {tie: {standing: assumed}}":                                         `did you mean "ties"`,
		"tally: {rolls: 1}":                                                           "another name",
		"conditions: {c: {name: Fog}}":                                                "changes nothing",
		"extends: pbta\nconditions: {c: {dc: 2}}":                                     "reads a DC",
		"extends: blades\nconditions: {c: {check: 1}}":                                "reads the bonus",
		"values: {fast: 1}\nsettings: {pace: {choices: [fast, slow], default: slow}}": "also a setting's choice",
		"settings: {read: {choices: [total, best], default: best}}":                   "every formula knows",
		"values: {failure: 3}":                                                        "also an outcome",
		"rolls: {a: d6}\nskills: {s: {values: {a: 2}}}":                               "also a named roll",
		"extends: pathfinder\nskills: {heall: null}":                                  `did you mean "heal"`,
		"dice: (bonus)d6cs>=5":                                                        "would add it again",
		"extends: savage\nmin_ranks: 9\ntally: {raises: totl}":                        `did you mean "total"`,
		"dice:": "has no value",
		fmt.Sprintf(task, "{dc: 5, natural: null}"):                                               "to switch a rule off",
		fmt.Sprintf(procedure, "settings: {n: 2}, then: [{add: {n: 1}}], ends: {success: n > 1}"): "a counter, and also a setting",
		fmt.Sprintf(procedure, "then: [{add: {n: 1}, end: success}]"):                             "after an end",
		fmt.Sprintf(procedure, "steps: {a: {then: [{end: success}]}, b: {then: [{next: a}]}}"):    "never taken",
		fmt.Sprintf(task, "{dc: 5, opposed: x}"):                                                  "only one of",
		fmt.Sprintf(task, "{tiers: {a: 10, b: 5}}"):                                               "must ascend",
		fmt.Sprintf(task, "{dc: max(1, 2)}"):                                                      "put quotes",
		fmt.Sprintf(task, "{dc:15}"):                                                              "space after the colon",
		fmt.Sprintf(task, "{level: 3, target: 0.65}"):                                             "write 65",
		fmt.Sprintf(task, "{procedure: extendd, dc: 3}"):                                          `"extended"`,
		fmt.Sprintf(procedure, "then: [{}]"):                                                      "never ends",
		fmt.Sprintf(procedure, "then: [{when: success, end: success}]"):                           "has no when",
		fmt.Sprintf(procedure, "then: [{add: {m: 1}}], ends: {success: n > 1}"):                   `no counter "m"`,
		fmt.Sprintf(procedure, "then: [{add: {n: 1}}], ends: {success: d6 > 1}"):                  "only counters",
		fmt.Sprintf(procedure, "then: [{next: x}], ends: {success: n > 1}"):                       `no step "x"`,
	} {
		if _, err := rules.Parse(nil, "f.yaml", []byte(text)); err == nil || !strings.Contains(err.Error(), want) || !strings.HasPrefix(err.Error(), "f.yaml") {
			t.Errorf("%q gives\n\t%v\nwant %q, with its place", text, err, want)
		}
	}
}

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
		"commas":    "a: [" + strings.Repeat("a,", 1e6) + "]",
		"outcomes":  "outcomes:\n" + numbered(101, "  o%d: %[1]d\n") + "  miss: otherwise",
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
		r := parse(t, text)
		if check := checkOf(t, r, situation(t, r, "athletics", "castle-wall")); r.Name != "Café" || check.DC.N != 20 {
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
	for id, want := range map[string]rules.Standing{"brick-wall": rules.Stated, "moat": rules.Stated, "tree": rules.Inherited} {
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
	if a, b := situation(t, r, "a", "t").Task.Standing, situation(t, r, "b", "t").Task.Standing; a != rules.Assumed || b != rules.Stated {
		t.Errorf("the tasks of the two parts are %s and %s", a, b)
	}
	if _, err := rules.Load(files, "notes"); err == nil || !strings.Contains(err.Error(), "holds no ruleset.yaml") {
		t.Errorf("a folder of other files gives %v", err)
	}
}

func TestEveryRulebookServesWithoutItsSkills(t *testing.T) {
	for _, id := range rules.Builtin().Rulebooks {
		if r := parse(t, "extends: "+id+"\nskills: null"); len(r.Skills) > 0 || r.Procedures.Get("climb") == nil {
			t.Errorf("%s is left with the skills %v and the procedures %v", id, r.Skills.Keys(), r.Procedures.Keys())
		}
	}
}

func TestOverlays(t *testing.T) {
	r := parse(t, `
extends: pathfinder
skills:
  heal:
procedures:
  retry: {counters: {tried: 0}, then: [{when: success, end: success}, {when: margin < -4, end: failure}, {add: {tried: 0}}]}
  climb: {settings: {moves: 3}}
  group: {then: [{when: success, end: success}, {end: failure}]}`)
	if heal := r.Skills.Get("heal"); heal == nil || len(heal.Tasks) == 0 {
		t.Error("a heading with nothing under it removed the skill")
	}
	if retry := r.Procedures.Get("retry"); retry.Harder != nil || retry.Ends != nil {
		t.Error("a new procedure kept parts of the one whose name it took")
	}
	if climb := r.Procedures.Get("climb"); climb.Then == nil || climb.Settings.Get("moves").Min == nil {
		t.Error("a changed default lost the rest of its procedure")
	}
	files := fstest.MapFS{"base.yaml": {Data: []byte("settings: {feet: 15}")}}
	if r, err := rules.Parse(files, "f.yaml", []byte("extends: base.yaml\nsettings: {feet: {min: 1}}")); err != nil || r.Settings.Get("feet").Default == nil {
		t.Errorf("a new minimum lost the default: %v", err)
	}
}

func TestExportAsksTheSameQuestions(t *testing.T) {
	for _, id := range rules.Builtin().IDs() {
		r, _ := rules.Load(nil, id)
		text, err := r.Export()
		if err != nil {
			t.Fatal(err)
		}
		copied := parse(t, string(text))
		same := func(skill, task string) {
			ours, theirs := checkOf(t, r, situation(t, r, skill, task)), checkOf(t, copied, situation(t, copied, skill, task))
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
		r, _ := rules.Load(nil, id)
		text, _ := r.Export()
		f.Add(text)
	}
	f.Add([]byte("modifier: a\nvalues: {a: d4}\nnatural: {1..2: worse}\naid: {dc: d6, bonus: helped * d4}\nconditions: {c: {add: {a: 1}, dc: d4, dc_times: 2}}"))
	f.Add([]byte("settings: {a: {choices: [x, y], default: x}, b: {min: 1}}\nrolls: {c: 2d6}\noutcomes: {by: c + b, success: 7.., no: otherwise}\nrequires: {r: a == x}"))
	f.Add([]byte("extends: d20\nprocedures: {p: {counters: {n: 0}, steps: {a: {vs: n, then: [{when: success, next: b}, {add: {n: 1}}]}, b: {bonus: 1, then: [{end: success}]}}}}"))
	f.Add([]byte("extends: d20a\nskills: {s: {kind: k, tasks: {t: {tiers: {a: 1, b: 2}, procedure: climb}}}}\nkinds: {k: {aid: no, conditions: {c: {dc_times: 2}}}}"))
	f.Fuzz(func(t *testing.T, text []byte) {
		r, err := rules.Parse(nil, "f.yaml", text)
		if err != nil {
			return
		}
		r.Overview()
		explain := func(s rules.Situation) {
			plan, inputs, err := r.Sample(s)
			if err != nil {
				return // some rules fail some characters
			}
			if check, _ := plan.Check(inputs...); check.Question != nil {
				plan.Outcomes()
				if _, err := plan.Story(); err != nil {
					t.Fatalf("it has a question, but no story: %v", err)
				}
			}
			plan.Explain()
			plan.Assumptions()
		}
		explain(rules.Situation{})
		explain(rules.Situation{Helpers: []int{1}, Take: rules.Take10})
		explain(rules.Situation{Procedure: r.Procedures.Get("group"), Members: []int{1, rules.Barred}})
		for _, c := range r.Conditions {
			explain(rules.Situation{Conditions: []*rules.Condition{c.Value}})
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
