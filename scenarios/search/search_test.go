package search

import (
	"fmt"
	"math"
	"math/rand/v2"
	"testing"

	"github.com/oddsmith/oddsmith/rules"
	"github.com/oddsmith/oddsmith/rules/plan"
	"github.com/oddsmith/oddsmith/sim/exact"
	"github.com/oddsmith/oddsmith/sim/odds"
)

// exactOdds answers each question once, by the exact engine.
type exactOdds struct {
	t      *testing.T
	solver exact.Solver
	known  map[*rules.Question]*odds.Answer
}

func newOdds(t *testing.T) *exactOdds {
	return &exactOdds{t: t, known: map[*rules.Question]*odds.Answer{}}
}

func (o *exactOdds) Answer(question *rules.Question) *odds.Answer {
	if o.known[question] == nil {
		answer, err := o.solver.Answer(o.t.Context(), question, exact.Extras{})
		if err != nil {
			o.t.Fatal(err)
		}
		o.known[question] = &answer
	}
	return o.known[question]
}

func (*exactOdds) LooksAhead() bool { return false }

func (*exactOdds) Expect([]*rules.Question) {}

// curveOf varies the first of some inputs under the rules in a text. The other one is fixed.
func curveOf(t *testing.T, text, procedure string, names [2]string, fixed int) *Curve {
	t.Helper()
	ruleset, err := rules.Parse(nil, "odd.yaml", []byte(text))
	if err != nil {
		t.Fatalf("%s\n%v", text, err)
	}
	planned, err := plan.New(ruleset.Ruleset, plan.Situation{Inputs: names[:], Procedure: ruleset.Procedures.Get(procedure)})
	if err != nil {
		t.Fatal(err)
	}
	usual := Up
	if names[0] == "bonus" {
		usual = Down
	}
	return NewInput(0, usual, planned).Curve([]int{0, fixed}, newOdds(t))
}

var (
	forDC    = [2]string{"dc", "bonus"}
	forBonus = [2]string{"bonus", "dc"}
	forVs    = [2]string{"vs", "bonus"}
)

func TestHardest(t *testing.T) {
	const peak = "outcomes: {overshoot: 6.., success: 0..5, failure: ..-1}\nwins: [success]"
	for _, c := range []struct {
		why, text string
		names     [2]string
		fixed     int
		target    float64
		outcome   Outcome
		value     int
	}{
		{"15 to 20 are six faces", peak, forBonus, 15, 0.3, Found, 0},
		{"and so is DC 15 for +0", peak, forDC, 0, 0.3, Found, 15},
		{"a band far from the DC", "outcomes: {success: 7000..7005, failure: otherwise}", forBonus, 15, 0.3, Found, 7000},
		{"a band in large units", "outcomes: {success: margin / 500 == 9, failure: otherwise}", forBonus, 1, 1, Found, 4500},
		{"a narrow gate", "requires: {a: dc >= 70, b: dc <= 72}", forDC, 60, 0.05, Found, 72},
		{"a DC of 1 cannot be worked out", "tally: {gold: 100 / (dc - 1)}", forDC, 0, 0.5, Found, 11},
		{"a setting's limit shuts out low DCs", "modifier: x\nsettings: {x: {default: 9, max: dc + 9}}", forDC, -20, 0.05, Found, 9},
		{"rolling under the DC", "dice: d100\noutcomes: {success: roll <= dc + bonus, failure: otherwise}", forDC, 7, 0.6, Found, 53},
		{"1 - (5/6)^4 is 51.8%", "dice: (max(0, bonus))d6cs>=6\noutcomes: {success: roll >= dc, failure: otherwise}", forBonus, 1, 0.5, Found, 4},
		{"only the least total is certain", "dice: 20d6", forDC, 0, 1, Found, 20},
		{"no pool is certain", "dice: (min(60, max(0, bonus)))d6cs>=2\noutcomes: {success: roll >= dc, failure: otherwise}", forBonus, 1, 1, NoneMeets, 0},
		{"118 or more is 231 of 6^20, or 6.3e-14; 119 is 21", "dice: 20d6", forDC, 0, 1e-14, Found, 118},
		{"a natural 20 wins", "natural: {20: success}", forDC, 0, 0.05, AllMeet, 0},
		{"a shut gate", "requires: {shut: no}", forDC, 0, 0.5, NoneAllowed, 0},
	} {
		got := curveOf(t, c.text, "", c.names, c.fixed).Hardest(c.target)
		if got.Outcome != c.outcome || c.outcome == Found && got.Value != c.value {
			t.Errorf("%s: got %+v, want outcome %d and value %d", c.why, got, c.outcome, c.value)
		}
	}
}

