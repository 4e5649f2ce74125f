package grid

import (
	"encoding/binary"

	"github.com/oddsmith/oddsmith/rules/plan"
)

// Likeness is equal for rows of a grid whose cells have the same numbers and questions. Not all such rows have equal ones.
type Likeness struct {
	plan   plan.Likeness
	inputs string // those that the spec does not give
}

// Likeness tells which other rows this one is like, given a new plan of it.
func (r *Row) Likeness(p *plan.Plan) Likeness {
	var inputs []byte
	for all := range r.EachInputs() {
		for _, value := range all[len(r.inputs):] {
			inputs = binary.AppendVarint(inputs, int64(value))
		}
		if r.opponents == nil { // only a stock opponent changes from check to check
			break
		}
	}
	return Likeness{p.Likeness(), string(inputs)}
}
