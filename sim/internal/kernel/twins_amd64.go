//go:build !purego

package kernel

import "golang.org/x/sys/cpu"

// GODEBUG=cpu.avx512f=off leaves AVX2 alone in use.
var instructionSets = []instructionSet{
	{"AVX2", hasAVX2, basic, &basicFused},
	{"AVX-512", hasAVX2 && cpu.X86.HasAVX512F && cpu.X86.HasAVX512BW && cpu.X86.HasAVX512VL && cpu.X86.HasAVX512VBMI, avx512, &avx512Fused},
}

var hasAVX2 = cpu.X86.HasAVX2 && cpu.X86.HasPOPCNT && cpu.X86.HasBMI1

// avx512 keeps the AVX2 twins of the rarer kernels.
var avx512 = [4]*twinSet{
	Bits8: {
		draw: draw8Z, fill: fillZ, addTimes: addMultipleZ, multiply: multiply8Z, shiftRight: shiftRightZ,
		score: score8Z, addAtLeast: addAtLeast8Z, order: order8Z, cancel: cancel8Z, choose: choose8Z,
		spread: spread8, widen: widen8Z, narrow: narrow8, countAtLeast: countAtLeast8Z,
	},
	Bits16: {
		draw: draw16Z, fill: fillZ, addTimes: addMultipleZ, multiply: multiply16Z, shiftRight: shiftRightZ,
		score: score16Z, addAtLeast: addAtLeast16Z, order: order16Z, cancel: cancel16Z, choose: choose16Z,
		spread: spread16, widen: widen16Z, narrow: narrow16, countAtLeast: countAtLeast16Z,
		divide: divide16Z, drawEach: drawEach,
	},
	Bits32: {
		draw: draw32Z, fill: fillZ, addTimes: addMultipleZ, multiply: multiply32Z, shiftRight: shiftRightZ,
		score: score32Z, addAtLeast: addAtLeast32Z, order: order32Z, cancel: cancel32Z, choose: choose32Z,
		spread: spread32, widen: widen32Z, narrow: narrow32, countAtLeast: countAtLeast32Z,
		divide: divide32Z, sumGroup: sumGroupZ,
	},
}

var avx512Fused = fusedSet{longestTable: 64, twins: [kinds]fusedTwin{
	store:     {drawStoreZ, drawStorePairZ, drawStoreSmallPairZ},
	add:       {drawAddZ, drawAddPairZ, drawAddSmallPairZ},
	addTimes:  {drawAddTimesZ, drawAddTimesPairZ, nil},
	score:     {drawScoreZ, drawScorePairZ, nil},
	lookUp:    {drawLookUpZ, drawLookUpPairZ, drawLookUpSmallPairZ},
	addHigher: {drawAddHigherZ, drawAddHigherPairZ, drawAddHigherSmallPairZ},
	addLower:  {drawAddLowerZ, drawAddLowerPairZ, drawAddLowerSmallPairZ},
	countNone: {drawCountNoneZ, drawCountNonePairZ, nil},
	countOne:  {drawCountOneZ, drawCountOnePairZ, nil},
	countTwo:  {drawCountTwoZ, drawCountTwoPairZ, nil},
}}

var basicSumGroup = sumGroup
