package api

import (
	"encoding/json"
	"maps"
	"slices"
	"testing"

	"github.com/oddsmith/oddsmith/rules"
)

// fetch asks with one file, and reads the reply.
func fetch[T any](t *testing.T, s *Service, address, name, text string) (found T) {
	t.Helper()
	body, _ := json.Marshal(map[string]map[string]string{"files": {name: text}})
	a := ask(s, address, string(body))
	if err := json.Unmarshal([]byte(a.body), &found); err != nil || a.status != Answered {
		t.Fatalf("%s: %v %s\n%s", address, err, a.body, text)
	}
	return found
}

type played struct {
	Warnings []string
	Cells    []struct{ Success *struct{ Value float64 } }
	Group    []struct{ Need int }
}

func TestExamplesWorkUnderEveryRuleset(t *testing.T) {
	s := New(nil)
	for _, id := range rules.Builtin().IDs() {
		t.Run(id, func(t *testing.T) {
			party := fetch[string](t, s, "/example/party?rules="+id, "-", "")
			skill := fetch[partyFacts](t, s, "/party?party=p.yaml", "p.yaml", party).Skills[0]
			keys := fetch[pageAnswer](t, s, "/view/check?party=p.yaml&method=exact&fill=one&skill="+skill, "p.yaml", party).Keys
			address := "/api/check?party=p.yaml&method=exact&skill=" + skill
			for _, dc := range keys["dc"] {
				address += "&dc=" + dc
			}
			check := fetch[played](t, s, address, "p.yaml", party)
			if check.Warnings != nil || len(check.Group) != 3 || check.Cells[0].Success == nil {
				t.Errorf("the party gets %+v:\n%s", check, party)
			}

			text := fetch[string](t, s, "/example/scene?rules="+id, "-", "")
			address = "/api/scene?scene=s.yaml&method=exact"
			if len(fetch[pageAnswer](t, s, "/view/scene?scene=s.yaml&method=exact&level=5", "s.yaml", text).Unused) == 0 {
				address += "&level=5"
			}
			scene := fetch[played](t, s, address, "s.yaml", text)
			if chance := scene.Cells[0].Success.Value; scene.Warnings != nil || chance < 0.02 || chance > 0.99 {
				t.Errorf("the scene gets %v, %q:\n%s", chance, scene.Warnings, text)
			}
		})
	}
}

func TestTraits(t *testing.T) {
	for id, want := range map[string][]string{
		"pathfinder": {"level", "ranks", "ability", "misc", "dc", "vs", "helpers", "take20"},
		"pbta":       {"ability", "misc"},
		"blades":     {"ranks"},
		"yearzero":   {"ranks", "ability", "misc", "dc"},
	} {
		if got := fetch[traits](t, New(nil), "/traits?rules="+id, "-", "").Uses; !slices.Equal(got, want) {
			t.Errorf("%s uses %v, want %v", id, got, want)
		}
	}
}

// By the rulebook, a fighter has 2 points a level and 2 more for background skills, such as Craft.
func TestPartyFacts(t *testing.T) {
	const party = `{rules: pathfinder, characters: [
  {name: Bram, level: 3, class: fighter, abilities: {str: 2}, skills: {Athletics: {ranks: 3}, craft: {ranks: 2}, stealth: 7}},
  {name: Novice, level: 1, class: fighter}]}`
	for rules, writtenFor := range map[string]string{"pathfinder": "", "theralis": "pathfinder", "pbta": "pathfinder"} {
		facts := fetch[partyFacts](t, New(nil), "/party?party=p.yaml&rules="+rules, "p.yaml", party)
		bram, novice := facts.Members[0], facts.Members[1]
		if facts.WrittenFor != writtenFor || *bram.Points != (points{3, 6, 2, 6}) || *novice.Points != (points{0, 2, 0, 2}) {
			t.Errorf("under %s: %q, %v, %v", rules, facts.WrittenFor, bram.Points, novice.Points)
		}
		if athletics := bram.Skills["athletics"]; *athletics.Bonus != 3+3+2 || *athletics.MostRanks != 3 {
			t.Errorf("under %s, Athletics is %+d with a cap of %d", rules, *athletics.Bonus, *athletics.MostRanks)
		}
	}
	ask(New(nil), "/party?rules=d20", "").wantRefusal(t, Refused, "has no party")
}

// 55% at DC 15 takes +5, of which the class bonus is 3.
func TestBestRanksAreFacts(t *testing.T) {
	got := ask(New(nil), "/view/spend?rules=pathfinder,theralis&task=tree&level=5&target=55&method=exact", "").Ranks
	if len(got) != 1 || !maps.Equal(got[0].Ranks, map[string]int{"athletics": 2}) {
		t.Errorf("the ranks are %v", got)
	}
}
