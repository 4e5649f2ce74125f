package sim

import (
	"fmt"
	"slices"
	"testing"
	"time"

	"github.com/oddsmith/oddsmith/rules/question"
	"github.com/oddsmith/oddsmith/sim/odds"
)

// BenchmarkAnswer runs each question of the variety on one thread, with trials for about a billion dice.
func BenchmarkAnswer(b *testing.B) {
	for _, v := range variety() {
		b.Run(v.name, func(b *testing.B) {
			s := must(newStudy(Options{}))
			dice := must(s.jobsFor(b.Context(), []*cell{{question: v.question}}))[0].dice
			trials := int64(1e9 / dice)
			measure(b, trials, dice, v.question)
		})
	}
}

// BenchmarkProcedures times the rolling of the default trials on one thread, without and with quantiles.
// It reports the setting up apart. The first question, a plain d20, is there to scale the others by.
func BenchmarkProcedures(b *testing.B) {
	questions := slices.DeleteFunc(variety(), func(v named) bool {
		return !slices.Contains([]string{"check", "extended", "exploding-damage", "wide-dc", "wide-tally", "wide-both"}, v.name)
	})
	questions = append(questions,
		named{"hit-points", ask("d20; d100 | a == 1 -> lose | x + b >= 3000 -> win | -> 0 : x + b")},
		named{"long-wide-tally", ask("d2; d3000 | x >= 5 -> win | x <= -5 -> lose | -> 0 : x + 2*a - 3 : b")},
		named{"stored-d100000", ask("d100000 | -> 1 : a", "d20 | a*5000 >= x -> win | -> lose")},
	)
	for _, v := range questions {
		for _, quantiles := range []bool{false, true} {
			b.Run(fmt.Sprintf("%s/quantiles=%t", v.name, quantiles), func(b *testing.B) {
				opts := Options{Method: odds.Sim, Threads: 1, Quantiles: quantiles}
				if v.question.Single() {
					opts.Trials = 1e9 // as the default ones are too quick to time
				}
				var dice float64
				var rolling time.Duration
				for b.Loop() {
					s := must(newStudy(opts))
					jobs := must(s.jobsFor(b.Context(), []*cell{{question: v.question}}))
					if p, ok := jobs[0].work.(*procedure); ok {
						p.laidOut.Do(func() { p.layOut(b.Context()) })
					}
					start := time.Now()
					must(runJobs(b.Context(), jobs, s.opts))
					dice, rolling = dice+jobs[0].cost(), rolling+time.Since(start)
				}
				b.ReportMetric(dice/rolling.Seconds()/1e6, "Mdice/s")
				b.ReportMetric(1e3*(b.Elapsed()-rolling).Seconds()/float64(b.N), "ms-to-set-up")
			})
		}
	}
}

func BenchmarkGridOfProcedures(b *testing.B) {
	var grid []*question.Question
	for i := range 2000 {
		grid = append(grid, extended("d20", 2+i%19, 2+i/19%11, 1+i/209))
	}
	opts := simulate(10_000)
	opts.Threads = 1
	for b.Loop() {
		answerAll(b, opts, grid...)
	}
}

func measure(b *testing.B, trials int64, dice float64, q *question.Question) {
	opts := simulate(trials)
	opts.Threads, opts.Quantiles = 1, true
	for b.Loop() {
		answerOne(b, opts, q)
	}
	millions := float64(b.N) * float64(trials) / b.Elapsed().Seconds() / 1e6
	b.ReportMetric(millions, "Mtrials/s")
	b.ReportMetric(millions*dice, "Mdice/s")
}
