package main

import (
	"bytes"
	"cmp"
	"context"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/oddsmith/oddsmith/cmd/oddsmith/internal/look"
	"github.com/oddsmith/oddsmith/report"
	"github.com/oddsmith/oddsmith/rules/words"
	"github.com/oddsmith/oddsmith/scenarios/study"
)

// output is where a result goes, and in what form.
type output struct {
	command     string
	result      study.Result // a nil one of the command's type
	typed, file string       // --format and -o
	force       bool

	format report.Format
	opts   report.Options
}

func addOutputFlags(cmd *cobra.Command, command string, result study.Result) *output {
	out := &output{command: command, result: result}
	formats := out.formatNames()
	cmd.Flags().Var(singleFlag{&out.typed}, "format", "the `FORM` of the result: "+words.List(formats, "or"))
	cmd.Flags().VarP(singleFlag{&out.file}, "output", "o", "write to this `FILE`; its ending chooses the format")
	_ = cmd.RegisterFlagCompletionFunc("format", cobra.FixedCompletions(formats, cobra.ShellCompDirectiveNoFileComp)) // the flag exists
	return out
}

// formats lists those that suit the result, its usual one first.
func (out *output) formats() []report.Format { return report.FormatsFor(out.result) }

func (out *output) formatNames() (names []string) {
	for _, format := range out.formats() {
		names = append(names, string(format))
	}
	return names
}

func (out *output) formatEndings() (endings []string) {
	for _, format := range out.formats() {
		endings = append(endings, format.Ending())
	}
	return endings
}

// prepareOutput chooses the format, and refuses what it cannot show, before any work is done.
func (a *app) prepareOutput(out *output, s study.Study) (err error) {
	if out.file == "-" {
		out.file = ""
	} else if usual := out.formats()[0]; out.file == "" && usual.IsBinary() {
		out.file = out.command + "." + strings.ToLower(cmp.Or(out.typed, usual.Ending()))
	}
	if out.holdsRuleset() {
		return report.CheckLook(s, report.JSON) // as plain as any data
	}
	if out.format, err = out.chooseFormat(); err != nil {
		return err
	}
	if !slices.Contains(out.formats(), out.format) {
		return fmt.Errorf("%s cannot write %s; choose %s", out.command, out.format, words.List(out.formatNames(), "or"))
	}
	if err := report.CheckLook(s, out.format); err != nil {
		return err
	}
	if out.opts, err = look.Of(s, a.disk); err != nil {
		return err
	}
	if out.file != "" {
		out.opts.ByteOrderMark = !isDevice(out.file) // a script at the end of a pipe expects none
		return nil
	}
	out.opts.Width = terminalWidth(a.stdout)
	out.opts.Color = showsColor(a.stdout)
	if out.opts.Width > 0 && out.format.IsBinary() {
		return fmt.Errorf("%s cannot be shown in a terminal; add -o odds.%[1]s", out.format)
	}
	return nil
}

func (out *output) chooseFormat() (report.Format, error) {
	ofFile, named := report.FormatOf(out.file)
	if out.typed == "" {
		if !named && out.file != "" && !isDevice(out.file) {
			return "", fmt.Errorf("the ending of %q names no format; end it in .%s, or add --format", out.file, words.List(out.formatEndings(), "or"))
		}
		return cmp.Or(ofFile, out.formats()[0]), nil
	}
	format, err := report.ParseFormat(out.typed)
	if err == nil && (named && format != ofFile || isYAML(out.file)) {
		return "", fmt.Errorf("--format %s does not fit the ending of %q; leave --format out, or change the ending", format, out.file)
	}
	return format, err
}

// streams reports whether nothing but the writing can fail. A choice of parts to show may leave none.
func (out *output) streams() bool {
	return slices.Contains([]report.Format{report.Text, report.Markdown, report.CSV, report.JSON}, out.format) && out.opts.Show == 0
}

// render returns what writes a result. Unless the output streams, it is made whole first, so that none of it gets out if a part fails.
func (a *app) render(ctx context.Context, result study.Result, out *output) (func(io.Writer) error, error) {
	if found, ok := result.(study.NewDCs); ok && out.holdsRuleset() {
		text, err := a.renderRuleset(found, out.file)
		return holding(text), err
	}
	if out.streams() {
		return func(w io.Writer) error { return report.WriteContext(ctx, w, result, out.format, out.opts) }, nil
	}
	var rendered bytes.Buffer
	var missing missingLetters
	out.opts.OnMissing = missing.add
	if err := report.WriteContext(ctx, &rendered, result, out.format, out.opts); err != nil {
		return nil, err
	}
	a.warnOfMissing(&missing, out.format)
	return holding(rendered.Bytes()), nil
}

func (a *app) write(ctx context.Context, result study.Result, out *output) error {
	rendered, err := a.render(ctx, result, out)
	if err != nil {
		return err
	}
	return a.deliver(ctx, out.file, rendered)
}
