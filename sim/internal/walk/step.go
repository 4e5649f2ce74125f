package walk

import (
	"math"
	"slices"

	"github.com/oddsmith/oddsmith/rules/dice"
	"github.com/oddsmith/oddsmith/rules/question"
	"github.com/oddsmith/oddsmith/sim/internal/chain"
)

const (
	byteCodes = 128     // the most that fit the narrowest lanes
	maxCodes  = 1 << 16 // in a step, unless it leads to more than maxMoves states: those are slow to find for each roll
	maxRoutes = 1 << 24 // codes times the nodes of their step, to bound the memory of its forks
	maxMoves  = 2000    // that differ only in their tallies; every cohort looks through them all
)

// step is a question.Step rewritten so that one small number, the code, says all that matters of a roll.
// The code has a digit for each feature: a part of the cases that reads the dice but not the state.
type step struct {
	cases  []question.Case // over the state, then the features
	digits []digit
	codes  int
	like   []int // for each code, the first that does the same in every state
	// throw gives the code. If that cannot tell every roll, the step is open, and the features follow.
	throw dice.Throw
	key   string // of the throw
	open  bool
	// A wide step has too many codes to list. Where it has one feature, that is its code; else the code is 0.
	wide  bool
	reach dice.Span // of that feature
}

// digit is the values of a feature that a code tells apart. An open end stands for all beyond it too.
type digit struct {
	dice.Span
	openLow, openHigh bool
}

func (d digit) size() float64 { return float64(d.High) - float64(d.Low) + 1 }

// newStep rewrites a step that has so many nodes.
func newStep(g *chain.Graph, index, nodes int) step {
	original, table := g.Question.Steps[index], g.Tables[index]
	values := make([]dice.Expr, len(original.Throw.Values))
	for i := range values {
		values[i] = dice.Var(i)
	}
	bounds := original.Throw.Bounds()

	// The values themselves are the best features, unless others make far fewer codes.
	s, features := step{cases: original.Cases, digits: digitsOf(values, bounds, table)}, values
	if len(values) > 1 || codesOf(s.digits) > byteCodes || isOpen(s.digits) {
		cases, facts := chain.Lift(original.Cases, len(g.Question.Start))
		if digits := digitsOf(facts, bounds, table); codesOf(digits) <= codesOf(s.digits) {
			s.cases, s.digits, features = cases, digits, facts
		}
	}
	if len(features) == 1 {
		reach := features[0].Bounds(bounds)
		s.reach = dice.Span{Low: max(reach.Low, -dice.MaxNumber), High: min(reach.High, dice.MaxNumber)}
	}
	for i := range features {
		features[i] = features[i].Substitute(func(v int) dice.Expr { return original.Throw.Values[v] })
	}

	s.open = true
	code := dice.Const(0)
	if s.canListCodes(g, nodes) {
		s.codes, s.open, code = int(codesOf(s.digits)), isOpen(s.digits), encode(s.digits, features)
		s.findLikeCodes(len(g.Question.Start))
	} else {
		s.digits, s.wide = slices.Repeat([]digit{{openLow: true}}, len(features)), true
		if len(features) == 1 {
			code = features[0]
		}
	}
	s.throw = dice.Throw{Rolls: original.Throw.Rolls, Values: []dice.Expr{code}}
	if s.open {
		s.throw.Values = append(s.throw.Values, features...)
	}
	s.key = string(s.throw.AppendKey(nil))
	return s
}

// canListCodes reports whether each of the nodes of a step is to have a list of what every code does.
func (s *step) canListCodes(g *chain.Graph, nodes int) bool {
	var sets, adds []dice.Expr
	for _, c := range s.cases {
		sets, adds = append(sets, c.Set...), append(adds, c.Add...)
	}
	codes, counters := codesOf(s.digits), len(g.Question.Start)
	return codes*float64(max(1, nodes)) <= maxRoutes && s.waysOf(adds, counters) <= maxMoves &&
		(codes <= maxCodes || len(g.Nodes) > maxMoves && s.waysOf(sets, counters) > maxMoves)
}

// waysOf is the number of ways in which the features that some formulas read can fall.
func (s *step) waysOf(formulas []dice.Expr, counters int) float64 {
	var read []digit
	for i, d := range s.digits {
		reads := func(e dice.Expr) bool { return e.Mentions(func(v int) bool { return v == counters+i }) }
		if slices.ContainsFunc(formulas, reads) {
			read = append(read, d)
		}
	}
	return codesOf(read)
}

// findLikeCodes spares each state from reading the cases for codes that none can tell apart.
func (s *step) findLikeCodes(counters int) {
	facts, firstWith := chain.NewFacts(s.cases, counters), map[string]int{}
	features := make([]int, len(s.digits))
	s.like = make([]int, s.codes)
	for code := range s.like {
		if s.like[code] = code; !s.decode(code, features) {
			continue
		}
		if key, ok := facts.Key(features); ok {
			if first, known := firstWith[string(key)]; known {
				s.like[code] = first
			} else {
				firstWith[string(key)] = code
			}
		}
	}
}

// digitsOf gives each feature the span that the table lists, and an open end where there may be more.
// The far tail of an explosion is left to that end, as it would take many codes and hardly ever comes up.
func digitsOf(features []dice.Expr, bounds []dice.Span, table *chain.Table) []digit {
	const farTail = 1e-8
	isFar := func(row int) bool { return table.Beyond != nil && table.Weights[row]*float64(table.Len()) < farTail }
	digits := make([]digit, len(features))
	for i, feature := range features {
		reach, listed := feature.Bounds(bounds), dice.Span{Low: math.MaxInt, High: math.MinInt}
		for row := range table.Len() {
			if n, err := feature.Eval(table.Row(row)); err == nil && !isFar(row) {
				listed = dice.Span{Low: min(listed.Low, n), High: max(listed.High, n)}
			}
		}
		switch {
		case listed.Low > listed.High:
			digits[i].Span = reach
		case table.Beyond == nil:
			digits[i].Span = listed
		default:
			span := dice.Span{Low: max(reach.Low, listed.Low-1), High: min(reach.High, listed.High+1)}
			digits[i] = digit{span, span.Low > reach.Low, span.High < reach.High}
		}
	}
	return digits
}

func codesOf(digits []digit) float64 {
	codes := 1.0
	for _, d := range digits {
		codes *= d.size()
	}
	return codes
}

func isOpen(digits []digit) bool {
	return slices.ContainsFunc(digits, func(d digit) bool { return d.openLow || d.openHigh })
}

// encode is the formula of the code, with the first feature as its highest digit.
func encode(digits []digit, features []dice.Expr) dice.Expr {
	code := dice.Const(0)
	for i, d := range digits {
		feature := features[i]
		if d.openLow {
			feature = dice.Binary(dice.OpMax, feature, dice.Const(d.Low))
		}
		if d.openHigh {
			feature = dice.Binary(dice.OpMin, feature, dice.Const(d.High))
		}
		code = dice.Add(dice.Mul(code, dice.Const(int(d.size()))), dice.Sub(feature, dice.Const(d.Low)))
	}
	return code
}

// decode fills in the features of a code, and reports whether the code tells them.
func (s *step) decode(code int, features []int) (told bool) {
	told = true
	for i, d := range slices.Backward(s.digits) {
		size := int(d.size())
		features[i], code = d.Low+code%size, code/size
		if d.openLow && features[i] == d.Low || d.openHigh && features[i] == d.High {
			told = false
		}
	}
	return told
}
