package study

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"github.com/oddsmith/oddsmith/rules/ordered"
	"github.com/oddsmith/oddsmith/rules/words"
)

// Command is a kind of study, such as "audit".
type Command struct {
	Name  string
	Short string      // what it answers, in a line
	Keys  []words.Key // those that it takes
	// Result is a nil result of the command's type, by which its formats are known before any work is done.
	Result Result
	// SceneResult stands for Result where the study names a scene. It is nil if that changes nothing.
	SceneResult Result
}

// ResultOf is a nil result of the type that a study of this command gives.
func (c Command) ResultOf(s Study) Result {
	if s.Scene != "" && c.SceneResult != nil {
		return c.SceneResult
	}
	return c.Result
}

// NewDCs is a result whose DCs can be written as a ruleset.
type NewDCs interface {
	// Ruleset extends the one studied. relative turns its path into the one by which the new file reaches it.
	Ruleset(relative func(string) string) ([]byte, error)
	// Warned returns what to tell one who gets that file, and not the report.
	Warned() []words.Text
}

// Takes reports whether the command takes a key.
func (c Command) Takes(key words.Key) bool { return slices.Contains(c.Keys, key) }

// Commands are all the kinds of study that there are.
type Commands []Command

// Names lists the commands.
func (all Commands) Names() (names []string) {
	for _, command := range all {
		names = append(names, command.Name)
	}
	return names
}

// Named finds a command.
func (all Commands) Named(name string) (Command, error) {
	i := slices.Index(all.Names(), name)
	if i < 0 {
		return Command{}, fmt.Errorf("there is no command %q; %s", name, words.Advice(name, all.Names(), ""))
	}
	return all[i], nil
}

// Misplaced lists the keys of a study that its command does not take, each with the commands that do.
func (all Commands) Misplaced(s *Study) (unused []Unused) {
	for _, key := range Keys {
		takers := ordered.Filter(all, func(c Command) bool { return c.Takes(key.Name) }).Names()
		if s.Has(key.Name) && !slices.Contains(takers, s.Command) {
			unused = append(unused, NoEffect(key.Name, "it is for %s, not for %s", words.List(takers, "and"), s.Command))
		}
	}
	return unused
}

// Job is a study that has been checked against its rules, and only waits for the engines.
type Job[R any] struct {
	Size Size
	// Unused lists the keys that would have no effect. If there are any, Run may be nil.
	Unused []Unused
	// Run answers the study. It may be called once.
	Run func(ctx context.Context) (R, error)
}

// Run prepares a job and answers it. It refuses one that has unused keys.
func Run[Spec, Result any](ctx context.Context, spec Spec, prepare func(context.Context, Spec) (Job[Result], error)) (result Result, err error) {
	job, err := prepare(ctx, spec)
	if err = cmp.Or(err, Refuse(job.Unused)); err != nil {
		return result, err
	}
	return job.Run(ctx)
}

// Result is what a study finds. It holds every number that a report shows.
type Result interface {
	// Passed reports whether each test that the study asked for, if any, came out well.
	Passed() bool
}
