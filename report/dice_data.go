package report

import (
	"fmt"
	"strings"
)

func (v diceView) json(w *jsonWriter) {
	w.caveats(v.Caveats)
	w.objects("results", len(v.Distributions), func(i int) {
		d := v.Distributions[i]
		w.text("expression", v.Expressions[i])
		w.text("method", string(d.Method))
		w.estimate("mean", d.Mean)
		w.number("deviation", d.Deviation)
		w.object("quantiles", func() {
			for _, p := range percentiles {
				w.integer(strings.Replace(fmt.Sprint("p", p), "p50", "median", 1), percentile(d, p))
			}
		})
		w.objects("totals", len(d.Totals), func(j int) {
			w.integer("total", d.Totals[j].Total)
			w.chance("chance", d.Totals[j].Chance)
			w.chance("at_least", d.Totals[j].AtLeast)
			w.chance("at_most", d.Totals[j].AtMost)
		})
	})
}

func (v diceView) csv(w *csvWriter) {
	w.line("expression", "total", "method", "chance", "low", "high", "trials", "at_least", "at_most")
	for i, d := range v.Distributions {
		for _, t := range d.Totals {
			w.text(v.Expressions[i])
			w.integer(t.Total)
			w.text(string(d.Method))
			w.chance(t.Chance)
			w.long(d.Trials)
			w.number(shortOfOne(t.AtLeast).Value)
			w.number(shortOfOne(t.AtMost).Value)
			w.end()
		}
	}
}
