package yamldoc_test

import (
	"strconv"
	"strings"
	"testing"

	"github.com/oddsmith/oddsmith/rules/yamldoc"
)

// pathOf reads "a.b.#0", where #0 is the first item of a list.
func pathOf(text string) (path yamldoc.Path) {
	for key := range strings.SplitSeq(text, ".") {
		if index, err := strconv.Atoi(strings.TrimPrefix(key, "#")); err == nil && key[0] == '#' {
			path = append(path, yamldoc.Step{Index: index, IsItem: true})
		} else {
			path = append(path, yamldoc.Step{Key: key})
		}
	}
	return path
}

type action func(*yamldoc.Document) error

func set(path, yaml string) action {
	return func(d *yamldoc.Document) error {
		top, err := yamldoc.Read("value", []byte("value: "+yaml))
		if err != nil {
			return err
		}
		return d.Set(pathOf(path), top.Items[0])
	}
}

func remove(path string) action {
	return func(d *yamldoc.Document) error { return d.Remove(pathOf(path)) }
}

func prune(path string) action {
	return func(d *yamldoc.Document) error { return d.Prune(pathOf(path)) }
}

func rename(path, key string) action {
	return func(d *yamldoc.Document) error { return d.Rename(pathOf(path), key) }
}

func move(path string, to int) action {
	return func(d *yamldoc.Document) error { return d.Move(pathOf(path), to) }
}

