package compare_test

import (
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/oddsmith/oddsmith/scenarios/compare"
	"github.com/oddsmith/oddsmith/scenarios/internal/studytest"
)

const plainRules = `
extends: d20
name: Plain
bonus: ranks + ability + class_bonus + misc
settings: {armor: 2}
values: {class_bonus: "if(class_skill, 3, 0)"}
budget: {points: 4 * level}
skills:
  climb: {tasks: {wall: {dc: 20, shared: [brick-wall, stone-wall, mud-wall]}, race: {opposed: Climb, shared: yes}}}
`

// against holds a house rule against the plain rules.
func against(t *testing.T, house, keys string) *compare.Result {
	t.Helper()
	c := command
	c.Files = studytest.Files{"plain.yaml": plainRules, "house.yaml": "extends: plain.yaml\nname: House\n" + house}
	return c.Must(t, "rules=plain.yaml,house.yaml "+keys)
}

func wallWith(keys string) string { return "skills: {climb: {tasks: {wall: {" + keys + "}}}}" }

// The trained of level 5 has +10, and so 55% at the wall and 47.5% in the race. On a d20 each +1 is 5 percentage points.
func TestEachCause(t *testing.T) {
	for _, c := range []struct {
		house, task string
		want        compare.Shares
	}{
		{wallWith("dc: 25"), "wall", compare.Shares{{compare.DC, -0.25}}},
		{"max_ranks: level + 2", "wall", compare.Shares{{compare.RankCap, 0.1}}},
		{"builds: {trained: {ranks: 4}}", "wall", compare.Shares{{compare.Ranks, -0.05}}},
		{"bonus: 2 * level + ability + class_bonus", "wall", compare.Shares{{compare.Level, 0.25}}},
		{"values: {class_bonus: 2 * class_skill}", "wall", compare.Shares{{compare.ClassBonus, -0.05}}},
		{"builds: {trained: {ability: 4}}", "wall", compare.Shares{{compare.KeyAbility, 0.1}}},
		{"modifier: -armor", "wall", compare.Shares{{compare.Armor, -0.1}}},
		{"modifier: rope\nsettings: {rope: {default: 2, from: {ranks: climb}}}", "wall", compare.Shares{{compare.Synergy, 0.1}}},
		{"modifier: 1", "wall", compare.Shares{{compare.Modifiers, 0.05}}},
		{"min_ranks: 6", "wall", compare.Shares{{compare.Gate, -0.55}}},
		{wallWith("opposed: Climb, dc: null"), "wall", compare.Shares{{compare.KindOfRoll, -0.075}}},
		{"natural: {1..10: failure}", "wall", compare.Shares{{compare.NaturalRolls, -0.05}}},
		{"ties: win", "race", compare.Shares{{compare.Ties, 0.05}}},
		// One more on the opponent's side loses the 19 pairs of 400 that won by 1.
		{"harder: 1", "race", compare.Shares{{compare.Opponent, -0.0475}}},
		// More ranks that only make up for the class bonus explain nothing.
		{"max_ranks: level + 3\nvalues: {class_bonus: 0}\n" + wallWith("dc: 18"), "wall", compare.Shares{{compare.DC, 0.1}}},
		// The chance stops at 100%, and the two share the 45 points as 10 to 5.
		{"modifier: 5\n" + wallWith("dc: 10"), "wall", compare.Shares{{compare.DC, 0.3}, {compare.Modifiers, 0.15}}},
		// 15 or more comes on 6 faces of 20, and on 21 throws of 100 with 2d10.
		{"dice: 2d10\n" + wallWith("dc: 25"), "wall", compare.Shares{{compare.DC, -0.25}, {compare.Dice, -0.09}}},
	} {
		got := gapAt(t, against(t, c.house, "level=5 build=trained task="+c.task), c.task).Causes
		if !slices.EqualFunc(got, c.want, func(a, b compare.Share) bool { return a.Cause == b.Cause && studytest.Near(a.Chance, b.Chance) }) {
			t.Errorf("%s: the causes are %v, want %v", c.house, got, c.want)
		}
	}
}

func TestCausesAddUpToTheGap(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	pick := func(choices ...string) string { return choices[random.IntN(len(choices))] }
	split := 0
	for range 60 {
		house := fmt.Sprintf("dice: %s\nmax_ranks: level + %d\nmodifier: %d - armor\nties: %s\nmin_ranks: %d\nnatural: {%s}\nvalues: {class_bonus: %d * class_skill}\n%s",
			pick("d20", "d20", "2d10", "3d6"), random.IntN(4), random.IntN(5), pick("win", "lose", "coin"), random.IntN(3), pick("", "3: failure"), random.IntN(5),
			wallWith(pick(fmt.Sprint("dc: ", 5+random.IntN(30)), "opposed: Climb, dc: null")))
		c := against(t, house, "method=exact level=1,4,12 "+pick("", "", "take=best", "procedure=extended", "helper=3"))
		for _, lineup := range c.Lineups {
			var chances [2]float64
			for system, cell := range c.CellsOf(lineup) {
				if answer := c.Cells[cell].Answer; answer != nil {
					chances[system] = answer.Success.Value
				}
			}
			sum, causes := 0.0, c.Gaps[c.CellOf(lineup, 1)].Causes
			for _, share := range causes {
				sum += share.Chance
			}
			if math.Abs(sum-(chances[1]-chances[0])) > 1e-8 {
				t.Fatalf("%s\nfrom %v to %v, the causes are %v", house, chances[0], chances[1], causes)
			}
			if len(causes) > 2 {
				split++
			}
		}
	}
	if split < 100 {
		t.Errorf("only %d gaps had three causes or more", split)
	}
}

func TestALineForEachActivityWithOtherTasks(t *testing.T) {
	c := command
	c.Files = studytest.Files{"plain.yaml": plainRules, "other.yaml": `
budget: {points: 8 * level, cost: 2 * ranks}
skills:
  scale: {tasks: {brick-wall: {dc: 25, shared: yes}}}
  scramble: {tasks: {soft: {dc: 15, shared: [stone-wall, mud-wall]}}}
  run: {tasks: {race: {dc: 15, shared: yes}}}
`}
	result := c.Must(t, "rules=plain.yaml,other.yaml level=5 build=trained")
	var activities []string
	for _, lineup := range result.Lineups {
		activities = append(activities, result.RowOf(result.CellOf(lineup, 0)).Activity)
	}
	if want := []string{"brick-wall", "stone-wall", "race"}; !slices.Equal(activities, want) {
		t.Errorf("the lines are %v, want %v", activities, want)
	}
	// Five ranks in one skill, against five in each of three at twice the cost.
	if p := result.Prices; len(p) != 2 || p[0].Points != 5 || p[1].Points != 30 || p[1].Skills != 3 {
		t.Errorf("the prices are %+v", p)
	}
}
