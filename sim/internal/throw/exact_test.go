package throw_test

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"gonum.org/v1/gonum/stat/distuv"

	"github.com/oddsmith/oddsmith/rules/dice"
	"github.com/oddsmith/oddsmith/sim/exact"
	"github.com/oddsmith/oddsmith/sim/internal/chain"
	"github.com/oddsmith/oddsmith/sim/internal/throw"
)

// falseAlarm is the chance that one test of fit fails on fair dice.
const falseAlarm = 1e-7

func bind(text string) (dice.Throw, error) {
	formula, err := dice.Parse(text)
	if err != nil {
		return dice.Throw{}, err
	}
	return formula.Throw()
}

func parse(t testing.TB, text string) dice.Throw {
	t.Helper()
	parsed, err := bind(text)
	if err != nil {
		t.Fatal(err)
	}
	return parsed
}

// parseValues makes a value of each plain roll in a list, such as "d20, d2".
func parseValues(t testing.TB, list string) dice.Throw {
	t.Helper()
	of := parse(t, strings.ReplaceAll(list, ", ", "+"))
	if strings.Contains(list, ", ") {
		of.Values = nil
		for i := range of.Rolls {
			of.Values = append(of.Values, dice.Var(i))
		}
	}
	return of
}

type row struct {
	Values []int
	Trials int64
}

func rowsOf(h *throw.Histogram) (rows []row) {
	table := h.Table()
	for i, trials := range table.Weights {
		rows = append(rows, row{table.Row(i), int64(trials)})
	}
	return rows
}

func tally(t *testing.T, of dice.Throw, trials int) []row {
	t.Helper()
	var h throw.Histogram
	if err := throw.NewRoller(of).Tally(t.Context(), throw.Block{Seed: 1, Trials: trials}, &h); err != nil {
		t.Fatalf("%+v: %v", of, err)
	}
	return rowsOf(&h)
}

// fit is Pearson's test. It pools cells in turn until each expects enough.
type fit struct {
	statistic, cells float64
	got, want        float64
}

func (f *fit) add(got int64, want float64) {
	f.got, f.want = f.got+float64(got), f.want+want
	if f.want >= 50 {
		*f = fit{statistic: f.statistic + (f.got-f.want)*(f.got-f.want)/f.want, cells: f.cells + 1}
	}
}

// chance is how often fair dice fit as badly.
func (f *fit) chance() float64 {
	if f.cells == 0 {
		return 1
	}
	return distuv.ChiSquared{K: max(1, f.cells-1)}.Survival(f.statistic)
}

// checkAgainstExact reports false if the exact engine finds the throw too costly.
func checkAgainstExact(t *testing.T, of dice.Throw, trials int, limit float64) bool {
	t.Helper()
	table, err := (&exact.Solver{Limit: limit}).Table(t.Context(), of)
	if errors.Is(err, exact.ErrTooCostly) {
		return false
	} else if err != nil {
		t.Fatalf("%+v: %v", of, err)
	}
	checkFit(t, of, table, trials)
	return true
}

// checkFit holds the trials of a throw to a table of its chances.
func checkFit(t *testing.T, of dice.Throw, table *chain.Table, trials int) {
	t.Helper()
	got := map[string]int64{}
	for _, row := range tally(t, of, trials) {
		got[string(dice.AppendInts(nil, row.Values...))] = row.Trials
	}
	var f fit
	for i, chance := range table.Weights {
		key := string(dice.AppendInts(nil, table.Row(i)...))
		f.add(got[key], chance*float64(trials))
		delete(got, key)
	}
	if len(got) > 0 {
		t.Errorf("%+v: rolled %d results that cannot happen", of, len(got))
	}
	if f.chance() < falseAlarm {
		t.Errorf("%+v: chi-square is %.0f on %.0f cells", of, f.statistic, f.cells)
	}
}

