package report

import (
	"github.com/oddsmith/oddsmith/rules"
	"github.com/oddsmith/oddsmith/scenarios"
)

func (w *jsonWriter) explained(cell *scenarios.Cell, e *scenarios.Explained) {
	terms := func(key string, terms []rules.Term) {
		if len(terms) == 0 {
			return
		}
		w.objects(key, len(terms), func(i int) {
			w.text("name", terms[i].Name)
			w.integer("value", terms[i].N)
			w.text("standing", string(terms[i].Standing))
		})
	}
	w.text("roll", e.Dice)
	if terms("bonus_terms", e.Bonus); e.Contest {
		terms("vs_terms", e.Against)
	} else {
		terms("dc_terms", e.Against)
	}
	w.texts("notes", e.Notes)
	if e.Task != nil {
		w.source(e.Task.Label)
	}
	if len(e.Takes) > 0 {
		w.objects("takes", len(e.Takes), func(i int) {
			w.text("take", string(e.Takes[i].Take))
			w.text("why_not", e.Takes[i].WhyNot)
			w.answer(cell.Subject, e.Takes[i].Answer)
		})
	}
	if len(e.Trace) > 0 {
		w.objects("trace", len(e.Trace), func(i int) {
			w.text("step", e.Trace[i].Step)
			w.text("dice", e.Trace[i].Dice)
			w.text("result", e.Trace[i].Result)
			w.text("changes", e.Trace[i].Changes)
		})
	}
}

func (w *jsonWriter) source(label rules.Label) {
	w.text("note", label.Note)
	if w.text("reading", label.Reading); label.Line > 0 {
		w.integer("line", label.Line)
	}
}
