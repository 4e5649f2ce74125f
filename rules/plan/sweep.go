package plan

import (
	"slices"
	"sort"

	"github.com/oddsmith/oddsmith/rules/dice"
	"github.com/oddsmith/oddsmith/rules/internal/slots"
	"github.com/oddsmith/oddsmith/rules/question"
	"github.com/oddsmith/oddsmith/rules/ruleset"
	"github.com/oddsmith/oddsmith/rules/yamldoc"
)

// Sweep reads from the formulas how the chance of a plan's checks goes with one input, such as the DC.
// It works out no odds. Like a Plan, it is for one goroutine.
type Sweep struct {
	plan   *program // a copy, as leaving an input open binds formulas that no real check reaches
	input  int
	opened *memo[openCheck]
}

// Sweep prepares to vary the input at a place among the situation's Inputs.
func (p *Plan) Sweep(input int) *Sweep {
	return &Sweep{plan: newProgram(p.ruleset, p.situation), input: input}
}

// Moves reports whether the chance may ever rise, and whether it may ever fall, as the input grows
// and the others stay as given. A forbidden check counts as below every chance. Only a "no" is proved:
// a procedure, or dice that change with the input, may always do both.
func (s *Sweep) Moves(inputs []int) (rises, falls bool) {
	check, numbers := s.at(inputs)
	if check.steps == nil || s.plan.check.situation.Procedure != nil || s.mayFail(check, numbers) {
		return true, true
	}
	for _, test := range s.tests(check, numbers) {
		change := test.changeOver(dice.Span{Low: -yamldoc.MaxInt, High: yamldoc.MaxInt})
		rises, falls = rises || change.High > 0, falls || change.Low < 0
	}
	return rises, falls
}

const (
	// usualReach stands in for what the formulas leave unbounded: how far a counter strays from its
	// start, and how far past the dice an input still matters.
	usualReach = 100
	// explodedReach is how many times its plain size an exploding roll is taken to reach.
	explodedReach = 10
)

// Matters returns the values of the input outside which the check stays the same. Where the formulas
// do not bound those, it is a wide range around the value given.
func (s *Sweep) Matters(inputs []int) dice.Span {
	check, numbers := s.at(inputs)
	tests := s.tests(check, numbers)
	for i := range tests {
		tests[i].vars = tests[i].likely
	}
	given, guess := inputs[s.input], usualReach+check.reach
	// edge is the value nearest to the other end from which nothing changes, going one way.
	edge := func(way int) int {
		const all = 2 * yamldoc.MaxInt
		steps := sort.Search(all, func(steps int) bool {
			beyond := dice.Span{Low: steps - yamldoc.MaxInt, High: dice.NoHigh}
			if way < 0 {
				beyond = dice.Span{Low: dice.NoLow, High: yamldoc.MaxInt - steps}
			}
			return !slices.ContainsFunc(tests, func(t openTest) bool { return t.changeOver(beyond) != dice.Span{} })
		})
		distance, guessed := steps-yamldoc.MaxInt, way*given+guess
		switch {
		case steps == all:
			distance = guessed
		case check.steps == nil:
			distance = max(distance, guessed)
		}
		return way * min(distance, yamldoc.MaxInt)
	}
	low, high := edge(-1), edge(1)
	switch {
	case low <= high:
	case low == yamldoc.MaxInt: // it never matters
		low, high = given, given
	default: // one edge is a guess, and lies on the wrong side of the other
		low, high = high-guess, low+guess
	}
	return dice.Span{Low: low, High: high}
}

// openCheck is a check built with its bonus less its DC left open and, for a single check, each of the two as well.
type openCheck struct {
	steps []question.Step // nil where the rules need the input's value in order to build them
	start []int           // the counters
	reach int             // of the dice, on either side of 0
}

// firstOpenSlot is the variable that stands for slot 0 in an openCheck.
const firstOpenSlot = firstValue / 2

// at returns the open check for some inputs, and each slot as an expression of the input, which is variable 0.
func (s *Sweep) at(inputs []int) (*openCheck, []dice.Expr) {
	p := s.plan
	given, _, err := p.run(inputs)
	if err != nil {
		return &openCheck{}, s.numbers()
	}
	check := s.opened.find(&p.frame)
	if check == nil {
		var reads []int
		check, reads = s.open()
		if check.steps == nil && given.Question != nil {
			check.reach = reachOf(given.Question.Steps)
		}
		s.opened = s.opened.with(check, reads, &p.frame)
	}
	return check, s.numbers()
}

