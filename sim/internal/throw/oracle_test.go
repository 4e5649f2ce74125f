package throw_test

import (
	"fmt"
	"maps"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/oddsmith/oddsmith/rules/dice"
	"github.com/oddsmith/oddsmith/sim/exact"
	"github.com/oddsmith/oddsmith/sim/internal/chain"
	"github.com/oddsmith/oddsmith/sim/internal/oracle"
	"github.com/oddsmith/oddsmith/sim/internal/throw"
)

// checkAgainstOracle holds both engines to a list of ways.
func checkAgainstOracle(t *testing.T, of dice.Throw, ways []oracle.Way) {
	t.Helper()
	want := &chain.Table{Width: len(of.Values)}
	gaps := map[string]float64{}
	for _, way := range ways {
		want.Values, want.Weights = append(want.Values, way.Numbers...), append(want.Weights, way.Chance)
		gaps[fmt.Sprint(way.Numbers)] = way.Chance
	}
	checkFit(t, of, want, 2*throw.Rows)

	got, err := new(exact.Solver).Table(t.Context(), of)
	if err != nil {
		t.Fatal(err)
	}
	for i, chance := range got.Weights {
		gaps[fmt.Sprint(got.Row(i))] -= chance
	}
	for values, gap := range gaps {
		if !(math.Abs(gap) < 1e-11) {
			t.Fatalf("the exact chance of %s is off by %g", values, gap)
		}
	}
}

// modifiers writes some for dice with the faces 1 to 3 among theirs. Explosions without end need a small pool.
func (m maker) modifiers(endless bool) string {
	reroll := oneOf(m, "", "", "", "ro1", "rr1", "ro2..3", "ro<=2limit1", "ro>=2limit2", "rr1..2limit1")
	explode := oneOf(m, "", "", "", "", "!o", "!o>=2", "!o>=1limit2", "!limit1", "!1..2limit2", "!!o", "min2")
	if endless && m.IntN(2) == 0 {
		explode = oneOf(m, "!", "!1", "!!")
	}
	return reroll + explode + m.keep()
}

func (m maker) keep() string {
	return oneOf(m, "", "", oneOf(m, "kh", "kl", "km", "dh", "dl")+oneOf(m, "1", "2"))
}

// pool writes a pool of a few small dice.
func (m maker) pool(depth int, endless bool) string {
	die := oneOf(m, "d3", "d4", "d{-2,1:2,2..3}", "d{1..3,200}")
	switch kind := m.IntN(6); {
	case kind == 0:
		return fmt.Sprintf("draw(%d, %s)%s", 1+m.IntN(4), oneOf(m, "{0,1,1,3}", "{1..3}, 2", "{-1:3,2:130}", "{1..5}"), m.keep())
	case depth == 0 || kind < 3:
		return fmt.Sprint(1+m.IntN(3), die, m.modifiers(endless))
	case kind == 3:
		return fmt.Sprintf("cancel(%s, %s)%s", m.pool(depth-1, endless), m.pool(0, false), m.keep())
	case kind == 4:
		return fmt.Sprintf("pool(%s, %s)%s", m.pool(depth-1, endless), m.pool(0, false), m.keep())
	}
	return fmt.Sprintf("pool(3%s%s, %s)%s", die, m.keep(), oneOf(m, die, "d3"), m.modifiers(false))
}

func (m maker) reading() string {
	pool := m.pool(m.IntN(3), m.IntN(5) == 0)
	return fmt.Sprintf(oneOf(m, "%s", "%scs2..3f1", "highest(%s)", "lowest(%s)", "count(%s <= 2)", "nth(%s, 2)", "nth(%s, 3)",
		"largest_set(%s)", "sets(%s, 1)", "sets(%s, 2)", "longest_run(%s)",
		"beats(%s, "+m.pool(0, false)+")", "beats("+m.pool(0, false)+", %s)"), pool)
}

// readAgain adds a value that reads any pool of the last roll, as a ruleset can that names its rolls.
func (m maker) readAgain(of *dice.Throw) {
	reads := 0
	for _, roll := range of.Rolls {
		reads += len(roll.Reads)
	}
	roll := &of.Rolls[len(of.Rolls)-1]
	read := oneOf(m, m.read(), dice.Fold{Kind: dice.LargestSet}, dice.Fold{Kind: dice.LongestRun}, dice.Fold{Kind: dice.Nth, N: 2})
	read.Of = m.IntN(len(roll.Pools()))
	roll.Reads, of.Values = append(roll.Reads, read), append(of.Values, dice.Var(reads))
}

