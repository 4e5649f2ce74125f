package chart_test

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/oddsmith/oddsmith/rules"
	"github.com/oddsmith/oddsmith/scenarios/chart"
	"github.com/oddsmith/oddsmith/scenarios/grid"
	"github.com/oddsmith/oddsmith/scenarios/internal/studytest"
)

const chartParty = `characters:
  - {name: Mira, level: 5, skills: {stealth: 12, athletics: 14, disable-device: {ranks: 5, ability: 4}}}
  - {name: Anyone, level: 5, skills: {stealth: 2, athletics: 9}}
`

// poolRules has attribute dice that the bonus does not decide, and outcomes that no helper or opponent bears on.
const poolRules = `
character: {ranks: 2, ability: 3}
bonus: ranks
ladder: {standard: 1, hard: 2}
dice: (ability + max(0, bonus))d6cs=6
outcomes: {success: roll >= dc, failure: otherwise}
`

var command = studytest.Command[chart.Spec, *chart.Result]{
	Read: chart.Read, Run: chart.Run, Files: studytest.Files{
		"party.yaml": chartParty, "pool.yaml": poolRules,
		"crew.yaml":    "characters: [{name: Ada, skills: {prowl: {ranks: 2}}}, {name: Bo, skills: {prowl: {ranks: 1}}}]",
		"novices.yaml": "{rules: pathfinder, characters: [{name: Ada, skills: {athletics: {ranks: 1}}}, {name: Bo}]}",
		"loners.yaml":  "{extends: blades, procedures: {group: null}}",
		"needy.yaml":   "{extends: blades, settings: {need: 5}, outcomes: {success: highest(roll) >= need, failure: otherwise}, wins: [success]}",
	},
}

func charted(t *testing.T, keys string) *chart.Charted {
	t.Helper()
	return command.Must(t, keys).Rulesets[0]
}

// wantChance checks the cell in a row and a column, both named by their labels. NaN is a dash.
func wantChance(t *testing.T, table *chart.Table, down, across string, want float64) {
	t.Helper()
	at := []int{slices.IndexFunc(table.Axes[0].Points, func(p grid.Point) bool { return strings.HasPrefix(p.Label, down) })}
	if across != "" {
		at = append(at, slices.IndexFunc(table.Axes[1].Points, func(p grid.Point) bool { return p.Label == across }))
	}
	wantChanceAt(t, table, at, want)
}

func wantChanceAt(t *testing.T, table *chart.Table, at []int, want float64) {
	t.Helper()
	i := 0
	for i < len(table.Cells) && !slices.Equal(table.At.Points(i)[:len(at)], at) {
		i++
	}
	if i == len(table.Cells) {
		t.Fatalf("no cell at %v among %v", at, table.Axes)
	}
	got := math.NaN()
	if answer := table.Cells[i].Answer; answer != nil {
		got = answer.Success.Value
	}
	if math.IsNaN(got) != math.IsNaN(want) || math.Abs(got-want) > 1e-9 {
		t.Errorf("at %v among %v the chance is %v, want %v", at, table.Axes, got, want)
	}
}

func TestScreenNumbers(t *testing.T) {
	s := charted(t, "rules=d20").Screen
	wantChance(t, s.Odds, "+7", "15", 0.65)
	wantChance(t, s.Ladders[0], "challenging", "5", 0.4) // 5 ranks and +2 need a 13
	wantChance(t, s.Ways, "Take 10", "15", 1)
	wantChance(t, s.Ways, "Take 10", "20", 0)
	wantChance(t, s.Ways, "1 helper", "20", 0.3+0.8*0.1) // +5 makes DC 10 on a 5, and then adds 2
	wantChance(t, s.Contests, "Wins", "+5", 190.0/400)
	// A bonus of level + 2 needs a 3 for 90%, an 8 for 65% and a 14 for 35%.
	for i, dcs := range s.Guides[0].DCs {
		for j, roll := range []int{3, 8, 14} {
			if want := i + 1 + 2 + roll; !dcs[j].Known || dcs[j].N != want {
				t.Errorf("level %d, %s: DC %v, want %d", i+1, s.Guides[0].Targets.Points[j].Label, dcs[j], want)
			}
		}
	}
	if len(s.Guides[0].DCs) != 20 {
		t.Errorf("the guide has %d levels", len(s.Guides[0].DCs))
	}
}

