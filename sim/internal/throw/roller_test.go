package throw_test

import (
	"context"
	"errors"
	"fmt"
	"hash/fnv"
	"math"
	"reflect"
	"testing"
	"time"

	"github.com/oddsmith/oddsmith/rules/dice"
	"github.com/oddsmith/oddsmith/sim/internal/chain"
	"github.com/oddsmith/oddsmith/sim/internal/throw"
)

// A seed must give the same dice on every processor, with and without the purego tag, and in every
// release. These digests prove nothing else; other tests show that the dice are right.
func TestSeededDiceAreFrozen(t *testing.T) {
	for text, want := range map[string]uint32{
		"d20":              0xa94a0726,
		"d100+d10000":      0xab903c03,
		"4d6ro1kh3":        0x5c1fb002,
		"10d10!cs>=8":      0x3f8b36ac,
		"{1d8!!,1d6!!}kh1": 0x8835e52d,
		"40d20kh20/3":      0x6d816194,
		"(d8)d(d100)/d6":   0x6a66ee87,
	} {
		digest := fnv.New32a()
		fmt.Fprint(digest, tally(t, parse(t, text), 10_001))
		if got := digest.Sum32(); got != want {
			t.Errorf("%s: the digest is %#x, want %#x", text, got, want)
		}
	}
}

func TestCountSeesTheDiceOfTally(t *testing.T) {
	thresholds := []int{dice.NoLow, -1, 1, 7, 13, 20, 150, 600, dice.NoHigh}
	for _, text := range []string{"7", "d20", "4d6kh3", "d6!!-d6!!", "40d6", "d1000", "d20*1000000", "d100000/d1000"} {
		for _, trials := range []int{0, 1, 77, throw.Rows + 1, 2*throw.BlockTrials + 9} {
			of := parse(t, text)
			got, want := make([]int64, len(thresholds)), make([]int64, len(thresholds))
			if err := throw.NewRoller(of).Count(t.Context(), throw.Block{Seed: 1, Trials: trials}, thresholds, got); err != nil {
				t.Fatal(err)
			}
			for _, row := range tally(t, of, trials) {
				for i, threshold := range thresholds {
					if row.Values[0] >= threshold {
						want[i] += row.Trials
					}
				}
			}
			if !reflect.DeepEqual(got, want) || got[0] != int64(trials) {
				t.Errorf("%d trials of %s: counted %v, but tallied %v", trials, text, got, want)
			}
		}
	}
}

func TestTallierSeesTheDiceOfRoller(t *testing.T) {
	for _, text := range []string{"d20*1000000", "3d{1,1000,1000000000}", "4d{1,5000,9000000}ro1kh2+d4*70000"} {
		of := parse(t, text)
		r, formulas := throw.NewTallier(of)
		var reads throw.Histogram
		if err := r.Tally(t.Context(), throw.Block{Seed: 1, Trials: 5000}, &reads); err != nil || formulas == nil {
			t.Fatalf("%s: got the formulas %v and the error %v", text, formulas, err)
		}
		if values, err := reads.Mapped(formulas); err != nil || !reflect.DeepEqual(rowsOf(values), tally(t, of, 5000)) {
			t.Errorf("%s: the histograms differ, or have the error %v", text, err)
		}
	}
}

func TestABonusLeavesTheDiceAlone(t *testing.T) {
	plain, raised := tally(t, parse(t, "3d6!kh2"), 5000), tally(t, parse(t, "3d6!kh2+1000"), 5000)
	for _, row := range raised {
		row.Values[0] -= 1000
	}
	if !reflect.DeepEqual(plain, raised) {
		t.Errorf("got %v with the bonus, and %v without", raised, plain)
	}
}

