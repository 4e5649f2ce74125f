package batch

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"iter"

	"github.com/oddsmith/oddsmith/rules/words"
	"github.com/oddsmith/oddsmith/rules/yamldoc"
	"github.com/oddsmith/oddsmith/scenarios/study"
)

// queue takes the studies of one folder from waiting, through ready, to answered, and gathers what is wrong with them.
type queue struct {
	spec    Spec
	sources []*source
	waiting []waiting
	ready   []ready

	size   study.Size // of all that have been prepared
	faults yamldoc.Faults
}

// waiting is a study that is yet to be laid out.
type waiting struct {
	source *source
	entry  Entry
	fault  error // that reading it has met, which may have taken long
}

// ready is a study that is yet to be answered.
type ready struct {
	Part
	run func(context.Context) (study.Result, error)
}

func (q *queue) parts(ctx context.Context) iter.Seq2[Part, error] {
	return func(yield func(Part, error) bool) {
		all := len(q.ready) + len(q.waiting)
		for done := range all {
			if q.spec.OnAnswer != nil {
				q.spec.OnAnswer(done, all)
			}
			part, err := q.answerNext(ctx)
			if err != nil {
				err = cmp.Or(q.prepareRest(ctx), err) // so that all faults are told at once
			}
			if !yield(part, err) || err != nil {
				return
			}
		}
	}
}

// sized is a result whose size is known only once it is answered.
type sized interface{ Size() study.Size }

func (q *queue) answerNext(ctx context.Context) (part Part, err error) {
	if len(q.ready) == 0 {
		q.prepareNext(ctx)
	}
	if len(q.waiting) == 0 || q.faults != nil {
		if err := q.prepareRest(ctx); err != nil {
			return Part{}, err
		}
	}
	part, run := q.ready[0].Part, q.ready[0].run
	q.ready[0], q.ready = ready{}, q.ready[1:] // so that its questions are freed once it is answered
	if part.Result, err = run(ctx); err != nil {
		return Part{}, words.Errorf("study %q: %v", part.Name, err)
	}
	if result, ok := part.Result.(sized); ok {
		q.size = q.size.Plus(result.Size())
	}
	if q.size.Cells > study.MaxCells {
		return Part{}, fmt.Errorf("study %q: its totals take the run over the limit of %d cells; use smaller dice, or fewer studies", part.Name, study.MaxCells)
	}
	return part, nil
}

// prepareRest prepares the studies that still wait, and returns what is wrong with any study or with the whole.
func (q *queue) prepareRest(ctx context.Context) error {
	for len(q.waiting) > 0 && ctx.Err() == nil {
		q.prepareNext(ctx)
	}
	if err := cmp.Or(ctx.Err(), q.faults.Err()); err != nil {
		return err
	}
	return study.Refuse(unusedOverrides(q.spec.Overrides, q.sources))
}

func (q *queue) prepareNext(ctx context.Context) {
	source, entry, err := q.waiting[0].source, q.waiting[0].entry, q.waiting[0].fault
	q.waiting = q.waiting[1:]
	s, optional := source.studyOf(entry)
	var fitted study.Fitted
	if err == nil {
		fitted, err = q.spec.Prepare(ctx, s, optional)
	}
	source.noteUse(entry, optional, fitted.Dropped)
	if err == nil {
		q.size = q.size.Plus(fitted.Size)
		if err = q.size.Within(study.MaxCells, study.StudiesSoFar); err != nil {
			q.waiting = nil
		}
	}
	addFault(&q.faults, entry.placeOf(err), entry.Name, err)
	source.faulty = source.faulty || err != nil
	if wasLast := len(q.waiting) == 0 || q.waiting[0].source != source; wasLast && !source.faulty {
		source.refuseUnused(&q.faults)
	}
	if q.faults == nil {
		title := cmp.Or(string(s.Title), words.Title(entry.Name))
		q.ready = append(q.ready, ready{Part{Name: entry.Name, Title: title, Note: entry.Note, Print: entry.Print, Study: fitted.Study}, fitted.Run})
	}
}

// placeOf finds the key that an error is about, or else the entry.
func (e Entry) placeOf(err error) yamldoc.Place {
	if unused, ok := errors.AsType[study.UnusedKeyError](err); ok {
		return cmp.Or(e.places[unused[0].Parts[0].Key], e.Place)
	}
	return e.Place
}

// addFault records why a study, or with no name all of them, cannot run. Faults in other files keep their own places.
func addFault(faults *yamldoc.Faults, at yamldoc.Place, name string, err error) {
	switch others, placed := errors.AsType[yamldoc.Faults](err); {
	case err == nil:
	case placed:
		*faults = append(*faults, others...)
	case name == "":
		faults.Add(at, "%v", err)
	default:
		faults.Add(at, "study %q: %v", name, err)
	}
}
