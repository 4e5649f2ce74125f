package data

import (
	"strconv"

	"github.com/oddsmith/oddsmith/report/internal/facts"
	"github.com/oddsmith/oddsmith/rules/plan"
	"github.com/oddsmith/oddsmith/rules/ruleset"
	"github.com/oddsmith/oddsmith/rules/words"
	"github.com/oddsmith/oddsmith/scenarios/grid"
	"github.com/oddsmith/oddsmith/sim/odds"
)

// number is written with 12 significant digits, which are the same on every CPU.
type number float64

func (n number) append(out []byte) []byte {
	if whole := int32(n); number(whole) == n { // as the many certain chances are
		return strconv.AppendInt(out, int64(whole), 10)
	}
	return strconv.AppendFloat(out, float64(n), 'g', 12, 64)
}

// known is nil for a number that does not apply.
func known(n *plan.Number) *int {
	if !n.Known {
		return nil
	}
	return &n.N
}

// wordOrNumber is a value that may be either, such as a setting. The zero value does not apply.
type wordOrNumber struct {
	word   string
	number *int
}

func settingsOf(values []plan.Value) members[wordOrNumber] {
	settings := make(members[wordOrNumber], 0, len(values))
	for i := range values {
		setting := &values[i]
		value := wordOrNumber{word: setting.Word}
		if setting.Word == "" {
			value.number = &setting.N
		}
		settings = append(settings, member[wordOrNumber]{setting.Name, value})
	}
	return settings
}

// members is an object whose keys come from the rules, and keep their order. In CSV each key has a column.
type members[T any] []member[T]

type member[T any] struct {
	key   string
	value T
}

// maybeNumber is a number that may not apply, as the zero value does not.
type maybeNumber struct {
	number
	applies bool
}

func some(x float64) maybeNumber { return maybeNumber{number(x), true} }

// estimate is a chance or a mean from the trials, with its interval and, if it was calculated too,
// its exact value. The zero value does not apply.
type estimate struct {
	value, low, high maybeNumber
	certain          bool
	exact            maybeNumber
}

// meanOf pairs the estimate of the trials with the best one, which the given engine found.
func meanOf(trials, best odds.Estimate, by odds.Method) estimate {
	e := estimate{value: some(trials.Value), low: some(trials.Low), high: some(trials.High), certain: trials.Certain}
	if by == odds.Exact {
		e.exact = some(best.Value)
	}
	return e
}

// chanceOf is the same for a chance.
func chanceOf(trials, best odds.Estimate, by odds.Method) estimate {
	return meanOf(shortOfOne(trials), shortOfOne(best), by)
}

// shortOfOne keeps 12 digits from rounding a calculated chance up to a certainty.
func shortOfOne(chance odds.Estimate) odds.Estimate {
	const greatest = 0.999999999999
	if !chance.Certain && chance.Low > greatest {
		return odds.Exactly(greatest)
	}
	return chance
}

// chanceValue is a chance without its interval.
func chanceValue(chance odds.Estimate) maybeNumber { return some(shortOfOne(chance).Value) }

// caveats say how a result was reached.
type caveats struct {
	Method      odds.Method `json:"method"`
	Seed        uint64      `json:"seed"`
	Trials      int64       `json:"trials"`
	Rolled      int64       `json:"rolled"`
	Assumptions []string    `json:"assumptions"`
	Warnings    []string    `json:"warnings,omitempty"`
}

func caveatsOf(c grid.Caveats, door words.Door) caveats {
	method := c.Method
	if method == odds.Auto { // the figures are those of the trials
		method = odds.Sim
	}
	return caveats{method, c.Seed, c.Trials, c.Rolled, assumptionsOf(c, door), words.Spell(c.Warnings, door)}
}

func assumptionsOf(c grid.Caveats, door words.Door) []string {
	return each(c.Assumptions, func(a plan.Assumption) string { return facts.Assumption(a, door) })
}

// citation is what a ruleset says of the source of a rule.
type citation struct {
	Note    string `json:"note,omitzero"`
	Reading string `json:"reading,omitzero"`
	Line    int    `json:"line,omitzero"`
}

func citationOf(l ruleset.Label) citation { return citation{l.Note, l.Reading, max(l.Line, 0)} }
