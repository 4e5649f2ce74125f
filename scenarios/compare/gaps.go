package compare

import (
	"cmp"
	"context"
	"math"
	"slices"

	"github.com/oddsmith/oddsmith/rules/plan"
	"github.com/oddsmith/oddsmith/rules/question"
	"github.com/oddsmith/oddsmith/rules/ruleset"
	"github.com/oddsmith/oddsmith/rules/yamldoc"
	"github.com/oddsmith/oddsmith/scenarios/grid"
	"github.com/oddsmith/oddsmith/scenarios/search"
	"github.com/oddsmith/oddsmith/sim/odds"
)

// Gap is how a cell differs from the same check in the first system. It is free of simulation noise.
type Gap struct {
	Chance float64 // this cell's less the first's; a check that is barred has none
	Known  bool    // both have the check and one at least allows it, and this is not the first
	Causes Shares  // the largest first
	Change Change

	// Bonus is the flat bonus that would give this cell's chance in the first system, interpolated.
	Bonus    float64
	HasBonus bool // false where no bonus would, or where many would, or where a brief spec leaves it out
}

// Change says that a check can be made in only one of two systems. Its value is its name in JSON.
type Change string

// The changes, from the first system to another.
const (
	Allowed Change = "allowed" // the first bars it
	Barred  Change = "barred"
	Added   Change = "added" // the first lacks it
	Removed Change = "removed"
)

// gapPool lets cells share equal gaps. It has the last one for each chance and bonus, by their bits.
type gapPool map[[2]uint64]*Gap

func (p gapPool) share(g Gap) *Gap {
	key := [2]uint64{math.Float64bits(g.Chance), math.Float64bits(g.Bonus)}
	kept := p[key]
	if kept == nil || kept.Known != g.Known || kept.Change != g.Change || kept.HasBonus != g.HasBonus || !slices.Equal(kept.Causes, g.Causes) {
		kept = new(g)
		p[key] = kept
	}
	return kept
}

// mostBatches is into how many batches the rows are dealt, to be measured in parallel. Each has a solver of its own.
const mostBatches = 4

// measureGaps gives a result its Chances and its Gaps.
func measureGaps(ctx context.Context, d *grid.Draft, r *Result, withBonus bool) error {
	known, err := exactAnswers(ctx, d)
	if err != nil {
		return err
	}
	r.Chances = make([]float64, len(r.Cells))
	for cell, q := range d.Questions {
		if answer := known[q]; answer != nil {
			r.Chances[cell] = answer.Success.Value
		}
	}
	d.Questions, d.Take10 = nil, nil // which makes room for the gaps
	r.Gaps = slices.Repeat([]*Gap{{}}, len(r.Cells))
	batches := min(mostBatches, len(r.peers))
	return d.Spec.Engine.Each(ctx, batches, func(batch int) error {
		source := search.NewOneByOne(ctx, d.Spec.Engine)
		for q, answer := range known {
			source.Know(q, answer)
		}
		m := &gapMeter{Result: r, source: source, takeBest: d.Spec.TakeBest, withBonus: withBonus, pool: gapPool{}, measured: map[[2]*grid.Row][]*Gap{}}
		for _, rows := range r.peers[batch*len(r.peers)/batches : (batch+1)*len(r.peers)/batches] {
			m.measure(rows)
			if err := cmp.Or(source.Err, ctx.Err()); err != nil {
				return err
			}
		}
		return nil
	})
}

// gapMeter measures the gaps of some rows, on one goroutine.
type gapMeter struct {
	*Result
	source    search.Odds
	takeBest  bool
	withBonus bool
	pool      gapPool
	measured  map[[2]*grid.Row][]*Gap // a long list of tasks has few pairs of rows that differ in more than names
}

// measure gives their gaps to the cells of some rows, which are one for each system.
func (m *gapMeter) measure(rows []int) {
	first := &baseRow{side: m.sideOf(rows[0]), source: m.source, takeBest: m.takeBest}
	var others []*side
	for _, row := range rows[1:] {
		other := m.sideOf(row)
		if like := m.measured[[2]*grid.Row{first.Original(), other.Original()}]; like != nil {
			copy(other.gaps, like)
		} else {
			others = append(others, other)
		}
	}
	for i := range first.cells { // the outer loop, so that the systems share the curve of each check
		for _, other := range others {
			other.gaps[i] = m.pool.share(m.between(first, other, i))
		}
	}
	for _, other := range others {
		m.measured[[2]*grid.Row{first.Original(), other.Original()}] = other.gaps
	}
}

