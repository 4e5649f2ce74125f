//go:build !purego

package kernel

import "golang.org/x/sys/cpu"

// GODEBUG=cpu.avx512f=off leaves AVX2 alone in use.
var instructionSets = []instructionSet{
	{"AVX2", hasAVX2, avx2, &avx2Fused},
	{"AVX-512", hasAVX2 && cpu.X86.HasAVX512F && cpu.X86.HasAVX512BW && cpu.X86.HasAVX512VL && cpu.X86.HasAVX512VBMI, avx512, &avx512Fused},
}

var hasAVX2 = cpu.X86.HasAVX2 && cpu.X86.HasPOPCNT && cpu.X86.HasBMI1

var avx2 = [4]*twinSet{
	Bits8: {
		draw: draw8, fill: fill, addTimes: addMultiple, multiply: multiply8, shiftRight: shiftRight,
		score: score8, addAtLeast: addAtLeast8, order: order8, choose: choose8,
		spread: spread8, widen: widen8, narrow: narrow8, countAtLeast: countAtLeast8,
	},
	Bits16: {
		draw: draw16, fill: fill, addTimes: addMultiple, multiply: multiply16, shiftRight: shiftRight,
		score: score16, addAtLeast: addAtLeast16, order: order16, choose: choose16,
		spread: spread16, widen: widen16, narrow: narrow16, countAtLeast: countAtLeast16,
	},
	Bits32: {
		draw: draw32, fill: fill, addTimes: addMultiple, multiply: multiply32, shiftRight: shiftRight,
		score: score32, addAtLeast: addAtLeast32, order: order32, choose: choose32,
		spread: spread32, widen: widen32, narrow: narrow32, countAtLeast: countAtLeast32,
	},
}

// avx512 keeps the AVX2 twins of the rarer kernels.
var avx512 = [4]*twinSet{
	Bits8: {
		draw: draw8Z, fill: fillZ, addTimes: addMultipleZ, multiply: multiply8Z, shiftRight: shiftRightZ,
		score: score8Z, addAtLeast: addAtLeast8Z, order: order8Z, choose: choose8Z,
		spread: spread8, widen: widen8Z, narrow: narrow8, countAtLeast: countAtLeast8Z,
	},
	Bits16: {
		draw: draw16Z, fill: fillZ, addTimes: addMultipleZ, multiply: multiply16Z, shiftRight: shiftRightZ,
		score: score16Z, addAtLeast: addAtLeast16Z, order: order16Z, choose: choose16Z,
		spread: spread16, widen: widen16Z, narrow: narrow16, countAtLeast: countAtLeast16Z,
	},
	Bits32: {
		draw: draw32, fill: fillZ, addTimes: addMultipleZ, multiply: multiply32Z, shiftRight: shiftRightZ,
		score: score32Z, addAtLeast: addAtLeast32Z, order: order32Z, choose: choose32Z,
		spread: spread32, widen: widen32Z, narrow: narrow32, countAtLeast: countAtLeast32Z,
	},
}

var avx2Fused = fusedSet{longestTable: 16, twins: [kinds]fusedTwin{
	lookUp:    {one: drawLookUp},
	countNone: {one: drawCountNone},
	store:     {one: drawStore},
	add:       {one: drawAdd},
	addTimes:  {one: drawAddTimes},
	score:     {one: drawScore},
	addHigher: {one: drawAddHigher},
	addLower:  {one: drawAddLower},
	countOne:  {one: drawCountOne},
	countTwo:  {one: drawCountTwo},
}}

var avx512Fused = fusedSet{longestTable: 64, twins: [kinds]fusedTwin{
	lookUp:    {drawLookUpZ, drawLookUpPairZ},
	countNone: {drawCountNoneZ, drawCountNonePairZ},
	store:     {drawStoreZ, drawStorePairZ},
	add:       {drawAddZ, drawAddPairZ},
	addTimes:  {drawAddTimesZ, drawAddTimesPairZ},
	score:     {drawScoreZ, drawScorePairZ},
	addHigher: {drawAddHigherZ, drawAddHigherPairZ},
	addLower:  {drawAddLowerZ, drawAddLowerPairZ},
	countOne:  {drawCountOneZ, drawCountOnePairZ},
	countTwo:  {drawCountTwoZ, drawCountTwoPairZ},
}}
