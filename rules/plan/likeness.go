package plan

// Likeness is equal for plans that give the same numbers and questions for the same inputs, as those of two tasks
// do that differ only in their names. Not all such plans have equal ones.
type Likeness struct {
	share share
	alone *Plan // if it shares no program
}

// Likeness tells which other plans of its cache this one is like.
func (p *Plan) Likeness() Likeness {
	if p.share.sharedProgram == nil {
		return Likeness{alone: p}
	}
	return Likeness{share: p.share}
}
