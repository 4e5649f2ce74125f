package plan

import (
	"cmp"

	"github.com/oddsmith/oddsmith/rules/compose"
	"github.com/oddsmith/oddsmith/rules/internal/slots"
	"github.com/oddsmith/oddsmith/rules/question"
	"github.com/oddsmith/oddsmith/rules/ruleset"
)

// program is the formulas of a situation, bound as far as its checks have needed them, and the questions
// that those have asked. It is for one goroutine at a time.
type program struct {
	check     compose.Compiled
	questions questionFinder
	gates     compose.Gatekeeper
	outlines  outlines
	parts     *partSlots           // once they were asked for
	budget    *budgetSlots         // likewise
	trends    map[int]*memo[trend] // by input

	// Each check works in this memory anew, so that it need allocate none.
	frame compose.Frame
	used  slots.FactSet
}

func newProgram(r *ruleset.Ruleset, s Situation, cache *Cache) *program {
	p := &program{check: compose.Compile(r, s), questions: questionFinder{cache: cache}}
	p.frame = compose.Frame{Frame: p.check.Frame(), Check: &p.check}
	return p
}

// start makes the program's own frame that of some inputs.
func (p *program) start(inputs []int) {
	p.frame.Reset(inputs)
	p.used = p.used[:0]
}

// run works out the check of some inputs, as work does.
func (p *program) run(inputs []int, check *Check, numbered bool) (noQuestion, err error) {
	p.start(inputs)
	return p.work(&p.frame, &p.used, check, numbered)
}

// question returns no more of a check than its question. It reports false where there is any fault to look into.
func (p *program) question(inputs []int) (asked *question.Question, sound bool) {
	p.start(inputs)
	if p.gates.Bars(&p.frame) { // which spares building the question
		return nil, true
	}
	asked, _, noQuestion := p.questions.find(&p.frame, &p.used)
	refused, err := p.gates.Judge(&p.frame, &p.used, noQuestion == nil)
	if refused.Reason != "" {
		asked = nil
	}
	return asked, noQuestion == nil && err == nil && !p.frame.HasFaults()
}

// work fills in the check of a frame, its numbers only if numbered, and notes the facts that it rests on. The
// rules may be unable to ask the question of a check that they forbid; that is told as noQuestion, and is no error.
func (p *program) work(f *compose.Frame, used *slots.FactSet, check *Check, numbered bool) (noQuestion, err error) {
	asked, reads, noQuestion := p.questions.find(f, used)
	refused, err := p.gates.Judge(f, used, noQuestion == nil)
	// A gate may be there to keep a formula from what it cannot compute, but no gate excuses a missing input.
	if _, missing := noQuestion.(*MissingError); refused.Reason == "" || missing { //nolint:errorlint // never wrapped
		err = cmp.Or(noQuestion, err)
	}
	outline := p.outlines.of(f.Check, *used)
	if err = cmp.Or(f.RefusedSetting(outline.settings), err); err != nil {
		*check = Check{Basis: outline.basis(f.Check, *used)}
		return noQuestion, err
	}
	if f.NoteReached(outline.settings, reads, used) {
		outline = p.outlines.of(f.Check, *used)
	}
	if refused.Reason != "" {
		asked = nil
	}
	if numbered {
		outline.fill(&check.Numbers, f)
	}
	check.Question, check.WhyNot, check.NoTake, check.Basis = asked, refused.Reason, refused.NoTake, outline.basis(f.Check, *used)
	return noQuestion, nil
}
