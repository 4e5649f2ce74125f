package compareview_test

import (
	"testing"

	"github.com/oddsmith/oddsmith/report/internal/reporttest"
)

func TestText(t *testing.T) {
	reporttest.WantTexts(t, map[string][]string{
		// 15 or more comes on 6 faces of 20, and on 21 throws of 100 with 2d10.
		"compare dice=d20 dice=2d10 rules=d20 bonus=0 dc=15": {
			"The chance is higher in d20: 30%, against 21% in 2d10. The gap, 9 percentage points, is due to the dice.",
			"System Bonus DC Success Gap As bonus Causes", "2d10 +0 15 21% -9 -1.8 dice",
		},
		// Of 100 throws, 2d10 reach these DCs in 64, 55, 45, 36 and 28, and a d20 in 55, 50, 45, 40 and 35.
		"compare dice=d20 dice=2d10 rules=d20 bonus=0 dc=10..14": {
			"On average over DCs 10 to 14, the chance is higher in 2d10: 45.6%, against 45% in d20. The gap, 0.6 percentage points, is due to the dice. " +
				"The easiest system is 2d10 at DCs 10 to 11 and d20 at DCs 13 to 14.",
		},
	})
}
