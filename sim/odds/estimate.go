package odds

import (
	"math"
	"sync"

	"gonum.org/v1/gonum/mathext"
)

// A chance that is not proved to be 0 or 1 is kept between these, whatever rounding makes of it.
const (
	LeastChance    = 1e-280
	GreatestChance = 1 - 0x1p-53
)

// Certainty is what can be proved of an event from what the dice can reach.
type Certainty uint8

// The certainties. Unproved is the everyday one: the event may or may not happen.
const (
	Unproved Certainty = iota
	Impossible
	Certain
)

// CertainIf is Certain for what is proved to happen, and Unproved otherwise.
func CertainIf(proved bool) Certainty {
	if proved {
		return Certain
	}
	return Unproved
}

// Exactly is an estimate of no width.
func Exactly(value float64) Estimate { return Estimate{Value: value, Low: value, High: value} }

// Computed is the estimate of a chance found by arithmetic. Only a proof makes it 0 or 1.
func (v Certainty) Computed(chance float64) Estimate {
	switch v {
	case Impossible:
		return Estimate{Certain: true}
	case Certain:
		return Estimate{Value: 1, Low: 1, High: 1, Certain: true}
	}
	return Exactly(min(max(chance, LeastChance), GreatestChance))
}

// Counted is the estimate of a chance found by trials, with Wilson's interval unless it is proved.
// An unproved event that was never seen has the value 0, and an interval that reaches above it.
func (v Certainty) Counted(hits, trials int64) Estimate {
	if v != Unproved {
		return v.Computed(0)
	}
	k, n, z := float64(hits), float64(trials), z95()
	zz := float64(z * z)
	centre := k + float64(zz/2)
	reach := float64(z * math.Sqrt(k*(n-k)/n+float64(zz/4)))
	share := k / n
	return Estimate{
		Value: share,
		Low:   min(share, max(0, (centre-reach)/(n+zz))),
		High:  max(share, min(1, (centre+reach)/(n+zz))),
	}
}

// SampleMean is the estimate of a mean over trials, given the variance of a single trial.
func SampleMean(mean, variance float64, trials int64) Estimate {
	reach := float64(z95() * math.Sqrt(max(0, variance)/float64(trials)))
	return Estimate{Value: mean, Low: mean - reach, High: mean + reach}
}

// z95 is how many deviations a 95% interval reaches. It is rounded to nine places, since the
// quantile's last bit depends on the CPU.
var z95 = sync.OnceValue(func() float64 { return math.Round(mathext.NormalQuantile(0.975)*1e9) / 1e9 })