// Plain rules must be proved to move one way, or every search in them would be slow.
func TestUsualRulesAreHalved(t *testing.T) {
	for _, text := range []string{
		"dice: d1000000", "dice: d6!", "ties: coin", "extends: pf2e", "natural: {20: success, 1: failure}",
		"requires: {hard: dc <= 10}", "roll_under: yes", "outcomes: {success: roll <= dc + bonus, failure: otherwise}",
	} {
		for _, names := range [][2]string{forDC, forBonus, forVs} {
			if curveOf(t, text, "", names, 3).tried != nil {
				t.Errorf("under %q, every %s is tried", text, names[0])
			}
		}
	}
}

// A new kind of rule must not escape the proof that a chance moves one way.
func TestBuiltinChancesMoveAsProved(t *testing.T) {
	source, shelf := newOdds(t), &plan.Cache{}
	for _, id := range rules.Builtin().IDs() {
		ruleset, _ := rules.Load(nil, id)
		situations := []plan.Situation{{}}
		for _, skill := range ruleset.Skills {
			for _, task := range skill.Value.Tasks {
				situations = append(situations, plan.Situation{Skill: skill.Value, Task: task.Value})
			}
		}
		for i, s := range situations {
			for _, name := range []string{"dc", "vs"} {
				s.Inputs = []string{name, "level"}
				planned, _ := shelf.Plan(ruleset.Ruleset, s)
				c := NewInput(0, Up, planned).Curve([]int{0, 5}, source)
				for value := -6; value < 40 && c.tried == nil; value += 2 {
					if !odds.Meets(c.Chance(value), c.Chance(c.harder.From(value, 2))) && c.Chance(c.harder.From(value, 2)) != odds.Forbidden {
						t.Fatalf("%s, check %d: the chance is better past %s %d", id, i, name, value)
					}
				}
			}
		}
	}
}

func TestWideDiceAreSampled(t *testing.T) {
	c := curveOf(t, "dice: d20000\noutcomes: {success: 0..9999, failure: otherwise}", "", forDC, 0)
	if got := c.Hardest(0.25); !c.Sampled || got.Value != 15001 {
		t.Errorf("got %+v, sampled: %v", got, c.Sampled)
	}
}

func oddRules(r *rand.Rand) (text, procedure string) {
	pick := func(choices ...string) string { return choices[r.IntN(len(choices))] }
	low := r.IntN(21) - 10
	high := low + r.IntN(8)
	when := pick(
		"margin >= %[1]d", "margin <= %[1]d", "margin >= %d and margin <= %d", "margin == %[1]d", "abs(margin) <= %[1]d + 11",
		"margin >= %d and margin <= %d or margin >= 25 and margin <= 40", "margin / 3 == %[1]d", "total >= 2 * dc + %[1]d",
		"roll <= dc + bonus + %[1]d", "roll <= dc + bonus and roll != dc + %[1]d", "roll >= abs(dc - bonus - %[1]d)",
		"roll * bonus >= dc + %[1]d", "roll + min(bonus, %[2]d) >= max(dc, %[1]d)", "if(bonus > %d, total, roll + %d) >= dc",
	)
	return fmt.Sprintf("dice: %s\noutcomes: {success: %q, failure: otherwise}\n%s\n%s\n",
		pick("d20", "2d6", "3d6kh2", "4dF", "2 * d6", "d4!"), fmt.Sprintf(when, low, high),
		pick("", "", "natural: {4: success, 2: failure}", "ties: coin", "roll_under: yes", "modifier: d2"),
		pick("", "", "", "requires: {a: dc <= 12}", "requires: {a: dc >= 3}", "requires: {a: bonus != 4}", "harder: -bonus / 2"),
	), pick("", "", "", "", "retry")
}

