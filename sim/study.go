package sim

import (
	"cmp"
	"context"
	"errors"

	"github.com/oddsmith/oddsmith/rules/question"
	"github.com/oddsmith/oddsmith/rules/words"
	"github.com/oddsmith/oddsmith/sim/exact"
	"github.com/oddsmith/oddsmith/sim/internal/chain"
	"github.com/oddsmith/oddsmith/sim/odds"
)

// quickWork is what the exact engine may spend, for one throw or procedure, on telling the simulator
// what the dice can reach and how long a trial takes, or on an answer for the trials to confirm.
// It is about a twentieth of a second.
const quickWork = 5e7

// study is some questions that are answered together.
type study struct {
	opts   Options
	solver *exact.Solver
	quick  exact.Solver
	// onHistogram, if set, is shown the whole histogram behind each job of single checks.
	onHistogram func(ctx context.Context, j *job, seen *chain.Table) error
}

func newStudy(opts Options) (*study, error) {
	return &study{opts: opts, solver: cmp.Or(opts.Solver, new(exact.Solver)), quick: exact.Solver{Limit: quickWork}}, opts.check()
}

// cell is a question, standing for all that equal it. The cell of a distribution has no question or answer.
type cell struct {
	question *question.Question
	index    int  // where it was first asked
	solved   bool // by the exact engine
	rare     bool // simulated, with too few hits or misses

	answer  *odds.Answer
	quick   *odds.Answer // the exact answer, if counting the work of the trials has found it
	stopped []int64      // the simulated trials that came to each ending, and last those that never end
}

// QuestionError is an error about one of the questions, or of the throws, that were given.
type QuestionError struct {
	Index int
	Err   error
}

func (e *QuestionError) Error() string { return e.Err.Error() }

func (e *QuestionError) Unwrap() error { return e.Err }

// In words the error for a door.
func (e *QuestionError) In(d words.Door) string { return words.Of(e.Err).In(d) }

// blame says that an error is about this cell, unless it is nil or already about one.
func (c *cell) blame(err error) error {
	if _, blamed := errors.AsType[*QuestionError](err); err == nil || blamed {
		return err
	}
	return &QuestionError{Index: c.index, Err: err}
}

// cellsOf returns the distinct questions in the order in which they are asked, each with its best play
// written in, and the cell of each question.
func (s *study) cellsOf(ctx context.Context, questions []*question.Question) (cells, cellOf []*cell, err error) {
	var firsts []int // of each pointer
	firstOf := map[*question.Question]int{}
	for i, q := range questions {
		if _, known := firstOf[q]; !known {
			firstOf[q], firsts = i, append(firsts, i)
		}
	}
	keys := make([]string, len(firsts))
	err = Each(ctx, s.opts.Threads, len(firsts), func(i int) error {
		keys[i] = questions[firsts[i]].Key()
		return nil
	})

	cellOf = make([]*cell, len(questions))
	byKey := make(map[string]*cell, len(keys))
	for i, first := range firsts {
		if byKey[keys[i]] == nil {
			byKey[keys[i]] = &cell{question: questions[first], index: first}
			cells = append(cells, byKey[keys[i]])
		}
		cellOf[first] = byKey[keys[i]]
	}
	for i, q := range questions {
		cellOf[i] = cellOf[firstOf[q]]
	}
	if err != nil {
		return nil, nil, err
	}
	return cells, cellOf, Each(ctx, s.opts.Threads, len(cells), func(i int) error {
		played, err := s.solver.Played(ctx, cells[i].question)
		if err == nil {
			cells[i].question = chain.Split(ctx, chain.Merge(played))
		}
		return cells[i].blame(err)
	})
}

// jobsFor groups cells into the trials that they need, and counts the dice of each job.
func (s *study) jobsFor(ctx context.Context, cells []*cell) ([]*job, error) {
	var groups [][]*cell
	groupOf := map[string]int{}
	var key []byte
	for _, c := range cells {
		group := len(groups)
		if c.question.Single() {
			key = c.question.Steps[0].Throw.AppendKey(key[:0])
			if known, ok := groupOf[string(key)]; ok {
				groups[known] = append(groups[known], c)
				continue
			}
			groupOf[string(key)] = group
		}
		groups = append(groups, []*cell{c})
	}

	jobs := make([]*job, len(groups))
	return jobs, Each(ctx, s.opts.Threads, len(groups), func(i int) (err error) {
		first := groups[i][0]
		if first.question.Single() {
			jobs[i] = s.singlesJob(groups[i])
		} else {
			jobs[i], err = s.procedureJob(ctx, first)
		}
		return first.blame(err)
	})
}

// visits returns how often a trial takes each step. That takes an exact answer, which the cell keeps if it will need one.
func (s *study) visits(ctx context.Context, c *cell) ([]float64, error) {
	if !s.opts.automatic() {
		_, visits, err := s.quick.AnswerAndVisits(ctx, c.question, exact.Extras{})
		return visits, err
	}
	answer, visits, err := s.quick.AnswerAndVisits(ctx, c.question, s.extras())
	if err == nil {
		c.quick = &answer
	}
	return visits, err
}

// explore finds what a question's dice can reach.
func (s *study) explore(ctx context.Context, q *question.Question) (*chain.Graph, error) {
	tables, err := s.tables(ctx, q)
	if err != nil {
		return nil, err
	}
	return chain.Explore(ctx, q, tables)
}

// tables has for each step the list of its rolls where that is cheap, and else their bounds.
func (s *study) tables(ctx context.Context, q *question.Question) ([]*chain.Table, error) {
	tables := make([]*chain.Table, len(q.Steps))
	for i, step := range q.Steps {
		var err error
		if tables[i], err = s.quick.Table(ctx, step.Throw); errors.Is(err, exact.ErrTooCostly) {
			tables[i] = chain.Unlisted(step.Throw)
		} else if err != nil {
			return nil, err
		}
	}
	return tables, nil
}
