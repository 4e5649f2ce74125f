package main

import (
	"cmp"
	"errors"
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"github.com/oddsmith/oddsmith/report/doc"
	"github.com/oddsmith/oddsmith/rules/lint"
	"github.com/oddsmith/oddsmith/rules/ruleset"
	"github.com/oddsmith/oddsmith/rules/words"
	"github.com/oddsmith/oddsmith/scenarios/browse"
	"github.com/oddsmith/oddsmith/scenarios/study"
)

func (a *app) rulesCommand() *cobra.Command {
	group := &cobra.Command{
		Use: "rules", Short: "Browse, copy and check rulesets",
		Example: examples("rules list", "the built-in rulesets", "rules show pathfinder --skill athletics", "a skill's tasks and conditions"),
	}
	list := &cobra.Command{
		Use: "list", Short: "List the built-in rulesets", Args: takes(0, 0),
		Example: examples("rules list", "ids, names and sizes"),
	}
	addBrowsing(a, list, nil, func(study.Study, []string) (*browse.Catalog, error) {
		return browse.List(a.runner().Source(), nil)
	})

	show := &cobra.Command{
		Use: "show ID [SKILL [TASK]]", Short: "Show a ruleset, a skill or a task", Args: takes(0, len(shownKeys)), ValidArgsFunction: a.completeShown,
		Example: examples(
			"rules show kirthfinder", "its core rules and skills",
			"rules show kirthfinder --skill stealth", "a skill's tasks and conditions",
			"rules show kirthfinder --task long-jump", "all about a task"),
	}
	addBrowsing(a, show, shownKeys, a.show)

	search := &cobra.Command{
		Use: "search WORD...", Short: "Find tasks across rulesets", Args: takes(1, -1), ValidArgsFunction: cobra.NoFileCompletions,
		Example: examples("rules search lock", "in every built-in ruleset", "rules search swim storm -r kirthfinder", "with both words, in one"),
	}
	addBrowsing(a, search, []words.Key{"rules"}, func(s study.Study, wanted []string) (*browse.Listing, error) {
		return browse.Search(a.runner().Source(), strings.Join(wanted, " "), s.Rules)
	})
	group.AddCommand(list, show, search, a.diffCommand(), a.exportCommand(), a.lintCommand())
	return asGroup(group)
}

// addBrowsing makes a command print what find returns, and gives it the flags of some keys.
func addBrowsing[Result study.Result](a *app, cmd *cobra.Command, keys []words.Key, find func(study.Study, []string) (Result, error)) {
	var given studyFlags
	for _, key := range keys {
		given.add(a, cmd, study.MustKey(key), false)
	}
	var none Result
	out := addOutputFlags(cmd, "rules "+cmd.Name(), none)
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		s, err := given.study("")
		if err = cmp.Or(err, a.prepareOutput(out, s)); err != nil {
			return err
		}
		result, err := find(s, args)
		if err = cmp.Or(err, a.mayWrite(out.file, false)); err != nil {
			return err
		}
		return a.write(cmd.Context(), result, out)
	}
}

// shownKeys are the flags of rules show, which it takes as arguments too, in this order.
var shownKeys = []words.Key{"rules", "skill", "task"}

func setShown(s *study.Study, args []string) (err error) {
	for i := range min(len(args), len(shownKeys)) {
		err = cmp.Or(err, s.Set(string(shownKeys[i]), args[i]))
	}
	return err
}

func (a *app) show(s study.Study, args []string) (*browse.Listing, error) {
	if err := setShown(&s, args); err != nil {
		return nil, err
	}
	if len(s.Rules) != 1 {
		return nil, errors.New("rules show takes one ruleset, as in: oddsmith rules show pathfinder")
	}
	return browse.Show(a.runner().Source(), s.Rules[0], s.Skill, s.Task)
}

func (a *app) lintCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use: "lint FILE...", Short: "Report all that is wrong or doubtful in a ruleset or a scene, with line and column", Args: takes(1, -1),
		Example: examples("rules lint dnd5e", "a built-in ruleset, or your own file", "rules lint dnd5e --strict", "fail on warnings too"),
	}
	strict := cmd.Flags().Bool("strict", false, "exit with 1 if there are warnings")
	cmd.RunE = func(cmd *cobra.Command, names []string) (faults error) {
		var text strings.Builder
		warned := false
		for _, name := range names {
			if a.isScene(name) {
				doubtful, err := a.lintScene(cmd.Context(), &text, name)
				warned, faults = warned || doubtful, joinErrors(faults, err)
				continue
			}
			rulesets, err := a.runner().Source().Rulesets(study.Names{name})
			faults = joinErrors(faults, err)
			for _, r := range rulesets {
				warnings := lint.Warnings(r)
				warned = warned || len(warnings) > 0
				writeLinted(&text, r, warnings)
			}
		}
		if err := cmp.Or(faults, a.deliver(cmd.Context(), "", holding([]byte(doc.CleanLines(text.String()))))); err != nil {
			return err
		}
		if warned && *strict {
			return failure{errors.New("there are warnings, and --strict allows none")}
		}
		return nil
	}
	return cmd
}

func writeLinted(text *strings.Builder, r *ruleset.Ruleset, warnings []lint.Warning) {
	for _, warning := range warnings {
		fmt.Fprintf(text, "%s: warning: %s\n", warning.Place, warning.Message())
	}
	writeVerdict(text, r.Origin, r.Name, len(warnings))
}

func writeVerdict(text *strings.Builder, file, name string, warnings int) {
	found := "no faults"
	if warnings > 0 {
		found = words.Count(warnings, "warning")
	}
	fmt.Fprintf(text, "%s: %s in %s\n", file, found, name)
}
