package dice

import "slices"

// Term is a term of dice, taken apart for code that words it.
type Term struct {
	Count    Syntax   // 1 where none is written
	Sides    Syntax   // of each die, if there are no Members
	Members  []Syntax // of a group in braces, or of pool(...)
	Explodes bool     // on the top face, with no limit
	Keep     KeepKind
	KeepN    Syntax
	Counted  []Faces // each die is a success for each of these that it shows
}

// Faces are those that compare in some way with a number.
type Faces struct {
	Comparison string // such as ">="
	Value      Syntax
}

// Term takes s apart. It is false if s is no term of dice, or has more to it than a Term can tell.
func (s Syntax) Term() (Term, bool) {
	if !s.IsDice() {
		return Term{}, false
	}
	t, part := s.node.term, func(n *node) Syntax { return Syntax{n, s.spaced} }
	onlyExplodes := t.dieModifiers == dieModifiers{explode: t.explode, explodeOn: target{column: t.explodeOn.column, comparison: t.explodeOn.comparison}}
	if !onlyExplodes || t.symbol != "" || t.listed != nil || t.function == kindCancel {
		return Term{}, false
	}
	told := Term{Count: part(&node{n: 1}), Sides: part(t.sides), Explodes: t.explode != NoExplosion, Keep: t.keep, KeepN: part(t.keepN)}
	if t.count != nil {
		told.Count = part(t.count)
	}
	for _, member := range slices.Concat(t.members, t.inputs) {
		told.Members = append(told.Members, part(member))
	}
	for _, score := range t.scores {
		if score.points != 1 || score.upTo != nil {
			return Term{}, false
		}
		told.Counted = append(told.Counted, Faces{spellings[score.comparison], part(score.value)})
	}
	// Dice that an explosion adds to the pool are kept by themselves, which Explodes cannot tell.
	return told, t.explode != ExplodeIntoPool || t.keep == KeepAll
}
