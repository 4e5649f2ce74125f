package yamldoc_test

import (
	"testing"

	"github.com/oddsmith/oddsmith/rules/yamldoc"
)

func TestNestKeepsComments(t *testing.T) {
	for text, want := range map[string]string{
		"a: # top\n  b: 1 # one\n\n  # two\n  c: [2]\nd: 3\n": "a: # top\n  k:\n    b: 1 # one\n\n    # two\n    c: [2]\nd: 3\n",
		"a:\r\n  b: 1\r\n  c: 2":                              "a:\r\n  k:\r\n    b: 1\r\n    c: 2",
		"a: {b: 1, # one\n  c: 2}\n":                          "a: {k: {b: 1, # one\n  c: 2}}\n",
		"a: {b: 1} # one\n":                                   "a: # one\n  k: {b: 1}\n",
	} {
		d, err := yamldoc.NewDocument("f.yaml", text)
		if err == nil {
			err = d.Nest(yamldoc.Path{{Key: "a"}}, "k")
		}
		if err != nil || d.Text() != want {
			t.Errorf("%q gave %q, %v", text, d.Text(), err)
		}
	}
}
