package audit

import (
	"fmt"
	"slices"

	"github.com/oddsmith/oddsmith/rules/ordered"
	"github.com/oddsmith/oddsmith/rules/ruleset"
	"github.com/oddsmith/oddsmith/rules/words"
	"github.com/oddsmith/oddsmith/scenarios/search"
	"github.com/oddsmith/oddsmith/scenarios/tables"
	"github.com/oddsmith/oddsmith/sim/odds"
)

// place is where a task stands in the tables that its skill names.
type place struct{ easiest, hardest bool }

func placesIn(all []tables.Table) map[string]place {
	places := map[string]place{}
	for _, table := range all {
		for i, row := range table.Rows {
			if table.ID != "" && len(table.Rows) > 1 {
				p := places[row.Task.ID]
				places[row.Task.ID] = place{p.easiest || i == 0, p.hardest || i == len(table.Rows)-1}
			}
		}
	}
	return places
}

func (a *auditor) isEasiest(t *taskRows) bool { return a.places[t.Task.ID].easiest }
func (a *auditor) isHardest(t *taskRows) bool { return a.places[t.Task.ID].hardest }

// scale is what a difference between two DCs does to the odds.
type scale struct {
	curve *search.Curve
	even  search.Threshold
}

// scaleOf measures it by a task's check for the character most able to try it.
func (a *auditor) scaleOf(t *taskRows) (s scale, ok bool) {
	c := a.last(t, a.ablest(t))
	if !c.row.HasChecks() {
		return s, false
	}
	s.curve = a.curve(openDCOf(c.row, way{}), c.inputs)
	s.even = s.curve.Hardest(evenChance)
	return s, s.even.Outcome == search.Found
}

// ablest is the typical actor, unless only another may try a task.
func (a *auditor) ablest(t *taskRows) int {
	mayTry := func(who int) bool {
		c := a.last(t, who)
		return c.rolled != nil || a.lacksOdds(t) && c.row.HasChecks() && c.row.Plan().Question(c.inputs...) != nil
	}
	if !mayTry(a.typical) {
		for who := range a.who {
			if mayTry(who) {
				return who
			}
		}
	}
	return a.typical
}

// beyond is the chance at a DC that is so much harder than an even one.
func (s scale) beyond(steps int) float64 {
	return max(0, s.curve.Chance(s.even.Harder.From(s.even.Value, steps)))
}

// rung is a task of a named table. Its height grows with how hard its DC is.
type rung struct {
	*taskRows
	dc, height int
}

func (r rung) String() string { return fmt.Sprintf("%q (DC %d)", r.Task.Name, r.dc) }

// judgeTable finds what is wrong with the order and the spacing of a named table.
func (a *auditor) judgeTable(table tables.Table, byID map[string]*taskRows) (found []*draftFinding) {
	var rungs []rung
	var s scale
	measured := false
	for _, row := range table.Rows {
		if t := byID[row.Task.ID]; t != nil && row.DC.Known {
			rungs = append(rungs, rung{taskRows: t, dc: row.DC.N})
			if !measured {
				s, measured = a.scaleOf(t)
			}
		}
	}
	for i := range rungs {
		rungs[i].height = rungs[i].dc
		if measured && s.even.Harder == search.Down {
			rungs[i].height = -rungs[i].dc
		}
	}
	if a.standIn == Ladder { // which may be written in any order
		slices.SortStableFunc(rungs, func(x, y rung) int { return x.height - y.height })
	}
	for i := 1; i < len(rungs); i++ {
		if rungs[i].height < rungs[i-1].height {
			found = append(found, a.outOfOrder(table, rungs[i-1], rungs[i]))
		}
	}
	if found != nil || !measured || len(rungs) < len(table.Rows) {
		return found
	}
	return ordered.Filter([]*draftFinding{a.gap(table, rungs, s), a.crowd(table, rungs, s)}, func(f *draftFinding) bool { return f != nil })
}

// aboutTable starts a finding about some rungs of a table.
func (a *auditor) aboutTable(table tables.Table, kind ruleset.Finding, headline string, rungs ...rung) *draftFinding {
	var f *draftFinding
	for _, r := range rungs {
		who := a.ablest(r.taskRows)
		c := a.at(r.taskRows, who, max(0, a.careerOf(r.taskRows, who).reaches(Possible)))
		if f == nil {
			f = r.draft(c, kind, headline, 0)
		}
		f.Table, f.Tasks = table.ID, append(f.Tasks, Flagged{r.result, c.evidence()})
	}
	return f
}

// outOfOrder suggests no DC, as only the author knows whether the DCs or the list is wrong.
func (a *auditor) outOfOrder(table tables.Table, easier, harder rung) *draftFinding {
	f := a.aboutTable(table, ruleset.OutOfOrder, "A table out of order", harder, easier)
	f.Facts = fmt.Sprintf("%s should be harder than %s, but is easier.", harder, easier)
	f.Advice = "Swap their DCs or, if those are right, their places in the table."
	return f
}

// gap finds a step that is over twice as high as any other, and takes an even chance to next to none.
func (a *auditor) gap(table tables.Table, rungs []rung, s scale) *draftFinding {
	const nextToNone = 0.01
	at, widest, second := 0, 0, 0
	for i := 1; i < len(rungs); i++ {
		step := rungs[i].height - rungs[i-1].height
		second = max(second, min(step, widest))
		if step > widest {
			at, widest = i, step
		}
	}
	if second == 0 || widest <= 2*second || s.beyond(widest) > nextToNone {
		return nil
	}
	below, above := rungs[at-1], rungs[at]
	f := a.aboutTable(table, ruleset.Gap, "A gap in a table", above, below)
	f.Facts = fmt.Sprintf("Nothing lies between %s and %s, though no other step is over %d. Whoever has %s at the first has %s at the second.",
		below, above, second, words.Percent(s.even.Chance), words.Percent(s.beyond(widest)))
	f.Advice = fmt.Sprintf("Add a task near DC %d, or even out the steps.", (below.dc+above.dc)/2)
	if widest == 2*second+1 {
		f.Doubt = ByAStep
	}
	return f
}

// crowd finds tasks that the dice can hardly tell apart: three different DCs or, in a table that has
// three, most of its tasks and at least four.
func (a *auditor) crowd(table tables.Table, rungs []rung, s scale) *draftFinding {
	const hardly = 0.1
	different := func(rungs []rung) int { return len(ordered.DistinctBy(rungs, func(r rung) int { return r.dc })) }
	if different(rungs) < 3 {
		return nil
	}
	fall := func(from, to int) float64 { return s.even.Chance - s.beyond(rungs[to].height-rungs[from].height) }
	for first, last := 0, 0; first < len(rungs); first++ {
		reach := last
		for last = max(last, first); last+1 < len(rungs) && odds.Meets(hardly, fall(first, last+1)); {
			last++
		}
		near := rungs[first : last+1]
		if last == reach || different(near) < 3 && (len(near) < 4 || 2*len(near) <= len(rungs)) {
			continue
		}
		f := a.aboutTable(table, ruleset.Crowd, "A crowd in a table", near...)
		f.Facts = fmt.Sprintf("%d of its %d tasks, from %s to %s, differ by %.0f points of chance.", len(near), len(rungs), rungs[first], rungs[last], 100*fall(first, last))
		f.Advice = "Spread their DCs, or make them one row."
		return f
	}
	return nil
}
