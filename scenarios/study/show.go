package study

import (
	"fmt"
	"slices"
	"strings"

	"github.com/oddsmith/oddsmith/rules/words"
)

// Show is the parts of a report that a study asks for. None stands for all.
type Show uint8

// The parts of a report.
const (
	ShowSummary Show = 1 << iota // what it found, in sentences
	ShowTable
	ShowPlot
	ShowNotes // the method, the assumptions and other small print
)

var showNames = []string{"summary", "table", "plot", "notes"}

// Has reports whether a part is to be shown.
func (s Show) Has(part Show) bool { return s == 0 || s&part != 0 }

// Names lists the parts that were asked for.
func (s Show) Names() []string { return s.texts() }

func (s *Show) add(text string) error {
	var names Names
	if err := names.add(text); err != nil {
		return err
	}
	for _, name := range names {
		singular := strings.TrimSuffix(words.ID(name), "s")
		at := slices.IndexFunc(showNames, func(known string) bool { return strings.TrimSuffix(known, "s") == singular })
		if at < 0 {
			return fmt.Errorf("a report has no part %q; %s", name, words.Advice(name, showNames, ""))
		}
		*s |= 1 << at
	}
	return nil
}

func (s *Show) texts() (names []string) {
	for i, name := range showNames {
		if *s&(1<<i) != 0 {
			names = append(names, name)
		}
	}
	return names
}

func (s *Show) clear() { *s = 0 }