// These hold so many pools that a trial must be spared most of them. The last three cannot be merged, and are dealt.
func TestPickedPoolsAgreeWithExact(t *testing.T) {
	for _, text := range []string{
		"largest_set((d20)d6)", "(3d6)d6kh3-d4", "d(d150)", "d(d40+2000)", "beats((2d6)d10,5d10)", "highest(cancel(3d6,(d12)d6))", "pool((d12)d4,2d8)kh2",
		"(d10)d(d20)", "(d20-3)d6!kh2", "sets((d14)d6,2)*(d14)d8kl2", "highest(cancel(d20,(d5)d(d6+1)kh3))", "beats((d6)d6,(d6)d4)",
		"abs((d12)d6-(d12)d4)", "d((d6)d4)", "((d4)d3)d(d3+1)",
		"d(d60+1)!!", "d{1,(d300)}", "3d{5,(d20),(3*d4)}kh2", "d{(d40)}", "3d(d20+1)!!kh1", "d{1,(d100)}ro1", "draw(2,{0:(d30),1:5})",
	} {
		of := parse(t, text)
		if drawn := throw.Dice(of); drawn > 35 {
			t.Errorf("%s draws %g dice", text, drawn)
		}
		if !checkAgainstExact(t, of, 2*throw.BlockTrials, 1e9) {
			t.Errorf("the exact engine cannot check %s", text)
		}
	}
}

// Only the trials that take a costly side roll it.
func TestCostlySidesAgreeWithExact(t *testing.T) {
	for _, text := range []string{
		"if(d20=20,10d10!!kh3,0)", "if(x>=3,40d6-200,x)", "if(x=1,d4,largest_set(30d10))+x", "if(d1000=1,30d6,d2)", "if(d1000>1,30d6,d2)",
		"if(x>=2,if(d3=1,20d4kh9,30d3),(d12)d6kh3)", "if(if(x=4,40d2,61)>=60,20d6kl2,-1)", "if(x-2,20d6kh1*100000,1)", "abs(if(x=1,30d6,0)-9)",
		"if(x=1,30d2,0)+(d20)d4", "if(x=1,30d2+x,0)", "(x){20d3-30,d4}kh2", "(x-1){d{1,(d200)}}cs>=50",
	} {
		if !checkAgainstExact(t, withX(text), 2*throw.BlockTrials, 1e9) {
			t.Errorf("the exact engine cannot check %s", text)
		}
	}
}

// A face comes up with each die that has it, and each die is picked once in a thousand.
func TestRolledSidesAreFair(t *testing.T) {
	const most = 1000
	table := &chain.Table{Width: 1}
	for face := 1; face <= most; face++ {
		chance := 0.0
		for sides := face; sides <= most; sides++ {
			chance += 1 / float64(most*sides)
		}
		table.Values, table.Weights = append(table.Values, face), append(table.Weights, chance)
	}
	checkFit(t, parse(t, "d(d1000)"), table, 200*throw.BlockTrials)
}

// Each N is 1 to 4 or so, or a roll of that.
func TestRandomRolledNumbersAgreeWithExact(t *testing.T) {
	const expressions = 300
	checked := 0
	for seed := range uint64(expressions) {
		m := maker{rand.New(rand.NewPCG(seed, 4))}
		pool := func() string {
			return oneOf(m, "(N)", "(N)", "(N-1)", "4") + oneOf(m, "d(N+2)", "d(N+2)", "d5", "d{-1,2,2,5,900}") +
				oneOf(m, "", "", "ro<=(N)", "rr(N)", "rr1", "ro<=(N)limit1") + oneOf(m, "", "", "", "!", "!!", "!o>=(N)", "!(N)limit2", "min(N)", "max(N)") +
				oneOf(m, "", oneOf(m, "kh", "kl", "km", "dh", "dl")+"(N)")
		}
		first := oneOf(m, pool(), pool(), pool(), "draw(N,{1..3},2)", "(N){d3,d2+1}", "pool("+pool()+",d5)kl(N)", "cancel("+pool()+",(N)d3)", "pool((N)d(N+1)kh2)ro(N)")
		text := fmt.Sprintf(oneOf(m, "%s", "%s", "%scs>=(N)f(N)", "%scs<=(N)", "highest(%s)", "lowest(%s)", "nth(%s,N)", "sets(%s,N)", "longest_run(%s)", "beats(%s,(N)d4)"), first)
		text = fmt.Sprintf(oneOf(m, "%s", "%s", "%s", "abs(%s-(N)d2)", "if(d3>=2,%s,N)", "if(d3>=2,%s,%[1]s)", "(min(3,max(0,%s)))d(N)"), text)
		for strings.Contains(text, "N") {
			text = strings.Replace(text, "N", oneOf(m, "1", "2", "3", "d4", "5-d4", "2*d2"), 1)
		}
		of, err := bind(text)
		if err != nil { // some modifiers do not go together
			continue
		}
		t.Run(fmt.Sprint(seed, ":", text), func(t *testing.T) {
			if checkAgainstExact(t, of, 2*throw.Rows, 2e7) {
				checked++
			}
		})
	}
	if checked < expressions/2 {
		t.Errorf("the exact engine could check only %d of %d expressions", checked, expressions)
	}
}

