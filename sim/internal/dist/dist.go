package dist

import (
	"maps"
	"math"
	"slices"

	"github.com/oddsmith/oddsmith/rules/dice"
	"github.com/oddsmith/oddsmith/sim/odds"
)

// Faint is the least weight of anything possible. Products stop there instead of underflowing, so that
// a weight of 0 always means that the dice cannot give the value.
const Faint = 1e-300

// times multiplies the weights of two possible things.
func times(a, b float64) float64 { return max(float64(a*b), Faint) }

// Dist is ascending values, each with a weight above 0. It is never changed once built.
type Dist struct {
	Values  []int
	Weights []float64
}

// Zero is the sum of no dice.
func Zero() Dist { return Dist{[]int{0}, []float64{1}} }

// pile gathers the weights of values that come in any order.
type pile map[int]odds.Sum

func (h pile) add(value int, weight float64) {
	total := h[value]
	total.Add(weight)
	h[value] = total
}

func distOf(weights pile) Dist {
	d := Dist{Values: slices.Sorted(maps.Keys(weights)), Weights: make([]float64, len(weights))}
	for i, value := range d.Values {
		d.Weights[i] = weights[value].Total()
	}
	return d
}

// Len is the number of values.
func (d Dist) Len() int { return len(d.Values) }

// Low is the lowest value.
func (d Dist) Low() int { return d.Values[0] }

// High is the highest value.
func (d Dist) High() int { return d.Values[d.Len()-1] }

// Mass is the sum of the weights.
func (d Dist) Mass() float64 { return Sum(d.Weights) }

// push adds weight to a value that is at least as high as any in d, while d is being built.
func (d *Dist) push(value int, weight float64) {
	switch {
	case weight == 0:
	case d.Len() > 0 && d.High() == value:
		d.Weights[d.Len()-1] += weight
	default:
		d.Values, d.Weights = append(d.Values, value), append(d.Weights, weight)
	}
}

// mapped is the distribution of f(value).
func (d Dist) mapped(f func(int) int) Dist {
	results := make([]int, d.Len())
	for i, value := range d.Values {
		results[i] = f(value)
	}
	if slices.IsSorted(results) {
		sorted := Dist{make([]int, 0, d.Len()), make([]float64, 0, d.Len())}
		start := 0
		for i, result := range results {
			if i+1 == len(results) || results[i+1] != result {
				sorted.push(result, Sum(d.Weights[start:i+1]))
				start = i + 1
			}
		}
		return sorted
	}
	weights := pile{}
	for i, result := range results {
		weights.add(result, d.Weights[i])
	}
	return distOf(weights)
}

// cropped leaves out the highest values, as long as they weigh no more than tail together.
func (d Dist) cropped(tail float64) Dist {
	n := d.Len()
	for ; n > 1 && d.Weights[n-1] <= tail; n-- {
		tail -= d.Weights[n-1]
	}
	return Dist{d.Values[:n], d.Weights[:n]}
}

// Sum adds in a fixed order, which gonum's vector sum does not promise.
func Sum(weights []float64) float64 {
	var total odds.Sum
	for _, w := range weights {
		total.Add(w)
	}
	return total.Total()
}

// normalized scales weights to add up to 1.
func normalized(weights []float64) []float64 {
	total, scaled := Sum(weights), make([]float64, len(weights))
	for i, w := range weights {
		scaled[i] = w / total
	}
	return scaled
}

// RunningSums returns, for each i, the weight that comes before i and the weight from i on. Each is summed
// from its own end, so that neither loses a small tail to subtraction.
func RunningSums(weights []float64) (before, from []float64) {
	n := len(weights)
	before, from = make([]float64, n+1), make([]float64, n+1)
	var up, down odds.Sum
	for i := range n {
		up.Add(weights[i])
		down.Add(weights[n-1-i])
		before[i+1], from[n-1-i] = up.Total(), down.Total()
	}
	return before, from
}

// Part is a distribution that is shifted and scaled on its way into a mixture.
type Part struct {
	Dist
	Shift  int
	Weight float64
}

// Mixer is the arithmetic of distributions, on a meter.
type Mixer struct {
	Meter
	cells []float64
}

