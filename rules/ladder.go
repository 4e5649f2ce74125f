package rules

import "github.com/oddsmith/oddsmith/rules/dice"

// UsualDCs lists the DCs that a table shows when none are asked for: those of the ladder or, in a
// ruleset without one, round numbers across what its dice and a character of middle level reach.
func (r *Ruleset) UsualDCs() (dcs []int) {
	for _, rung := range r.Ladder {
		dcs = append(dcs, rung.Value)
	}
	if dcs != nil {
		return dcs
	}
	const mostDCs = 10
	span := r.contestedDCs()
	step := 1
	for i := 0; (span.High-span.Low)/step >= mostDCs; i++ {
		step = step * [...]int{4, 5, 4}[i%3] / 2 // 1, 2, 5, 10, 20, ...
	}
	for dc := span.Low + (step-span.Low%step)%step; dc <= span.High; dc += step {
		dcs = append(dcs, dc)
	}
	return dcs
}

// contestedDCs is the range in which a DC leaves a plain check open.
func (r *Ruleset) contestedDCs() dice.Span {
	const middleLevel, farthest = 10, 1_000_000
	usual := dice.Span{Low: 5, High: 30}
	p, _, err := r.Sample(Situation{Inputs: []string{"level"}}, middleLevel)
	if err != nil {
		return usual
	}
	roll := p.rollBounds()
	switch {
	case roll.Low < -farthest || roll.High > farthest:
		return usual
	case r.RollUnder != nil && p.now(r.RollUnder) != 0:
		third := (roll.High - roll.Low + 1) / 3 // the DC is a penalty to the skill, or a bonus
		return dice.Span{Low: -third, High: third}
	}
	return dice.Span{Low: roll.Low + 1, High: max(roll.Low+1, roll.High+p.numbers().Bonus.N)}
}

// rollBounds is what the actor's dice can show in the latest check.
func (p *Plan) rollBounds() dice.Span {
	s := p.newStep()
	return s.binder.Throw([]dice.Expr{s.bind(rollName)}).Bounds()[0]
}
