package pack

import "slices"

// fuse gives the numbers that are left to the commonest pairs of forms, as far as the first has no operand.
// That makes the stream of forms half as long, and so quicker to unpack as well as smaller.
func (s *sorter) fuse() {
	for len(s.forms) < maxForms {
		sequence := s.streams[formStream]
		counts := make([]int32, maxForms*maxForms)
		for i := 1; i < len(sequence); i++ {
			counts[int(sequence[i-1])*maxForms+int(sequence[i])]++
		}
		for pair, count := range counts {
			if count > 0 && !s.forms[pair/maxForms].joins(s.forms[pair%maxForms]) {
				counts[pair] = 0
			}
		}
		best := slices.Index(counts, slices.Max(counts))
		if counts[best] == 0 {
			return
		}
		first, second := byte(best/maxForms), byte(best%maxForms)

		fused := sequence[:0]
		for i := 0; i < len(sequence); i++ {
			number := sequence[i]
			if number == first && i+1 < len(sequence) && sequence[i+1] == second {
				number = byte(len(s.forms))
				i++
			}
			fused = append(fused, number)
		}
		s.streams[formStream] = fused
		s.forms = append(s.forms, s.forms[first].join(s.forms[second]))
	}
}

func (f form) joins(next form) bool {
	return f.Rule == noOperand && f.Length+next.Length <= len(f.Fixed)
}

func (f form) join(next form) form {
	copy(f.Fixed[f.Length:], next.Fixed[:])
	f.Length, f.Nest = f.Length+next.Length, f.Nest+next.Nest
	f.Rule, f.Stream = next.Rule, next.Stream
	return f
}