func TestDivisionRoundsDown(t *testing.T) {
	for _, text := range []string{"d300/d100", "(d300-200)/(d40+3)", "(d9-5)*1000000007/d30", "d200/(0-d30)", "(d9-5)/d1000", "d12/d100000", "d4/(d30+9)", "700/d50", "d3*100000000000000/d25",
		"d100000/d30", "(d100000-50000)/7", "(d20-9)/d{-3,-1,2,40}", "(d300-200)/(0-d3)"} {
		checkAgainstExact(t, parse(t, text), throw.BlockTrials, 1e9)
	}
}

func TestNotationAgreesWithExact(t *testing.T) {
	for _, text := range []string{
		"7", "0d6", "d1", "d20", "d%", "d10000", "4dF", "40d6", "100d20", "3d1000", "2d{0,0,1,2}", "2d{-1000000000,5,1000000000}",
		"3d{1,1000,1000000000}", "longest_run(5d{1,999,1000,1002,70000})", "nth(pool(3d{0,500,90000}ro<=600,d40),2)", "4d{1,500,90000}!kl2cs>=499f>=501",
		"2d{1,2,4,7,11,16,22,29,37,46,56,67,79,92,106,121,137,154,172,191,211,232,254,277,301,326,352,379}",
		"4d6kh3", "2d20kl1", "3d20km1", "10d10kh3", "9d6km2", "30d6dl2", "50d20kh20", "30d100kl12", "41d6km15", "20d520km9cs>=300", "highest(20d600kl10)", "1100d2kh560",
		"2d6ro<=2", "d20rr1", "d20rr20", "3d6rr3", "d1000rr<=990", "8d6min2", "d20min10max15", "d6max0",
		"4d{1,2,50000}!!", "4d{1,2,50000}ro1!!o", "d6!", "d6!!", "d2!!", "d100!!", "d1000!!>=900", "d6!!>=2", "10d10!!kh3", "3d6ro1!", "d2rr1!", "4d6!kh3", "3d4!dl1", "30d4!kh15",
		"30d4!dh12",
		"10d10cs>=8", "200d6cs>=5f1", "8d10!cs>=7cs=10", "{1d8!!,1d6!!}kh1", "6{4d6dl1}kh1", "30{d6+d100}kh15",
		"d6*d6", "d1000*d300", "d100/7", "(d20-10)/-3", "d20/d4", "abs(d20-d20)", "max(1,d4-2)",
		"300d4!o", "40d6!limit5kh12", "30d10ro<=6limit4cs>=7", "largest_set(30d10)", "largest_set(140d2)", "sets(20d20,2)", "longest_run(12d20)",
		"nth(40d100,17)", "beats(10d10,10d10)", "cancel(11d6,11d6)", "cancel(4d100,4d100)", "cancel(130d2,120d2)", "draw(13,{1..13},4)", "draw(52,{1..52})kh20", "(3d6)d6",
		"(d12-3)d6!cs>=5f1", "(d8)d6-(d8)d4", "(d8)d6kh1", "(d8)d4!limit2", "(d8)d(d2+1)", "(2*d8){d4+1}", "if(d2=1,(d6)d6,(d6)d6)",
	} {
		t.Run(text, func(t *testing.T) {
			if !checkAgainstExact(t, parse(t, text), 3*throw.Rows, 0) {
				t.Error("the exact engine cannot check it")
			}
		})
	}
}

