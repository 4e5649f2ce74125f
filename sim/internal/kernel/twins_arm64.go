//go:build !purego

package kernel

// Go needs NEON on arm64, so it is always there.
var instructionSets = []instructionSet{{"NEON", true, basic, &basicFused}}
