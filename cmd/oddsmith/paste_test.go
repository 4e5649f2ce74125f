package main

import (
	"regexp"
	"strings"
	"testing"

	"github.com/spf13/cobra"
)

// portableLine matches the commands that bash, zsh, cmd and PowerShell all read alike. cmd knows no
// single quotes, and neither it nor zsh takes # for a comment. Within double quotes, one shell or
// another still expands ! $ % \ and the backtick. A ! is safe only bare, at the end of a word.
var portableLine = regexp.MustCompile(`^[\w./-]+( +([\w./-][\w.,:=/+@-]*!?|"[^"!$%\\` + "`" + `]+"))*$`)

func TestPortableLine(t *testing.T) {
	for line, want := range map[string]bool{
		`oddsmith dice 3d6! "10d10cs>=8" --set a=1,2`: true,
		`oddsmith run # the main job`:                 false,
		`oddsmith dice '3d6'`:                         false,
		`oddsmith dice 10d10cs>=8`:                    false,
		`oddsmith dice "d6!"`:                         false,
		`oddsmith dice d6!!`:                          false,
		`oddsmith dice {d8,d6}kh1`:                    false,
		`oddsmith check \`:                            false,
	} {
		if portableLine.MatchString(line) != want {
			t.Errorf("%s: want %v", line, want)
		}
	}
}

// TestCommandsPasteIntoEveryShell reads the manual and --help. What only a POSIX shell can take stands in a bash block.
func TestCommandsPasteIntoEveryShell(t *testing.T) {
	check := func(where, line string) {
		if line = strings.TrimSpace(line); !portableLine.MatchString(line) {
			t.Errorf("%s: not every shell reads this alike: %s", where, line)
		}
	}
	for page, text := range manualPages(t) {
		for _, block := range codeBlock.FindAllStringSubmatch(text, -1) {
			for line := range strings.Lines(block[3]) {
				if command, prompted := strings.CutPrefix(line, "$ "); block[1] == "sh" || block[1] == "console" && prompted {
					check(page, command)
				}
			}
		}
	}
	var visit func(cmd *cobra.Command)
	visit = func(cmd *cobra.Command) {
		for line := range strings.Lines(cmd.Example) {
			if strings.HasPrefix(line, "  oddsmith ") {
				check(cmd.CommandPath()+" --help", line)
			}
		}
		for _, sub := range cmd.Commands() {
			visit(sub)
		}
	}
	visit((&app{}).rootCommand())
}
