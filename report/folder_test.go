package report

import (
	"testing"

	"github.com/oddsmith/oddsmith/scenarios"
)

func BenchmarkMainJobFiles(b *testing.B) {
	scenario, err := scenarios.MainScenario()
	if err != nil {
		b.Fatal(err)
	}
	folder, err := new(scenarios.Runner).RunScenarios(b.Context(), []*scenarios.Scenario{scenario}, scenarios.Study{})
	if err != nil {
		b.Fatal(err)
	}
	b.ReportAllocs()
	for b.Loop() {
		if _, err := Files(b.Context(), folder, Options{}); err != nil {
			b.Fatal(err)
		}
	}
}
