package plan

import (
	"slices"

	"github.com/oddsmith/oddsmith/rules/compose"
	"github.com/oddsmith/oddsmith/rules/dice"
	"github.com/oddsmith/oddsmith/rules/internal/slots"
	"github.com/oddsmith/oddsmith/rules/question"
	"github.com/oddsmith/oddsmith/rules/ruleset"
	"github.com/oddsmith/oddsmith/rules/yamldoc"
)

// opener builds the check of a program's frame with one input left open.
type opener struct {
	*program
	input    int
	forTrend bool // the other inputs may take any values, unless the question was built from them
}

// openCheck is a check built with its bonus less its DC left open and, for a single check, each of the two as well.
type openCheck struct {
	steps []question.Step // nil where the rules need the input's value in order to build them
	start []int           // the counters
	reach int             // of the dice, on either side of 0
}

// numbers returns each slot as an expression of the input, which is variable 0. For a trend, a slot that follows
// from the other inputs alone is variable 1 + its index.
func (o opener) numbers() []dice.Expr {
	numbers := make([]dice.Expr, len(o.check.Slots))
	isFree := func(earlier int) bool { return numbers[earlier].Op != dice.OpConst }
	for i, slot := range o.check.Slots {
		switch {
		case i == o.input:
			numbers[i] = dice.Var(0)
		case slot.Mentions(func(earlier int) bool { return varies(numbers[earlier]) }):
			numbers[i] = slot.Substitute(func(earlier int) dice.Expr { return numbers[earlier] })
		case o.forTrend && (i < len(o.check.Situation.Inputs) || slot.Mentions(isFree)):
			numbers[i] = dice.Var(1 + i)
		default:
			numbers[i] = dice.Const(o.frame.Values[i])
		}
	}
	return numbers
}

// varies reports whether a number follows from the input.
func varies(number dice.Expr) bool {
	return number.Mentions(func(variable int) bool { return variable == 0 })
}

// moves reports whether the chance may ever rise, and whether it may ever fall, as the input grows.
func (o opener) moves(check *openCheck, numbers []dice.Expr) (rises, falls bool) {
	if check.steps == nil || o.mayFail(check, numbers) {
		return true, true
	}
	for _, test := range o.tests(check, numbers) {
		change := test.changeOver(dice.Span{Low: -yamldoc.MaxInt, High: yamldoc.MaxInt})
		rises, falls = rises || change.High > 0, falls || change.Low < 0
	}
	return rises, falls
}

// open builds the check of the program's frame, and returns the slots whose values went into it.
func (o opener) open() (*openCheck, []int) {
	builder, check := compose.NewBuilder(&o.frame, nil), &openCheck{}
	builder.LeavesOpen = true
	if builder.Situation.Procedure == nil {
		numbers := o.numbers()
		check.steps = []question.Step{builder.OpenSuccess(func(slot int) bool { return varies(numbers[slot]) })}
	} else {
		built, _ := builder.Build(nil)
		check.steps, check.start = built.Steps, built.Start
	}
	numbers := o.numbers()
	if builder.Err != nil || slices.ContainsFunc(builder.Reads, func(i int) bool { return varies(numbers[i]) }) {
		return &openCheck{}, builder.Reads
	}
	check.reach = reachOf(check.steps)
	return check, builder.Reads
}

// mayFail reports whether the rules may be unable to work out the check for some value of the input:
// one that they divide by, or that puts a setting outside its limits.
func (o opener) mayFail(check *openCheck, numbers []dice.Expr) bool {
	readsCheck := func(limit *ruleset.Formula) bool {
		return limit != nil && slices.ContainsFunc(o.check.Layers.NamesBehind(limit.Names()), func(name string) bool {
			i, bound := o.check.SlotOf(name)
			return bound && varies(numbers[i])
		})
	}
	for _, setting := range o.check.Settings {
		limited := setting.Min != nil || setting.Max != nil || setting.Choices != nil
		if limited && varies(numbers[setting.Slot]) || readsCheck(setting.Min) || readsCheck(setting.Max) {
			return true
		}
	}
	success := check.steps[0].Cases[0]
	return slices.ContainsFunc(numbers, dividesByVariable) || dividesByVariable(success.When) || slices.ContainsFunc(success.Add, dividesByVariable)
}

func dividesByVariable(e dice.Expr) bool {
	return e.Op == dice.OpDiv && e.Args[1].Op != dice.OpConst || slices.ContainsFunc(e.Args, dividesByVariable)
}

// openTest is a gate, or the condition of a case. Its variable 0 is the input.
type openTest struct {
	holds  dice.Expr
	vars   []dice.Span
	likely []dice.Span // vars, with stand-ins for the ends that have no bound
}

func (t openTest) changeOver(input dice.Span) dice.Span {
	t.vars[0] = input
	return t.holds.Change(0, t.vars)
}

// tests lists the gates of a check, and the conditions of its cases.
func (o opener) tests(check *openCheck, numbers []dice.Expr) (tests []openTest) {
	free := make([]dice.Span, 1) // the input, and the slots if any are variables
	if o.forTrend {
		free = slices.Repeat([]dice.Span{{Low: -dice.MaxNumber, High: dice.MaxNumber}}, 1+len(numbers))
	}
	for gate := range o.gates.Tests {
		holds := gate.Substitute(func(i int) dice.Expr { return numbers[i] })
		if holds.Op != dice.OpConst {
			tests = append(tests, openTest{dice.Truth(holds), slices.Clone(free), slices.Clone(free)})
		}
	}
	fill := func(variable int) dice.Expr {
		switch {
		case variable == compose.OpenBonusMinusDC:
			i, _ := o.check.SlotOf(slots.BonusMinusDC)
			return numbers[i]
		case variable >= compose.FirstOpenSlot:
			return numbers[variable-compose.FirstOpenSlot]
		}
		return dice.Var(len(free) + variable)
	}
	for _, step := range check.steps {
		vars, likely := slices.Clone(free), slices.Clone(free)
		for _, start := range check.start {
			vars = append(vars, dice.Span{Low: dice.NoLow, High: dice.NoHigh})
			likely = append(likely, dice.Span{Low: start - usualReach, High: start + usualReach})
		}
		for _, value := range step.Throw.Bounds() {
			vars, likely = append(vars, value), append(likely, closed(value, check.reach))
		}
		for _, c := range step.Cases {
			tests = append(tests, openTest{c.When.Substitute(fill), vars, likely})
		}
	}
	return tests
}

// closed puts reach in place of each open end of a span.
func closed(span dice.Span, reach int) dice.Span {
	if span.Low == dice.NoLow {
		span.Low = min(-reach, span.High)
	}
	if span.High == dice.NoHigh {
		span.High = max(reach, span.Low)
	}
	return span
}

// reachOf is how far from 0 the values of some steps' throws may lie.
func reachOf(steps []question.Step) (reach int) {
	for _, step := range steps {
		exploded := explodedReach * sizeOf(step.Throw)
		for _, value := range step.Throw.Bounds() {
			value = closed(value, exploded)
			reach = max(reach, -value.Low, value.High)
		}
	}
	return reach
}

// sizeOf adds up the largest face of every die of a throw.
func sizeOf(throw dice.Throw) (size int) {
	for _, roll := range throw.Rolls {
		for _, pool := range roll.Pools() {
			each := 0
			if pool.Die.Sides > 0 {
				each = max(-pool.Die.Face(0), pool.Die.Face(pool.Die.Sides-1))
			}
			for _, member := range pool.Members {
				each += sizeOf(member)
			}
			size += (pool.Count + pool.ExplodeLimit) * each
		}
	}
	return size
}
