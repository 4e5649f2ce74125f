package audit

import (
	"context"
	"slices"

	"github.com/oddsmith/oddsmith/rules/plan"
	"github.com/oddsmith/oddsmith/rules/ruleset"
	"github.com/oddsmith/oddsmith/rules/yamldoc"
	"github.com/oddsmith/oddsmith/scenarios/tables"
)

// verdict is what an audit finds in one skill.
type verdict struct {
	drafts      []*draftFinding
	intended    int
	suggestions []Suggestion
}

// judgeSkill judges some tasks of one skill, and the tables that they stand in.
func (a *auditor) judgeSkill(ctx context.Context, tasks []*taskRows) (v verdict, err error) {
	b := &book{ruleset: tasks[0].Ruleset, skill: a.skillOf(tasks), tasks: map[string]*taskRows{}, found: map[string]*draftFinding{}}
	b.tables = tables.NamedBy(b.ruleset, b.skill)
	a.places = placesIn(b.tables)
	for _, t := range tasks {
		b.tasks[t.Task.ID] = t
		if b.found[t.Task.ID], err = a.examine(t); err != nil {
			return v, err
		}
		if f := b.found[t.Task.ID]; f != nil {
			v.drafts = append(v.drafts, f)
		}
	}
	if slices.ContainsFunc(v.drafts, func(f *draftFinding) bool { return f.wish != nil }) {
		b.list() // the other tables matter only where a DC may move
	}
	v.drafts = append(v.drafts, a.judgeTables(b)...)
	all := len(v.drafts)
	v.drafts = slices.DeleteFunc(v.drafts, func(f *draftFinding) bool {
		return f.task.isIntended(f.Kind) || slices.ContainsFunc(f.Tasks, func(task Flagged) bool { return b.tasks[task.Task.Task.ID].isIntended(f.Kind) })
	})
	v.intended = all - len(v.drafts)
	shifts, err := a.settle(ctx, b)
	if err != nil {
		return v, err
	}
	withTable := b.inMovingTables(shifts)
	for _, f := range v.drafts {
		f.weigh()
		a.advise(f, b, shifts, withTable[f.task.Task.ID])
	}
	v.suggestions = a.suggestions(b, shifts)
	return v, a.odds.Err
}

// judgeTables judges the named tables of a book, and notes which of its tasks stand out of order.
func (a *auditor) judgeTables(b *book) (found []*draftFinding) {
	for _, table := range b.tables {
		if table.ID != "" {
			found = append(found, a.judgeTable(table, b.tasks)...)
		}
	}
	b.disordered = map[string]bool{}
	for _, f := range found {
		for _, task := range f.Tasks {
			if f.Kind == ruleset.OutOfOrder {
				b.disordered[task.Task.Task.ID] = true
			}
		}
	}
	return found
}

// skillOf returns the skill of some tasks or, for stand-ins, one that holds them.
func (a *auditor) skillOf(tasks []*taskRows) *ruleset.Skill {
	if a.standIn == "" {
		return tasks[0].Skill
	}
	var skill ruleset.Skill
	if tasks[0].Skill != nil {
		skill = *tasks[0].Skill
	}
	skill.Tasks, skill.Tables = nil, nil
	tasks = slices.Clone(tasks)
	slices.SortStableFunc(tasks, func(x, y *taskRows) int { return x.result.DC.N - y.result.DC.N })
	var ids yamldoc.Words
	for _, t := range tasks {
		skill.Tasks, ids = append(skill.Tasks, yamldoc.Entry[*ruleset.Task]{Key: t.Task.ID, Value: t.Task}), append(ids, yamldoc.Word{Text: t.Task.ID})
	}
	if a.standIn == Ladder {
		skill.Tables = yamldoc.Map[yamldoc.Words]{{Key: string(Ladder), Value: ids}}
	}
	return &skill
}

// advise words the DC that a finding's task is given in the end, or why it is given none.
func (a *auditor) advise(f *draftFinding, b *book, shifts map[string]int, movesWithTable bool) {
	id := f.task.Task.ID
	shift, moves := shifts[id]
	switch {
	case f.wish == nil:
	case len(a.checks.Vs) > 0:
		f.Suggested, f.Advice = number(f.wish.dc), a.tryInstead(f.wish, f.wish.dc)+f.besides+"."
	case moves:
		f.Suggested, f.Advice = number(f.wish.was+shift), a.tryInstead(f.wish, f.wish.was+shift)+f.besides+"."
		if isShort := (f.wish.shift()-shift)*f.wish.shift() > 0; isShort {
			f.Advice += " The order of its table allows no better."
		} else if movesWithTable {
			f.Advice += " Its table moves with it."
		}
	case b.disordered[id]:
		f.Advice = "Put its table in order first."
	default:
		f.Advice = "No other DC fits between those of its table, unless their targets or gates change too."
	}
}

func (a *auditor) suggestions(b *book, shifts map[string]int) (all []Suggestion) {
	for _, entry := range b.skill.Tasks {
		shift, moves := shifts[entry.Key]
		if !moves {
			continue
		}
		task := entry.Value
		s := Suggestion{Skill: Named{b.skill.ID, b.skill.Name}, Task: Named{task.ID, task.Name}, change: tables.Change{Skill: b.skill, Task: task, Shift: shift}, tables: b.tables}
		p, _ := plan.New(b.ruleset, plan.Situation{Skill: b.skill, Task: task}) // only conditions can be at odds
		s.Was = typedDC(p, nil)
		if w := b.wishOf(task.ID); w != nil {
			s.Was.N, s.Kind = w.was, b.found[task.ID].Kind
		}
		s.DC, s.change.IsFirst = s.Was.N+shift, !s.Was.Known
		all = append(all, s)
	}
	return all
}
