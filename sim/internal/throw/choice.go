package throw

import (
	"slices"

	"github.com/oddsmith/oddsmith/rules/dice"
	"github.com/oddsmith/oddsmith/rules/ordered"
	"github.com/oddsmith/oddsmith/sim/internal/column"
)

// Pools that cannot be merged, or only at great waste, are dealt. The rolls that pick among them are made
// first. Each way that those can fall leaves a small throw, its branch, which is rolled ahead and dealt out
// to the trials that come to it.

const (
	fewestDealt  = 6 // pools, for dealing to be worth a try
	mostBranches = 4096
	dealEffort   = 90 // of dealing one value to one trial: see Effort
)

// choice is a throw, taken apart at the rolls that pick among its pools.
type choice struct {
	dice.Throw
	rollOf    []int       // by read
	firstRead []int       // of each roll
	reads     []int       // of the rolls that pick
	spans     []dice.Span // of those reads, which are the digits of a branch's number
	branches  int
}

// choiceOf returns nil if no rolls pick among many pools.
func choiceOf(t dice.Throw) *choice {
	c := &choice{Throw: t, branches: 1}
	for i, roll := range t.Rolls {
		c.firstRead = append(c.firstRead, len(c.rollOf))
		c.rollOf = append(c.rollOf, slices.Repeat([]int{i}, len(roll.Reads))...)
	}
	var search func(e dice.Expr)
	search = func(e dice.Expr) {
		var tested []int
		if eachTest(e, func(test dice.Expr) { test.EachVar(func(read int) { tested = append(tested, c.rollOf[read]) }) }) < fewestDealt || !c.pickBy(tested) {
			for _, arg := range e.Args {
				search(arg)
			}
		}
	}
	for _, value := range t.Values {
		search(value)
	}
	if c.reads == nil {
		return nil
	}
	return c
}

// eachTest visits the tests by which e picks one of some formulas, and returns how many of those there are.
func eachTest(e dice.Expr, visit func(test dice.Expr)) int {
	if e.Op != dice.OpIf {
		return 1
	}
	visit(e.Args[0])
	return eachTest(e.Args[1], visit) + eachTest(e.Args[2], visit)
}

// pickBy adds some rolls to those that pick, and reports false if that would make too many branches.
func (c *choice) pickBy(rolls []int) bool {
	more := *c
	for _, roll := range rolls {
		if slices.Contains(more.reads, c.firstRead[roll]) {
			continue
		}
		for i, read := range c.Rolls[roll].Reads {
			span := c.Rolls[roll].Bounds(read)
			if float64(more.branches)*cellsIn(span) > mostBranches {
				return false
			}
			more.reads, more.spans, more.branches = append(more.reads, c.firstRead[roll]+i), append(more.spans, span), more.branches*size(span)
		}
	}
	*c = more
	return true
}

// picker is the throw of the number of a trial's branch.
func (c *choice) picker() dice.Throw {
	var number dice.Expr
	for i, span := range c.spans {
		number = dice.Add(dice.Mul(number, dice.Const(size(span))), dice.Sub(dice.Var(c.reads[i]), dice.Const(span.Low)))
	}
	return c.of([]dice.Expr{number})
}

// branch is what is left of the throw once the rolls that pick have fallen in some way.
func (c *choice) branch(number int) dice.Throw {
	fallen := map[int]int{}
	for i, span := range slices.Backward(c.spans) {
		fallen[c.reads[i]], number = span.Low+number%size(span), number/size(span)
	}
	var values []dice.Expr
	for _, value := range c.Values {
		values = append(values, knowing(value, fallen))
	}
	return c.of(values)
}

// knowing is e with some reads known. Unlike Substitute, it never looks into what a test rules out.
func knowing(e dice.Expr, known map[int]int) dice.Expr {
	switch e.Op {
	case dice.OpConst:
		return e
	case dice.OpVar:
		if n, ok := known[e.N]; ok {
			return dice.Const(n)
		}
		return e
	case dice.OpIf:
		test := knowing(e.Args[0], known)
		if test.Op == dice.OpConst {
			return knowing(e.Args[1+dice.Bool(test.N == 0).N], known)
		}
		return dice.If(test, knowing(e.Args[1], known), knowing(e.Args[2], known))
	}
	return dice.Binary(e.Op, knowing(e.Args[0], known), knowing(e.Args[1], known))
}