func TestAGuideForEachBuild(t *testing.T) {
	guides := charted(t, "build=untrained,specialist level=8,1 target=35,50 dice=3d6").Screen.Guides
	// 3d6 shows 12 or more 37.5% of the time, and 11 or more half the time. A specialist has +16 at level 8.
	if got := fmt.Sprint(guides[0].For, guides[0].DCs, guides[1].For, guides[1].DCs); got !=
		"Untrained[[{12 true} {11 true}] [{12 true} {11 true}]]Specialist[[{28 true} {27 true}] [{20 true} {19 true}]]" {
		t.Error(got)
	}
}

func TestScreensWithoutDCs(t *testing.T) {
	wantChance(t, charted(t, "rules=pbta").Screen.Odds, "+0", "", 21.0/36)
	wantChance(t, charted(t, "rules=coc7").Screen.Odds, "+45", "", 0.45)
	wantChance(t, charted(t, "rules=blades").Screen.Odds, "3", "", 1-0.5*0.5*0.5)
	wantChance(t, charted(t, "rules=dnd5e").Screen.Ways, "Advantage", "20", 1-0.7*0.7)
}

func TestAScreensConditionsApplyToItsTasks(t *testing.T) {
	part := charted(t, "rules=pathfinder task=brick-wall with=slippery level=10")
	wantChance(t, part.Panels[0].Tables[0], "Climb a brick wall", "10", 0.3) // +15 against 30
	wantChance(t, part.Screen.Odds, "+7", "15", 0.65)
}

func TestBookletNumbers(t *testing.T) {
	panels := charted(t, "layout=booklet rules=pathfinder skill=athletics,stealth level=5,10").Panels
	wantChance(t, panels[0].Tables[0], "Climb a brick wall", "5", 0.3) // +10 against 25
	wantChance(t, panels[1].Tables[0], "Sneak", "5", 1-55.0/400)       // +10 loses to +0 by 10 or more on the dice
}

func TestEachTierOfATaskIsARow(t *testing.T) {
	table := charted(t, "layout=booklet rules=mastery task=performance-stages level=1").Panels[0].Tables[0]
	// A value of 7 + 2 meets 12 when 2d10-11 shows 3 or more.
	wantChance(t, table, "Reach each stage of a performance: graceful", "1", 0.28)
}

func TestCardsHoldACharactersOwnSkills(t *testing.T) {
	cards := charted(t, "layout=card rules=pathfinder party=party.yaml").Panels
	if len(cards) != 2 || len(cards[0].Tables[0].Axes[0].Points) != 3 || len(cards[1].Tables[0].Axes[0].Points) != 2 {
		t.Fatalf("cards: %+v", cards)
	}
	wantChance(t, cards[0].Tables[0], "Stealth", "20", 0.65)
	wantChance(t, cards[1].Tables[0], "Stealth", "20", 0.15)
}

func TestPartySheet(t *testing.T) {
	const sheet = "layout=party rules=pathfinder party=party.yaml "
	p := charted(t, sheet+"task=brick-wall,average-lock").Panels[0].Tables[0]
	// The second character shares a name with a column, and must keep one of their own.
	// The wall and the lock are DC 25. Mira has +14 for one, and 5 + 4 + 3 for the other.
	for i, want := range [][]float64{{0.5, 0.25, 1 - 0.5*0.75, 0.5 * 0.25}, {0.4, math.NaN(), 0.4, 0}} {
		for j, chance := range want {
			wantChanceAt(t, p, []int{i, j}, chance)
		}
	}

	var everyone float64 // the opponent's one roll stands against both
	for theirs := 1; theirs <= 20; theirs++ {
		beats := func(bonus int) float64 { return float64(min(max(20+bonus-theirs-5, 0), 20)) / 20 }
		everyone += beats(12) * beats(2) / 20
	}
	wantChance(t, charted(t, sheet+"skill=stealth vs=5").Panels[0].Tables[0], "Stealth", "Everyone", everyone)
}