func TestEditsLeaveTheRestAsTyped(t *testing.T) {
	for _, c := range []struct {
		before string
		edit   action
		after  string
	}{
		{"# ours\nDice :  d20   # for now\n", set("dice", "2d10"), "# ours\nDice :  2d10   # for now\n"},
		{"\ufeffé: {ü: 'a', b: \"c\"}\r\n", set("é", "{ü: it's, b: d, e: f}"), "\ufeffé: {ü: 'it''s', b: \"d\", e: f}\r\n"},
		{"Max-Ranks: 3\r\n\r\n# more\r\n", set("max_ranks", "4"), "Max-Ranks: 4\r\n\r\n# more\r\n"},
		{"a: 1\r\n\r\n# more\r\n", set("b.c.d", "2"), "a: 1\r\nb:\r\n  c: {d: 2}\r\n\r\n# more\r\n"},
		{"a:\n    b: 1\n    # end of a\nz: 2", set("y.x.w", "3"), "a:\n    b: 1\n    # end of a\nz: 2\ny:\n    x: {w: 3}"},
		{"# only this", set("a", "1"), "# only this\na: 1\n"},
		{"%YAML 1.2\n---\na: 1\n...\n", set("b", "2"), "%YAML 1.2\n---\na: 1\nb: 2\n...\n"},
		{"a: # later\nb: 1\n", set("a", "x"), "a: x # later\nb: 1\n"},
		{"a: # later\nb: 1\n", set("a.c.d", "x"), "a: # later\n  c: {d: x}\nb: 1\n"},
		{"a: {b, c: }\n", set("a", "{b: 1, c: 2}"), "a: {b: 1, c: 2 }\n"},
		{"a: | # prose\n  one\n  # two\nb: 1\n", set("a", "x"), "a: x # prose\nb: 1\n"},
		{"a: one\n  two # both\n", set("a", "x"), "a: x # both\n"},
		{"a: !Kung guide\n", set("a", "x"), "a: x\n"},
		{"a: x\n", set("a", `"Door #3: {1, 2}"`), "a: \"Door #3: {1, 2}\"\n"},
		{"a: x\n", set("a", `"min(1, 2)"`), "a: min(1, 2)\n"},
		{"a: {b: x}\n", set("a.b", `"min(1, 2)"`), "a: {b: \"min(1, 2)\"}\n"},
		{"a: x\n", set("a", `"null"`), "a: \"null\"\n"},
		{"a:\n- b: 1\n  c: 2\n", set("a.#1", "{b: 3}"), "a:\n- b: 1\n  c: 2\n- b: 3\n"},
		{"a: [\n  1, # one\n  2 # two\n]\n", set("a.#2", "3"), "a: [\n  1, # one\n  2, # two\n  3\n]\n"},
		{"a:\n  b: 1 # one\n  c: 2 # two\n", set("a", "{c: 3, d: 4}"), "a:\n  c: 3 # two\n  d: 4\n"},
		{"# about a\na: 1 # one\nb: 2\n", remove("a"), "# about a\nb: 2\n"},
		{"a: {b: 1, c: 2, d: 3}\n", remove("a.c"), "a: {b: 1, d: 3}\n"},
		{"a: { b: 1, c: 2 }\n", remove("a.c"), "a: { b: 1 }\n"},
		{"a:\n  - b: 1\n    c: 2\n", remove("a.#0.b"), "a:\n  - c: 2\n"},
		{"a: # list\n  - 1\n", remove("a.#0"), "a: [] # list\n"},
		{"z: 1\na:\n  # keep\n  b:\n    c: {d: 1}\n", prune("a.b.c.d"), "z: 1\n  # keep\n"},
		{"a: {'b': 1} # x\n", rename("a.b", "c, d"), "a: {'c, d': 1} # x\n"},
		{"a:\n  # one\n  - 1 # first\n\n  # two\n  - b: 2\n    # under\n", move("a.#1", 0), "a:\n  # two\n  - b: 2\n    # under\n\n  # one\n  - 1 # first\n"},
		{"a: [\n  1, # one\n  2 # two\n]\n", move("a.#0", 1), "a: [\n  2, # two\n  1 # one\n]\n"},
		{"a: &x {b: 1}\nc: *x # same\n", set("c.b", "2"), "a: &x {b: 1}\nc: {b: 2} # same\n"},
		{"a: &x {b: 1}\nc: {<<: *x, d: 2}\n", set("c.d", "3"), "a: &x {b: 1}\nc: {<<: *x, d: 3}\n"},
		{"a: &x {b: 1}\nc: {<<: *x, d: 2}\n", remove("c.d"), "a: &x {b: 1}\nc: {<<: *x}\n"},
		{"a: &x {b: 1}\nc:\n  <<: *x # as a\n  d: 2 # own\n", set("c.b", "3"), "a: &x {b: 1}\nc:\n  <<: *x # as a\n  d: 2 # own\n  b: 3\n"},
	} {
		d, err := yamldoc.NewDocument("f.yaml", c.before)
		if err != nil {
			t.Errorf("%q: %v", c.before, err)
		} else if err := c.edit(d); err != nil || d.Text() != c.after {
			t.Errorf("%q became %q (%v), want %q", c.before, d.Text(), err, c.after)
		}
	}
}

func TestRefusedEditsChangeNothing(t *testing.T) {
	for _, c := range []struct {
		text string
		edit action
		want string
	}{
		{"a: &x {b: 1}\nc: *x\n", set("a.b", "2"), "an alias"},
		{"a: &x 1\nc: *x\n", remove("a"), "an alias"},
		{"a: &x {b: 1}\nc: {<<: *x, d: 2}\n", remove("c.b"), "a merge"},
		{"a: 1\n", set("a.b", "2"), "a is written in another form"},
		{"a: [1]\n", set("a.#2", "2"), "the list has only 1"},
		{"a: 1\nB: 2\n", rename("a", "b"), `already a "B"`},
		{"a: 1\n", rename("b", "c"), "there is no b"},
		{"a: [1, 2]\n", move("a.#0", 2), "place 3 of 2"},
	} {
		d, _ := yamldoc.NewDocument("f.yaml", c.text)
		if err := c.edit(d); err == nil || !strings.Contains(err.Error(), c.want) || d.Text() != c.text {
			t.Errorf("%q became %q (%v), want an error with %q", c.text, d.Text(), err, c.want)
		}
	}
}
