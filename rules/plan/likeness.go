package plan

import "weak"

// Likeness is equal for plans that give the same numbers and questions for the same inputs, as those of two tasks
// do that differ only in their names. Not all such plans have equal ones. It keeps no program in memory.
type Likeness struct {
	program weak.Pointer[sharedProgram]
	further share              // the further inputs
	alone   weak.Pointer[Plan] // if it shares no program
}

// Likeness tells which other plans of its cache this one is like.
func (p *Plan) Likeness() Likeness {
	if p.share.sharedProgram == nil {
		return Likeness{alone: weak.Make(p)}
	}
	like := Likeness{program: weak.Make(p.share.sharedProgram), further: p.share}
	like.further.sharedProgram = nil
	return like
}
