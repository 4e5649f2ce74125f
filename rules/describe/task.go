package describe

import (
	"strconv"
	"strings"

	"github.com/oddsmith/oddsmith/rules/internal/prose"
	"github.com/oddsmith/oddsmith/rules/plan"
	"github.com/oddsmith/oddsmith/rules/ruleset"
	"github.com/oddsmith/oddsmith/rules/words"
)

func viewTask(r *ruleset.Ruleset, skill *ruleset.Skill, task *ruleset.Task) TaskView {
	p, _ := plan.New(r, plan.Situation{Skill: skill, Task: task}) // only conditions can be at odds
	layers, w := p.Layers(), prose.For(r)
	view := TaskView{
		Label: task.Label, Shared: task.SharedIDs(), Procedure: task.Procedure,
		Gates: gateTexts(w, layers.Gates()[0]), Outcomes: Outcomes(p), Tallies: p.Tallies(),
		Settings: viewSettings(r, layers[1:]), Conditions: r.ConditionsOf(skill, task).Keys(),
	}
	noTake20 := p.RetriesForbidTake20()
	// It takes a check to tell outcomes in numbers, and what a failure costs.
	if p.Grading().ByFormula() || p.Situation().Procedure != nil && plan.Take20.Rule(layers).MayHold() {
		in := sample(r, p.Situation())
		view.Outcomes = outcomesIn(p, in)
		noTake20 = noTake20 || in.FailureSetsBack()
	}
	view.Takes = takeTexts(w, layers, noTake20)
	view.Form, view.Against, view.DC = Against(r, skill, task)
	if formula := layers.DC(); formula != nil && view.Form != Opposed && !view.DC.Known {
		view.Formula = formula.String()
	}
	return view
}

// FormOf says how a task gets its DC.
func FormOf(r *ruleset.Ruleset, skill *ruleset.Skill, task *ruleset.Task) Form {
	switch formula := r.DCOf(skill, task); {
	case task.Opposed != "":
		return Opposed
	case task.Procedure != "":
		return ByProcedure
	case len(task.Tiers) > 0:
		return Tiered
	case formula == nil:
		return Open
	default:
		if _, constant := formula.Constant(); constant {
			return Fixed
		}
		return ByFormula
	}
}

// Against returns the form of a task, what it is rolled against in words, and the DC if that is a plain number.
func Against(r *ruleset.Ruleset, skill *ruleset.Skill, task *ruleset.Task) (form Form, text string, dc plan.Number) {
	switch formula := r.DCOf(skill, task); {
	case task.Opposed != "":
		text = "vs " + task.Opposed
	case len(task.Tiers) > 0:
		tiers := make([]string, len(task.Tiers))
		for i, tier := range task.Tiers {
			tiers[i] = strconv.Itoa(tier.Value)
		}
		text, dc = strings.Join(tiers, "/"), plan.Number{N: task.Tiers[0].Value, Known: true}
	case formula != nil:
		if dc.N, dc.Known = formula.Constant(); dc.Known {
			text = strconv.Itoa(dc.N)
		} else {
			text = prose.For(r).Formula(formula)
		}
	case task.Procedure != "":
		text = "its own rolls"
	default:
		text = "referee"
	}
	return FormOf(r, skill, task), text, dc
}

func gateTexts(w prose.Writer, gates ruleset.Gates) (texts []string) {
	if gates.ClassOnly.MayHold() {
		texts = append(texts, w.Qualify("class skill only", gates.ClassOnly))
	}
	if gates.TrainedOnly.MayHold() {
		texts = append(texts, w.Qualify("trained only", gates.TrainedOnly))
	}
	if f := gates.MinRanks; f.MayHold() {
		switch n, constant := f.Constant(); {
		case constant && w.WordsOnly:
			texts = append(texts, "needs "+words.Count(n, "rank"))
		case constant:
			texts = append(texts, words.Count(n, "rank"))
		case w.WordsOnly:
			texts = append(texts, "ranks needed: "+w.Formula(f))
		default:
			texts = append(texts, w.Formula(f)+" ranks")
		}
	}
	for _, gate := range gates.Requires {
		texts = append(texts, gate.Value.Heading())
	}
	return texts
}

// takeTexts says how a task's dice may be taken, where the ruleset knows that way at all, and what limits retries.
func takeTexts(w prose.Writer, layers ruleset.Layers, noTake20 bool) (texts []string) {
	for _, take := range []plan.Take{plan.Take10, plan.Take20} {
		switch {
		case !take.KnownTo(layers):
		case take == plan.Take20 && noTake20:
			texts = append(texts, "no "+take.String())
		default:
			texts = append(texts, takeText(w, take, take.Rule(layers)))
		}
	}
	if passive := plan.Passive.Rule(layers); passive.MayHold() {
		texts = append(texts, w.Qualify("passive at "+passiveTotal(w, layers), passive))
	}
	if retry := layers.Retry(); retry != nil && (retry.Never() || len(retry.Names()) > 0) {
		texts = append(texts, retryText(w, retry))
	}
	return texts
}

func takeText(w prose.Writer, take plan.Take, allowed *ruleset.Formula) string {
	if allowed.Never() {
		return "no " + take.String()
	}
	if w.WordsOnly {
		return w.Qualify("may "+take.String(), allowed)
	}
	return w.Qualify(take.String(), allowed)
}

func retryText(w prose.Writer, allowed *ruleset.Formula) string {
	if allowed.Never() {
		return "no retry"
	}
	return w.Qualify("may be retried", allowed)
}
