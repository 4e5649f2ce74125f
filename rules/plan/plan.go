// Package plan turns a ruleset, a character and a task into a question for the engines.
//
// [New] prepares a [Situation], and the [Plan] then gives a [Check] for each level, rank or DC that is
// asked about. Package compose builds the questions. This one sees to it that few need building: a program keeps
// what has been worked out, and the plans of a [Cache] share their programs. But no result depends on what
// was asked before.
package plan

import (
	"cmp"
	"errors"

	"github.com/oddsmith/oddsmith/rules/compose"
	"github.com/oddsmith/oddsmith/rules/internal/slots"
	"github.com/oddsmith/oddsmith/rules/question"
	"github.com/oddsmith/oddsmith/rules/ruleset"
)

// Plan is a situation, prepared so that each check of it costs little. It is for one goroutine.
type Plan struct {
	ruleset   *ruleset.Ruleset
	situation Situation
	cache     *Cache

	share   share
	private *program       // once it is needed: see own
	layers  ruleset.Layers // once they were asked for

	sharedBasis, basis *Basis // the last that the shared program gave, and that with the task's own assumption
}

// Check is one check: its numbers, and the question that it asks or the reason why it may not be made.
type Check struct {
	Numbers
	Question *question.Question // nil where the rules forbid the check; equal checks of a plan share one
	WhyNot   string
	NoTake   NoTake // where WhyNot forbids the way in which the dice are taken
	Basis    *Basis
}

// MissingError says that a check needs a number which the rules do not supply. Its Name is dc,
// vs or that of a setting, and its Message names the key to give it under.
type MissingError = slots.MissingError

// New prepares a situation. It fails only where two conditions exclude each other.
func New(r *ruleset.Ruleset, s Situation) (*Plan, error) { return (*Cache)(nil).Plan(r, s) }

// Plan is New for a plan that shares its work with the others of the cache, which may be nil.
func (c *Cache) Plan(r *ruleset.Ruleset, s Situation) (*Plan, error) {
	if err := s.CheckConditions(); err != nil {
		return nil, err
	}
	return c.plan(r, s), nil
}

func (c *Cache) plan(r *ruleset.Ruleset, s Situation) *Plan {
	s.Procedure = cmp.Or(s.Procedure, r.ProcedureOf(s.Task))
	p := &Plan{ruleset: r, situation: s, cache: c}
	if c != nil {
		p.share = c.shareOf(r, &p.situation)
	}
	return p
}

// own returns a program of this very situation. Unlike a shared one, it has the right names and places to tell.
func (p *Plan) own() *program {
	if p.private == nil {
		p.private = newProgram(p.ruleset, p.situation, p.cache)
	}
	return p.private
}

// Check works out one check, from a value for each of the situation's Inputs. See [ruleset.Word] for
// settings that are words. It returns a *MissingError where it needs one more input. Beside an error,
// the check has only its Basis, which holds what was read up to the fault.
func (p *Plan) Check(inputs ...int) (Check, error) { return p.check(inputs, true) }

// WithoutNumbers is Check, but quicker, as it leaves the Numbers out.
func (p *Plan) WithoutNumbers(inputs ...int) (Check, error) { return p.check(inputs, false) }

func (p *Plan) check(inputs []int, numbered bool) (check Check, err error) {
	if p.share.sharedProgram != nil {
		all := p.share.lock(inputs)
		noQuestion, err := p.share.program.run(all, &check, numbered)
		p.share.mu.Unlock()
		if noQuestion == nil && err == nil {
			check.Basis = p.withTask(check.Basis)
			return check, nil
		}
		// A program of all builds also misses the settings that only another build reads.
		if missing, ok := errors.AsType[*MissingError](err); ok && (p.situation.Build == nil || ruleset.IsStandardName(missing.Name)) {
			check.Basis = p.withTask(check.Basis)
			return check, slots.Missing(missing.Name, p.situation.Task)
		}
	}
	_, err = p.own().run(inputs, &check, numbered)
	return check, err
}

// Question is that of Check, and quicker to get. It is nil where the check is forbidden, or has an error.
func (p *Plan) Question(inputs ...int) *question.Question {
	if p.share.sharedProgram != nil {
		all := p.share.lock(inputs)
		asked, sound := p.share.program.question(all)
		p.share.mu.Unlock()
		if sound {
			return asked
		}
	}
	check, _ := p.Check(inputs...)
	return check.Question
}

// withTask adds what is assumed of the task to a basis of the shared program.
func (p *Plan) withTask(shared *Basis) *Basis {
	if shared != p.sharedBasis {
		p.sharedBasis, p.basis = shared, shared.with(taskAssumptions(&p.situation))
	}
	return p.basis
}

// Ruleset returns the ruleset that was planned for.
func (p *Plan) Ruleset() *ruleset.Ruleset { return p.ruleset }

// Situation returns what was planned. Its Procedure is the task's own, unless another was given.
func (p *Plan) Situation() Situation { return p.situation }

// Layers returns the rules that bear on the plan's checks.
func (p *Plan) Layers() ruleset.Layers {
	if p.layers == nil {
		p.layers = p.situation.Layers(p.ruleset)
	}
	return p.layers
}

// Grading returns how the plan's checks end.
func (p *Plan) Grading() ruleset.Grading { return p.Layers().Grading(p.situation.Task) }

// IsContest reports whether the plan's checks are rolled against an opponent.
func (p *Plan) IsContest() bool { return p.situation.IsContest() }

// Settings lists the settings that a check of the plan can be given.
func (p *Plan) Settings() []*ruleset.Setting { return p.Layers().Settings() }

// Tallies names the tallies of the plan's questions.
func (p *Plan) Tallies() []string { return p.situation.Tallies(p.Layers()) }

// CheckNames returns the fault of the first name in a formula that stands for nothing in the plan's checks.
func (p *Plan) CheckNames(f *ruleset.Formula) error { return p.own().check.CheckNames(f) }

// Names lists what a formula may mention in the plan's checks, for advice on a misspelled name.
func (p *Plan) Names() []string { return p.own().check.Names() }

// Knows reports whether the rules that bear on a plan speak of a way of taking at all.
func (p *Plan) Knows(take Take) bool { return take.KnownTo(p.Layers()) }

// Taking plans the same checks with the dice taken another way.
func (p *Plan) Taking(take Take) *Plan {
	situation := p.Situation()
	situation.Take = take
	return p.cache.plan(p.Ruleset(), situation)
}

// Story returns the story of a check that is allowed.
func (p *Plan) Story(inputs ...int) (*Story, error) {
	story := &Story{}
	built, err := compose.NewBuilder(compose.NewFrame(&p.own().check, inputs), nil).Build(story)
	story.Question = built
	return story, err
}

// RetriesForbidTake20 reports whether the rules on retries keep everyone from taking 20, whatever
// the rule on taking 20 says.
func (p *Plan) RetriesForbidTake20() bool { return p.own().check.RetriesForbidTake20() }