// Mix adds up parts: in an array where their values lie close, else in a hash table.
func (m *Mixer) Mix(parts []Part) Dist {
	low, high, terms := math.MaxInt, math.MinInt, 0
	for _, p := range parts {
		if p.Len() > 0 {
			low, high, terms = min(low, p.Low()+p.Shift), max(high, p.High()+p.Shift), terms+p.Len()
		}
	}
	if terms == 0 {
		return Dist{}
	}
	size := high - low + 1
	if !liesClose(terms, size) {
		return m.mixSparse(parts, terms)
	}
	if !m.Spend(lookupWork*len(parts)) || !m.clearCells(size) {
		return Dist{}
	}
	for _, p := range parts {
		if !m.Spend(p.Len()) {
			return Dist{}
		}
		p.addTo(m.cells, low)
	}
	return m.gatherCells(low)
}

// liesClose reports whether so many terms are better added up in an array of some size than in a hash table.
func liesClose(terms, size int) bool { return size <= min(lookupWork*terms, 2*maxRows) }

// clearCells pays for so many empty cells, and reports whether it could.
func (m *Mixer) clearCells(size int) bool {
	if !m.Spend(CellWork * size) {
		return false
	}
	m.cells = slices.Grow(m.cells[:0], size)[:size]
	clear(m.cells)
	return true
}

// gatherCells is the distribution in the cells, of which the first stands for the value low.
func (m *Mixer) gatherCells(low int) Dist {
	rows := 0
	for _, w := range m.cells {
		if w > 0 {
			rows++
		}
	}
	d := Dist{make([]int, 0, rows), make([]float64, 0, rows)}
	for i, w := range m.cells {
		if w > 0 {
			d.Values, d.Weights = append(d.Values, low+i), append(d.Weights, w)
		}
	}
	return d
}

// addTo adds p to cells, of which the first stands for the value low. It compares before it multiplies,
// because a product that underflows is a hundred times slower on some CPUs.
func (p Part) addTo(cells []float64, low int) {
	least, offset, weights := Faint/p.Weight, p.Shift-low, p.Weights[:len(p.Values)]
	for i, value := range p.Values {
		if w := weights[i]; w > least {
			cells[value+offset] += float64(w * p.Weight)
		} else {
			cells[value+offset] += Faint
		}
	}
}

func (m *Mixer) mixSparse(parts []Part, terms int) Dist {
	m.foresee(float64(terms) * lookupWork)
	weights := pile{}
	for _, p := range parts {
		if !m.Spend(lookupIn(len(weights))*p.Len()) || !m.Hold(len(weights)) {
			return Dist{}
		}
		for i, value := range p.Values {
			weights.add(value+p.Shift, times(p.Weights[i], p.Weight))
		}
	}
	return distOf(weights)
}

// convolve is the distribution of a sum.
func (m *Mixer) convolve(a, b Dist) Dist {
	if a.Len() > b.Len() {
		a, b = b, a
	}
	parts := make([]Part, a.Len())
	for i, value := range a.Values {
		parts[i] = Part{b, value, a.Weights[i]}
	}
	return m.Mix(parts)
}

// doubled is the distribution of the sum of two copies of d, at half the work of convolve: each pair of
// different values is taken once, at twice the weight.
func (m *Mixer) doubled(d Dist) Dist {
	parts := make([]Part, 0, 2*d.Len())
	for i, value := range d.Values {
		same, higher := Dist{d.Values[i : i+1], d.Weights[i : i+1]}, Dist{d.Values[i+1:], d.Weights[i+1:]}
		parts = append(parts, Part{same, value, d.Weights[i]}, Part{higher, value, 2 * d.Weights[i]})
	}
	return m.Mix(parts)
}

// binomial fills terms with the chances that 0 to n of n tries hit, at odds of hit to miss.
// It works outwards from the likeliest count, so that nothing overflows, and uses no logarithm.
func binomial(terms []float64, n int, hit, miss float64) []float64 {
	terms = slices.Grow(terms[:0], n+1)[:n+1]
	if hit == 0 || miss == 0 {
		clear(terms)
		terms[n*dice.Bool(miss == 0).N] = 1
		return terms
	}
	peak := min(n, int(float64(n+1)*hit/(hit+miss)))
	terms[peak] = 1
	for k := peak; k < n; k++ {
		terms[k+1] = times(terms[k], float64(n-k)*hit/(float64(k+1)*miss))
	}
	for k := peak; k > 0; k-- {
		terms[k-1] = times(terms[k], float64(k)*miss/(float64(n-k+1)*hit))
	}
	scale := 1 / Sum(terms)
	for k := range terms {
		terms[k] = times(terms[k], scale)
	}
	return terms
}
