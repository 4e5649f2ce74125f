package ruleset_test

import (
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/oddsmith/oddsmith/rules/internal/rulestest"
	"github.com/oddsmith/oddsmith/rules/ruleset"
)

func TestKeysAreThoseOfTheTypes(t *testing.T) {
	fields := rulestest.Fields()
	for _, field := range fields {
		if ruleset.KeyNamed(field.Key).Name == "" {
			t.Errorf("the key %s of %s has no row in Keys", field.Key, field.In)
		}
	}
	for i, key := range ruleset.Keys {
		isField := slices.ContainsFunc(fields, func(f rulestest.Field) bool { return f.Key == key.Name })
		if !isField && key.Name != "extends" { // which loading uses up
			t.Errorf("no type has the key %s", key.Name)
		}
		if slices.ContainsFunc(ruleset.Keys[:i], func(earlier ruleset.Key) bool { return earlier.Name == key.Name }) {
			t.Errorf("the key %s has two rows", key.Name)
		}
		for _, outdated := range key.Outdates {
			if ruleset.KeyNamed(outdated).Name == "" {
				t.Errorf("%s outdates %s, which is no key", key.Name, outdated)
			}
		}
		if key.Entry != (ruleset.Entry{}) && (!key.HoldsNames() || key.Entry.Noun == "") {
			t.Errorf("the entries of %s can be judged only if it holds names, and by a noun", key.Name)
		}
	}
}

// A mapping that is replaced whole makes a house rule lose all that it does not repeat, so each such
// key must be meant.
func TestKeysAreMergedAsTheirTypesSuggest(t *testing.T) {
	replacedWhole := []string{"ladder", "tiers", "then", "set", "from", "aim"}
	fields := rulestest.Fields()
	for _, field := range fields {
		isRecord := slices.ContainsFunc(fields, func(f rulestest.Field) bool { return f.In == field.Type.Name() })
		want := ruleset.Whole
		switch {
		case slices.Contains(replacedWhole, field.Key):
		case field.In == "Class" && field.Key == "skills": // a list, which is not merged whatever its key
			continue
		case field.IsNamed && isRecord:
			want = ruleset.NamedRecords
		case field.IsNamed:
			want = ruleset.NamedValues
		case isRecord:
			want = ruleset.Record
		}
		if got := ruleset.KeyNamed(field.Key).Holds; got != want {
			t.Errorf("the key %s of %s has Holds %d in Keys, but its type suggests %d", field.Key, field.In, got, want)
		}
	}
}

func TestTheManualHasEveryKey(t *testing.T) {
	manual, err := os.ReadFile("../../docs/reference/rulesets.md")
	if err != nil {
		t.Fatal(err)
	}
	for _, key := range ruleset.Keys {
		if !strings.Contains(string(manual), "`"+key.Name+"`") {
			t.Errorf("docs/reference/rulesets.md does not describe `%s`", key.Name)
		}
	}
}
