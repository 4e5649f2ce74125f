package dist

import (
	"slices"

	"github.com/oddsmith/oddsmith/rules/dice"
)

// onlyLargestSet reports whether a roll is like dice, of which nothing is read but the largest set.
// That needs none of the states of byFace, and is a hundred times faster without them.
func onlyLargestSet(roll dice.Roll) bool {
	if len(roll.Reads) != 1 || roll.Reads[0].Kind != dice.LargestSet || roll.Pool.Members != nil {
		return false
	}
	roll.Reads = nil
	return fallsApart(roll) && roll.Pool.Keep.Kind == dice.KeepAll && roll.Pool.Die.Explode == dice.NoExplosion
}

// largestSetWork is the work of one face of largestSet.
func largestSetWork(size int) int { return size * size * (size/16 + placingWork) }

// largestSet is the distribution of the most dice that show one face. It places the dice face by face.
func (r *roller) largestSet(die Dist, size int) (largest Dist) {
	newWeights := func() [][]float64 { // by how many dice are placed, and by the largest set among them
		weights := make([][]float64, size+1)
		for placed := range weights {
			weights[placed] = make([]float64, placed+1)
		}
		return weights
	}
	now, next := newWeights(), newWeights()
	now[0][0] = 1
	_, from := RunningSums(die.Weights)
	var chances []float64
	for face, hit := range die.Weights {
		for placed, weights := range now {
			least := slices.IndexFunc(weights, func(w float64) bool { return w > 0 })
			if least < 0 {
				continue
			}
			if !r.Spend(placingWork * (size - placed + 1)) {
				return Dist{}
			}
			chances = binomial(chances, size-placed, hit, from[face+1])
			smaller := 0.0 // the weight of the sets that the dice on this face outdo
			for shown, chance := range chances {
				if shown > 0 && shown-1 <= placed {
					smaller += weights[shown-1]
				}
				if chance == 0 {
					continue
				}
				to := next[placed+shown]
				if smaller > 0 {
					to[shown] += times(smaller, chance)
				}
				if first := max(least, shown); first <= placed && r.Spend(placed-first) {
					addScaled(to[first:], weights[first:], chance)
				}
			}
			clear(weights)
		}
		now, next = next, now
	}
	for set, weight := range now[size] {
		largest.push(set, weight)
	}
	return largest
}

// addScaled adds weights, each times a chance, to cells. As [Part.addTo] does, it compares before it multiplies.
func addScaled(cells, weights []float64, chance float64) {
	least, cells := Faint/chance, cells[:len(weights)]
	for i, w := range weights {
		if w > least {
			cells[i] += float64(w * chance)
		} else if w > 0 {
			cells[i] += Faint
		}
	}
}
