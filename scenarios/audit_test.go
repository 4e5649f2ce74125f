package scenarios

import "testing"

func BenchmarkAuditAll(b *testing.B) {
	for b.Loop() {
		if _, err := new(Runner).Run(b.Context(), Study{Command: "audit", Rules: Names{"all"}}); err != nil {
			b.Fatal(err)
		}
	}
}
