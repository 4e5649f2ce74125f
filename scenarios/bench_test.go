package scenarios

import "testing"

// BenchmarkExactGrid answers 15,000 cells by the exact engine, from a study to its result.
func BenchmarkExactGrid(b *testing.B) {
	for name, study := range map[string]Study{
		"checks":   {Bonus: Range(0, 149), DC: Range(1, 100)},
		"levels":   {Level: Range(1, 20), Ability: Range(-5, 9), DC: Range(1, 50)},
		"extended": {Bonus: Range(0, 149), DC: Range(1, 100), Procedure: "extended"},
	} {
		study.Command, study.Method = "table", "exact"
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				if _, err := new(Runner).Run(b.Context(), study); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