func TestChartsRefuse(t *testing.T) {
	command.Refuses(t, map[string]string{
		"party=party.yaml":      `"party" would have no effect: it is for "layout: card or party", not for screen`,
		"layout=card target=50": `"target" would have no effect`,
		"layout=party":          `add "party: FILE"`,
		"dice=3d6 dice=2d10":    `several values of "dice"`,
		"rules=pbta level=3":    `"level" would have no effect`,
		"rules=pbta target=50":  "has no DCs to choose",
		"set=luck=1":            `no setting "luck"`,
		"level=1..20000":        "at most 250 levels",
		"layout=card level=1..250 dc=1..250 rules=pathfinder": "over the limit of 250000",
		"layout=booklet rules=pbta vs=1..3":                   `"vs" would have no effect`,
	})
}

func TestAScreenShowsNothingThatTheRulesLack(t *testing.T) {
	screen := charted(t, "rules=pool.yaml").Screen
	wantChance(t, screen.Odds, "+3", "1", 1-math.Pow(5.0/6, 6))
	if screen.Contests != nil || len(screen.Ways.Axes[0].Points) != 1 {
		t.Errorf("there are contests, %v, or other ways than rolling, %v", screen.Contests, screen.Ways.Axes[0].Points)
	}
}

func TestBonusesRunAsFarAsTheLevels(t *testing.T) {
	// The specialist has a rank for each level, +3 for the class skill, +3 besides, and an ability of 4, or 5 from level 8.
	for levels, want := range map[string]float64{"1..5": 15, "1..10": 21} {
		bonuses := charted(t, "rules=kirthfinder level="+levels).Screen.Odds.Axes[0].Points
		if got := bonuses[len(bonuses)-1].Number; got != want {
			t.Errorf("levels %s: bonuses run to %v, want %v", levels, got, want)
		}
	}
}

func TestAPoolIsSetAgainstItsLadder(t *testing.T) {
	s := charted(t, "rules=yearzero").Screen
	// The trained build rolls 4 base dice, 2 skill dice and 1 gear die.
	wantChance(t, s.Ladders[0], "two successes", "Trained", 1-math.Pow(5.0/6, 7)-7.0/6*math.Pow(5.0/6, 6))
}

func TestPartySheetOfAPoolGame(t *testing.T) {
	const sheet = "layout=party party=crew.yaml "
	for _, keys := range []string{"rules=blades", "rules=blades skill=all"} {
		table := charted(t, sheet+keys).Panels[0].Tables[0]
		for who, want := range map[string]float64{"Ada": 0.75, "Bo": 0.5, "Anyone": 1 - 0.25*0.5, "Everyone": 0.75 * 0.5} {
			wantChance(t, table, "Prowl", who, want)
		}
	}
	for _, keys := range []string{"rules=loners.yaml", "rules=needy.yaml set=need=4"} {
		panel := charted(t, sheet+keys).Panels[0]
		if wantChance(t, panel.Tables[0], "Prowl", "Ada", 0.75); panel.HasGroups {
			t.Errorf("%s: the party rolls as a group", keys)
		}
	}
	command.Refuses(t, map[string]string{sheet + "rules=blades set=need=2": "the sheet shows whether anyone"})
}

func TestEveryLayoutUnderEveryRuleset(t *testing.T) {
	for _, id := range rules.Builtin().IDs() {
		t.Run(id, func(t *testing.T) {
			t.Parallel()
			for _, keys := range []string{"layout=screen", "layout=card", "layout=card party=novices.yaml", "layout=party party=novices.yaml", "layout=party party=novices.yaml skill=all"} {
				command.Must(t, "rules="+id+" "+keys)
			}
		})
	}
}
