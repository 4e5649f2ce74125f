package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"github.com/oddsmith/oddsmith/cmd/oddsmith/internal/cmdline"
	"github.com/oddsmith/oddsmith/rules/words"
	"github.com/oddsmith/oddsmith/scenarios/batch"
	"github.com/oddsmith/oddsmith/scenarios/study"
	"github.com/oddsmith/oddsmith/scenarios/verify"
)

func (a *app) studyCommand(command study.Command) *cobra.Command {
	help := studyHelp[command.Name]
	cmd := &cobra.Command{
		Use: words.Join(" ", command.Name, help.arguments), Short: command.Short, Long: help.long, Example: help.example,
		Args: takes(0, 0), ValidArgsFunction: cobra.NoFileCompletions,
	}
	cmd.Flags().SortFlags = false
	switch command.Name {
	case "dice":
		cmd.Args = wholeExpressions
	case "scene":
		cmd.Args, cmd.ValidArgsFunction = takes(0, 1), nil
	}
	// Every command knows every flag, so that a misplaced one is told where it belongs.
	var given studyFlags
	for _, key := range study.Keys {
		hidden := !command.Takes(key.Name) || cmdline.IsArgument(key.Name, command.Name)
		given.add(a, cmd, key, hidden)
	}
	out := addOutputFlags(cmd, command.Name, command.Result)
	var save string
	cmd.Flags().Var(singleFlag{&save}, "save", "also write these flags as a scenario `FILE`")
	cmd.Flags().BoolVar(&out.force, "force", false, "replace a YAML file that exists")

	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		for _, arg := range args {
			given = append(given, typedFlag{command.Name, arg}) // see cmdline.IsArgument
		}
		s, err := given.study(command.Name)
		if err != nil {
			return err
		}
		out.result = command.ResultOf(s)
		return a.runStudy(cmd.Context(), s, out, save)
	}
	return cmd
}

// wholeExpressions refuses dice that the shell has split at their spaces: 3d6 +2 is not two rolls.
func wholeExpressions(_ *cobra.Command, args []string) error {
	for i := 1; i < len(args); i++ {
		if args[i] == "-" || strings.IndexAny(args[i], "+*/") == 0 || strings.TrimRight(args[i-1], "+-*/") != args[i-1] {
			return fmt.Errorf(`%q is only a part of a roll; put quotes around dice with spaces, as in: oddsmith dice "3d6 + 2"`, args[i])
		}
	}
	return nil
}

func (a *app) runStudy(ctx context.Context, s study.Study, out *output, save string) error {
	if err := a.prepareOutput(out, s); err != nil {
		return err
	}
	if out.force && save == "" && !isYAML(out.file) {
		return errors.New("--force would have no effect: it is for replacing a YAML file; leave it out")
	}
	progress := a.newProgress()
	runner := a.runner()
	runner.Progress, runner.Brief = progress.show, out.format.IsBrief() || out.holdsRuleset()
	runner.CheckOutline = out.format.CheckOutline
	job, err := runner.Prepare(ctx, s, nil)
	if err != nil {
		return err
	}
	if err := cmp.Or(a.mayWrite(out.file, out.force), a.maySave(save, out)); err != nil {
		return err
	}
	result, err := job.Run(ctx)
	progress.clear()
	if err != nil {
		return err
	}
	rendered, err := a.render(ctx, result, out)
	if err != nil {
		return err
	}
	// The scenario goes first, as a reader such as head may end the command by closing the pipe.
	if err := a.save(ctx, s, save); err != nil {
		return err
	}
	return cmp.Or(a.deliver(ctx, out.file, rendered), failedTest(result))
}

// failedTest is the error for a result that did not pass the test that its study asked for, or else nil.
func failedTest(result study.Result) error {
	if result.Passed() {
		return nil
	}
	if _, verified := result.(*verify.Result); verified {
		return failure{errors.New("the simulator and the exact engine disagree")}
	}
	return failure{errors.New("some chances lie outside the band that was expected")}
}

func (a *app) maySave(file string, out *output) error {
	switch {
	case file == "":
		return nil
	case !isYAML(file):
		return errors.New("--save writes a scenario, so its file ends in .yaml")
	case out.file != "" && relativeTo(file, out.file) == filepath.Base(file):
		return errors.New("--save and -o name the same file; rename one")
	}
	return a.mayWrite(file, out.force)
}

func (a *app) save(ctx context.Context, s study.Study, file string) error {
	if file == "" {
		return nil
	}
	name := strings.TrimSuffix(filepath.Base(file), filepath.Ext(file))
	text, err := batch.Write(s, name, func(path string) string { return relativeTo(file, path) })
	if err != nil {
		return err
	}
	return a.deliver(ctx, file, holding(text))
}
