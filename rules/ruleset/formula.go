package ruleset

import (
	"errors"
	"slices"
	"strconv"
	"strings"
	"sync"
	"unicode/utf8"

	"github.com/oddsmith/oddsmith/rules/dice"
	"github.com/oddsmith/oddsmith/rules/words"
	"github.com/oddsmith/oddsmith/rules/yamldoc"
)

// Formula is a formula, or a table, and where it comes from.
type Formula struct {
	*dice.Formula
	Place yamldoc.Place // of its first character
	Key   words.Key     // that it was given under, if it stands in no file
	Table *Table        // if it was given as one

	typed   string // as in the file; empty for a table
	heading string // as in the file, if it stands under a name
}

// Table is a formula as rows, each of which holds from some number on.
type Table struct {
	By   *dice.Formula
	Rows []Row
}

// Row is a row of a Table.
type Row struct {
	From  string // as it was typed
	Value *dice.Formula
}

// NewFormula returns a formula that a user gave under a key, and not in a file. Its faults name that key.
func NewFormula(parsed *dice.Formula, key words.Key) *Formula {
	return &Formula{Formula: parsed, Key: key}
}

// MustFormula parses a formula that is part of the program.
func MustFormula(text string) *Formula {
	parsed, err := dice.Parse(text)
	if err != nil {
		panic(err)
	}
	return &Formula{Formula: parsed}
}

// IsProgramsOwn reports whether f comes from no user, and so is no place to tell them of a fault.
func (f *Formula) IsProgramsOwn() bool { return f.Place.File == "" && f.Key == "" }

// NameAs keeps the key as it was typed, and returns it as formulas spell it.
func (f *Formula) NameAs(key string, _ yamldoc.Place) string {
	f.heading = key
	return yamldoc.Fold(key)
}

// Heading is the name that f stands under, as it was typed: for a gate, its reason.
func (f *Formula) Heading() string { return f.heading }

// smallNumbers are most of the formulas of any ruleset, and so are shared.
var smallNumbers = sync.OnceValue(func() map[string]*dice.Formula {
	all := make(map[string]*dice.Formula, 100)
	for n := range 100 {
		all[strconv.Itoa(n)] = dice.Number(n)
	}
	return all
})

// zero stands in for a formula that cannot be read.
var zero = dice.Number(0)

// DecodeYAML reads a formula or a table.
func (f *Formula) DecodeYAML(n *yamldoc.Node, faults *yamldoc.Faults) {
	f.Formula, f.Place = zero, n.Place
	if n.Kind == yamldoc.Mapping && !slices.ContainsFunc(n.Items, isNull) {
		f.decodeTable(n, faults)
		return
	}
	if !n.Is(yamldoc.Scalar, faults) {
		return
	}
	f.typed = n.Text
	if n.Quoted {
		f.Place.Column++
	}
	if shared := smallNumbers()[n.Text]; shared != nil {
		f.Formula = shared
	} else if parsed, err := dice.Parse(n.Text); err != nil {
		fault := f.Fault(err)
		faults.Add(fault.Place, "%s", fault.Message)
	} else {
		f.Formula = parsed
	}
}

func isNull(n *yamldoc.Node) bool { return n.Kind == yamldoc.Null }

func (f *Formula) decodeTable(n *yamldoc.Node, faults *yamldoc.Faults) {
	var by Formula
	byNode := n.Get("by")
	if byNode == nil {
		byNode = yamldoc.Text("level")
	}
	by.DecodeYAML(byNode, faults)
	var from []int
	var values []*dice.Formula
	table := &Table{By: by.Formula}
	for key, node := range n.Without("by").Pairs() {
		start, err := yamldoc.ParseInt(key.Text)
		switch {
		case err != nil:
			faults.Add(key.Place, "%q cannot start a row of a table; write just the first %s of the row, as in {1: 2, 5: 3}", key.Text, by)
		case len(from) > 0 && start <= from[len(from)-1]:
			faults.Add(key.Place, "the rows of a table must ascend, but %d follows %d", start, from[len(from)-1])
		default:
			var value Formula
			value.DecodeYAML(node, faults)
			from = append(from, start)
			values = append(values, value.Formula)
			table.Rows = append(table.Rows, Row{key.Text, value.Formula})
		}
	}
	if len(from) == 0 {
		faults.Add(n.Place, "expected a formula, or a table with rows such as {1: 2, 5: 3}")
		return
	}
	f.Formula, f.Table = dice.Steps(by.Formula, from, values), table
}

// Text is the formula in its canonical form, or the rows of its table.
func (f *Formula) Text() string { return f.Styled(dice.Style{}) }

// Styled is Text in another style.
func (f *Formula) Styled(style dice.Style) string {
	if f.Table == nil {
		return f.Syntax().Text(style)
	}
	rows := make([]string, len(f.Table.Rows))
	for i, row := range f.Table.Rows {
		rows[i] = row.From + ": " + row.Value.Syntax().Text(style)
	}
	return "by " + f.Table.By.Syntax().Text(style) + " (" + strings.Join(rows, ", ") + ")"
}

// Fault places an error in f.
func (f *Formula) Fault(err error) *yamldoc.Fault {
	inText, ok := errors.AsType[*dice.Error](err)
	if !ok {
		return f.faultAt(0, words.Of(err))
	}
	fault := f.faultAt(max(0, inText.Column-1), words.Plain(inText.Message))
	fault.Costly = inText.Costly
	return fault
}

// FaultAtName places a fault where f first mentions a name.
func (f *Formula) FaultAtName(name string, message words.Text) *yamldoc.Fault {
	before, _, found := strings.Cut(strings.ToLower(f.typed), name)
	if !found {
		before = ""
	}
	return f.faultAt(utf8.RuneCountInString(before), message)
}

// faultAt places a fault some characters into f.
func (f *Formula) faultAt(offset int, message words.Text) *yamldoc.Fault {
	if f.Key != "" {
		message = words.Say("%s: %s", f.Key, message)
	}
	at := f.Place
	if at.Column > 0 && f.Table == nil {
		at.Column += offset
	}
	return &yamldoc.Fault{Place: at, Message: message}
}

// Constant returns the value of a formula that is a plain number.
func (f *Formula) Constant() (n int, ok bool) {
	if len(f.Names()) > 0 || f.RollsDice() {
		return 0, false
	}
	if n, ok := f.Number(); ok {
		return n, true
	}
	e, err := new(dice.Binder).Bind(f.Formula)
	return e.N, err == nil && e.Op == dice.OpConst
}

// Never reports whether f is plainly "no".
func (f *Formula) Never() bool {
	n, constant := f.Constant()
	return constant && n == 0
}

// MayHold reports whether a rule, which may be nil, is given and is not plainly "no".
func (f *Formula) MayHold() bool { return f != nil && !f.Never() }

// Mentions reports whether a formula, which may be nil, itself mentions a name.
func (f *Formula) Mentions(name string) bool { return f != nil && slices.Contains(f.Names(), name) }

// Terms returns the formulas whose sum is f, each with the place of f.
func (f *Formula) Terms() (terms []*Formula) {
	for _, addend := range f.Addends() {
		terms = append(terms, &Formula{Formula: addend, Place: f.Place, Key: f.Key, typed: f.typed})
	}
	return terms
}
