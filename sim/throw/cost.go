package throw

import "github.com/oddsmith/oddsmith/rules/dice"

// Dice returns how many dice one trial draws, on average. A die that is rerolled until some faces are
// gone counts once, as it is drawn from the faces that remain.
func Dice(t dice.Throw) float64 {
	total := 0.0
	for _, roll := range t.Rolls {
		each := 0.0
		for _, member := range roll.Pool.Members {
			each += Dice(member)
		}
		if len(roll.Pool.Members) == 0 && roll.Pool.Count > 0 {
			each = draws(roll.Pool.Die)
		}
		total += float64(float64(roll.Pool.Count) * each)
	}
	return total
}

// draws is the mean number of draws for one die. Conversions keep products from fusing with sums, so
// that every processor decides alike.
func draws(d dice.Die) float64 {
	share := func(on dice.Span) float64 {
		from, to := numbersOn(d, on)
		return float64(to-from) / float64(d.Sides)
	}
	var rerolls, explodes, both float64
	if d.Reroll != dice.NoReroll {
		rerolls = share(d.RerollOn)
	}
	if d.Explode != dice.NoExplosion {
		explodes = share(d.ExplodeOn)
	}
	if rerolls > 0 && explodes > 0 {
		both = share(dice.Span{Low: max(d.RerollOn.Low, d.ExplodeOn.Low), High: min(d.RerollOn.High, d.ExplodeOn.High)})
	}
	if d.Reroll == dice.RerollUntilGone {
		return 1 + (explodes-both)/(1-rerolls)/(1-explodes)
	}
	return 1 + rerolls + (explodes-both+float64(rerolls*explodes))/(1-explodes)
}
