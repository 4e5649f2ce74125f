package kernel

//go:generate go run -C gen . -out ../avx2_amd64.s -stubs ../stubs.go -pkg kernel
//go:generate go run -C gen . -avx512 -out ../avx512_amd64.s -stubs ../avx512_amd64.go -pkg kernel
//go:generate go run -C gen ./neon -out ../neon_arm64.s -stubs ../stubs.go

// Chunk is the number of words that an assembly twin takes at a step. Kernels accept any length, and
// are fastest on multiples of Chunk.
const Chunk = 16

// twinSet is the assembly twins of one width. Each takes a positive multiple of Chunk words.
type twinSet struct {
	draw         func(g *state, dst []uint64, sides, reject uint64)
	drawEach     func(g *state, dst, sides, rejects []uint64) // of 16-bit lanes only
	fill         func(dst []uint64, word uint64)
	addTimes     func(dst, a, b []uint64, times int, plus uint64)
	multiply     func(dst, a, b []uint64)
	divide       func(dst, a, b []uint64) // not of bytes
	score        func(dst, sum, x []uint64, low, size, points, plus int)
	addAtLeast   func(dst, sum, a, b []uint64)
	order        func(lesser, greater, a, b []uint64)
	cancel       func(a, b []uint64)
	choose       func(dst, test, a, b []uint64)
	shiftRight   func(dst, x []uint64, by, keep uint64)
	spread       func(dst, test, x []uint64)
	widen        func(dst, x []uint64)
	narrow       func(dst, x []uint64)
	countAtLeast func(x []uint64, n int) int
	sumGroup     func(x []uint64, group, groupBits uint64) (count, sum, squares, skip uint64) // of 32-bit lanes only
}

// twins is indexed by Width, and nil where there are none. 64-bit lanes have none: they are rare, and
// lack most of the instructions.
var twins [4]*twinSet

// instructionSet is the twins for one kind of processor.
type instructionSet struct {
	name    string
	present bool
	twins   [4]*twinSet
	fused   *fusedSet
}

// The last set that the processor has is the fastest.
func init() {
	for _, set := range instructionSets {
		if set.present {
			twins, fused = set.twins, set.fused
		}
	}
}

// twin returns the twins that can take x, or nil.
func (w Width) twin(x []uint64) *twinSet {
	if len(x) == 0 || len(x)%Chunk != 0 {
		return nil
	}
	return twins[w&3]
}
