package dice

import "encoding/binary"

// more starts the parts of a key that plain rolls leave out; no count or kind is negative. Keys seed the
// simulator, so a change to those of plain rolls would change every seeded figure.
const more = -1

// AppendKey appends bytes that are the same for equal expressions only.
func (e Expr) AppendKey(key []byte) []byte {
	key = append(key, byte(e.Op))
	if e.Op == OpConst || e.Op == OpVar {
		return binary.AppendVarint(key, int64(e.N))
	}
	for i := range e.Args {
		key = e.Args[i].AppendKey(key)
	}
	return key
}

// AppendKey appends bytes that are the same for equal throws only.
func (t Throw) AppendKey(key []byte) []byte {
	key = AppendInts(key, len(t.Rolls), len(t.Values))
	for _, roll := range t.Rolls {
		key = roll.Pool.AppendKey(key)
		for _, pool := range roll.Others {
			key = pool.AppendKey(AppendInts(key, more))
		}
		key = AppendInts(key, len(roll.Reads))
		for _, read := range roll.Reads {
			if read.N != 0 || read.Of != 0 || read.Against != 0 {
				key = AppendInts(key, more, read.N, read.Of, read.Against)
			}
			key = AppendInts(key, int(read.Kind), len(read.Scores))
			for _, score := range read.Scores {
				key = AppendInts(key, score.On.Low, score.On.High, score.Points)
			}
		}
	}
	for _, value := range t.Values {
		key = value.AppendKey(key)
	}
	return key
}

// AppendKey appends bytes that are the same for equal pools only.
func (p Pool) AppendKey(key []byte) []byte {
	d := p.Die
	if !p.plain() || p.From != nil {
		key = AppendInts(key, more, truth(d.ExplodeOnce), p.RerollLimit, p.ExplodeLimit, int(p.Source), len(p.From))
		key = AppendInts(key, p.From...)
	}
	key = AppendInts(key, p.Count, int(p.Keep.Kind), p.Keep.N, len(p.Members), d.Sides, len(d.Faces),
		int(d.Reroll), d.RerollOn.Low, d.RerollOn.High, int(d.Explode), d.ExplodeOn.Low, d.ExplodeOn.High,
		truth(d.Clamped), d.Clamp.Low, d.Clamp.High)
	key = AppendInts(key, d.Faces...)
	for _, member := range p.Members {
		key = member.AppendKey(key)
	}
	return key
}

// AppendInts appends numbers to a key.
func AppendInts(key []byte, numbers ...int) []byte {
	for _, n := range numbers {
		key = binary.AppendVarint(key, int64(n))
	}
	return key
}
