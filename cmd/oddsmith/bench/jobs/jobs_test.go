package main

import (
	"testing"

	"github.com/oddsmith/oddsmith/rules"
)

func TestALineGivesRatiosAndDashes(t *testing.T) {
	for want, costs := range map[string][]cost{
		"| `run` | 0.250 | 0.500 | 100 |\n":                           {{0.5, 0.25, 100}},
		"| `run` | 0.250 | 0.500 | 100 | 2.000 | 150 | 4.0 | 1.5 |\n": {{0.5, 0.25, 100}, {2, 1, 150}},
		"| `run` | 0.250 | 0.500 | – | – | – | – | – |\n":             {{0.5, 0.25, 0}, {}},
	} {
		if got := line("run", costs); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestABookLoadsWithAllItsTasks(t *testing.T) {
	r, err := rules.Parse(nil, "book.yaml", []byte(book(120, 3)))
	if err != nil {
		t.Fatal(err)
	}
	tasks := 0
	for _, skill := range r.Skills {
		tasks += len(skill.Value.Tasks)
	}
	if tasks != 120 {
		t.Errorf("it has %d tasks", tasks)
	}
}
