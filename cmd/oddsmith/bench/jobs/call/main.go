// Call answers one study through the Go API, for the benchmark of doors. Its arguments are a command and its keys:
//
//	call audit rules=book.yaml format=yaml
package main

import (
	"context"
	"log"
	"os"
	"strings"

	"github.com/oddsmith/oddsmith/report"
	"github.com/oddsmith/oddsmith/scenarios"
	"github.com/oddsmith/oddsmith/scenarios/diff"
	"github.com/oddsmith/oddsmith/scenarios/study"
)

func main() {
	if err := call(context.Background(), os.Args[1], os.Args[2:]); err != nil {
		log.Fatal(err)
	}
}

func call(ctx context.Context, command string, keys []string) (err error) {
	s, asRuleset := scenarios.Study{Command: command}, false
	for _, key := range keys {
		if key == "format=yaml" {
			asRuleset = true
		} else if name, value, _ := strings.Cut(key, "="); name != "format" {
			if err := s.Set(name, value); err != nil {
				return err
			}
		}
	}
	runner := scenarios.Runner{Files: os.DirFS("."), Brief: true}
	var result study.Result
	if command == "rules/diff" {
		result, err = diff.Ask(ctx, runner.Source(), s)
	} else {
		result, err = runner.Run(ctx, s)
	}
	if err != nil {
		return err
	}
	if !asRuleset {
		return report.Write(os.Stdout, result, report.Text, report.Options{})
	}
	file, err := result.(study.NewDCs).Ruleset(func(path string) string { return path })
	if err == nil {
		_, err = os.Stdout.Write(file)
	}
	return err
}
