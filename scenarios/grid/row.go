package grid

import (
	"cmp"
	"fmt"
	"slices"
	"sync"

	"github.com/oddsmith/oddsmith/rules"
	"github.com/oddsmith/oddsmith/rules/describe"
	"github.com/oddsmith/oddsmith/rules/lint"
	"github.com/oddsmith/oddsmith/rules/ordered"
	"github.com/oddsmith/oddsmith/rules/plan"
	"github.com/oddsmith/oddsmith/rules/ruleset"
	"github.com/oddsmith/oddsmith/rules/words"
	"github.com/oddsmith/oddsmith/scenarios/party"
	"github.com/oddsmith/oddsmith/scenarios/study"
)

// Cast is everything about a row but its target.
type Cast struct {
	Dice *ruleset.Formula // nil where the ruleset keeps its own
	Actor
	Helpers, Members []int
}

// FirstCast is the cast of a grid's first row.
func (s Spec) FirstCast() Cast {
	first := func(lists study.NumberLists) (values []int) {
		for _, list := range lists {
			values = append(values, list[0])
		}
		return values
	}
	return Cast{s.EachDice()[0], s.Actors()[0], first(s.Helpers), first(s.Members)}
}

// EachDice lists the spec's dice, or one nil if the rulesets keep their own.
func (s Spec) EachDice() []*ruleset.Formula { return ordered.Or(s.Dice, []*ruleset.Formula{nil}) }

// Row is the checks of one target and cast, which differ only in their inputs.
type Row struct {
	*Target
	Cast      *Cast
	At        []int // on the axes that are not inputs
	Subject   *Subject
	Situation plan.Situation
	Cache     *plan.Cache // for every plan of the row, or of one like it
	// WhyNone says why the row has no checks, if it has none: its ruleset lacks the task, say.
	WhyNone words.Text
	// Untrained marks one of the party who does not list the skill.
	Untrained bool
	// Basis is what its checks rest on, as far as they have been worked out.
	Basis *plan.Basis

	inputs []Input // those of the spec
	own    []int   // the values of the inputs that follow those, such as a character's

	notes        []plan.Assumption // beside those of the basis
	diceWarnings []lint.Warning
	skipped      []string // the spec's conditions that its task does not have
	copyOf       *Row
	group        *group
	opponents    map[int]int // a stock opponent's bonus at each level; it is the last input
}

// HasChecks reports whether the ruleset has all that the row needs.
func (r *Row) HasChecks() bool { return r.WhyNone.IsZero() }

// Row makes the row of a target and a cast.
func (s Spec) Row(t Target, c Cast) (*Row, error) { return s.row(&t, &c, s.Inputs(), &endings{}) }

// endings are how the checks of a target end, which is the same whoever makes them.
type endings struct {
	once     sync.Once
	outcomes []describe.Outcome
	tallies  []string
	err      error
}

// row is Row, with what several rows can share: the spec's inputs, and the endings of the target.
func (s *Spec) row(t *Target, c *Cast, inputs []Input, ends *endings) (*Row, error) {
	r := &Row{Target: t, Cast: c, Subject: subjectOf(t, c), WhyNone: t.WhyMissing(), Cache: s.Cache, inputs: inputs}
	if !r.HasChecks() {
		return r, nil
	}
	if err := r.enterSituation(s); err != nil || !r.HasChecks() {
		return r, err
	}
	if c.Character != nil {
		r.Situation, r.own = c.Character.Enter(t.Ruleset, r.Situation)
		r.Untrained = r.noteTraining(c.Character, s.namesOneThing())
	} else if s.PartyIsGroup() {
		if err := r.enterGroup(s.Party, s.namesOneThing()); err != nil || !r.HasChecks() {
			return r, err
		}
	}
	if class := r.Situation.Class; class != nil {
		r.Subject.Class = class.ID
	}
	if procedure := cmp.Or(r.Situation.Procedure, t.Ruleset.ProcedureOf(t.Task)); procedure != nil {
		r.Subject.Procedure = procedure.ID
	}
	if t.Rung.DC.Known {
		*r = *r.Given("dc", t.Rung.DC.N)
	}
	if t.StockOpponent {
		r.enterOpponent()
	}
	if t.Opponent.Known {
		*r = *r.Given("vs", t.Opponent.N)
	}
	ends.once.Do(func() {
		var p *plan.Plan
		if p, ends.err = r.Cache.Plan(t.Ruleset, r.Situation); ends.err == nil {
			ends.outcomes, ends.tallies = describe.Outcomes(p), p.Tallies()
		}
	})
	if ends.err != nil {
		return nil, ends.err
	}
	r.Subject.Outcomes, r.Subject.Tallies = ends.outcomes, ends.tallies
	if c.Dice != nil {
		r.diceWarnings = lint.DiceWarnings(r.Plan())
	}
	return r, nil
}

func subjectOf(t *Target, c *Cast) *Subject {
	subject := &Subject{Ruleset: t.Ruleset.ID, Build: c.Build, Helpers: c.Helpers, Members: c.Members}
	if t.Skill != nil && (t.Missing == "" || t.Task == nil) {
		subject.Skill = t.Skill.ID
	}
	if t.Task != nil {
		subject.Task = t.Task.ID
	}
	if t.Task != nil && t.Missing == "" {
		subject.Standing = t.Task.Standing
	}
	if c.Dice != nil {
		subject.Dice = c.Dice.String()
	}
	if c.Character != nil {
		subject.Character = c.Character.Name
	}
	return subject
}

