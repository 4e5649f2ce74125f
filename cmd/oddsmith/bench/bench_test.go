package main

import (
	"strings"
	"testing"
)

func TestTableGivesRatiosAndTheirGeometricMeans(t *testing.T) {
	got := table([]row{
		{name: "a", c: loop{plain: 10, tuned: 100}, purego: 10, vector: 200, limit: 800, twoCores: 2},
		{name: "b", c: loop{plain: 40, tuned: 400}, purego: 160, vector: 3200, limit: 3200, twoCores: 2},
	})
	for _, want := range []string{
		"| a | 10 | 100 | 10 | 1.00 | 200 | 2.00 | 25% | 2.00 |\n",
		"| **geometric mean** | 20 | 200 | 40 | 2.00 | 800 | 4.00 | 50% | 2.00 |\n",
	} {
		if !strings.Contains(got, want) {
			t.Errorf("no line %q in\n%s", want, got)
		}
	}
}

func TestWithoutACompilerTheRestIsShown(t *testing.T) {
	t.Setenv("CC", "no-such-compiler")
	if loops, err := runBaseline(t.Context(), t.TempDir(), "", false); loops != nil || err != nil {
		t.Fatalf("got %v, %v", loops, err)
	}
	got := table([]row{{name: "a", purego: 10, vector: 200, limit: 800, twoCores: 2}})
	if want := "| a | – | – | 10 | – | 200 | – | 25% | 2.00 |\n"; !strings.Contains(got, want) {
		t.Errorf("no line %q in\n%s", want, got)
	}
}

func TestABaselineMustAnswerEveryWorkload(t *testing.T) {
	var whole string
	for _, w := range workloads {
		whole += w.name + "   1.5 20 0.25\n"
	}
	if loops, err := parseLoops(whole); err != nil || loops["keep"] != (loop{1.5, 20, 0.25}) {
		t.Errorf("got %v, %v", loops, err)
	}
	for output, want := range map[string]string{"check 1 2 0.65\n": "no line for opposed", whole + "done\n": `prints "done\n"`} {
		if _, err := parseLoops(output); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestInstructionsAreCountedForEachRunOfABlock(t *testing.T) {
	const (
		listed = "----------------\nIN: f\n0x00001000:  f94017e0  ldr x0, [sp]\n0x00001004:  eb04007f  cmp x3, x4\n0x00001008:  54000240  b.eq #0x1000\n\n"
		run    = "Trace 0: 0x7f0000000000 [0000000001009331/0000000000001000/00000001/00080200] f\n"
	)
	if got, err := countInstructions(strings.NewReader(listed + run + run + listed + run)); got != 9 || err != nil {
		t.Errorf("three runs of three instructions are %d, %v", got, err)
	}
	if _, err := countInstructions(strings.NewReader(run)); err == nil {
		t.Error("a block that is not listed was counted")
	}
}
