package sim

import (
	"testing"

	"github.com/oddsmith/oddsmith/rules/question"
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