// enterSituation looks up what the spec names, and notes what the ruleset lacks of it.
func (r *Row) enterSituation(s *Spec) error {
	situation, missing := s.situationIn(r.Ruleset, r.Cast.Build)
	situation.Skill, situation.Task, situation.CrossClass, situation.Stress = r.Skill, r.Task, s.CrossClass, s.Stress
	situation.Dice, situation.Helpers, situation.Members = r.Cast.Dice, r.Cast.Helpers, r.Cast.Members
	situation.Take, situation.NoTallies = s.Take, s.NoTallies
	r.Situation = situation
	if missing.Key != "" {
		r.WhyNone = words.Say("%s has no %s %q", r.Ruleset.Name, string(missing.Key), missing.Value)
		return nil
	}
	if own, laid := r.Ruleset.ProcedureOf(r.Task), situation.Procedure; own != nil && laid != nil && own != laid {
		r.WhyNone = words.Say("%q is a procedure already, so %s cannot be laid over it", r.Task.Name, words.Key("procedure"))
	}
	return r.enterConditions(s.Conditions)
}

// enterConditions applies those of some conditions that the row's task has, and names the inputs.
func (r *Row) enterConditions(conditions []Condition) error {
	found := map[string]*ruleset.Condition{}
	for _, typed := range conditions {
		c, known := r.condition(typed.Name)
		if !known {
			r.skipped = append(r.skipped, typed.Name)
		} else if !slices.Contains(r.Situation.Conditions, c) {
			found[typed.Name] = c
			r.Situation.Conditions, r.Subject.With = append(r.Situation.Conditions, c), append(r.Subject.With, c.ID)
		}
	}
	for _, in := range r.inputs {
		name := in.Name
		switch c := found[in.Condition]; {
		case c == nil:
		case len(c.Settings) == 0:
			return words.Errorf("the condition %q takes no number; write just %s", c.ID, words.Key("with").With(c.ID))
		default:
			name = c.Settings[0].Key
		}
		if name != "" && slices.Contains(r.Situation.Inputs, name) {
			return words.Errorf("%s gives %s a number, but it has one already; keep one", words.Key("with").With(in.Condition), name)
		}
		r.Situation.Inputs = append(r.Situation.Inputs, name)
	}
	return nil
}

// condition finds a condition that the target has.
func (t Target) condition(name string) (*ruleset.Condition, bool) {
	return ruleset.Find(t.Ruleset.ConditionsOf(t.Skill, t.Task), name)
}

// namesOneThing reports whether the spec is of a single skill or task.
func (s *Spec) namesOneThing() bool { return len(s.Targets) == len(s.Rulesets) && s.NamesAny() }

// noteTraining notes what is assumed of a character's training, and reports whether there is none in the row's skill.
func (r *Row) noteTraining(c *party.Character, byName bool) bool {
	if carrying := c.Carrying(r.Ruleset); carrying != "" {
		r.notes = append(r.notes, plan.Assumption{Note: carrying})
	}
	untrained := r.Skill != nil && c.Training(r.Ruleset, r.Skill) == nil
	if untrained && byName {
		r.note("%s does not list %s, and so counts as untrained in it.", c.Name, r.Skill.Name)
	} else if untrained {
		r.notes = append(r.notes, plan.Assumption{Note: "A character who does not list a skill counts as untrained in it."})
	}
	return untrained
}

func (r *Row) note(format string, args ...any) {
	r.notes = append(slices.Clip(r.notes), plan.Assumption{Note: fmt.Sprintf(format, args...)})
}

// enterOpponent gives a contest a typical character of the actor's level, by the same rules.
func (r *Row) enterOpponent() {
	typical := rules.Builtin().Builds.Typical
	build := cmp.Or(r.Ruleset.Builds.Get(typical), &r.Ruleset.Character)
	theirs, _ := r.Cache.Plan(r.Ruleset, plan.Situation{Skill: r.Skill, Build: build, Inputs: []string{"level", "dc"}}) // only conditions can be at odds
	opponents := map[int]int{}
	for inputs := range r.EachInputs() {
		level := r.levelIn(inputs)
		if _, known := opponents[level]; !known {
			check, _ := theirs.Check(level, 0) // a skill that cannot be rolled so fails the actor's own check too
			opponents[level] = check.Bonus.N
		}
	}
	level := "the same level"
	if r.Place("level") < 0 {
		level = fmt.Sprint("level ", r.Ruleset.LevelRange().First)
	}
	*r = *r.Given("vs", opponents[r.levelIn(r.FirstInputs())])
	r.opponents = opponents
	r.notes = append(r.notes, plan.Assumption{
		Note:   fmt.Sprintf("In a contest the opponent is a %s character of %s, by the same rules.", typical, level),
		Change: words.Key("vs").With("N"),
	})
}

// Plan prepares the row's checks, for one goroutine. The row must have some.
func (r *Row) Plan() *plan.Plan {
	p, _ := r.Cache.Plan(r.Ruleset, r.Situation) // making the row has tried that
	return p
}

// Layers returns the rules that bear on the row's checks.
func (r *Row) Layers() ruleset.Layers { return r.Situation.Layers(r.Ruleset) }

// Taking returns a plan with the dice taken another way, or nil where the rules do not know that way.
func Taking(p *plan.Plan, take plan.Take) *plan.Plan {
	if !p.Knows(take) {
		return nil
	}
	return p.Taking(take)
}
