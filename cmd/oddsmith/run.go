package main

import (
	"cmp"
	"context"
	"fmt"
	"os"
	"path/filepath"
	"slices"

	"github.com/spf13/cobra"

	"github.com/oddsmith/oddsmith/cmd/oddsmith/internal/cmdline"
	"github.com/oddsmith/oddsmith/cmd/oddsmith/internal/look"
	"github.com/oddsmith/oddsmith/report"
	"github.com/oddsmith/oddsmith/report/doc"
	"github.com/oddsmith/oddsmith/rules/words"
	"github.com/oddsmith/oddsmith/scenarios"
	"github.com/oddsmith/oddsmith/scenarios/batch"
	"github.com/oddsmith/oddsmith/scenarios/study"
)

// runKeys are the keys that flags may give in place of those at the top of a scenario.
var runKeys = []words.Key{"rules", "method", "trials", "seed", "threads", "paper", "grey", "title", "font", "show"}

// folderRun is one call of the run command.
type folderRun struct {
	files        []string
	overrides    study.Study
	folder       string
	force, watch bool
}

func (a *app) runCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "run [FILE...]",
		Short: "Run scenario files, or the main job, into a folder",
		Long: "Runs the studies in scenario files, and writes a folder with a web page, a PDF, and the tables and plots\n" +
			"behind them. With no file it runs the main job: the odds of the five rulebooks.\n\n" +
			"It replaces only files that it wrote itself and that nobody has changed since,\nand removes those of them that it no longer makes.",
		Example: examples(
			"run", "the main job, into odds/",
			"run -r pathfinder -o report --paper letter", "one ruleset, into report/"),
		ValidArgsFunction: cobra.FixedCompletions([]string{"yaml", "yml"}, cobra.ShellCompDirectiveFilterFileExt),
	}
	cmd.Flags().SortFlags = false
	var r folderRun
	cmd.Flags().VarP(singleFlag{&r.folder}, "output", "o", "the `FOLDER` to write (default odds)")
	cmd.Flags().BoolVar(&r.watch, "watch", false, "run again whenever a scenario, or a file that it reads, is saved")
	cmd.Flags().BoolVar(&r.force, "force", false, "also replace files that are yours, or that you have changed")
	var given studyFlags
	for _, key := range study.Keys {
		if slices.Contains(runKeys, key.Name) {
			given.add(a, cmd, key, false)
		}
	}
	cmd.RunE = func(cmd *cobra.Command, files []string) (err error) {
		if r.overrides, err = given.study(""); err != nil {
			return err
		}
		if _, err := r.overrides.Options(); err != nil {
			return err
		}
		r.files = files
		r.folder = cmp.Or(r.folder, "odds")
		if info, err := os.Stat(r.folder); r.folder == "-" || err == nil && !info.IsDir() {
			return fmt.Errorf("run writes a folder, and %q is none; name another with -o", r.folder)
		}
		if r.watch {
			return a.watch(cmd.Context(), r)
		}
		return a.runFolder(cmd.Context(), r)
	}
	return cmd
}

func (a *app) runFolder(ctx context.Context, r folderRun) error {
	all, err := a.readScenarios(r.files)
	if err != nil {
		return err
	}
	for _, scenario := range all {
		for _, warning := range scenario.Warnings {
			a.warn("%v", warning)
		}
	}
	progress := a.newProgress()
	runner := a.runner()
	runner.Progress = progress.show
	folder, err := runner.OpenScenarios(ctx, all, r.overrides)
	progress.clear()
	if err != nil {
		return err
	}
	opts, err := look.Of(folder.Look, a.disk)
	if err != nil {
		return err
	}
	var missing missingLetters
	opts.OnMissing = missing.add
	var unexpected []batch.Part
	parts := folder.Parts
	folder.Parts = func(yield func(batch.Part, error) bool) {
		for part, err := range parts {
			if err == nil && !part.Result.Passed() {
				unexpected = append(unexpected, part)
			}
			if !yield(part, err) {
				return
			}
		}
	}
	files, err := a.writeFolder(ctx, r.folder, r.force, func(create report.Create) ([]string, error) {
		defer progress.clear()
		return report.WriteFolder(ctx, folder, opts, create)
	})
	if err != nil {
		return err
	}
	a.warnOfMissing(&missing, report.PDF)
	next := fmt.Sprintf("Open %s in a browser", filepath.Join(r.folder, report.IndexFile))
	if slices.Contains(files, report.PrintFile) {
		next += ", or print " + filepath.Join(r.folder, report.PrintFile)
	}
	fmt.Fprintf(a.stderr, "Wrote %d files. %s.\n", len(files), doc.CleanLines(next))
	return a.listUnexpected(ctx, unexpected)
}

func (a *app) readScenarios(files []string) (all []*batch.Scenario, err error) {
	if len(files) == 0 {
		scenario, err := scenarios.MainScenario()
		return append(all, scenario), err
	}
	for i, file := range files {
		if slices.Contains(files[:i], file) {
			continue
		}
		scenario, fault := scenarios.ReadScenario(a.disk, filepath.ToSlash(file))
		all = append(all, scenario)
		err = joinErrors(err, fault)
	}
	return all, err
}

// listUnexpected prints the studies whose tests failed.
func (a *app) listUnexpected(ctx context.Context, parts []batch.Part) (err error) {
	for _, part := range parts {
		out := &output{format: "text", opts: report.Options{Door: cmdline.Door, Title: part.Title, Width: terminalWidth(a.stdout)}}
		err = joinErrors(err, a.write(ctx, part.Result, out))
		err = joinErrors(err, words.Errorf("study %q: %v", part.Name, failedTest(part.Result)))
	}
	return err
}
