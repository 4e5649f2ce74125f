package exact

import (
	"fmt"
	"testing"
)

// Counted with whole numbers in Python: 1000d6dl1 by inclusion and exclusion over its lowest die, and
// the largest set by dealing the dice to the faces with at most so many on each.
func TestHugePools(t *testing.T) {
	for text, chances := range map[string]map[int]float64{
		"1000d6dl1":           {2500: 5.00255089564284e-80, 3300: 8.27399702816474e-06, 3499: 0.00738580420888072, 5000: 2.88150701388219e-187},
		"largest_set(300d10)": {30: 1.77501609145209e-10, 38: 0.144855398791804, 100: 2.9336793026971e-27},
	} {
		totals := distributionOf(t, throwOf(t, text)).Totals
		for total, want := range chances {
			near(t, fmt.Sprint(text, " = ", total), totals[total-totals[0].Total].Chance.Value, want, 1e-12)
		}
	}
}
