package plan

import (
	"slices"
	"strconv"
	"sync"
	"sync/atomic"

	"github.com/oddsmith/oddsmith/rules/dice"
	"github.com/oddsmith/oddsmith/rules/internal/slots"
	"github.com/oddsmith/oddsmith/rules/ordered"
	"github.com/oddsmith/oddsmith/rules/ruleset"
	"github.com/oddsmith/oddsmith/rules/yamldoc"
)

// Compiling a check costs a hundred times as much as working it out. So situations of the same shape share one
// program, which is given what they differ in as more inputs: the DC, whether the skill is a class skill, and the build.

// shape is the same for situations that differ in nothing else.
type shape struct {
	ruleset            *ruleset.Ruleset
	class, skill, task int // the numbers of their forms, from 1
	procedure          *ruleset.Procedure
	build              *ruleset.Build // nil if anyBuild
	anyBuild           bool
	dice               *ruleset.Formula
	conditions         [4]*ruleset.Condition
	take               Take
	crossClass, stress bool
	noTallies          bool
	lists              string // the inputs and the helpers
}

// sharedProgram serves all plans of a shape, one check at a time.
type sharedProgram struct {
	ruleset *ruleset.Ruleset
	cache   *Cache
	model   Situation // the first of that shape, with the further inputs
	dc      int       // of the model's task

	mu      sync.Mutex
	program *program // once a check is made
	inputs  []int
	spare   atomic.Pointer[sharedProgram] // for whoever finds this one in use
}

// share is a plan's part in a shared program.
type share struct {
	*sharedProgram
	harder, classSkill, build int // the further inputs
}

// lock takes the program, or else a copy that is free, and returns all its inputs.
func (s *share) lock(inputs []int) []int {
	for !s.mu.TryLock() {
		if s.spare.Load() == nil {
			s.spare.CompareAndSwap(nil, &sharedProgram{ruleset: s.ruleset, cache: s.cache, model: s.model, dc: s.dc})
		}
		s.sharedProgram = s.spare.Load()
	}
	if s.program == nil {
		s.program = newProgram(s.ruleset, s.model, s.cache)
	}
	s.inputs = append(append(s.inputs[:0], inputs...), s.harder, s.classSkill, s.build)
	return s.inputs
}

// maxPrograms bounds those that are kept, at some 6 kB each. The situations of one shape mostly come close together.
const maxPrograms = 4096

// shapes finds the shared program of a situation.
type shapes struct {
	mu       sync.Mutex
	forms    ordered.Set[ruleset.Form]
	known    map[any]numberedForm      // by class, skill or task
	sharing  map[*ruleset.Ruleset]bool // whether its builds may share a program
	programs map[shape]*sharedProgram
}

type numberedForm struct{ number, dc int }

// shareOf returns the share of a situation. It has no program where the situation is one of a kind, as a group is.
func (c *Cache) shareOf(r *ruleset.Ruleset, s *Situation) (found share) {
	key := shape{ruleset: r, procedure: s.Procedure, build: s.Build, dice: s.Dice, take: s.Take, crossClass: s.CrossClass, stress: s.Stress, noTallies: s.NoTallies}
	if len(s.Members)+len(s.MustRoll) > 0 || copy(key.conditions[:], s.Conditions) < len(s.Conditions) {
		return found
	}
	lists := make([]byte, 0, 128)
	for _, name := range s.Inputs {
		lists = append(append(lists, name...), 0)
	}
	for _, bonus := range s.Helpers {
		lists = strconv.AppendInt(append(lists, 1), int64(bonus), 10)
	}
	key.lists = string(lists)
	if s.Class != nil {
		found.classSkill = dice.Bool(s.Class.HasSkill(s.Skill)).N
	}

	all := &c.shapes
	all.mu.Lock()
	defer all.mu.Unlock()
	buildInput := "" // which nothing reads
	if place := all.placeOfBuild(r, s); place >= 0 {
		key.build, key.anyBuild, found.build, buildInput = nil, true, place, slots.WhichBuild
	}
	var task numberedForm
	if s.Class != nil {
		key.class = all.formOf(s.Class, func() (ruleset.Form, int) { return s.Class.Form(), 0 }).number
	}
	if s.Skill != nil {
		key.skill = all.formOf(s.Skill, func() (ruleset.Form, int) { return s.Skill.Form(), 0 }).number
	}
	if s.Task != nil {
		task = all.formOf(s.Task, s.Task.Form)
		key.task = task.number
	}
	if found.sharedProgram = all.programs[key]; found.sharedProgram == nil {
		if all.programs == nil || len(all.programs) == maxPrograms {
			all.programs = map[shape]*sharedProgram{}
		}
		found.sharedProgram = &sharedProgram{ruleset: r, cache: c, model: *s, dc: task.dc}
		found.model.Inputs = slices.Concat(s.Inputs, []string{slots.HarderBy, slots.IsClassSkill, buildInput})
		found.model.Conditions, found.model.Helpers = slices.Clone(s.Conditions), slices.Clone(s.Helpers)
		all.programs[key] = found.sharedProgram
	}
	found.harder = task.dc - found.dc
	return found
}

// placeOfBuild returns the place of a situation's build in its ruleset, or -1 if it needs a program to itself.
// It does where a setting is given, as whether that is checked may depend on what the build mentions.
func (all *shapes) placeOfBuild(r *ruleset.Ruleset, s *Situation) int {
	isSetting := func(input string) bool { return input != "" && !ruleset.IsStandardName(input) }
	if s.Build == nil || slices.ContainsFunc(s.Inputs, isSetting) {
		return -1
	}
	mayShare, known := all.sharing[r]
	if !known {
		if all.sharing == nil {
			all.sharing = map[*ruleset.Ruleset]bool{}
		}
		mayShare = slots.BuildsMayShare(r)
		all.sharing[r] = mayShare
	}
	if !mayShare {
		return -1
	}
	return slices.IndexFunc(r.Builds, func(e yamldoc.Entry[*ruleset.Build]) bool { return e.Value == s.Build })
}

func (all *shapes) formOf(owner any, form func() (ruleset.Form, int)) numberedForm {
	known, ok := all.known[owner]
	if !ok {
		if all.known == nil {
			all.known = map[any]numberedForm{}
		}
		f, dc := form()
		known = numberedForm{1 + all.forms.Add(f), dc}
		all.known[owner] = known
	}
	return known
}
