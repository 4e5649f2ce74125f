//go:build !purego && (amd64 || arm64)

package kernel

// The basic twins are AVX2 on amd64, and NEON on arm64.
var basic = [4]*twinSet{
	Bits8: {
		draw: draw8, fill: fill, addTimes: addMultiple, multiply: multiply8, shiftRight: shiftRight,
		score: score8, addAtLeast: addAtLeast8, order: order8, cancel: cancel8, choose: choose8,
		spread: spread8, widen: widen8, narrow: narrow8, countAtLeast: countAtLeast8,
	},
	Bits16: {
		draw: draw16, fill: fill, addTimes: addMultiple, multiply: multiply16, shiftRight: shiftRight,
		score: score16, addAtLeast: addAtLeast16, order: order16, cancel: cancel16, choose: choose16,
		spread: spread16, widen: widen16, narrow: narrow16, countAtLeast: countAtLeast16,
		divide: divide16, drawEach: drawEach,
	},
	Bits32: {
		draw: draw32, fill: fill, addTimes: addMultiple, multiply: multiply32, shiftRight: shiftRight,
		score: score32, addAtLeast: addAtLeast32, order: order32, cancel: cancel32, choose: choose32,
		spread: spread32, widen: widen32, narrow: narrow32, countAtLeast: countAtLeast32,
		divide: divide32, sumGroup: basicSumGroup,
	},
}

var basicFused = fusedSet{longestTable: 16, twins: [kinds]fusedTwin{
	store:     {one: drawStore},
	add:       {one: drawAdd},
	addTimes:  {one: drawAddTimes},
	score:     {one: drawScore},
	lookUp:    {one: drawLookUp},
	addHigher: {one: drawAddHigher},
	addLower:  {one: drawAddLower},
	countNone: {one: drawCountNone},
	countOne:  {one: drawCountOne},
	countTwo:  {one: drawCountTwo},
}}
