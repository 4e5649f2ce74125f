package balance

import (
	"fmt"
	"slices"

	"github.com/oddsmith/oddsmith/rules/ruleset"
	"github.com/oddsmith/oddsmith/rules/words"
	"github.com/oddsmith/oddsmith/scenarios/grid"
	"github.com/oddsmith/oddsmith/scenarios/tables"
)

// change is the new DC of a task.
type change struct {
	rowTask
	Solution // the first of its cells that has one
}

// shift is how far the DC moves. A DC by formula may differ from cell to cell, and still move as one.
func (s Solution) shift() int { return s.Value.N - s.Was.N }

// saysLittle reports whether a solution matches a certainty, as many DCs would.
func (s Solution) saysLittle() bool { return s.Target != nil && s.Target.Certain }

// Ruleset writes the DCs found as a file that extends the ruleset balanced, and holds only what changes.
// relative turns the path of that ruleset into the one by which the new file reaches it.
// Where the file departs from the DCs found, to keep a table in order, the result gains a warning.
func (b *Result) Ruleset(relative func(string) string) ([]byte, error) {
	if len(b.checks.Rulesets) > 1 || len(b.checks.Dice) > 1 {
		return nil, words.Errorf("the file can extend only one ruleset, with one kind of dice; give just one to %s and to %s", words.Key("rules"), words.Key("dice"))
	}
	if b.Fit != nil {
		return b.file(b.Fit.changes, relative)
	}
	if b.ladder != nil && b.tasks[0].Task == nil {
		return b.file(nil, relative)
	}
	changes, err := b.changes()
	if err != nil {
		return nil, err
	}
	if err := b.checkFlattening(changes); err != nil {
		return nil, err
	}
	return b.file(b.inOrder(changes), relative)
}

// inOrder turns the DCs found into keys of a file, and moves the other tasks of a table where those would pass them.
func (b *Result) inOrder(changes []change) (all []taskChange) {
	r, wanted, balanced := b.checks.Rulesets[0], tables.Shifts{}, map[*ruleset.Task]bool{}
	for _, c := range changes {
		balanced[c.Task] = true
		if c.Value.Known && (b.Match == "" || !c.saysLittle() || c.shift() != 0) {
			wanted[c.Task] = c.shift()
		}
	}
	shifts := tables.Push(tables.Of(r), wanted)
	var departures []string
	for _, t := range grid.TasksOf(r) {
		shift, isSet := shifts[t.Task]
		switch hasDC := r.DCOf(t.Skill, t.Task) != nil || len(t.Task.Tiers) > 0; {
		case isSet && (shift != 0 || !hasDC):
			all = append(all, taskChange{t, tables.Moved(r, t.Skill, t.Task, shift)})
		case balanced[t.Task]:
			all = append(all, taskChange{t, inlineMapping()})
		}
		if shift != wanted[t.Task] {
			departures = append(departures, fmt.Sprintf("%s %+d", t.Task.ID, shift-wanted[t.Task]))
		}
	}
	if departures != nil {
		b.Warn(words.Say("So that no table changes its order, the file also moves %s: %s.",
			words.Count(len(departures), "DC"), words.List(words.FirstFew(departures), "and")))
	}
	return all
}

// changes finds the one DC of each task.
func (b *Result) changes() (changes []change, err error) {
	if b.Solve != ForDC {
		return nil, words.Errorf("a ruleset holds DCs, and %s finds none; leave %s out, or write another format", b.Solve.asked(), words.Key("solve"))
	}
	place := map[*ruleset.Task]int{}
	for i, solution := range b.Solutions {
		r := b.tasks[i*len(b.tasks)/len(b.Solutions)]
		earlier, again := place[r.Task]
		switch {
		case r.Task == nil && b.Match != "":
			return nil, words.Errorf("a ruleset holds one ladder of named DCs, and this converts no such ladder; match rules that have one, for one character at one level, with no %s or %s",
				words.Key("dc"), words.Key("skill"))
		case r.Task == nil:
			return nil, words.Errorf("a ruleset holds one DC for each task, and this balances no task; name some with %s or %s, or give yours a level and a target",
				words.Key("task"), words.Key("tasks"))
		case solution.For != ForDC:
		case !solution.Value.Known && b.Match == "" && solution.Target != nil:
			return nil, words.Errorf("there is no DC to write for %q: %s; change its target, level or build, or leave it out", r.Task.Name, b.Cells[i].WhyNot)
		case !again:
			place[r.Task], changes = len(changes), append(changes, change{r, solution})
		case !changes[earlier].Value.Known:
			changes[earlier].Solution = solution
		case !solution.Value.Known || solution.shift() == changes[earlier].shift():
		case solution.Was != changes[earlier].Was:
			return nil, fmt.Errorf("%q comes out at several DCs: its formula would have to move by both %+d and %+d; give one level, and one value for each setting",
				r.Task.Name, changes[earlier].shift(), solution.shift())
		default:
			return nil, fmt.Errorf("%q comes out at several DCs (%d and %d), and a ruleset holds one; give one level, one build and one target",
				r.Task.Name, changes[earlier].Value.N, solution.Value.N)
		}
	}
	if !slices.ContainsFunc(changes, func(c change) bool { return c.Value.Known }) {
		return nil, words.Errorf("there is no DC to write: none was found, and a ruleset does not hold an opponent's bonus; leave %s out to see the result", words.Key("output"))
	}
	return changes, nil
}

// checkFlattening refuses to give one aim, and so one DC, to tasks of a skill, unless they share one now.
func (b *Result) checkFlattening(changes []change) error {
	first := map[*ruleset.Skill]change{}
	for _, c := range changes {
		if b.Match != "" || c.ownAim || !c.Value.Known {
			continue
		}
		other, seen := first[c.Skill]
		if !seen {
			first[c.Skill] = c
		} else if other.Was != c.Was || !c.Was.Known {
			return words.Errorf("this would flatten the different tasks of %s, such as %q and %q, to one DC; "+
				"give each task its own level or target, or name one with %s, or use %s",
				c.Skill.Name, other.Task.Name, c.Task.Name, words.Key("task"), words.Key("match"))
		}
	}
	return nil
}
