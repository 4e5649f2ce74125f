//go:build purego || !amd64

package kernel

var instructionSets []instructionSet
