package plan

import (
	"cmp"

	"github.com/oddsmith/oddsmith/rules/internal/slots"
	"github.com/oddsmith/oddsmith/rules/ruleset"
)

// program is the formulas of a situation, bound as far as its checks have needed them, and the questions
// that those have asked. It is for one goroutine at a time.
type program struct {
	check     compiledCheck
	questions questionFinder
	gates     gatekeeper
	outlines  outlines
	parts     *partSlots // once they were asked for

	// Each check works in this memory anew, so that it need allocate none.
	frame frame
	used  slots.FactSet
}

func newProgram(r *ruleset.Ruleset, s Situation) *program {
	p := &program{check: newCompiledCheck(r, s)}
	p.frame = frame{p.check.Frame(), &p.check}
	return p
}

// run works out one check. Its results are those of work.
func (p *program) run(inputs []int) (check Check, noQuestion, err error) {
	p.frame.Reset(inputs)
	p.used = p.used[:0]
	return p.work(&p.frame, &p.used)
}

// work makes the check of a frame, and notes the facts that it rests on. The rules may be unable to
// ask the question of a check that they forbid; that is told as noQuestion, and is no error.
func (p *program) work(f *frame, used *slots.FactSet) (check Check, noQuestion, err error) {
	asked, reads, noQuestion := p.questions.find(f, used)
	refused, err := p.gates.judge(f, used, noQuestion == nil)
	// A gate may be there to keep a formula from what it cannot compute, but no gate excuses a missing input.
	if _, missing := noQuestion.(*MissingError); refused.reason == "" || missing { //nolint:errorlint // never wrapped
		err = cmp.Or(noQuestion, err)
	}
	outline := p.outlines.of(f.check, *used)
	if err = cmp.Or(f.RefusedSetting(outline.settings), err); err != nil {
		return Check{Basis: outline.basis(f.check, *used)}, noQuestion, err
	}
	if f.NoteReached(outline.settings, reads, used) {
		outline = p.outlines.of(f.check, *used)
	}
	check = Check{Numbers: outline.numbers(f), WhyNot: refused.reason, NoTake: refused.noTake, Basis: outline.basis(f.check, *used)}
	if refused.reason == "" {
		check.Question = asked
	}
	return check, noQuestion, nil
}
