package scenarios

import (
	"cmp"
	"context"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/oddsmith/oddsmith/rules"
	"github.com/oddsmith/oddsmith/rules/yamldoc"
	"github.com/oddsmith/oddsmith/sim"
	"github.com/oddsmith/oddsmith/sim/odds"
)

// MaxThreads bounds --threads.
const MaxThreads = 1024

// tolerance is how near a chance must come to a threshold to meet it.
const tolerance = 1e-9

// Options returns what a study asks of the engines.
func (s *Study) Options() (sim.Options, error) {
	opts := sim.Options{Method: odds.Method(s.Method), Seed: sim.DefaultSeed}
	var errTrials, errSeed, errThreads error
	if s.Trials != "" {
		opts.Trials, errTrials = parseTrials(string(s.Trials))
	}
	if s.Seed != "" {
		opts.Seed, errSeed = parseSeed(string(s.Seed))
	}
	if s.Threads != "" {
		opts.Threads, errThreads = parseThreads(string(s.Threads))
	}
	if err := cmp.Or(errTrials, errSeed, errThreads); err != nil {
		return opts, err
	}
	for _, key := range []string{"trials", "seed"} {
		if opts.Method == odds.Exact && s.Has(key) && (key == "trials" || !bool(s.Trace)) {
			return opts, &IdleError{[]string{key, "method"}, fmt.Sprintf("--%s and --method exact do not go together: the exact engine rolls no dice; leave one out", key)}
		}
	}
	return opts, nil
}

func parseSeed(text string) (uint64, error) {
	seed, err := strconv.ParseUint(text, 10, 64)
	if err != nil {
		return 0, fmt.Errorf("--seed cannot be %q; give a whole number from 0 to %d", text, uint64(math.MaxUint64))
	}
	return seed, nil
}

func parseThreads(text string) (int, error) {
	threads, err := yamldoc.ParseInt(text)
	if err != nil || threads < 1 || threads > MaxThreads {
		return 0, fmt.Errorf("--threads cannot be %q; give a number from 1 to %d, or leave it out to use every core", text, MaxThreads)
	}
	return threads, nil
}

func parseTrials(text string) (int64, error) {
	digits := strings.NewReplacer(",", "", "_", "", "k", "e3", "m", "e6", "b", "e9", "g", "e9").Replace(strings.ToLower(text))
	trials, err := strconv.ParseFloat(digits, 64)
	notThousands := func(group string) bool { return len(group) != 3 }
	switch {
	case slices.ContainsFunc(strings.Split(text, ",")[1:], notThousands):
		return 0, fmt.Errorf("--trials takes one number, not %q; write it as in 1,500,000 or 1.5M", text)
	case trials > sim.MaxTrials:
		return 0, fmt.Errorf("--trials %s is over the limit of %.0e; lower it, or use --method exact", text, float64(sim.MaxTrials))
	case err != nil || trials < 1 || trials != math.Trunc(trials):
		return 0, fmt.Errorf("--trials cannot be %q; give a whole number from 1 up, such as 500000, 10M or 1e9", text)
	}
	return int64(trials), nil
}

// engine answers the questions of one study, and keeps count of how.
type engine struct {
	opts    sim.Options
	caveats *Caveats
}

func newEngine(opts sim.Options, caveats *Caveats) engine {
	caveats.Method, caveats.Seed = opts.Method, opts.Seed
	return engine{opts, caveats}
}

// answer answers questions by the study's method. A nil question has a nil answer.
func (e engine) answer(ctx context.Context, questions []*rules.Question) ([]*odds.Answer, error) {
	answers, rolled, err := answerAll(ctx, questions, e.opts)
	if e.caveats.Rolled += rolled; e.opts.Method != odds.Exact || rolled > 0 {
		e.caveats.Trials = cmp.Or(e.opts.Trials, sim.DefaultTrials)
	}
	return answers, err
}

// decide answers questions that a decision rests on: exactly, wherever that can be done.
func (e engine) decide(ctx context.Context, questions []*rules.Question) ([]*odds.Answer, error) {
	answers, _, err := answerAll(ctx, questions, sim.Options{Method: odds.Exact, Trials: e.opts.Trials, Seed: e.opts.Seed, Threads: e.opts.Threads, Solver: e.opts.Solver})
	return answers, err
}

func answerAll(ctx context.Context, questions []*rules.Question, opts sim.Options) (answers []*odds.Answer, rolled int64, err error) {
	asked := make([]*rules.Question, 0, len(questions))
	for _, question := range questions {
		if question != nil {
			asked = append(asked, question)
		}
	}
	found, rolled, err := sim.Answer(ctx, asked, opts)
	if err != nil {
		return nil, 0, err
	}
	answers = make([]*odds.Answer, len(questions))
	for i, question := range questions {
		if question != nil {
			answers[i], found = found[0], found[1:]
		}
	}
	return answers, rolled, nil
}

// sure reports whether an answer is proved to succeed.
func sure(answer *odds.Answer) bool {
	return answer != nil && answer.Success.Certain && answer.Success.Value == 1
}
