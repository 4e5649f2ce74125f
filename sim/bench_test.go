package sim

import (
	"testing"

	"github.com/oddsmith/oddsmith/rules"
)

// BenchmarkAnswer runs each question of the variety on one thread, with trials for about 300 million dice.
func BenchmarkAnswer(b *testing.B) {
	for _, v := range variety() {
		b.Run(v.name, func(b *testing.B) {
			s := must(newStudy(Options{}))
			dice := must(s.jobsFor(b.Context(), []*cell{{question: v.question}}))[0].dice
			measure(b, min(max(DefaultTrials, int64(3e8/dice)), int64(3e9/dice)), dice, v.question)
		})
	}
}

func BenchmarkGridOfProcedures(b *testing.B) {
	var grid []*rules.Question
	for i := range 2000 {
		grid = append(grid, extended("d20", 2+i%19, 2+i/19%11, 1+i/209))
	}
	opts := simulate(10_000)
	opts.Threads = 1
	for b.Loop() {
		answerAll(b, opts, grid...)
	}
}

func measure(b *testing.B, trials int64, dice float64, q *rules.Question) {
	opts := simulate(trials)
	opts.Threads = 1
	for b.Loop() {
		answerOne(b, opts, q)
	}
	millions := float64(b.N) * float64(trials) / b.Elapsed().Seconds() / 1e6
	b.ReportMetric(millions, "Mtrials/s")
	b.ReportMetric(millions*dice, "Mdice/s")
}

// BenchmarkQuantiles is what a single check of a procedure does by default.
func BenchmarkQuantiles(b *testing.B) {
	opts := Options{Threads: 1, Quantiles: true, DoneBy: true}
	for _, v := range variety() {
		if v.question.Single() {
			continue
		}
		b.Run(v.name, func(b *testing.B) {
			for b.Loop() {
				answerOne(b, opts, v.question)
			}
		})
	}
}