// maker makes random throws.
type maker struct{ *rand.Rand }

func oneOf[T any](m maker, choices ...T) T { return choices[m.IntN(len(choices))] }

func (m maker) die() dice.Die {
	d := dice.Die{Sides: oneOf(m, 2, 3, 4, 6, 10)}
	if m.IntN(3) == 0 {
		for range d.Sides {
			d.Faces = append(d.Faces, m.IntN(12)-3)
		}
		slices.Sort(d.Faces)
	}
	some := func() dice.Span { // but not all of the faces
		for {
			a, b := d.Face(m.IntN(d.Sides)), d.Face(m.IntN(d.Sides))
			if s := oneOf(m, dice.Span{Low: a, High: b}, dice.Span{Low: a, High: dice.NoHigh}); !s.Holds(d.Face(0)) || !s.Holds(d.Face(d.Sides-1)) {
				return s
			}
		}
	}
	if d.Face(0) == d.Face(d.Sides-1) {
		return d
	}
	if d.Reroll = oneOf(m, dice.NoReroll, dice.NoReroll, dice.RerollOnce, dice.RerollUntilGone); d.Reroll != dice.NoReroll {
		d.RerollOn = some()
	}
	switch m.IntN(5) {
	case 0, 1:
		d.Explode, d.ExplodeOn = oneOf(m, dice.ExplodeIntoPool, dice.ExplodeIntoDie), some()
	case 2:
		d.Clamped, d.Clamp = true, dice.Span{Low: m.IntN(4), High: 3 + m.IntN(4)}
	}
	return d
}

func (m maker) read() dice.Fold {
	read := dice.Fold{Kind: oneOf(m, dice.Total, dice.Highest, dice.Lowest, dice.Count)}
	if read.Kind == dice.Count {
		for range 1 + m.IntN(2) {
			low := m.IntN(6)
			read.Scores = append(read.Scores, dice.Score{On: dice.Span{Low: low, High: low + m.IntN(4)}, Points: oneOf(m, 1, -1, 2)})
		}
	}
	return read
}

// throw has one pool, and a value for each of its reads.
func (m maker) throw(reads int, mayGroup bool) dice.Throw {
	pool := dice.Pool{Count: oneOf(m, 0, 1, 2, 3, 4, 5, 26)}
	if mayGroup && m.IntN(5) == 0 {
		pool.Count %= 4
		for range 1 + m.IntN(2) {
			pool.Members = append(pool.Members, m.throw(1, false))
		}
	} else {
		pool.Die = m.die()
	}
	if pool.Keep.Kind = dice.KeepKind(m.IntN(6)); pool.Keep.Kind != dice.KeepAll {
		pool.Keep.N = m.IntN(1 + pool.Count*max(1, len(pool.Members)))
	}
	made := dice.Throw{Rolls: []dice.Roll{{Pool: pool}}}
	for i := range reads {
		made.Rolls[0].Reads = append(made.Rolls[0].Reads, m.read())
		made.Values = append(made.Values, dice.Var(i))
	}
	return made
}

func TestRandomPoolsAgreeWithExact(t *testing.T) {
	const throws = 500
	checked := 0
	for seed := range uint64(throws) {
		m := maker{rand.New(rand.NewPCG(seed, 1))}
		t.Run(fmt.Sprint(seed), func(t *testing.T) {
			if checkAgainstExact(t, m.throw(1+m.IntN(2), true), 2*throw.Rows, 2e7) {
				checked++
			}
		})
	}
	if checked < throws*3/4 {
		t.Errorf("the exact engine could check only %d of %d throws", checked, throws)
	}
}
