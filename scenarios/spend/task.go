package spend

import (
	"context"
	"fmt"
	"slices"

	"github.com/oddsmith/oddsmith/rules/ordered"
	"github.com/oddsmith/oddsmith/rules/plan"
	"github.com/oddsmith/oddsmith/rules/question"
	"github.com/oddsmith/oddsmith/rules/ruleset"
	"github.com/oddsmith/oddsmith/scenarios/grid"
)

// task is every check that a buyer could come to make of one task.
type task struct {
	row    *grid.Row
	skills []*ruleset.Skill // its own, and then those whose ranks it reads
	feeds  []feed

	plan   *plan.Plan
	places []int   // of those skills, among the buyer's
	group  string  // the same for tasks with the same places
	tables []table // one for each market
}

// feed is an input that takes the ranks in a skill.
type feed struct {
	input     int
	skill     int  // among the task's
	classOnly bool // it takes 0 unless that is a class skill
}

// table is a task's checks for each combination of ranks in its skills, the last skill's changing fastest.
type table struct {
	inputs    []int
	standings []standing           // of the task's skills
	questions []*question.Question // nil where the rules forbid the check
	chances   []float64            // once they are answered; odds.Forbidden likewise
}

func (b *buyer) newTask(target grid.Target) (*task, error) {
	row, err := b.row(target)
	if err != nil {
		return nil, err
	}
	var skills ordered.Set[*ruleset.Skill]
	feeds := []feed{{input: row.Place("ranks"), skill: skills.Add(target.Skill)}}
	for _, setting := range b.fedSettings(row) {
		row = row.Given(setting.ID, 0)
		feeds = append(feeds, feed{row.Place(setting.ID), skills.Add(b.rules.Skills.Get(setting.From.Skill())), setting.From.ClassRanks != ""})
	}
	return &task{row: row, skills: skills.List, feeds: feeds}, nil
}

// fillTask works out the checks of one line for a buyer and its classes. Most classes make the same
// checks as some other, and then share its task.
func (b *buyer) fillTask(ctx context.Context, line int) error {
	own := b.tasks[line]
	if err := own.fill(ctx, b); err != nil {
		return err
	}
	known := []*task{own}
	for _, class := range ordered.Filter(b.classes, func(class *buyer) bool { return class.tasks != nil }) {
		if i := slices.IndexFunc(known, func(t *task) bool { return t.suits(class) }); i >= 0 {
			class.tasks[line] = known[i]
			continue
		}
		t, err := class.newTask(*own.row.Target)
		if err == nil {
			err = t.fill(ctx, class)
		}
		if err != nil {
			return err
		}
		class.tasks[line], known = t, append(known, t)
	}
	return nil
}

// suits reports whether one of a class makes the same checks of a task as the buyer that it was made for.
func (t *task) suits(b *buyer) bool {
	for _, class := range []*ruleset.Class{b.class, t.row.Situation.Class} {
		if class != nil && slices.ContainsFunc(class.Values.Keys(), t.row.Basis.Uses) {
			return false
		}
	}
	for at, m := range b.markets {
		for i, skill := range t.places {
			if m.skills[skill] != t.tables[at].standings[i] {
				return false
			}
		}
	}
	return true
}

func (t *task) fill(ctx context.Context, b *buyer) error {
	t.plan, t.places = t.row.Plan(), b.placesOf(t.skills)
	t.group = fmt.Sprint(t.places)
	for inputs := range t.row.EachInputs() {
		tab := table{inputs: slices.Clone(inputs)}
		for _, skill := range t.places {
			tab.standings = append(tab.standings, b.markets[len(t.tables)].skills[skill])
		}
		if err := t.fillTable(&tab); err != nil {
			return err
		}
		if t.tables = append(t.tables, tab); ctx.Err() != nil {
			break
		}
	}
	return ctx.Err()
}

// fillTable finds the questions of a table. A check that does not read the ranks in some other skill is
// the same with one more of them, and is not worked out again.
func (t *task) fillTable(tab *table) error {
	size, strides := 1, make([]int, len(t.skills))
	for i, own := range slices.Backward(tab.standings) {
		strides[i], size = size, size*(own.cap+1)
	}
	tab.questions = make([]*question.Question, size)
	unread := make([]skillSet, size) // by each check
	var last *plan.Basis
	var lastUnread skillSet
	ranks := make([]int, len(t.skills))
	for at := range size {
		like := at
		for i, n := range ranks {
			if n > 0 && unread[at-strides[i]]>>i&1 == 1 {
				like = at - strides[i]
			}
		}
		if like == at {
			check, err := t.plan.WithoutNumbers(t.inputs(tab, ranks)...)
			if err != nil {
				return err
			}
			if check.Basis != last {
				t.row.Basis, last, lastUnread = t.row.Basis.Union(check.Basis), check.Basis, t.skillsUnread(tab, check.Basis)
			}
			tab.questions[at], unread[at] = check.Question, lastUnread
		}
		tab.questions[at], unread[at] = tab.questions[like], unread[like]
		tab.next(ranks)
	}
	return nil
}

// skillSet has a bit for each of a task's first 32 skills.
type skillSet uint32

// skillsUnread marks the other skills whose ranks a check cannot depend on.
func (t *task) skillsUnread(tab *table, basis *plan.Basis) skillSet {
	unread := ^skillSet(1)
	for _, f := range t.feeds {
		if tab.takes(f) && basis.Uses(t.row.Situation.Inputs[f.input]) {
			unread &^= 1 << f.skill
		}
	}
	return unread
}

// takes reports whether a feed takes the ranks in its skill, and not 0.
func (tab *table) takes(f feed) bool { return !f.classOnly || tab.standings[f.skill].classSkill }

// next moves on to the next combination of ranks.
func (tab *table) next(ranks []int) {
	for i := len(ranks) - 1; i >= 0; i-- {
		if ranks[i] < tab.standings[i].cap {
			ranks[i]++
			return
		}
		ranks[i] = 0
	}
}

// inputs returns those of the task's check with some ranks in each of its skills. They are good until the next call.
func (t *task) inputs(tab *table, ranks []int) []int {
	for _, f := range t.feeds {
		tab.inputs[f.input] = ranks[f.skill]
		if !tab.takes(f) {
			tab.inputs[f.input] = 0
		}
	}
	return tab.inputs
}