func (s *Sweep) numbers() []dice.Expr {
	p := s.plan
	numbers := make([]dice.Expr, len(p.check.Slots))
	for i, slot := range p.check.Slots {
		switch {
		case i == s.input:
			numbers[i] = dice.Var(0)
		case slot.Mentions(func(earlier int) bool { return numbers[earlier].Op != dice.OpConst }):
			numbers[i] = slot.Substitute(func(earlier int) dice.Expr { return numbers[earlier] })
		default:
			numbers[i] = dice.Const(p.frame.Values[i])
		}
	}
	return numbers
}

// open builds the check of the plan's frame, and returns the slots whose values went into it.
func (s *Sweep) open() (*openCheck, []int) {
	builder, check := newCheckBuilder(&s.plan.frame, nil), &openCheck{}
	builder.leavesOpen = true
	if builder.situation.Procedure == nil {
		check.steps = []question.Step{openSuccess(builder, s.numbers())}
	} else {
		built, _ := builder.build(nil)
		check.steps, check.start = built.Steps, built.Start
	}
	numbers := s.numbers()
	if builder.Err != nil || slices.ContainsFunc(builder.reads, func(i int) bool { return numbers[i].Op != dice.OpConst }) {
		return &openCheck{}, builder.reads
	}
	check.reach = reachOf(check.steps)
	return check, builder.reads
}

// openSuccess builds a step whose one case holds where a single check succeeds. The numbers that
// follow from the input stay open. The others are read, as they may decide which dice are thrown.
func openSuccess(builder *checkBuilder, numbers []dice.Expr) question.Step {
	step := builder.newStep(&ruleset.Step{}, nil)
	leaveOpen := func(name string, rolled func() dice.Expr) {
		if i, bound := builder.frame.check.SlotOf(name); bound && numbers[i].Op != dice.OpConst {
			step.known[name] = dice.Add(dice.Var(firstOpenSlot+i), rolled())
		}
	}
	leaveOpen("vs", func() dice.Expr { return dice.Const(0) })
	leaveOpen("bonus", step.bonusDice)
	leaveOpen("dc", step.dcDice)
	success := question.Case{When: step.endsIn(func(i int) bool { return builder.Grading.Wins[i] })}
	for _, tally := range builder.Layers.Tallies() {
		success.Add = append(success.Add, step.bind(tally.Value))
	}
	return step.finish([]question.Case{success, {When: dice.Bool(true)}}, nil, "")
}

// mayFail reports whether the rules may be unable to work out the check for some value of the input:
// one that they divide by, or that puts a setting outside its limits.
func (s *Sweep) mayFail(check *openCheck, numbers []dice.Expr) bool {
	readsCheck := func(limit *ruleset.Formula) bool {
		return limit != nil && slices.ContainsFunc(s.plan.check.Layers.NamesBehind(limit.Names()), func(name string) bool {
			i, bound := s.plan.check.SlotOf(name)
			return bound && numbers[i].Op != dice.OpConst
		})
	}
	for _, setting := range s.plan.check.Settings {
		limited := setting.Min != nil || setting.Max != nil || setting.Choices != nil
		if limited && numbers[setting.Slot].Op != dice.OpConst || readsCheck(setting.Min) || readsCheck(setting.Max) {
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
func (s *Sweep) tests(check *openCheck, numbers []dice.Expr) (tests []openTest) {
	for _, gate := range s.plan.gates.gates {
		holds := gate.holds.Substitute(func(i int) dice.Expr { return numbers[i] })
		if holds.Op != dice.OpConst {
			tests = append(tests, openTest{dice.Truth(holds), make([]dice.Span, 1), make([]dice.Span, 1)})
		}
	}
	fill := func(variable int) dice.Expr {
		switch {
		case variable == openBonusMinusDC:
			i, _ := s.plan.check.SlotOf(slots.BonusMinusDC)
			return numbers[i]
		case variable >= firstOpenSlot:
			return numbers[variable-firstOpenSlot]
		}
		return dice.Var(1 + variable)
	}
	for _, step := range check.steps {
		vars, likely := make([]dice.Span, 1), make([]dice.Span, 1)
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
