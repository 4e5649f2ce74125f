package throw

import (
	"github.com/oddsmith/oddsmith/rules/dice"
	"github.com/oddsmith/oddsmith/sim/internal/column"
	"github.com/oddsmith/oddsmith/sim/internal/rewrite"
)

// Pools that cannot be merged, or only at great waste, are dealt. The rolls that pick among them are made
// first. Each branch of the choice is rolled ahead, and dealt out to the trials that come to it.

const dealEffort = 90 // of dealing one value to one trial: see Effort

// choice is a throw to deal.
type choice struct{ *rewrite.Choice }

// weighed is the weight of the dice that pick, and of a branch on average, as some evenly spaced ones tell it.
func (c *choice) weighed(weight poolWeight, weigh weigher) float64 {
	const mostSamples = 20
	samples, total := min(c.Branches, mostSamples), 0.0
	for i := range samples {
		branch := wayOf(c.Branch((2*i+1)*c.Branches/(2*samples)), false)
		total += weighRolls(branch.Rolls, weight, weigh)
	}
	return weigh(c.Picker(), weight) + total/float64(samples)
}

// ahead is how many trials of a branch are rolled at a time. What is left at the end of a block is wasted,
// so it is half of what a branch needs on average.
func (c *choice) ahead() int {
	return min(Rows/2, (BlockTrials/(2*c.Branches)+column.Step)/column.Step*column.Step)
}

// effort allows for trials that are never dealt, and for the start of each kernel, which tells on short columns.
func (c *choice) effort() float64 {
	const startRows = 1500                                               // that take as long as a start
	stocks := max(1/float64(c.ahead()), float64(c.Branches)/BlockTrials) // for each trial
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
		table: t, choice: c, picker: newProgram(t, c.Picker()), ahead: c.ahead(), stocks: make([]stock, c.Branches), start: -1,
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
		d.numbers = d.numbers[:d.rows]
		numbers.Ints(d.numbers, 0)
		if d.deal() {
			for i, span := range d.bounds {
				reads = append(reads, column.FromIntsWithin(&d.in[i], d.dealt[i][:d.rows], span.Low, span.High))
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
	defer func(rows int) { d.rows = rows }(d.rows)
	d.rows = d.ahead
	s := &d.stocks[number]
	if s.program == nil {
		s.program, s.values = newProgram(d.table, d.choice.Branch(number)), make([]int, d.ahead*len(d.dealt))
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
