package audit

import (
	"cmp"
	"math"
	"slices"

	"github.com/oddsmith/oddsmith/rules/ordered"
	"github.com/oddsmith/oddsmith/rules/ruleset"
	"github.com/oddsmith/oddsmith/scenarios/grid"
)

// draftFinding is a finding about one task or table, before it has joined its like.
type draftFinding struct {
	Finding
	task    *taskRows
	gravity float64 // among those of its kind
	wish    *wish   // Advice is for where there is none, or the task cannot have it
	besides string  // what else would mend it, as the end of a sentence
}

// draft starts a finding about a task.
func (t *taskRows) draft(c check, kind ruleset.Finding, headline string, gravity float64) *draftFinding {
	return &draftFinding{Finding: Finding{Kind: kind, Headline: headline, Evidence: c.evidence()}, task: t, gravity: gravity}
}

// isIntended reports whether the ruleset marks a kind of finding as intended for the task.
func (t *taskRows) isIntended(kind ruleset.Finding) bool { return layersOf(t.Target).Intends(kind) }

// examine returns the finding about the odds of one task, or nil. It may be an intended one.
func (a *auditor) examine(t *taskRows) (f *draftFinding, err error) {
	switch {
	case t.result.Varies != "" || a.standIn == RoundDCs:
		return nil, nil
	case isMeant(a.checks, t.Target):
		f, err = a.judgeAsMeant(t)
	case a.checks.Party != nil:
		f = a.judgeForParty(t)
	default:
		f = a.judgeByBuild(t)
	}
	if f != nil && f.wish != nil && a.standIn == PlainCheck {
		f.wish = nil // it has no DC to move
	}
	return f, cmp.Or(err, a.odds.Err)
}

// judgeByBuild returns the gravest finding that is not intended, or else one that is.
func (a *auditor) judgeByBuild(t *taskRows) (intended *draftFinding) {
	for _, find := range []func(*taskRows) *draftFinding{a.lopsided, a.gate, a.outOfReach, a.trivial, a.backward} {
		if f := find(t); f != nil && !t.isIntended(f.Kind) {
			return f
		} else if f != nil {
			intended = cmp.Or(intended, f)
		}
	}
	return intended
}

// weigh marks a finding as minor if it rests on what the rulebook does not say, or the least change mends it.
func (f *draftFinding) weigh() {
	switch {
	case f.Kind == ruleset.OutOfOrder || f.Doubt != "": // DCs are in order or not, whatever the dice
	case rollsAssumedDice(f.task.rows[0]):
		f.Doubt = AssumedDice
	case f.task.Task.Standing == ruleset.Assumed:
		f.Doubt = AssumedDC
	case f.task.Task.Conflict:
		f.Doubt = DisputedRule
	case f.wish != nil && f.wish.rolled != nil && (f.wish.shift() == 1 || f.wish.shift() == -1):
		f.Doubt = ByAStep
	}
}

func rollsAssumedDice(r *grid.Row) bool {
	return r.Cast.Dice == nil && r.Ruleset.SourceOf("dice").Standing == ruleset.Assumed && r.Layers()[1:].Dice() == nil
}

// joinLike makes one finding of those about single tasks that have the same headline and doubt.
func joinLike(drafts []*draftFinding) (findings []Finding) {
	slices.SortStableFunc(drafts, func(x, y *draftFinding) int { return cmp.Compare(math.Round(1e6*y.gravity), math.Round(1e6*x.gravity)) })
	type likeness struct {
		headline string
		doubt    Doubt
		table    *draftFinding
	}
	for _, like := range ordered.Groups(drafts, func(f *draftFinding) likeness {
		if f.Table != "" {
			return likeness{table: f}
		}
		return likeness{headline: f.Headline, doubt: f.Doubt}
	}) {
		joined := like[0].Finding
		for _, f := range like {
			if f.Table == "" {
				joined.Tasks = append(joined.Tasks, Flagged{f.task.result, f.Evidence})
			}
		}
		findings = append(findings, joined)
	}
	return findings
}

// rank puts the gravest findings first, and the minor ones last.
func rank(findings []Finding) {
	isMinor := func(f Finding) int { return min(1, len(f.Doubt)) }
	slices.SortStableFunc(findings, func(x, y Finding) int {
		return cmp.Or(isMinor(x)-isMinor(y), slices.Index(ruleset.Findings, x.Kind)-slices.Index(ruleset.Findings, y.Kind))
	})
}
