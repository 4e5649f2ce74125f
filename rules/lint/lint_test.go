package lint_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/oddsmith/oddsmith/rules"
	"github.com/oddsmith/oddsmith/rules/internal/rulestest"
)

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
		"outcomes: {success: 5..0, failure: otherwise}":                                        "backwards",
		"outcomes: {by: total, success: 7-9, miss: otherwise}":                                 "7..9",
		"outcomes: {by: total, hit: 7.., miss: ..6}":                                           "wins: [hit]",
		"outcomes: {success: success, failure: otherwise}":                                     "refers to itself",
		"settings: {a: {default: 1, min: 2}}\nmodifier: a":                                     "at least 2",
		"conditions: {c: {add: {nothing: 1}}}":                                                 "no setting or value",
		"conditions: {c: {check: 1/0}}":                                                        "zero",
		"outcomes: {critical: roll == 20, success: 0.., failure: ..-1}":                        `whether "critical" counts`,
		"outcomes: {great: 10.., hit: otherwise, miss: ..-1}":                                  `whether "hit" counts`,
		"outcomes: {failure: ..-1, success: 0..}\nnatural: {20: better}":                       "from best to worst",
		"outcomes: {success: 0.., success!: ..-1}":                                             "given twice",
		"settings: {pace: {choices: [fast, slow], default: slow, meanings: {fsat: at a run}}}": `did you mean "fast"`,
		"meanings: {succeess: you do it}":                                                      `did you mean "success"`,
		"sources: {tie: {standing: assumed}}":                                                  `did you mean "ties"`,
		"tally: {rolls: 1}":                                                                    "another name",
		"conditions: {c: {name: Fog}}":                                                         "changes nothing",
		"extends: pbta\nconditions: {c: {dc: 2}}":                                              "reads a DC",
		"extends: blades\nconditions: {c: {check: 1}}":                                         "reads the bonus",
		"values: {fast: 1}\nsettings: {pace: {choices: [fast, slow], default: slow}}":          "also a setting's choice",
		"settings: {read: {choices: [total, best], default: best}}":                            "every formula knows",
		"values: {failure: 3}":                                                                 "also an outcome",
		"rolls: {a: d6}\nskills: {s: {values: {a: 2}}}":                                        "also a named roll",
		"extends: pathfinder\nskills: {heall: null}":                                           `did you mean "heal"`,
		"dice: (bonus)d6cs>=5":                                                                 "would add it again",
		"extends: savage\nmin_ranks: 9\ntally: {raises: totl}":                                 `did you mean "total"`,
		"dice:": "has no value",
		fmt.Sprintf(task, "{dc: 5, natural: null}"):                                                  "to switch a rule off",
		fmt.Sprintf(procedure, "settings: {n: 2}, then: [{add: {n: 1}}], ends: {success: n > 1}"):    "a counter, and also a setting",
		fmt.Sprintf(procedure, "then: [{add: {n: 1}, end: success}]"):                                "after an end",
		fmt.Sprintf(procedure, "steps: {a: {then: [{end: success}]}, b: {then: [{next: a}]}}"):       "never taken",
		fmt.Sprintf(procedure, "then: [{choose: {a: {end: success}}}]"):                              "two options",
		fmt.Sprintf(procedure, "then: [{end: success, choose: {a: {}, b: {}}}], ends: {success: n}"): "only when and tally",
		fmt.Sprintf(procedure, "then: [{choose: {a: {when: n, end: success}, b: {when: n}}}]"):       "always be on offer",
		fmt.Sprintf(procedure, "then: [{choose: {a: {when: d6 > 3, end: success}, b: {}}}]"):         "cannot roll dice",
		fmt.Sprintf(procedure, "then: [{choose: {a: {end: success}, b: {next: x}}}]"):                `no step "x"`,
		fmt.Sprintf(procedure, "aim: {most: rols}, then: [{choose: {a: {end: success}, b: {}}}]"):    `did you mean "rolls"`,
		fmt.Sprintf(procedure, "aim: {most: rolls}, then: [{end: success}]"):                         "no entry of then has choose",
		"symbol_dice: {green: {faces: [blank, success]}}":                                            "a meaning of its own",
		"symbol_dice: {green: {faces: ['-', hit]}}":                                                  "write blank",
		fmt.Sprintf(task, "{dc: 5, opposed: x}"):                                                     "only one of",
		fmt.Sprintf(task, "{tiers: {a: 10, b: 5}}"):                                                  "must ascend",
		fmt.Sprintf(task, "{dc: max(1, 2)}"):                                                         "put quotes",
		fmt.Sprintf(task, "{dc:15}"):                                                                 "space after the colon",
		fmt.Sprintf(task, "{level: 3, target: 0.65}"):                                                "write 65",
		fmt.Sprintf(task, "{procedure: extendd, dc: 3}"):                                             `"extended"`,
		fmt.Sprintf(procedure, "then: [{}]"):                                                         "never ends",
		fmt.Sprintf(procedure, "then: [{when: success, end: success}]"):                              "has no when",
		fmt.Sprintf(procedure, "then: [{add: {m: 1}}], ends: {success: n > 1}"):                      `no counter "m"`,
		fmt.Sprintf(procedure, "then: [{add: {n: 1}}], ends: {success: d6 > 1}"):                     "only counters",
		fmt.Sprintf(procedure, "then: [{next: x}], ends: {success: n > 1}"):                          `no step "x"`,
	} {
		if _, err := rules.Parse(nil, "f.yaml", []byte(text)); err == nil || !strings.Contains(err.Error(), want) || !strings.HasPrefix(err.Error(), "f.yaml") {
			t.Errorf("%q gives\n\t%v\nwant %q, with its place", text, err, want)
		}
	}
}

func TestEveryFormulaHasItsNamesChecked(t *testing.T) {
	// These are checked only once a check uses them.
	untried := map[string][]string{"Procedure": {"member", "vs_roll", "values"}, "Step": {"member", "vs_roll"}}
	for _, field := range rulestest.Fields() {
		if !field.IsFormula() || slices.Contains(untried[field.In], field.Key) {
			continue
		}
		rulestest.Parse(t, rulestest.FileWith(field, ""))
		_, err := rules.Parse(nil, "f.yaml", []byte(rulestest.FileWith(field, "misspelled")))
		if !strings.Contains(fmt.Sprint(err), `unknown name "misspelled"`) {
			t.Errorf("a misspelled name in the key %s of %s gives %v", field.Key, field.In, err)
		}
	}
}

func TestNothingIsTriedPastALimitThatMakesItCostly(t *testing.T) {
	var tallies, names strings.Builder
	for i := range 300 {
		fmt.Fprintf(&tallies, " t%dx: roll\n", i)
		fmt.Fprintf(&names, " v%dx: v%dx\n", i, i+1)
	}
	for text, want := range map[string]string{
		"tally:\n" + tallies.String():                            "300 tallies",
		"bonus: v0x\nvalues:\n" + names.String() + " v300x: 1\n": "nested too deeply",
	} {
		_, err := rules.Parse(nil, "f.yaml", []byte(text+"skills: {s: {tasks: {t: {dc: nothing}}}}"))
		if got := fmt.Sprint(err); !strings.Contains(got, want) || strings.Contains(got, "\n") {
			t.Errorf("got %s, want only %q", got, want)
		}
	}
}
