package main

import (
	"cmp"
	"context"
	"errors"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"github.com/oddsmith/oddsmith/scenarios"
)

// studyFlags keeps the flags as typed, for Study.Set to read and to word the errors.
type studyFlags [][2]string

// keyFlag is the flag of one key.
type keyFlag struct {
	scenarios.Key
	given *studyFlags
}

func (f keyFlag) String() string { return "" }
func (f keyFlag) Type() string   { return cmp.Or(f.Value, "bool") }

func (f keyFlag) Set(value string) error {
	*f.given = append(*f.given, [2]string{f.Name, value})
	return nil
}

// add gives a command the flag of a key.
func (given *studyFlags) add(a *app, cmd *cobra.Command, key scenarios.Key, hidden bool) {
	flag := cmd.Flags().VarPF(keyFlag{key, given}, key.Name, key.Short, key.Help)
	if flag.Hidden = hidden; key.Value == "" {
		flag.NoOptDefVal = "true"
	}
	if !hidden {
		_ = cmd.RegisterFlagCompletionFunc(key.Name, a.completer(key, given)) // the flag exists
	}
}

func (given *studyFlags) study(command string) (scenarios.Study, error) {
	study := scenarios.Study{Command: command}
	for _, flag := range *given {
		if err := study.Set(flag[0], flag[1]); err != nil {
			return study, err
		}
	}
	return study, nil
}

func (a *app) studyCommand(help commandHelp) *cobra.Command {
	cmd := &cobra.Command{Use: help.use, Short: help.short, Long: help.long, Example: help.example, Args: takes(0, 0), ValidArgsFunction: cobra.NoFileCompletions}
	cmd.Flags().SortFlags = false
	name := cmd.Name()
	if name == "dice" {
		cmd.Args = nil
	}
	// Every command knows every flag, so that a misplaced one is told where it belongs.
	var given studyFlags
	for _, key := range scenarios.Keys {
		given.add(a, cmd, key, !key.Takes(name) || key.Name == name)
	}
	out := addOutputFlags(cmd, name)
	save := cmd.Flags().String("save", "", "also write these flags as a scenario `FILE`")
	cmd.Flags().BoolVar(&out.force, "force", false, "replace a YAML file that exists")

	cmd.RunE = func(cmd *cobra.Command, expressions []string) error {
		for _, expression := range expressions {
			given = append(given, [2]string{"dice", expression})
		}
		study, err := given.study(name)
		if err != nil {
			return err
		}
		return a.runStudy(cmd.Context(), study, out, *save)
	}
	return cmd
}

func (a *app) runStudy(ctx context.Context, study scenarios.Study, out *output, save string) error {
	if err := a.settle(out, study); err != nil {
		return err
	}
	if out.force && save == "" && !isYAML(out.file) {
		return errors.New("--force would have no effect: it is for replacing a YAML file; leave it out")
	}
	progress := a.newProgress()
	runner := a.runner()
	runner.Progress = progress.show
	job, err := runner.Prepare(ctx, study)
	if err != nil {
		return err
	}
	if err := cmp.Or(a.mayWrite(out.file, out.force), a.maySave(save, out)); err != nil {
		return err
	}
	result, err := job(ctx)
	if progress.clear(); err != nil {
		return err
	}
	if err := a.write(result, out); err != nil {
		return err
	}
	if save != "" {
		if err := a.save(study, save); err != nil {
			return err
		}
	}
	return verdict(result)
}

func verdict(result scenarios.Result) error {
	if scenarios.Passed(result) {
		return nil
	}
	if _, verified := result.(*scenarios.Verification); verified {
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
	case filepath.Clean(file) == filepath.Clean(out.file):
		return errors.New("--save and -o name the same file; rename one")
	}
	return a.mayWrite(file, out.force)
}

func (a *app) save(study scenarios.Study, file string) error {
	name := strings.TrimSuffix(filepath.Base(file), filepath.Ext(file))
	text, err := study.AsScenario(name, func(path string) string { return relativeTo(file, path) })
	if err != nil {
		return err
	}
	return a.writeFile(file, text)
}