// of returns the throw of some values, with just the rolls, pools and reads that they need.
func (c *choice) of(values []dice.Expr) (t dice.Throw) {
	var reads []int
	for _, value := range values {
		value.EachVar(func(read int) { reads = append(reads, read) })
	}
	slices.Sort(reads)
	reads = slices.Compact(reads)
	for _, own := range ordered.Groups(reads, func(read int) int { return c.rollOf[read] }) {
		index := c.rollOf[own[0]]
		var folds []dice.Fold
		for _, read := range own {
			folds = append(folds, c.Rolls[index].Reads[read-c.firstRead[index]])
		}
		t.Rolls = append(t.Rolls, c.Rolls[index].Reading(folds))
	}
	for _, value := range values {
		t.Values = append(t.Values, value.Substitute(func(read int) dice.Expr {
			at, _ := slices.BinarySearch(reads, read)
			return dice.Var(at)
		}))
	}
	return t
}

// weighed is the weight of the dice that pick, and of a branch on average, as some evenly spaced ones tell it.
func (c *choice) weighed(weight poolWeight, weigh weigher) float64 {
	const mostSamples = 20
	samples, total := min(c.branches, mostSamples), 0.0
	for i := range samples {
		branch, _ := wayOf(c.branch((2*i+1)*c.branches/(2*samples)), false)
		total += branch.weighed(weight, weigh)
	}
	return weigh(c.picker(), weight) + total/float64(samples)
}

// ahead is how many trials of a branch are rolled at a time. What is left at the end of a block is wasted,
// so it is half of what a branch needs on average.
func (c *choice) ahead() int {
	return min(Rows/2, (BlockTrials/(2*c.branches)+column.Step)/column.Step*column.Step)
}

// effort allows for trials that are never dealt, and for the start of each kernel, which tells on short columns.
func (c *choice) effort() float64 {
	const startRows = 1500                                               // that take as long as a start
	stocks := max(1/float64(c.ahead()), float64(c.branches)/BlockTrials) // for each trial
	return float64(c.weighed(withKeeping, weighedWhole)*float64(stocks*float64(c.ahead()+startRows))) + float64(dealEffort*len(c.Values))
}

// dealer rolls a choice.
type dealer struct {
	*table
	choice *choice
	picker *program
	ahead  int
	stocks []stock
	start  int // the table's, when the stocks were last emptied

	numbers []int
	dealt   [][]int     // by value
	bounds  []dice.Span // of all that is in stock
	in      []column.Register
}

// stock is the trials of a branch that have been rolled ahead.
type stock struct {
	program *program // once a trial has come to it
	values  []int    // all the rows of the first value, then of the next
	left    int
}

func newDealer(t *table, c *choice) *dealer {
	d := &dealer{
		table: t, choice: c, picker: newProgram(t, c.picker()), ahead: c.ahead(), stocks: make([]stock, c.branches), start: -1,
		numbers: make([]int, Rows), bounds: make([]dice.Span, len(c.Values)), in: make([]column.Register, len(c.Values)),
	}
	for range c.Values {
		d.dealt = append(d.dealt, make([]int, Rows))
	}
	return d
}

// roll appends the values of the choice.
func (d *dealer) roll(reads []column.Column) []column.Column {
	if d.start != d.starts {
		d.empty()
	}
	if numbers := d.picker.run()[0]; !d.stopped() {
		numbers.Ints(d.numbers, 0)
		if d.deal() {
			for i, span := range d.bounds {
				reads = append(reads, column.FromIntsWithin(&d.in[i], d.dealt[i], span.Low, span.High))
			}
			return reads
		}
	}
	return append(reads, make([]column.Column, len(d.dealt))...)
}

// empty throws the stocks away, so that the dice of a block owe nothing to the one before.
func (d *dealer) empty() {
	d.start = d.starts
	for i := range d.stocks {
		d.stocks[i].left = 0
	}
	for i := range d.bounds {
		d.bounds[i] = dice.Span{Low: dice.NoHigh, High: dice.NoLow}
	}
}

// deal gives each trial the next values of its branch, and reports whether it could.
func (d *dealer) deal() bool {
	first, others, stocks := d.dealt[0][:len(d.numbers)], d.dealt[1:], d.stocks
	for row, number := range d.numbers {
		s := &stocks[number]
		if s.left == 0 && !d.refill(number) {
			return false
		}
		s.left--
		first[row] = s.values[s.left]
		for i, dealt := range others {
			dealt[row] = s.values[(i+1)*d.ahead+s.left]
		}
	}
	return true
}

func (d *dealer) refill(number int) bool {
	d.rows = d.ahead
	defer func() { d.rows = Rows }()
	s := &d.stocks[number]
	if s.program == nil {
		s.program, s.values = newProgram(d.table, d.choice.branch(number)), make([]int, d.ahead*len(d.dealt))
	}
	values := s.program.run()
	if d.stopped() {
		return false
	}
	for i, value := range values {
		value.Ints(s.values[i*d.ahead:][:d.ahead], 0)
		low, high := value.Bounds()
		d.bounds[i] = dice.Span{Low: min(d.bounds[i].Low, low), High: max(d.bounds[i].High, high)}
	}
	s.left = d.ahead
	return true
}
