//go:build !purego

package kernel

// Go needs NEON on arm64, so it is always there.
var instructionSets = []instructionSet{{"NEON", true, basic, &basicFused}}

// With four lanes, a pass for each group would save little.
var basicSumGroup func(x []uint64, group, groupBits uint64) (count, sum, squares, skip uint64)
