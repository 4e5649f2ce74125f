package main

import (
	"context"
	"encoding/json"
	"fmt"
	"strconv"
	"strings"
	"time"
)

// workload is a question for the check command. Each of its rolls draws some dice of one kind.
type workload struct {
	name        string
	dice, sides int
	flags       string
}

var workloads = []workload{
	{"check", 1, 20, "--bonus 7 --dc 15"},
	{"opposed", 5, 20, "-r pathfinder --bonus 7 --helper 3 --helper 3 --helper 3 --vs 9"},
	{"extended", 1, 20, "--bonus 7 --dc 15 --procedure extended --set successes=8 --set failures=3"},
	{"climb", 1, 20, "--bonus 7 --dc 15 --procedure climb --set moves=10"},
	{"escalating", 1, 20, "--bonus 12 --dc 10 --procedure escalating --set rounds=10 --set step=1"},
	{"keep", 4, 6, "--dice 4d6kh3 --bonus 0 --dc 13"},
	{"pool", 10, 10, "--dice 10d10cs>=8 --bonus 0 --dc 3"},
}

// A grid of small questions, each of which walks trials of its own.
const (
	grid       = "table --procedure extended --bonus 0..13 --dc 15 --set successes=1..12 --set failures=1..12"
	gridCells  = 14 * 12 * 12
	gridTrials = 500_000
)

// Each figure is the best of some runs, which are long enough to hide the program's start.
const (
	runs    = 3
	runTime = time.Second
)

// timing is one command's times, start-up and output included.
type timing struct{ cpu, wall time.Duration }

// measure times a workload on both builds.
func (w workload) measure(ctx context.Context, vector, purego string) (row, error) {
	command := "check " + w.flags
	rate := func(trials int64, took time.Duration) float64 { return float64(trials) / took.Seconds() / 1e6 }
	r := row{name: w.name}

	trials, output, err := calibrate(ctx, vector, command)
	if err != nil {
		return r, err
	}
	var result struct {
		Cells [1]struct {
			Success struct{ Value float64 }
			Means   struct{ Rolls struct{ Value float64 } }
		}
	}
	if err := json.Unmarshal(output, &result); err != nil {
		return r, err
	}
	drawn, err := drawRate(ctx, w.sides)
	if err != nil {
		return r, err
	}
	cell := result.Cells[0]
	r.chance, r.limit = cell.Success.Value, drawn/float64(w.dice)/max(1, cell.Means.Rolls.Value)

	one, two, err := race(ctx, vector, command, trials)
	if err != nil {
		return r, err
	}
	r.vector, r.twoCores = rate(trials, one.cpu), one.wall.Seconds()/two.wall.Seconds()

	if trials, _, err = calibrate(ctx, purego, command); err != nil {
		return r, err
	}
	one, err = best(ctx, purego, command, trials, 1)
	r.purego = rate(trials, one.cpu)
	return r, err
}

// calibrate finds how many trials take about runTime on one core. It also returns the JSON of a shorter run.
func calibrate(ctx context.Context, binary, command string) (trials int64, output []byte, err error) {
	for trials = 10_000_000; ; trials *= 4 {
		output, took, err := once(ctx, binary, command, trials, 1)
		if err != nil {
			return 0, nil, err
		}
		if took.cpu > runTime/8 {
			return int64(float64(trials) * runTime.Seconds() / took.cpu.Seconds()), output, nil
		}
	}
}

// race times a command on one core and on two.
func race(ctx context.Context, binary, command string, trials int64) (one, two timing, err error) {
	if one, err = best(ctx, binary, command, trials, 1); err == nil {
		two, err = best(ctx, binary, command, trials, 2)
	}
	return one, two, err
}

func best(ctx context.Context, binary, command string, trials int64, threads int) (timing, error) {
	least := timing{time.Hour, time.Hour}
	for range runs {
		_, took, err := once(ctx, binary, command, trials, threads)
		if err != nil {
			return least, err
		}
		least = timing{min(least.cpu, took.cpu), min(least.wall, took.wall)}
	}
	return least, nil
}

func arguments(command string, trials int64, threads int) []string {
	return strings.Fields(fmt.Sprintf("%s --method sim --trials %d --threads %d --format json", command, trials, threads))
}

func once(ctx context.Context, binary, command string, trials int64, threads int) ([]byte, timing, error) {
	args := arguments(command, trials, threads)
	start := time.Now()
	output, state, err := execute(ctx, binary, args...)
	if err != nil {
		return nil, timing{}, err
	}
	return output, timing{state.UserTime() + state.SystemTime(), time.Since(start)}, nil
}

// drawRate is how many million dice a second the generator draws when nothing reads them.
func drawRate(ctx context.Context, sides int) (float64, error) {
	output, _, err := execute(ctx, "go", "run", "github.com/oddsmith/oddsmith/sim/internal/drawrate", "-sides", strconv.Itoa(sides))
	if err != nil {
		return 0, err
	}
	return strconv.ParseFloat(strings.TrimSpace(string(output)), 64)
}