// TestAgainstEveryValue holds the searches to a walk over every value, under rules whose chance may rise
// and fall, stay level, or be forbidden in places.
func TestAgainstEveryValue(t *testing.T) {
	const reach = 200 // farther than any of these rules tell values apart
	r := rand.New(rand.NewPCG(1, 2))
	halved, tried := 0, 0
	for range 120 {
		text, procedure := oddRules(r)
		names, fixed := [][2]string{forDC, forBonus, forVs}[r.IntN(3)], r.IntN(16)
		c := curveOf(t, text, procedure, names, fixed)
		if tried++; c.tried == nil {
			halved++
		}
		chances := map[int]float64{}
		for value := -reach; value <= reach; value++ {
			chances[value] = c.Chance(value)
		}
		about := fmt.Sprintf("%s%s, solving for %s with %s %d", text, procedure, names[0], names[1], fixed)
		for _, target := range []float64{0.05, 0.25, 0.5, 1, 0.01 + 0.99*r.Float64()} {
			if fault := checkHardest(c.Hardest(target), chances, reach, names, target); fault != "" {
				t.Fatalf("%s, target %v: %s", about, target, fault)
			}
		}
		target, kept := r.Float64(), r.IntN(41)-20
		want := kept
		for value, chance := range chances {
			closer := gap(chance, target) - gap(chances[want], target)
			if closer < -odds.Rounding || closer <= odds.Rounding && math.Abs(float64(value-kept)) < math.Abs(float64(want-kept)) {
				want = value
			}
		}
		if got, allowed := c.Nearest(target, kept); allowed && gap(c.Chance(got), target) > gap(chances[want], target)+2*odds.Rounding {
			t.Fatalf("%s: the nearest to %v from %d is %d, want %d", about, target, kept, got, want)
		}
	}
	if halved < tried/10 || halved > tried*9/10 {
		t.Errorf("%d of %d curves were halved, so one of the two ways is hardly tested", halved, tried)
	}
}

// checkHardest says what is wrong with a threshold, given the chance of every value.
func checkHardest(got Threshold, chances map[int]float64, reach int, names [2]string, target float64) string {
	var allowed, meeting []int // in order, from the end that is usually the hardest
	for i := reach; i >= -reach; i-- {
		value := i
		if names == forBonus {
			value = -i
		}
		if chances[value] != odds.Forbidden {
			allowed = append(allowed, value)
		}
		if odds.Meets(chances[value], target) {
			meeting = append(meeting, value)
		}
	}
	atEdge := func(value int) bool { return value == reach || value == -reach }
	fault := func(holds bool, want any) string {
		if holds {
			return ""
		}
		return fmt.Sprintf("got %+v, want %v", got, want)
	}
	if allowed == nil {
		return fault(got.Outcome == NoneAllowed, "none allowed")
	}
	if meeting == nil {
		return fault(got.Outcome == NoneMeets, "none")
	}
	first, last := meeting[0], meeting[len(meeting)-1]
	switch {
	case first != allowed[0]:
		return fault(got.Outcome == Found && got.Value == first, first)
	case last != allowed[len(allowed)-1]: // the rules have turned the input round
		return fault(got.Outcome == Found && got.Value == last, last)
	case got.Outcome == AllMeet:
		return fault(len(meeting) == len(allowed) && (atEdge(first) || atEdge(last)), "a value")
	}
	// Both ends meet the target, so what is found must border on a dip or a gate.
	return fault(got.Outcome == Found && odds.Meets(chances[got.Value], target) && !odds.Meets(chances[got.Harder.From(got.Value, 1)], target), "an edge")
}

func TestNearestKeepsWhatItCan(t *testing.T) {
	for _, c := range []struct {
		text       string
		target     float64
		kept, want int
	}{
		{"dice: d20", 0.5, 3, 11}, {"dice: d20", 0, 40, 40}, {"dice: d20", 0, 5, 21}, {"dice: d20", 1, 9, 1}, {"dice: 20d6", 1, 25, 20},
		{"dice: 2 * d6", 0.5, 1, 7}, {"dice: 2 * d6", 0.5, 20, 8},
		{"outcomes: {success: 0..5, failure: otherwise}", 0.1, 0, -3}, {"outcomes: {success: 0..5, failure: otherwise}", 0.1, 12, 19},
	} {
		if got, _ := curveOf(t, c.text, "", forDC, 0).Nearest(c.target, c.kept); got != c.want {
			t.Errorf("%s: the DC nearest to %v from %d is %d, want %d", c.text, c.target, c.kept, got, c.want)
		}
	}
}
