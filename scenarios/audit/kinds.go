package audit

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/oddsmith/oddsmith/rules/ordered"
	"github.com/oddsmith/oddsmith/rules/ruleset"
	"github.com/oddsmith/oddsmith/rules/words"
	"github.com/oddsmith/oddsmith/sim/odds"
)

const (
	longOdds   = 0.1  // no better chance is all but hopeless
	topChance  = 0.25 // what the hardest task of a table should give at best, as it is meant to be hard
	fairChance = 0.65 // what a gate had best open on
)

// noDC is the advice for a finding that no DC mends.
const noDC = "No DC would mend that."

func isLongOdds(chance float64) bool { return odds.Meets(longOdds, chance) }

// outOfReach finds a task that even the strongest build will more likely fail, at any level and however it is played.
func (a *auditor) outOfReach(t *taskRows) *draftFinding {
	who := a.placeOf(a.roles.Strongest)
	if who < 0 || t.StockOpponent || t.result.Careers[who].reaches(Even) >= 0 {
		return nil
	}
	c := a.last(t, who)
	if c.rolled == nil {
		return nil
	}
	p := a.asPlayed(t, c)
	if odds.Meets(p.odds, evenChance) || odds.Meets(p.odds, topChance) && a.isHardest(t) {
		return nil
	}
	f := t.draft(c, ruleset.OutOfReach, "Beyond any "+a.roles.Strongest, -p.odds)
	if p.odds > 0 {
		f.Headline = "Uphill even for " + called(a.roles.Strongest)
	}
	f.Facts, f.Advice, f.wish = a.atLevel(c.level, p.tell()+"."), noDC, a.hardest(p, evenChance)
	return f
}

// gate finds a task that the rules open to a character when it is already automatic, or still hopeless.
func (a *auditor) gate(t *taskRows) *draftFinding {
	usual, best := a.placeOf(a.roles.Typical), a.placeOf(a.roles.Strongest)
	if usual < 0 || t.StockOpponent {
		return nil
	}
	career := t.result.Careers[usual]
	opens := career.reaches(Hopeless)
	if opens <= 0 || career.Levels[opens-1] != career.Levels[opens]-1 {
		return nil
	}
	c := a.at(t, usual, opens)
	var f *draftFinding
	switch {
	case c.rolled.Sure():
		f = t.draft(c, ruleset.LateGate, "Automatic as soon as it opens", 1)
		f.Facts, f.wish = c.tell(), a.tighter(c, fairChance)
	case best >= 0 && a.at(t, best, opens).rolled.Sure() && !odds.Meets(fairChance, c.chance()):
		f = t.draft(c, ruleset.LateGate, "Automatic for "+called(a.roles.Strongest)+" as soon as it opens", c.chance())
		f.Facts, f.wish = fmt.Sprintf("%s, and %s cannot fail", c.tell(), called(a.roles.Strongest)), a.tighter(c, fairChance)
	case isLongOdds(c.chance()):
		p := a.asPlayed(t, c)
		if !isLongOdds(p.odds) {
			return nil
		}
		f = t.draft(c, ruleset.EarlyGate, "All but hopeless when it opens", -p.odds)
		f.Facts, f.wish = p.tell(), a.hardest(p, evenChance)
		if near := a.hardest(p, longOdds+2*odds.Rounding); near != nil && max(near.shift(), -near.shift()) == 1 {
			f.Doubt = ByAStep
		}
	default:
		return nil
	}
	f.Facts = fmt.Sprintf("It opens at level %d, where %s.", c.level, f.Facts)
	f.Advice, f.besides = "Move the gate: no other DC would mend that.", fmt.Sprintf(" at level %d, or move the gate", c.level)
	return f
}

// lopsided finds a contest that, at the last level, is all but decided beforehand: the typical build
// beats its equal, or not even the strongest does.
func (a *auditor) lopsided(t *taskRows) *draftFinding {
	usual, best := a.placeOf(a.roles.Typical), a.placeOf(a.roles.Strongest)
	if usual < 0 || best < 0 || !t.StockOpponent {
		return nil
	}
	c := a.last(t, usual)
	if isLongOdds(1 - c.chance()) {
		f := t.draft(c, ruleset.Lopsided, "A contest that is all but won between equals", c.chance())
		f.Facts, f.Advice = a.atLevel(c.level, c.tell()+"."), "Lessen what favours the actor, or waive the roll."
		return f
	}
	if c = a.last(t, best); c.rolled == nil || !isLongOdds(c.chance()) {
		return nil
	}
	p := a.asPlayed(t, c)
	if !isLongOdds(p.odds) {
		return nil
	}
	f := t.draft(c, ruleset.Lopsided, "A contest that even "+called(a.roles.Strongest)+" all but never wins", -p.odds)
	f.Facts, f.Advice = a.atLevel(c.level, p.tell()+"."), "Lessen what hinders the actor, unless it is meant only against the weak."
	f.Doubt = StockOpponent
	return f
}

