package main

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"os"
	"slices"

	"github.com/spf13/cobra"

	"github.com/oddsmith/oddsmith/cmd/oddsmith/internal/cmdline"
	"github.com/oddsmith/oddsmith/report"
	"github.com/oddsmith/oddsmith/report/doc"
	"github.com/oddsmith/oddsmith/rules"
	"github.com/oddsmith/oddsmith/scenarios/sheet"
)

// sheetFormats are those in which tasks can be read back.
var sheetFormats = []report.Format{report.XLSX, report.CSV, report.Markdown}

func (a *app) exportCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use: "export ID", Short: "Write a ruleset as one file, or its tasks as a sheet, to edit as your own", Args: takes(1, 1), ValidArgsFunction: a.completeRuleset,
		Example: examples(
			"rules export theralis -o mine.yaml", "a copy that loads to the same odds",
			"rules export pathfinder -o dcs.xlsx", "its tasks and DCs, to edit and give to --tasks"),
	}
	var file string
	cmd.Flags().VarP(singleFlag{&file}, "output", "o", "write to this `FILE`: .yaml for the ruleset; .xlsx, .csv or .md for its tasks")
	force := cmd.Flags().Bool("force", false, "replace the file if it exists")
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		if file == "-" {
			file = ""
		}
		format, _ := report.FormatOf(file)
		isSheet := slices.Contains(sheetFormats, format)
		switch {
		case file != "" && !isSheet && !isYAML(file) && !isDevice(file):
			return errors.New("rules export writes a ruleset or a sheet of its tasks, so its file ends in .yaml, or in .xlsx, .csv or .md")
		case *force && file == "":
			return errors.New("--force would have no effect without -o FILE; leave it out")
		}
		loaded, err := rules.Load(a.disk, args[0])
		if err = cmp.Or(err, a.mayWrite(file, *force)); err != nil {
			return err
		}
		var data []byte
		if isSheet {
			data, err = a.exportSheet(sheet.Export(loaded.Ruleset), file, format, *force)
		} else {
			data, err = loaded.Export()
		}
		if err != nil {
			return err
		}
		return a.deliver(cmd.Context(), file, holding(data))
	}
	return cmd
}

func (a *app) exportSheet(tasks *sheet.Listing, file string, format report.Format, force bool) ([]byte, error) {
	if _, err := os.Stat(file); err == nil && !force && !isDevice(file) {
		return nil, existsError(file) // it may hold the user's edits
	}
	if len(tasks.Tasks) == 0 {
		fmt.Fprintln(a.stderr, doc.Clean(tasks.Ruleset.Name), "has no tasks, so the sheet has only its header; add a row for each of yours.")
	}
	var data bytes.Buffer
	err := report.Write(&data, tasks, format, report.Options{Door: cmdline.Door, ByteOrderMark: true})
	return data.Bytes(), err
}
