package main

import (
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/spf13/cobra"
)

var (
	codeBlock = regexp.MustCompile("(?ms)^```(\\w+)(?: title=(\\S+))?\n(.*?)^```")
	shellWord = regexp.MustCompile(`'[^']*'|"[^"]*"|\S+`)
)

// TestManual runs every command of the manual, a page at a time in a folder of its own. A block with
// a title is a file for those after it, and the lines under a command are part of its output.
func TestManual(t *testing.T) {
	top, _ := filepath.Abs("../..")
	for page, text := range manualPages(t) {
		t.Run(page, func(t *testing.T) {
			t.Chdir(t.TempDir())
			if err := os.CopyFS("docs/examples", os.DirFS(filepath.Join(top, "docs", "examples"))); err != nil {
				t.Fatal(err)
			}
			for _, block := range codeBlock.FindAllStringSubmatch(text, -1) {
				if block[1] == "console" {
					runSession(t, block[3])
				} else if block[2] != "" {
					if err := os.WriteFile(block[2], []byte(block[3]), 0o666); err != nil {
						t.Fatal(err)
					}
				}
			}
		})
	}
}

func runSession(t *testing.T, session string) {
	for _, turn := range strings.Split("\n"+session, "\n$ ")[1:] {
		line, shown, _ := strings.Cut(turn, "\n")
		output := runLine(t, strings.Replace(line, "go run ./cmd/oddsmith", "oddsmith", 1), strings.Contains(shown, "oddsmith: "))
		for want := range strings.Lines(shown) {
			if want = strings.TrimSpace(want); want != "..." && !strings.Contains(output, want) {
				t.Errorf("%s\ndoes not print %q, but:\n%s", line, want, output)
				break
			}
		}
	}
}

// runLine runs a command line, unless it is one that runs until it is stopped.
func runLine(t *testing.T, line string, fails bool) (output string) {
	args := shellWord.FindAllString(line, -1)
	for i, arg := range args {
		args[i] = strings.Trim(arg, `'"`)
	}
	if args[0] != "oddsmith" {
		t.Fatalf("%s: a console block holds only oddsmith commands; use an sh block for others", line)
	}
	if endless := args[1] == "serve" || slices.Contains(args, "--watch"); endless || testing.Short() && (args[1] == "run" || args[1] == "verify") {
		args = append(args, "--help") // its flags are still read
	}
	stdout, stderr, code := oddsmith(t, args[1:]...)
	if (code != exitDone) != fails {
		t.Errorf("%s\nexits %d: %s", line, code, stderr)
	}
	return stdout + stderr
}

func TestEveryCommandHasExamplesThatRun(t *testing.T) {
	t.Chdir(t.TempDir())
	done := map[string]bool{}
	var visit func(cmd *cobra.Command)
	visit = func(cmd *cobra.Command) {
		if cmd.Example == "" {
			t.Errorf("%s has no examples", cmd.CommandPath())
		}
		for line := range strings.Lines(cmd.Example) {
			if strings.HasPrefix(line, "  oddsmith ") && !done[strings.TrimSpace(line)] {
				done[strings.TrimSpace(line)] = true
				runLine(t, line, false)
			}
		}
		for _, sub := range cmd.Commands() {
			visit(sub)
		}
	}
	visit((&app{}).rootCommand())
}
