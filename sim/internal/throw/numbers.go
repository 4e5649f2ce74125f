package throw

import (
	"slices"

	"github.com/oddsmith/oddsmith/rules/dice"
	"github.com/oddsmith/oddsmith/sim/internal/column"
)

// number is a number within dice, such as their count. It is a constant, unless earlier reads decide it.
type number struct {
	formula dice.Expr
	column.Column
}

// numbers are those of one pool or read. All that roll or read it share them.
type numbers []number

// The places of a pool's numbers. A span takes two.
const (
	countAt = iota
	sidesAt
	keepAt
	rerollAt
	explodeAt = rerollAt + 2
	clampAt   = explodeAt + 2
)

// The places of a read's numbers. The span of each score follows that of the one before.
const nAt, scoresAt = 0, 1

func poolFields(p *dice.Pool) []*int {
	d := &p.Die
	return []*int{&p.Count, &d.Sides, &p.Keep.N, &d.RerollOn.Low, &d.RerollOn.High, &d.ExplodeOn.Low, &d.ExplodeOn.High, &d.Clamp.Low, &d.Clamp.High}
}

func readFields(f *dice.Fold) []*int {
	fields := []*int{&f.N}
	f.Scores = slices.Clone(f.Scores) // as the fields may be written to
	for i := range f.Scores {
		fields = append(fields, &f.Scores[i].On.Low, &f.Scores[i].On.High)
	}
	return fields
}

func constants(fields []*int) numbers {
	n := make(numbers, len(fields))
	for i, field := range fields {
		n[i] = number{dice.Const(*field), column.Const(*field)}
	}
	return n
}

func (n number) rolled() bool { return n.formula.Op != dice.OpConst }

// anyRolled reports whether a roll decides any of the numbers at some places.
func (n numbers) anyRolled(places ...int) bool {
	return slices.ContainsFunc(places, func(at int) bool { return n[at].rolled() })
}

func (n numbers) span(at int) column.Span {
	return column.Span{Low: n[at].Column, High: n[at+1].Column}
}

// roll is a dice.Roll with its numbers. Where one is rolled, the dice.Roll has the most that it can be.
type roll struct {
	dice.Roll
	ofPools, ofReads []numbers
}

func fixedRoll(r dice.Roll) roll {
	fixed := roll{Roll: r}
	for _, p := range r.Pools() {
		fixed.ofPools = append(fixed.ofPools, constants(poolFields(&p)))
	}
	for _, read := range r.Reads {
		fixed.ofReads = append(fixed.ofReads, constants(readFields(&read)))
	}
	return fixed
}

// rolledNumbers lists the numbers of r that are not constants.
func (r roll) rolledNumbers() (rolled []*number) {
	for _, n := range slices.Concat(r.ofPools, r.ofReads) {
		for i := range n {
			if n[i].rolled() {
				rolled = append(rolled, &n[i])
			}
		}
	}
	return rolled
}

// streams reports whether r can be read a die at a time, with no need to hold its pool.
func (r roll) streams() bool {
	return streams(r.Roll) && (r.Pool.Keep.Kind == dice.KeepAll || !r.ofPools[0].anyRolled(countAt, keepAt))
}