// trivial finds that the one check of a game without DCs is no risk even to the weakest build.
func (a *auditor) trivial(t *taskRows) *draftFinding {
	who := a.placeOf(a.roles.Weakest)
	if who < 0 || a.standIn != PlainCheck || t.result.Careers[who].Reliabilities[0] < Reliable {
		return nil
	}
	c := a.at(t, who, 0)
	f := t.draft(c, ruleset.Trivial, "Little risk even for the "+a.roles.Weakest, c.chance())
	f.Facts, f.Advice = a.atLevel(c.level, c.tell()+"."), "Ask more of the roll, so that training has room to tell."
	return f
}

// backward finds a task at which a stronger build does worse than a weaker one.
func (a *auditor) backward(t *taskRows) *draftFinding {
	builds := []int{a.placeOf(a.roles.Weakest), a.placeOf(a.roles.Occasional), a.placeOf(a.roles.Typical), a.placeOf(a.roles.Strongest)}
	builds = ordered.Filter(builds, func(who int) bool { return who >= 0 })
	for i := 1; i < len(builds); i++ {
		weaker, stronger := t.result.Careers[builds[i-1]], t.result.Careers[builds[i]]
		for step, answer := range stronger.Answers {
			if answer == nil || answer.Method == odds.Sim || odds.Meets(answer.Chance(), weaker.Answers[step].Chance()) {
				continue
			}
			c, other := a.at(t, builds[i], step), a.at(t, builds[i-1], step)
			f := t.draft(c, ruleset.Backward, "More training gives a worse chance", other.chance()-c.chance())
			f.Facts = a.atLevel(c.level, fmt.Sprintf("%s, but %s has %s.", c.tell(), other.name, words.Percent(other.chance())))
			f.Advice = "Look at how the dice and the bonus grow with training."
			return f
		}
	}
	return nil
}

// judgeForParty finds a task that none of the party is likely to pass or, of those that the study
// names, one that none can fail.
func (a *auditor) judgeForParty(t *taskRows) *draftFinding {
	var party []check
	for who := range a.who {
		party = append(party, a.last(t, who))
	}
	byChance := func(x, y check) int { return cmp.Compare(x.chance(), y.chance()) }
	if worst := slices.MinFunc(party, byChance); worst.rolled.Sure() && a.checks.NamesTasks() && !stillDecides(worst) {
		f := t.draft(worst, ruleset.Trivial, "Automatic for the whole party", 0)
		f.Facts, f.Advice, f.besides = "Even "+worst.tell()+".", "Waive the roll.", ", or waive the roll"
		if !a.isEasiest(t) {
			f.wish = a.tighter(worst, evenChance)
		}
		return f
	}
	if !isLongOdds(slices.MaxFunc(party, byChance).chance()) {
		return nil
	}
	var tries []played
	for _, c := range party {
		if c.rolled != nil {
			tries = append(tries, a.asPlayed(t, c))
		}
	}
	if tries == nil {
		return nil
	}
	best := slices.MaxFunc(tries, func(x, y played) int {
		return cmp.Or(cmp.Compare(x.odds, y.odds), x.numbers().Bonus.N-y.numbers().Bonus.N)
	})
	if !isLongOdds(best.odds) {
		return nil
	}
	f := t.draft(best.check, ruleset.OutOfReach, "Beyond the party", -best.odds)
	f.Facts, f.Advice, f.wish = "At best, "+best.tell()+".", noDC, a.hardest(best, evenChance)
	return f
}

// stillDecides reports whether a roll that cannot fail is there to say how well, or how much.
func stillDecides(c check) bool {
	return len(c.row.Subject.Tallies) > 0 || !slices.ContainsFunc(c.rolled.Endings, func(e odds.Estimate) bool { return e.Value == 1 })
}
