package kernel

const (
	streams = 8  // generators that run side by side
	warmUp  = 12 // rounds thrown away after seeding, as the author of SFC64 advises
	batch   = 64 // rounds that the plain Go loop makes at a time
)

// group is the words whose dice are accepted or rejected together: one AVX2 vector.
type group = [groupWords]uint64

const groupWords = streams / 2

// Generator is eight of Chris Doty-Humphrey's SFC64 generators. It is a plain value: a copy replays the same dice.
type Generator struct{ state state }

// state is the word a of every stream, then every b, every c, and the counter that they share.
type state = [3*streams + 1]uint64

const atA, atB, atC, atCounter = 0, streams, 2 * streams, 3 * streams

// Hash folds a number into a seed, with the SplitMix64 step.
func Hash(seed, n uint64) uint64 {
	z := seed + (n+1)*0x9e3779b97f4a7c15
	z = (z ^ z>>30) * 0xbf58476d1ce4e5b9
	z = (z ^ z>>27) * 0x94d049bb133111eb
	return z ^ z>>31
}

// Seed restarts g from the first 24 outputs of SplitMix64.
func (g *Generator) Seed(seed uint64) {
	for i := range uint64(atCounter) {
		g.state[i] = Hash(seed, i)
	}
	g.state[atCounter] = 1
	if fused != nil {
		fused.twins[countNone].one(&g.state, nil, &warmUpCoins)
		return
	}
	var discard [warmUp * streams]uint64
	g.rounds(discard[:])
}

// warmUpCoins uses up just the rounds of the warm-up, as a coin is never rejected.
var warmUpCoins = operands{sides: 2, words: Chunk, times: warmUp * streams / Chunk}

// rounds fills dst with random words. A round is one from each stream.
func (g *Generator) rounds(dst []uint64) {
	for s := range uint(streams) {
		a, b, c, counter := g.state[atA+s], g.state[atB+s], g.state[atC+s], g.state[atCounter]
		for i := s; i < uint(len(dst)); i += streams {
			word := a + counter + b
			a, b, c = b^b>>11, c+c<<3, (c<<24|c>>40)+word
			counter++
			dst[i] = word
		}
		g.state[atA+s], g.state[atB+s], g.state[atC+s] = a, b, c
	}
	g.state[atCounter] += uint64(len(dst) / streams)
}
