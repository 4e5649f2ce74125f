package exact

import (
	"maps"
	"math"
	"slices"

	"github.com/oddsmith/oddsmith/sim/odds"
)

// faint is the least weight of anything possible. Products stop there instead of underflowing, so that
// a weight of 0 always means that the dice cannot give the value.
const faint = 1e-300

// times multiplies the weights of two possible things.
func times(a, b float64) float64 { return max(float64(a*b), faint) }

// dist is ascending values, each with a weight above 0. It is never changed once built.
type dist struct {
	values  []int
	weights []float64
}

// zero is the sum of no dice.
func zero() dist { return dist{[]int{0}, []float64{1}} }

// pile gathers the weights of values that come in any order.
type pile map[int]odds.Sum

func (h pile) add(value int, weight float64) {
	total := h[value]
	total.Add(weight)
	h[value] = total
}

func distOf(weights pile) dist {
	d := dist{values: slices.Sorted(maps.Keys(weights)), weights: make([]float64, len(weights))}
	for i, value := range d.values {
		d.weights[i] = weights[value].Total()
	}
	return d
}

func (d dist) len() int  { return len(d.values) }
func (d dist) low() int  { return d.values[0] }
func (d dist) high() int { return d.values[d.len()-1] }

func (d dist) mass() float64 { return sum(d.weights) }

// push adds weight to a value that is at least as high as any in d, while d is being built.
func (d *dist) push(value int, weight float64) {
	switch {
	case weight == 0:
	case d.len() > 0 && d.high() == value:
		d.weights[d.len()-1] += weight
	default:
		d.values, d.weights = append(d.values, value), append(d.weights, weight)
	}
}

// mapped is the distribution of f(value).
func (d dist) mapped(f func(int) int) dist {
	results := make([]int, d.len())
	for i, value := range d.values {
		results[i] = f(value)
	}
	if slices.IsSorted(results) {
		sorted := dist{make([]int, 0, d.len()), make([]float64, 0, d.len())}
		start := 0
		for i, result := range results {
			if i+1 == len(results) || results[i+1] != result {
				sorted.push(result, sum(d.weights[start:i+1]))
				start = i + 1
			}
		}
		return sorted
	}
	weights := pile{}
	for i, result := range results {
		weights.add(result, d.weights[i])
	}
	return distOf(weights)
}

// cropped leaves out the highest values, as long as they weigh no more than tail together.
func (d dist) cropped(tail float64) dist {
	n := d.len()
	for ; n > 1 && d.weights[n-1] <= tail; n-- {
		tail -= d.weights[n-1]
	}
	return dist{d.values[:n], d.weights[:n]}
}

// sum adds in a fixed order, which gonum's vector sum does not promise.
func sum(weights []float64) float64 {
	var total odds.Sum
	for _, w := range weights {
		total.Add(w)
	}
	return total.Total()
}

// normalized scales weights to add up to 1.
func normalized(weights []float64) []float64 {
	total, scaled := sum(weights), make([]float64, len(weights))
	for i, w := range weights {
		scaled[i] = w / total
	}
	return scaled
}

// runningSums returns, for each i, the weight that comes before i and the weight from i on. Each is summed
// from its own end, so that neither loses a small tail to subtraction.
func runningSums(weights []float64) (before, from []float64) {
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

// part is a distribution that is shifted and scaled on its way into a mixture.
type part struct {
	dist
	shift  int
	weight float64
}

// mixer is the arithmetic of distributions, on a meter.
type mixer struct {
	meter
	cells []float64
}

// mix adds up parts: in an array where their values lie close, else in a hash table.
func (m *mixer) mix(parts []part) dist {
	low, high, terms := math.MaxInt, math.MinInt, 0
	for _, p := range parts {
		if p.len() > 0 {
			low, high, terms = min(low, p.low()+p.shift), max(high, p.high()+p.shift), terms+p.len()
		}
	}
	if terms == 0 {
		return dist{}
	}
	size := high - low + 1
	if !liesClose(terms, size) {
		return m.mixSparse(parts, terms)
	}
	if !m.spend(lookupWork*len(parts)) || !m.clearCells(size) {
		return dist{}
	}
	for _, p := range parts {
		if !m.spend(p.len()) {
			return dist{}
		}
		p.addTo(m.cells, low)
	}
	return m.gatherCells(low)
}

// liesClose reports whether so many terms are better added up in an array of some size than in a hash table.
func liesClose(terms, size int) bool { return size <= min(lookupWork*terms, 2*maxRows) }

// clearCells pays for so many empty cells, and reports whether it could.
func (m *mixer) clearCells(size int) bool {
	if !m.spend(cellWork * size) {
		return false
	}
	m.cells = slices.Grow(m.cells[:0], size)[:size]
	clear(m.cells)
	return true
}

// gatherCells is the distribution in the cells, of which the first stands for the value low.
func (m *mixer) gatherCells(low int) dist {
	rows := 0
	for _, w := range m.cells {
		if w > 0 {
			rows++
		}
	}
	d := dist{make([]int, 0, rows), make([]float64, 0, rows)}
	for i, w := range m.cells {
		if w > 0 {
			d.values, d.weights = append(d.values, low+i), append(d.weights, w)
		}
	}
	return d
}

// addTo adds p to cells, of which the first stands for the value low. It compares before it multiplies,
// because a product that underflows is a hundred times slower on some CPUs.
func (p part) addTo(cells []float64, low int) {
	least, offset, weights := faint/p.weight, p.shift-low, p.weights[:len(p.values)]
	for i, value := range p.values {
		if w := weights[i]; w > least {
			cells[value+offset] += float64(w * p.weight)
		} else {
			cells[value+offset] += faint
		}
	}
}

func (m *mixer) mixSparse(parts []part, terms int) dist {
	m.foresee(float64(terms) * lookupWork)
	weights := pile{}
	for _, p := range parts {
		if !m.spend(lookupIn(len(weights))*p.len()) || !m.hold(len(weights)) {
			return dist{}
		}
		for i, value := range p.values {
			weights.add(value+p.shift, times(p.weights[i], p.weight))
		}
	}
	return distOf(weights)
}

// convolve is the distribution of a sum.
func (m *mixer) convolve(a, b dist) dist {
	if a.len() > b.len() {
		a, b = b, a
	}
	parts := make([]part, a.len())
	for i, value := range a.values {
		parts[i] = part{b, value, a.weights[i]}
	}
	return m.mix(parts)
}

// doubled is the distribution of the sum of two copies of d, at half the work of convolve: each pair of
// different values is taken once, at twice the weight.
func (m *mixer) doubled(d dist) dist {
	parts := make([]part, 0, 2*d.len())
	for i, value := range d.values {
		same, higher := dist{d.values[i : i+1], d.weights[i : i+1]}, dist{d.values[i+1:], d.weights[i+1:]}
		parts = append(parts, part{same, value, d.weights[i]}, part{higher, value, 2 * d.weights[i]})
	}
	return m.mix(parts)
}

// binomial fills terms with the chances that 0 to n of n tries hit, at odds of hit to miss.
// It works outwards from the likeliest count, so that nothing overflows, and uses no logarithm.
func binomial(terms []float64, n int, hit, miss float64) []float64 {
	terms = slices.Grow(terms[:0], n+1)[:n+1]
	if hit == 0 || miss == 0 {
		clear(terms)
		terms[n*int(oneIf(miss == 0))] = 1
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
	scale := 1 / sum(terms)
	for k := range terms {
		terms[k] = times(terms[k], scale)
	}
	return terms
}
