package chart

import (
	"context"

	"github.com/oddsmith/oddsmith/rules/ordered"
	"github.com/oddsmith/oddsmith/rules/plan"
	"github.com/oddsmith/oddsmith/rules/question"
	"github.com/oddsmith/oddsmith/scenarios/grid"
)

// markTakes finds the tasks that may fail when rolled, but succeed by taking 10 or else by taking 20. A grid
// tells only of taking 10 in a single check.
func (w *work) markTakes(ctx context.Context, engine grid.Engine) error {
	open := func(e entry) bool { return e.cell.Answer != nil && !e.cell.Answer.Sure() && !e.cell.Take10Wins }
	procedures := ordered.Filter(w.tasks, func(e entry) bool { return open(e) && e.row.Subject.Procedure != "" })
	err := eachSureBy(ctx, engine, plan.Take10, procedures, func(cell *grid.Cell) { cell.Take10Wins = true })
	if err != nil {
		return err
	}
	w.take20Wins = map[*grid.Cell]bool{}
	return eachSureBy(ctx, engine, plan.Take20, ordered.Filter(w.tasks, open), func(cell *grid.Cell) { w.take20Wins[cell] = true })
}

// eachSureBy visits the cells of those entries in which a way of taking is allowed, and cannot fail.
func eachSureBy(ctx context.Context, engine grid.Engine, take plan.Take, all []entry, visit func(*grid.Cell)) error {
	rows := ordered.Groups(all, func(e entry) *grid.Row { return e.row })
	asked := make([][]*question.Question, len(rows))
	err := engine.Each(ctx, len(rows), func(i int) error {
		asked[i] = questionsTaking(take, rows[i])
		return nil
	})
	if err != nil {
		return err
	}
	var cells []*grid.Cell
	var questions []*question.Question
	for i, own := range asked {
		for j, q := range own {
			cells, questions = append(cells, rows[i][j].cell), append(questions, q)
		}
	}
	answers, err := engine.Decide(ctx, questions)
	for i, answer := range answers {
		if answer.Sure() {
			visit(cells[i])
		}
	}
	return err
}

// questionsTaking asks the checks of one row with the dice taken. A question is nil where that is not allowed.
func questionsTaking(take plan.Take, row []entry) (questions []*question.Question) {
	rolled := row[0].row.Plan()
	if !take.Rule(rolled.Layers()).MayHold() {
		return nil
	}
	taking := rolled.Taking(take)
	for _, e := range row {
		check, _ := taking.Check(e.inputs...) // rules that read single dice cannot take a number
		questions = append(questions, check.Question)
	}
	return questions
}
