package main

import (
	"slices"
	"testing"
)

// BenchmarkOneFile gives the median times that a user waits, by the browser's own clock.
func BenchmarkOneFile(b *testing.B) {
	const shown = `((selector) => new Promise(function look(resolve) { $(selector) ? resolve(performance.now()) : setTimeout(look, 4, resolve); }))`
	const answered = `await ` + shown + `('.answer[aria-busy=false]:first-child')`
	for name, start := range drivers {
		b.Run(name, func(b *testing.B) {
			times := map[string][]float64{}
			add := func(unit string, ms float64) { times[unit] = append(times[unit], ms) }
			w := window{b, start(b)}
			for b.Loop() {
				w.navigate(onDisk(b, oneFile(b)))
				add("ms/first-answer", valueIn[float64](w, answered))
				w.settle()
				for range 9 {
					add("ms/slider", valueIn[float64](w, `-performance.now() + (($('#ask [type=range]').stepUp(), $('#ask [type=range]').dispatchEvent(new Event('input'))), %s)`, answered))
					w.settle()
				}
				for unit, query := range map[string]string{"ms/audit": "?view=audit&rules=kirthfinder", "ms/compare": "?view=compare&rules=pathfinder&skill=athletics&task=brick-wall"} {
					began := valueIn[float64](w, "performance.now()")
					w.goTo(query)
					w.until("$('#%s')", unit[3:])
					w.settle()
					add(unit, valueIn[float64](w, "performance.now()")-began)
				}
			}
			b.ReportMetric(0, "ns/op")
			for unit, all := range times {
				slices.Sort(all)
				b.ReportMetric(all[len(all)/2], unit)
			}
		})
	}
}
