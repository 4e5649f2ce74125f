package scenarios

import (
	"testing"
	"testing/fstest"
)

func BenchmarkCompareHouseRule(b *testing.B) {
	runner := Runner{Files: fstest.MapFS{"bell.yaml": {Data: []byte("extends: kirthfinder\ndice: 2d10\n")}}}
	for b.Loop() {
		if _, err := runner.Run(b.Context(), Study{Command: "compare", Rules: Names{"kirthfinder", "bell.yaml"}}); err != nil {
			b.Fatal(err)
		}
	}
}
