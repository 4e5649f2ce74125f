// Package chain is the meaning of a question.Question, for both engines: the states that a trial can
// reach, the ways between them, and what that alone proves about its endings.
package chain

import (
	"slices"

	"github.com/oddsmith/oddsmith/rules/dice"
)

// Table lists joint values of a throw, each with a weight: a chance, or a count of trials.
// Every row is one that the dice can really give, whatever its weight.
type Table struct {
	Width   int   // the number of values in a row
	Values  []int // row after row
	Weights []float64
	// Beyond is nil if the rows are all that the dice can give. Otherwise it holds one span for each
	// value, and every row that is not listed lies within them.
	Beyond []dice.Span
}

// Unlisted is the table of a throw of which only the bounds are known.
func Unlisted(t dice.Throw) *Table {
	return &Table{Width: len(t.Values), Beyond: t.Bounds()}
}

// Len is the number of rows.
func (t *Table) Len() int { return len(t.Weights) }

// Row returns the values of row i.
func (t *Table) Row(i int) []int { return t.Values[i*t.Width : (i+1)*t.Width] }

// bounds returns, for each value, a span that holds it in every row, listed or not.
func (t *Table) bounds() []dice.Span {
	spans := t.boundsOf(0, t.Len())
	for i, beyond := range t.Beyond {
		spans[i] = dice.Span{Low: min(spans[i].Low, beyond.Low), High: max(spans[i].High, beyond.High)}
	}
	return spans
}

// boundsOf returns, for each value, a span that holds it in the rows from up to to.
func (t *Table) boundsOf(from, to int) []dice.Span {
	spans := slices.Repeat([]dice.Span{{Low: dice.NoHigh, High: dice.NoLow}}, t.Width)
	for row := from; row < to; row++ {
		for i, value := range t.Row(row) {
			spans[i] = dice.Span{Low: min(spans[i].Low, value), High: max(spans[i].High, value)}
		}
	}
	return spans
}
