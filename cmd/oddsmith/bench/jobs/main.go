// Jobs times whole commands, from files that it generates to their output, and prints a Markdown table of their
// processor time and peak memory. Run it from the source folder:
//
//	go run ./cmd/oddsmith/bench/jobs -against OTHER-ODDSMITH
//	go run ./cmd/oddsmith/bench/jobs -doors
package main

import (
	"bytes"
	"context"
	"flag"
	"fmt"
	"log"
	"os"
	"os/exec"
	"os/signal"
	"path/filepath"
	"slices"
	"strings"
	"time"
)

// jobs are the command lines that are timed.
var jobs = []string{
	"check --bonus 7 --dc 15",
	"check -r kirthfinder --task brick-wall",
	"check -r house.yaml --task brick-wall",
	"scene example",
	"spend --level 5",
	"chart -r kirthfinder --layout booklet -o -",
	"verify -r all",
	"run -o out",
	"audit -r kirthfinder",
	"audit -r kirthfinder --format json",
	"audit -r all",
	"compare",
	"table -r pathfinder --party party-50.yaml --tasks tasks-500.csv",
	"table -r pathfinder --party party-50.csv --tasks tasks-500.csv",
	"table -r book-500.yaml --party party-50.yaml",
	"compare -r pathfinder,house.yaml --tasks tasks-5000.csv --level 5",
	"compare -r pathfinder,house.yaml --tasks tasks-5000.csv",
	"compare -r book-5000.yaml,errata-5000.yaml --level 5",
	"table --bonus 0..99 --dc 1..100 --format png",
	"balance --bonus 0..9999 --target 1..99",
	"balance -r pathfinder --tasks tasks-5000.csv --build all --level 1..10 --target 25,50,65,80,95",
}

type options struct {
	against, only, folder string
	runs                  int
	doors                 bool
}

func main() {
	log.SetFlags(0)
	var o options
	flag.StringVar(&o.against, "against", "", "another `binary` of Oddsmith, to time beside this build")
	flag.StringVar(&o.only, "only", "", "time only the commands that hold this `text`")
	flag.StringVar(&o.folder, "keep", "", "write the inputs into this `folder`, and keep them")
	flag.IntVar(&o.runs, "runs", 3, "how often to run each command; the median is shown")
	flag.BoolVar(&o.doors, "doors", false, "time other commands, each through every door")
	flag.Parse()
	if flag.NArg() > 0 || o.runs < 1 || o.doors && o.against != "" {
		flag.Usage()
		os.Exit(2)
	}
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt)
	err := run(ctx, o)
	if stop(); err != nil {
		log.Fatal("jobs: ", err)
	}
}

func run(ctx context.Context, o options) error {
	scratch, err := os.MkdirTemp("", "oddsmith-jobs")
	if err != nil {
		return err
	}
	defer os.RemoveAll(scratch)
	if o.folder == "" {
		o.folder = scratch
	}
	if err := os.MkdirAll(o.folder, 0o750); err != nil {
		return err
	}
	if err := writeInputs(o.folder); err != nil {
		return err
	}

	binaries := []string{filepath.Join(scratch, "oddsmith.exe")}
	if err := build(ctx, binaries[0], "cmd/oddsmith"); err != nil {
		return err
	}
	if o.doors {
		d := doors{binaries[0], filepath.Join(scratch, "call.exe"), o.folder}
		if err := build(ctx, d.caller, "cmd/oddsmith/bench/jobs/call"); err != nil {
			return err
		}
		return timeDoors(ctx, d, o)
	}
	if o.against != "" {
		other, err := filepath.Abs(o.against)
		if err != nil {
			return err
		}
		binaries = append(binaries, other)
	}

	fmt.Print(header(o.against != ""))
	for _, job := range jobs {
		if !strings.Contains(job, o.only) {
			continue
		}
		costs, err := measure(ctx, binaries, job, o)
		if err != nil {
			return err
		}
		fmt.Print(line(job, costs))
	}
	return nil
}

func build(ctx context.Context, binary, folder string) error {
	cmd := exec.CommandContext(ctx, "go", "build", "-o", binary, "github.com/oddsmith/oddsmith/"+folder)
	if output, err := cmd.CombinedOutput(); err != nil {
		return fmt.Errorf("%s: %w\n%s", cmd, err, output)
	}
	return nil
}

// cost is what a command takes. It is zero for a command that a binary refuses.
type cost struct{ seconds, wall, megabytes float64 }

// measure has the binaries take turns, so that a busy machine slows them alike. The other one may be too old for a job.
func measure(ctx context.Context, binaries []string, job string, o options) ([]cost, error) {
	runs := make([][]cost, len(binaries))
	for range o.runs {
		for i, binary := range binaries {
			c, err := runOnce(ctx, binary, job, o.folder)
			if err != nil && i == 0 {
				return nil, err
			} else if err != nil {
				log.Print(err)
			}
			runs[i] = append(runs[i], c)
		}
	}
	costs := make([]cost, len(binaries))
	for i := range costs {
		costs[i] = medianOf(runs[i])
	}
	return costs, nil
}

func runOnce(ctx context.Context, binary, job, folder string) (cost, error) {
	for _, output := range []string{"out", "new.yaml"} {
		if err := os.RemoveAll(filepath.Join(folder, output)); err != nil {
			return cost{}, err
		}
	}
	var complaint bytes.Buffer
	cmd := exec.CommandContext(ctx, binary, strings.Fields(job)...)
	cmd.Dir, cmd.Stderr = folder, &complaint
	start := time.Now()
	if err := cmd.Run(); err != nil {
		return cost{}, fmt.Errorf("%s: %w\n%s", cmd, err, &complaint)
	}
	return costOf(cmd.ProcessState, start), nil
}

func costOf(ended *os.ProcessState, start time.Time) cost {
	return cost{(ended.UserTime() + ended.SystemTime()).Seconds(), time.Since(start).Seconds(), peakBytes(ended) / 1e6}
}

func medianOf(runs []cost) cost {
	return cost{
		seconds:   median(runs, func(c cost) float64 { return c.seconds }),
		wall:      median(runs, func(c cost) float64 { return c.wall }),
		megabytes: median(runs, func(c cost) float64 { return c.megabytes }),
	}
}

func median(runs []cost, of func(cost) float64) float64 {
	var figures []float64
	for _, c := range runs {
		figures = append(figures, of(c))
	}
	slices.Sort(figures)
	return figures[len(figures)/2]
}

func header(beside bool) string {
	titles := []string{"Wall s", "Processor s", "Peak MB"}
	if beside {
		titles = append(titles, "Other: processor s", "Other: peak MB", "Times as fast", "Times as small")
	}
	return "| Command | " + strings.Join(titles, " | ") + " |\n|---|" + strings.Repeat("--:|", len(titles)) + "\n"
}

// line is a job's row of the table, with a dash for each figure that is not known.
func line(job string, costs []cost) string {
	text := "| `" + job + "` |"
	add := func(format string, figure float64) {
		if figure > 0 {
			text += fmt.Sprintf(" "+format+" |", figure)
		} else {
			text += " – |"
		}
	}
	ours := costs[0]
	add("%.3f", ours.wall)
	add("%.3f", ours.seconds)
	add("%.0f", ours.megabytes)
	for _, other := range costs[1:] {
		add("%.3f", other.seconds)
		add("%.0f", other.megabytes)
		add("%.1f", other.seconds/ours.seconds)
		add("%.1f", other.megabytes/ours.megabytes)
	}
	return text + "\n"
}
