package scenarios

import (
	"context"
	"slices"

	"github.com/oddsmith/oddsmith/rules/ordered"
	"github.com/oddsmith/oddsmith/rules/words"
	"github.com/oddsmith/oddsmith/scenarios/audit"
	"github.com/oddsmith/oddsmith/scenarios/balance"
	"github.com/oddsmith/oddsmith/scenarios/chart"
	"github.com/oddsmith/oddsmith/scenarios/compare"
	"github.com/oddsmith/oddsmith/scenarios/distribution"
	"github.com/oddsmith/oddsmith/scenarios/grid"
	"github.com/oddsmith/oddsmith/scenarios/scene"
	"github.com/oddsmith/oddsmith/scenarios/spend"
	"github.com/oddsmith/oddsmith/scenarios/study"
	"github.com/oddsmith/oddsmith/scenarios/table"
	"github.com/oddsmith/oddsmith/scenarios/verify"
)

// Keys that several commands take.
var (
	anyStudy   = []words.Key{"dice", "trials", "seed", "threads", "paper", "title", "font"}
	selecting  = keys(anyStudy, "rules", "skill", "task", "level", "build", "procedure")
	posing     = keys(selecting, "tasks", "with", "class", "party", "vs", "helper", "stress", "set", "method", "grey")
	anyNumbers = keys(posing, "note", "show", "dc", "ranks", "ability", "misc", "cross-class", "bonus", "member", "take", "passive", "expect")
	playing    = keys(anyStudy, "scene", "play", "rules", "party", "build", "class", "level", "set", "stress", "method", "grey")
)

// commands has a row for each kind of study, in the order in which help lists them.
var commands = []command{
	row(table.ReadCheck, table.PrepareCheck, study.Command{
		Name: "check", Short: "One check: how it adds up, and the chance of each outcome", Keys: keys(anyNumbers, "trace"),
	}),
	row(table.Read, table.Prepare, study.Command{
		Name: "table", Short: "A grid of chances", Keys: keys(anyNumbers, "default-dc", "default-vs"),
	}),
	row(compare.Read, compare.Prepare, study.Command{
		Name: "compare", Short: "Rule systems or dice, side by side", Keys: anyNumbers,
	}),
	row(balance.Read, balance.Prepare, study.Command{
		Name: "balance", Short: "The DC that gives a chance", Keys: keys(anyNumbers, "target", "solve", "match", "fit"),
	}).orScene(row(balance.ReadScene, balance.PrepareScene, study.Command{Keys: keys(playing, "target", "expect", "note", "show")})),
	row(spend.Read, spend.Prepare, study.Command{
		Name: "spend", Short: "The best ranks for some tasks, and what they cost",
		Keys: keys(anyStudy, "rules", "skill", "task", "tasks", "with", "dc", "level", "ability", "misc", "cross-class", "class", "party",
			"vs", "set", "target", "points", "method", "grey", "note", "show"),
	}),
	row(scene.Read, scene.Prepare, study.Command{
		Name: "scene", Short: "Whether a party gets through a heist, a chase or a journey", Keys: keys(playing, "expect", "trace", "note", "show"),
	}),
	row(audit.Read, audit.Prepare, study.Command{
		Name: "audit", Short: "Judge a ruleset's DCs by level and build", Keys: keys(posing, "note", "show"),
	}),
	row(chart.Read, chart.Prepare, study.Command{
		Name: "chart", Short: "Printable odds charts", Keys: keys(posing, "dc", "bonus", "target", "layout"),
	}).orScene(row(chart.ReadScene, chart.PrepareScene, study.Command{Keys: playing})),
	row(distribution.Read, distribution.Prepare, study.Command{
		Name: "dice", Short: "The distribution of dice expressions", Keys: keys(anyStudy, "method", "grey", "note", "show"),
	}),
	row(verify.Read, verify.Prepare, study.Command{
		Name: "verify", Short: "Test the simulator against the exact engine", Keys: keys(selecting, "note", "show"),
	}),
}

// Commands lists the kinds of study.
func Commands() (all study.Commands) {
	for _, c := range commands {
		all = append(all, c.Command)
	}
	return all
}

func keys(some []words.Key, more ...words.Key) []words.Key { return slices.Concat(some, more) }

// command is a kind of study, and how to read one.
type command struct {
	study.Command
	read func(grid.Source, Study) (reading, error)
}

// orScene has another command stand in for c where the study names a scene. Each refuses the keys that only the other takes.
func (c command) orScene(ofScene command) command {
	both := c
	both.Keys, both.SceneResult = ordered.Distinct(slices.Concat(c.Keys, ofScene.Keys)), ofScene.Result
	both.read = func(src grid.Source, s Study) (reading, error) {
		chosen, why := c, "it needs %s"
		if s.Has("scene") {
			chosen, why = ofScene, "it does not go with %s"
		}
		var unused []study.Unused
		for _, key := range both.Keys {
			if s.Has(key) && !chosen.Takes(key) {
				unused = append(unused, study.NoEffect(key, why, words.Key("scene")))
			}
		}
		if unused != nil {
			return reading{unused: unused}, nil
		}
		return chosen.read(src, s)
	}
	return both
}

// reading is a study whose files have been read. If it has unused keys, it has nothing else.
type reading struct {
	unused  []study.Unused
	spec    sized
	prepare func(context.Context) (job, error)
}

// sized is the spec of any command.
type sized interface{ Size() study.Size }

// closelySized is a spec whose size may be unsure until its checks are probed.
type closelySized interface {
	CloseSize(context.Context) study.Size
}

type job = study.Job[study.Result]

// row joins the two steps of a command's package, whose spec and result have types of their own.
func row[Spec sized, Result study.Result](
	read func(grid.Source, Study) (Spec, []study.Unused, error),
	prepare func(context.Context, Spec) (study.Job[Result], error),
	c study.Command,
) command {
	var none Result
	c.Result = none
	return command{c, func(src grid.Source, s Study) (reading, error) {
		spec, unused, err := read(src, s)
		if unused != nil || err != nil {
			return reading{unused: unused}, err
		}
		return reading{spec: spec, prepare: func(ctx context.Context) (job, error) {
			typed, err := prepare(ctx, spec)
			run := func(ctx context.Context) (study.Result, error) {
				result, err := typed.Run(ctx)
				if err != nil {
					return nil, err
				}
				return result, nil
			}
			return job{Size: typed.Size, Unused: typed.Unused, Run: run}, err
		}}, nil
	}}
}