// between is the gap between the i-th checks of two rows.
func (m *gapMeter) between(first *baseRow, other *side, i int) Gap {
	switch {
	case first.HasChecks() && !other.HasChecks():
		return Gap{Change: Removed}
	case !first.HasChecks() && other.HasChecks():
		return Gap{Change: Added}
	case first.cells[i].Answer == nil && other.cells[i].Answer == nil:
		return Gap{}
	}
	from, to := first.chances[i], other.chances[i]
	gap := Gap{Known: true}
	if math.Abs(to-from) > odds.Rounding {
		gap.Chance = to - from
	}
	switch {
	case first.cells[i].Answer == nil:
		gap.Change, gap.Causes = Allowed, Shares{{barringCause(first.check(i)), gap.Chance}}.Ranked()
		return gap
	case other.cells[i].Answer == nil:
		gap.Change, gap.Causes = Barred, Shares{{barringCause(other.check(i)), gap.Chance}}.Ranked()
		return gap
	case gap.Chance != 0:
		gap.Causes = causesOf(gap.Chance, first.check(i), other.check(i), func(bonus int) float64 { return first.gainFrom(i, bonus) })
	}
	if m.withBonus && to > odds.Rounding && to < 1-odds.Rounding && first.cells[i].Took == plan.Rolled {
		gap.Bonus, gap.HasBonus = first.bonusFor(i, to)
	}
	return gap
}

// side is a row of the grid, as one side of some gaps. It plans nothing until that is needed.
type side struct {
	*grid.Row
	cells   []grid.Cell
	chances []float64
	gaps    []*Gap

	plan   *plan.Plan
	inputs []int // those of each cell, one after another
}

func (r *Result) sideOf(row int) *side {
	start, end := row*r.rowCells, (row+1)*r.rowCells
	return &side{Row: r.rows[row], cells: r.Cells[start:end], chances: r.Chances[start:end], gaps: r.Gaps[start:end]}
}

func (s *side) inputsOf(i int) []int {
	if s.inputs == nil {
		s.inputs = make([]int, 0, len(s.Situation.Inputs)*len(s.cells))
		for inputs := range s.EachInputs() {
			s.inputs = append(s.inputs, inputs...)
		}
	}
	n := len(s.inputs) / len(s.cells)
	return slices.Clip(s.inputs[i*n : (i+1)*n])
}

func (s *side) check(i int) check {
	if s.plan == nil {
		s.plan = s.Plan()
	}
	return check{&s.cells[i], s.plan, s.plan.Parts(s.inputsOf(i)...)}
}

// baseRow is a row of the first system, in which flat bonuses are tried out.
type baseRow struct {
	*side
	source   search.Odds
	takeBest bool

	boosted []*plan.Plan // with the bonus as one more input: as the study takes the dice and, under takeBest, taking 10
	bonus   *search.Input
}

func (b *baseRow) boostedPlans() []*plan.Plan {
	if b.boosted == nil {
		b.boosted = []*plan.Plan{withFlatBonus(b.Row).Plan()}
		if b.takeBest && b.boosted[0].Knows(plan.Take10) {
			b.boosted = append(b.boosted, b.boosted[0].Taking(plan.Take10))
		}
	}
	return b.boosted
}

// gainFrom is how much a flat bonus adds to the chance of the i-th check. It is 0 if the rules cannot say.
func (b *baseRow) gainFrom(i, bonus int) float64 {
	best := odds.Forbidden
	for _, p := range b.boostedPlans() {
		if q := p.Question(append(b.inputsOf(i), bonus)...); q != nil {
			best = max(best, b.source.Answer(q).Chance())
		}
	}
	if best == odds.Forbidden {
		return 0
	}
	return best - b.chances[i]
}

// bonusFor is the flat bonus that would give the i-th check some chance.
func (b *baseRow) bonusFor(i int, chance float64) (bonus float64, ok bool) {
	inputs := b.inputsOf(i)
	if b.bonus == nil {
		b.bonus = search.NewInput(len(inputs), search.Down, b.boostedPlans()[0])
	}
	return b.bonus.Curve(append(inputs, 0), b.source).Between(chance)
}

// exactAnswers are those to the cells' questions, with the simulated ones worked out anew.
func exactAnswers(ctx context.Context, d *grid.Draft) (map[*question.Question]*odds.Answer, error) {
	known := map[*question.Question]*odds.Answer{}
	var simulated []*question.Question
	for i, c := range d.Grid.Cells {
		if q := d.Questions[i]; c.Answer != nil && known[q] == nil {
			known[q] = c.Answer
			if c.Answer.Method != odds.Exact {
				simulated = append(simulated, q)
			}
		}
	}
	answers, err := d.Spec.Engine.Decide(ctx, simulated)
	for i, answer := range answers {
		known[simulated[i]] = answer
	}
	return known, err
}

// flatBonus is a condition that adds its one setting to the bonus.
var flatBonus = func() *ruleset.Condition {
	const name = "flat_bonus_of_comparison"
	flat := &ruleset.Condition{Check: ruleset.MustFormula(name)}
	flat.Settings = yamldoc.Map[*ruleset.Setting]{{Key: name, Value: &ruleset.Setting{Label: ruleset.Label{ID: name}}}}
	return flat
}()

// withFlatBonus is a row with one more input, which is added to the bonus.
func withFlatBonus(r *grid.Row) *grid.Row {
	given := r.Given(flatBonus.Settings[0].Key, 0)
	given.Situation.Conditions = append(slices.Clip(r.Situation.Conditions), flatBonus)
	return given
}
