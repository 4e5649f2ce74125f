package rules

import (
	"errors"
	"regexp"
	"slices"
	"strings"
	"sync"
	"unicode/utf8"

	"github.com/oddsmith/oddsmith/rules/dice"
	"github.com/oddsmith/oddsmith/rules/yamldoc"
)

// Formula is a formula, or a table, and its place in a file.
type Formula struct {
	*dice.Formula
	Place yamldoc.Place // of its first character
	typed string        // as in the file; empty for a table
	table string        // the rows, in words, if it was given as a table
	key   string        // as in the file, if it stands under a name
}

// NameAs keeps the key as it was typed, and returns it as formulas spell it.
func (f *Formula) NameAs(key string, _ yamldoc.Place) string {
	f.key = key
	return yamldoc.Fold(key)
}

// own parses a formula that is part of the program. It returns nil for one that is none.
func own(text string) *Formula {
	parsed, err := dice.Parse(text)
	if err != nil {
		return nil
	}
	return NewFormula(parsed, "")
}

// NewFormula returns a formula that stands in no file. Its faults are told as those of origin.
func NewFormula(parsed *dice.Formula, origin string) *Formula {
	return &Formula{Formula: parsed, Place: yamldoc.Place{File: origin}}
}

// DecodeYAML reads a formula or a table.
func (f *Formula) DecodeYAML(n *yamldoc.Node, faults *yamldoc.Faults) {
	f.Formula, f.Place = dice.Number(0), n.Place
	if n.Kind == yamldoc.Mapping && !slices.ContainsFunc(n.Items, isNull) {
		f.decodeTable(n, faults)
		return
	}
	if !n.Is(yamldoc.Scalar, faults) {
		return
	}
	if f.typed = n.Text; n.Quoted {
		f.Place.Column++
	}
	if parsed, err := dice.Parse(n.Text); err != nil {
		fault := f.fault(err)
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
	var rows []string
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
			from, values, rows = append(from, start), append(values, value.Formula), append(rows, key.Text+": "+value.String())
		}
	}
	if len(from) == 0 {
		faults.Add(n.Place, "expected a formula, or a table with rows such as {1: 2, 5: 3}")
		return
	}
	f.Formula, f.table = dice.Steps(by.Formula, from, values), "by "+by.String()+" ("+strings.Join(rows, ", ")+")"
}

// Text is the formula for a reader.
func (f *Formula) Text() string {
	if f.table != "" {
		return f.table
	}
	return f.String()
}

// fault places an error in f.
func (f *Formula) fault(err error) *yamldoc.Fault {
	at := f.Place
	if inText, ok := errors.AsType[*dice.Error](err); ok {
		if at.Column > 0 && f.table == "" {
			at.Column += max(0, inText.Column-1)
		}
		return at.Fault("%s", inText.Message)
	}
	return at.Fault("%v", err)
}

// placeOf returns where f first mentions a name.
func (f *Formula) placeOf(name string) yamldoc.Place {
	at := f.Place
	if before, _, found := strings.Cut(strings.ToLower(f.typed), name); found && at.Column > 0 {
		at.Column += utf8.RuneCountInString(before)
	}
	return at
}

// constant returns the value of a formula that is a plain number.
func (f *Formula) constant() (n int, ok bool) {
	if len(f.Names()) > 0 || f.RollsDice() {
		return 0, false
	}
	e, err := new(dice.Binder).Bind(f.Formula)
	return e.N, err == nil && e.Op == dice.OpConst
}

// Prose is the formula with its names as words.
func (f *Formula) Prose() string {
	text := f.Text()
	if strings.Contains(text, " and ") {
		text = strings.ReplaceAll(text, " or ", ", or ")
	}
	text = proseSigns().Replace(text)
	return abbreviations().ReplaceAllStringFunc(text, strings.ToUpper)
}

var (
	proseSigns = sync.OnceValue(func() *strings.Replacer {
		return strings.NewReplacer("_", " ", ">=", "≥", "<=", "≤", "==", "=", "!=", "≠", " * ", " × ", "*", " × ")
	})
	abbreviations = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`\b(dc|cmd|cmb|bab|ac|cr|hp)\b`) })
)