func TestRandomExpressionsAgreeWithOracle(t *testing.T) {
	const expressions = 400
	checked := 0
	for seed := range uint64(expressions) {
		m := maker{rand.New(rand.NewPCG(seed, 3))}
		text := m.reading()
		of, err := bind(text)
		if err != nil || len(of.Rolls) == 0 { // some modifiers do not go together
			continue
		}
		if m.IntN(3) == 0 {
			m.readAgain(&of)
		}
		checked++
		t.Run(fmt.Sprint(seed, ":", text), func(t *testing.T) { checkAgainstOracle(t, of, oracle.List(of)) })
	}
	if checked < expressions*2/3 {
		t.Errorf("only %d of %d expressions could be read", checked, expressions)
	}
}

// Pools of which a trial sees one may be merged, but not once another value looks at one of them.
func TestAlternativePoolsStayIndependent(t *testing.T) {
	of := parse(t, "(d7)d2")
	whole := of.Values[0]
	for _, other := range []dice.Expr{dice.Var(3), whole, whole.Args[1], dice.If(dice.AtLeast(dice.Var(0), dice.Const(3)), whole.Args[2], dice.Var(1))} {
		of.Values = []dice.Expr{whole, other}
		if !checkAgainstExact(t, of, throw.BlockTrials, 1e9) {
			t.Errorf("the exact engine cannot check %+v", other)
		}
	}
}

// withX binds a text in which every x is the same d4.
func withX(text string) dice.Throw { return oracle.Bind(text, map[string]string{"x": "d4"}) }

func TestRareWaysToMergeAgreeWithExact(t *testing.T) {
	for _, text := range []string{
		"(if(x>=3,if(x>=2,9,1),9))d6", // the count seems to be rolled, and is always 9
		"lowest((d{1:99999,8})d6!)",   // most columns have one die, and go on to its explosions
		"(d{1:99999,8})d6!limit2",     // so too where they are added
	} {
		if !checkAgainstExact(t, withX(text), throw.BlockTrials, 1e9) {
			t.Errorf("the exact engine cannot check %s", text)
		}
	}
}

// The count is worked out only where the divisor is not 0, and so must be the numbers of merged pools.
func TestAGuardedDivisorMayDecideANumber(t *testing.T) {
	of := withX("if(x>=2,(12/max(1,x-1))d2,0)")
	var unguarded func(e dice.Expr) dice.Expr // as a divisor that also holds an input may be
	unguarded = func(e dice.Expr) dice.Expr {
		if e.Op == dice.OpMax {
			return e.Args[1]
		}
		e.Args = slices.Clone(e.Args)
		for i, arg := range e.Args {
			e.Args[i] = unguarded(arg)
		}
		return e
	}
	of.Values[0] = unguarded(of.Values[0])
	if !checkAgainstExact(t, of, throw.BlockTrials, 1e9) {
		t.Error("the exact engine cannot check it")
	}
}

// A number that is rolled must give the odds of each fixed number, weighed by its chance.
func TestRolledNumbersAgreeWithOracle(t *testing.T) {
	for _, text := range []string{
		"(N)d4", "2d(N)", "3d4cs<=(N)", "3d4kh(N)", "2d4ro(N)", "2d4!limit(N)", "largest_set((N)d3)", "beats((N)d3, 2d3)",
		"nth(3d4, N)", "sets(4d3, N)", "draw(N, {0,1,1,3})", "highest(cancel(3d3, (N)d3))", "pool((N)d3, d4)kh1",
	} {
		t.Run(text, func(t *testing.T) {
			const number = "2d3kl1"
			chances := map[int]float64{}
			for _, n := range oracle.List(parse(t, number)) {
				for _, way := range oracle.List(parse(t, strings.Replace(text, "N", fmt.Sprint(n.Numbers[0]), 1))) {
					chances[way.Numbers[0]] += n.Chance * way.Chance
				}
			}
			var ways []oracle.Way
			for _, value := range slices.Sorted(maps.Keys(chances)) {
				ways = append(ways, oracle.Way{Numbers: []int{value}, Chance: chances[value]})
			}
			checkAgainstOracle(t, parse(t, strings.Replace(text, "N", number, 1)), ways)
		})
	}
}
