package audit_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/oddsmith/oddsmith/rules"
	"github.com/oddsmith/oddsmith/rules/ruleset"
	"github.com/oddsmith/oddsmith/rules/yamldoc"
	"github.com/oddsmith/oddsmith/scenarios/audit"
	"github.com/oddsmith/oddsmith/scenarios/internal/studytest"
	"github.com/oddsmith/oddsmith/scenarios/tables"
)

// randomBook has two tables that share a task, and three tasks in none. Its DCs mostly rise.
func randomBook(random *rand.Rand) string {
	pick := func(choices ...string) string { return choices[random.IntN(len(choices))] }
	var book strings.Builder
	book.WriteString(pick("extends: d20\n", "extends: d20\ndice: 3d6\n", "take10: yes\n", "extends: pathfinder\n"))
	book.WriteString("skills:\n  feats:\n    tables: {first: [t0, t1, t2, t3], second: [t3, t4, t5]}\n    tasks:\n")
	dc := random.IntN(15)
	for i := range 9 {
		if dc += random.IntN(14) - 1; i >= 6 {
			dc = random.IntN(60)
		}
		level := 1 + random.IntN(12)
		aim := fmt.Sprintf("level: %d, build: trained, target: %d", level, 30+random.IntN(60))
		plain := fmt.Sprint("dc: ", dc)
		fmt.Fprintf(&book, "      t%d: {%s}\n", i, pick(
			plain, plain, plain, plain, plain, plain, aim, plain+", "+aim, plain+", take20: no", plain+", harder: 2", plain+", intended: out-of-reach",
			fmt.Sprintf("%s, min_ranks: %d", plain, level), fmt.Sprintf("%s, min_ranks: %d", plain, level), fmt.Sprintf("%s, level: %d", plain, level),
			fmt.Sprintf("dc: 2 * feet, settings: {feet: %d}", dc/2), fmt.Sprintf("tiers: {fair: %d, fine: %d}", dc, dc+5)))
	}
	return book.String()
}

func tablesOf(t *testing.T, files studytest.Files, name string) []tables.Table {
	t.Helper()
	r, err := rules.Load(files.Source().Files, name)
	if err != nil {
		t.Fatal(err)
	}
	return tables.OfSkill(r.Ruleset, r.Skills.Get("feats"))
}

// wantOrderKept holds the DCs of a file against the tables of book.yaml.
func wantOrderKept(t *testing.T, files studytest.Files, name string) {
	t.Helper()
	now := map[string]int{}
	for _, table := range tablesOf(t, files, name) {
		for _, row := range table.Rows {
			now[row.Task.ID] = row.DC.N
		}
	}
	for _, table := range tablesOf(t, files, "book.yaml") {
		for _, a := range table.Rows {
			for _, b := range table.Rows {
				if a.DC.Known && b.DC.Known && a.DC.N < b.DC.N && now[a.Task.ID] >= now[b.Task.ID] {
					t.Fatalf("in %s, %s is no longer below %s: %v", name, a.Task.ID, b.Task.ID, files)
				}
			}
		}
	}
}

func TestSuggestionsKeepOrderAndLeaveNothingToSuggest(t *testing.T) {
	random, suggested := rand.New(rand.NewPCG(3, 4)), 0
	for range 60 {
		auditing := command
		auditing.Files = studytest.Files{"book.yaml": randomBook(random)}
		keys := fmt.Sprintf("skill=feats level=1..%d", 2+random.IntN(15))
		result := auditing.Must(t, "rules=book.yaml "+keys)
		fixed, err := result.Ruleset(func(path string) string { return path })
		if err != nil {
			t.Fatal(err)
		}
		auditing.Files["fixed.yaml"] = string(fixed)
		suggested += len(result.Rulesets[0].Suggestions)

		wantOrderKept(t, auditing.Files, "fixed.yaml")
		all, each := result.Offers()
		for _, offer := range each {
			text, _ := offer.Changes.With("extends", yamldoc.Text("book.yaml")).Bytes()
			auditing.Files["one.yaml"] = string(text)
			wantOrderKept(t, auditing.Files, "one.yaml")
			tasks := offer.Changes.Get("skills").Get("feats").Get("tasks")
			for id, says := range tasks.Pairs() {
				if tasks.Get(offer.Task.ID) == nil || !says.Equal(all.Get("skills").Get("feats").Get("tasks").Get(id.Text)) {
					t.Fatalf("%s: the offer for %s departs from the whole in %v", keys, offer.Task.ID, auditing.Files)
				}
			}
		}
		again := auditing.Must(t, "rules=fixed.yaml "+keys).Rulesets[0]
		if len(again.Suggestions) > 0 {
			t.Fatalf("%s: a second audit suggests %+v for %v", keys, again.Suggestions, auditing.Files)
		}
		if hasDisorder(again) && !hasDisorder(result.Rulesets[0]) {
			t.Fatalf("%s: a table is newly out of order in %v", keys, auditing.Files)
		}
	}
	if suggested < 100 {
		t.Errorf("only %d DCs were suggested, too few to tell", suggested)
	}
}

func hasDisorder(r *audit.Audited) bool { return slices.Contains(kindsOf(r), ruleset.OutOfOrder) }
