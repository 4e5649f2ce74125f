package scenarios

import (
	"context"
	"fmt"
	"slices"

	"github.com/oddsmith/oddsmith/rules"
)

// A DC is shared while it gives the dabbler at least leastShared, and the specialist as much chance
// to fail. It is fair to both while the same holds of leastFair.
const (
	leastShared = 0.05
	leastFair   = 0.2
)

// split is the hardest DC that leaves a dabbler some chance at one level, and what it gives a specialist.
type split struct {
	dabbler      *crossing
	level        int
	expertChance float64
}

// spread finds the level from which a specialist and a dabbler can share no DC.
func (a *auditor) spread(ctx context.Context, cases []*auditCase) (found *Finding, err error) {
	if a.actorOf(dabbler) < 0 || a.actorOf(specialist) < 0 || len(a.Task)+len(a.Vs) > 0 {
		return found, nil
	}
	t := target{ruleset: cases[0].ruleset, skill: cases[0].skill}
	if slices.ContainsFunc(cases, func(c *auditCase) bool { return c.skill != t.skill }) {
		t.skill = nil
	}
	shared, lost, err := a.splits(ctx, t, leastShared)
	if err != nil || lost < 0 {
		return found, err
	}
	fair, unfair, err := a.splits(ctx, t, leastFair)
	if err != nil {
		return nil, err
	}
	at := shared[lost]
	f := &Finding{Kind: spread, Who: dabbler, Level: at.level, Chance: at.dabbler.above}
	f.Headline = fmt.Sprintf("From level %d a specialist and a dabbler share no DC", at.level)
	f.Facts = fmt.Sprintf("There DC %d gives the dabbler %s and the specialist %s.", -at.dabbler.enough, inPercent(at.dabbler.above), inPercent(at.expertChance))
	last := at
	if unfair > 0 {
		last = fair[unfair-1]
		f.Advice = fmt.Sprintf("The last DC fair to both is %d, at level %d (%s and %s); past that, give each a task of their own.",
			-last.dabbler.enough, last.level, inPercent(last.dabbler.above), inPercent(last.expertChance))
	} else if unfair == 0 {
		last = fair[0]
		f.Advice = fmt.Sprintf("Even at level %d the fairest, DC %d, gives %s and %s; narrow the gap between their bonuses.",
			last.level, -last.dabbler.enough, inPercent(last.dabbler.above), inPercent(last.expertChance))
	}
	f.Suggested = rules.Number{N: -last.dabbler.enough, Known: true}
	return f, nil
}

// splits tries each level, and returns the first from which no DC leaves both so much chance and
// so much risk, or -1.
func (a *auditor) splits(ctx context.Context, t target, least float64) (all []split, from int, err error) {
	var searches [2][]*crossing
	for i, build := range []string{dabbler, specialist} {
		cast := a.firstCast()
		cast.actor = actor{build: build}
		r, err := a.newRow(t, cast)
		if err != nil || r.plan == nil {
			return nil, -1, err
		}
		search := a.hardest(moment{row: r}, rules.Rolled, least)
		for _, level := range a.inputs[0].values {
			inputs := a.firstInputs()
			inputs[0] = level
			searches[i] = append(searches[i], newCrossing(search.plan, inputs, -1, least))
		}
	}
	if err := a.engine.cross(ctx, searches[0]); err != nil {
		return nil, -1, err
	}
	for i, level := range a.inputs[0].values {
		all = append(all, split{dabbler: searches[0][i], level: level})
		searches[1][i].enough = searches[0][i].enough
	}
	chances, err := a.engine.chancesAt(ctx, searches[1], func(x *crossing) int { return x.enough })
	from = -1
	for i := len(chances) - 1; i >= 0; i-- {
		if all[i].expertChance = chances[i]; !all[i].dabbler.found() || chances[i] <= 1-least+tolerance {
			break
		}
		from = i
	}
	return all, from, err
}
