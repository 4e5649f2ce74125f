package rewrite

import "github.com/oddsmith/oddsmith/rules/dice"

// In if(d20=20, 10d10!!kh3, 0), one trial in twenty needs the ten dice. So that side is made the one member
// of a group, whose count is the test: (d20=20){10d10!!kh3}.

// splitter makes groups of the costly sides of choices, and leaves the rest of a throw to its merger.
type splitter struct {
	*merger
	whole  indexed
	costly func(side dice.Throw) bool
	uses   map[int]int // of each pool, however often a choice is repeated
}

func newSplitter(m *merger, t dice.Throw, costly func(dice.Throw) bool) *splitter {
	s := &splitter{merger: m, whole: index(t), costly: costly}
	s.uses = s.usesIn(t.Values...)
	return s
}

func (s *splitter) usesIn(formulas ...dice.Expr) map[int]int {
	uses := map[int]int{}
	for _, e := range formulas {
		e.EachVar(func(read int) {
			for _, pool := range s.poolsBehind(read) {
				uses[pool]++
			}
		})
	}
	return uses
}

// split returns e with its costly sides as groups, and its other choices merged.
func (s *splitter) split(e dice.Expr) dice.Expr {
	if e.Op == dice.OpIf && s.isTwoWay(e) && !s.mayDivideByZero(e.Args[0]) {
		if then, otherwise := s.apart(e.Args[1]), s.apart(e.Args[2]); then != nil || otherwise != nil {
			pools := len(s.pools)
			test := s.split(e.Args[0])
			if len(s.pools) > pools { // each group works out its test anew, so that tests within tests would take the square of the time
				then, otherwise = nil, nil
			}
			side := func(e dice.Expr, own *dice.Throw, taken dice.Expr) dice.Expr {
				if own == nil {
					return s.split(e)
				}
				return s.addGroup(*own, taken)
			}
			return dice.If(test, side(e.Args[1], then, dice.Truth(test)), side(e.Args[2], otherwise, dice.Not(test)))
		}
	}
	if isThreshold(e) {
		return s.merge(e)
	}
	e.Args = mapped(e.Args, s.split)
	return e
}

// isTwoWay reports false for a choice among many pools, which are better merged.
func (s *splitter) isTwoWay(e dice.Expr) bool {
	return !isThreshold(e) || len(s.pieces(e, dice.NoLow, dice.NoHigh)) == 2
}

// apart returns the throw of a side, or nil if it is cheap or shares dice with anything else.
func (s *splitter) apart(side dice.Expr) *dice.Throw {
	for pool, uses := range s.usesIn(side) {
		if uses < s.uses[pool] {
			return nil
		}
	}
	if own := s.whole.of([]dice.Expr{side}); s.costly(own) {
		return &own
	}
	return nil
}

// addGroup returns the total of a group that has its member where taken is 1.
func (s *splitter) addGroup(member dice.Throw, taken dice.Expr) dice.Expr {
	group, total := dice.Pool{Count: 1, Members: []dice.Throw{member}}, dice.Fold{Of: len(s.pools)}
	numbers := constants(poolFields(&group))
	numbers[CountAt] = taken
	s.pools = append(s.pools, numbered[dice.Pool]{group, numbers})
	s.reads = append(s.reads, numbered[dice.Fold]{total, constants(readFields(&total))})
	s.changed = true
	return dice.Var(len(s.reads) - 1)
}

// IsSide reports whether r is a group that was made of the side of a choice.
func (r Roll) IsSide() bool {
	return r.Pool.Count == 1 && len(r.Pool.Members) == 1 && r.OfPools[0].Rolled(CountAt)
}