func TestWorkersMergeToTheSameHistogram(t *testing.T) {
	// These stay dense, grow, turn sparse on the way, and are sparse from the start.
	for _, text := range []string{"d20, d2", "d6!!, d4!!", "d6!!, d45000", "d20*1000000", "largest_set((d20)d6), d(d200)"} {
		of := parseValues(t, text)
		var alone, merged throw.Histogram
		var workers [4]throw.Histogram // the last stays idle
		r := throw.NewRoller(of)
		for index := range int64(12) {
			block := throw.Block{Seed: 9, Index: index, Trials: 1000}
			if err := errors.Join(r.Tally(t.Context(), block, &alone), throw.NewRoller(of).Tally(t.Context(), block, &workers[index%3])); err != nil {
				t.Fatal(err)
			}
		}
		for i := range workers {
			if err := merged.Merge(&workers[i]); err != nil {
				t.Fatal(err)
			}
		}
		total := int64(0)
		for _, row := range rowsOf(&merged) {
			total += row.Trials
		}
		if total != 12_000 || !reflect.DeepEqual(rowsOf(&merged), rowsOf(&alone)) {
			t.Errorf("%s: the %d merged trials differ from those of one worker", text, total)
		}
	}
}

func TestAThrowOfNothingHasOneRow(t *testing.T) {
	if rows := tally(t, dice.Throw{}, 99); len(rows) != 1 || rows[0].Trials != 99 {
		t.Errorf("got %v", rows)
	}
}

func TestTooManyRows(t *testing.T) {
	var h throw.Histogram
	var err error
	r := throw.NewRoller(parseValues(t, "d1000000, d1000000"))
	for index := int64(0); err == nil && index*throw.BlockTrials < 2*throw.MaxRows; index++ {
		err = r.Tally(t.Context(), throw.Block{Index: index, Trials: throw.BlockTrials}, &h)
	}
	if !errors.Is(err, throw.ErrTooManyRows) {
		t.Errorf("got the error %v", err)
	}
}

func TestLongThrowsStopAtOnce(t *testing.T) {
	for _, text := range []string{"5000d500!!>=2", "5000d500!>=2kh5", "10000d1000000kh5000", "90{90d100!!>=2kh45}kh45", "if(d2=1,9{if(d3=1,900d500!!>=2,d4)}kh2,0)"} {
		ctx, cancel := context.WithTimeout(t.Context(), 20*time.Millisecond)
		start := time.Now()
		err := throw.NewRoller(parse(t, text)).Count(ctx, throw.Block{Trials: throw.BlockTrials}, nil, nil)
		cancel()
		if took := time.Since(start); !errors.Is(err, context.DeadlineExceeded) || took > 2*time.Second {
			t.Errorf("%s: got the error %v after %v", text, err, took)
		}
	}
}

func TestDeeplyNestedChoicesAreWeighed(t *testing.T) {
	const depth = 40
	text := "d6"
	for range depth {
		text = "{if(d6>=3,1,2)+d4+d8+" + text + ",d10}kh1"
	}
	if got, want := throw.Dice(parse(t, text)), 4*depth+1.0; got != want {
		t.Errorf("draws %v dice, want %v", got, want)
	}
}

// A trial goes on past each link half of the time, and so all but a few stop within the first twenty.
func TestALongChainOfChoicesIsRolled(t *testing.T) {
	text := "0"
	for link := 90; link > 0; link-- {
		text = fmt.Sprintf("if(d2=1, %d+d1, %s)", link-1, text)
	}
	table := &chain.Table{Width: 1}
	for link := 1; link <= 90; link++ {
		table.Values, table.Weights = append(table.Values, link), append(table.Weights, math.Pow(0.5, float64(link)))
	}
	checkFit(t, parse(t, text), table, throw.BlockTrials)
}

func TestDice(t *testing.T) {
	for text, want := range map[string]float64{
		"7": 0, "0d6": 0, "4d6kh3+d20": 5, "6{4d6dl1}kh1": 24, "2d6ro<=2": 2 + 2.0/3, "d6!": 1.2, "d10!!>=6": 2,
		"d6rr1!": 1 + 0.2*1.2, "d6rr6!": 1, "d6ro6!": 1 + 1.0/6 + 1.2/36,
	} {
		if got := throw.Dice(parse(t, text)); math.Abs(got-want) > 1e-12 {
			t.Errorf("%s draws %v dice, want %v", text, got, want)
		}
	}
}
