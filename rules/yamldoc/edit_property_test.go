package yamldoc_test

import (
	"fmt"
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/oddsmith/oddsmith/rules/yamldoc"
)

// awkwardTexts would be read as something else, or not at all, if they were written as they are.
var awkwardTexts = []string{
	"x", "two words", "-5", "+5", "10..", "..-5", "", "null", "~", "a: b", "a #b", "#", "a, b", "{1d8}", "[", "]", "it's", `"hi"`, `C:\x`,
	"*a", "&a", "!a", "|", ">", "- a", "-", "?", "? a", "a:", ":", "%", "@", "`", "---", "...", "“hi”", "é𝄞", "a\nb", "a\tb", "a\u2028b", "a\x00b",
}

// typist types random documents in all manners. Each comment is numbered, and belongs to an entry.
type typist struct {
	*rand.Rand
	text   strings.Builder
	owners []yamldoc.Path
	step   int
}

func (t *typist) write(texts ...string) { t.text.WriteString(strings.Join(texts, "")) }

func (t *typist) pick(texts ...string) string { return texts[t.IntN(len(texts))] }

func (t *typist) comment(owner yamldoc.Path) string {
	t.owners = append(t.owners, owner)
	return fmt.Sprintf("# <%d>, 'a': [", len(t.owners)-1)
}

func (t *typist) endLine(owner yamldoc.Path) {
	if t.IntN(2) == 0 {
		t.write(" ", t.comment(owner))
	}
	t.write("\n")
}

func (t *typist) scalar() string {
	return t.pick("1", "né e", "'it''s # so'", `"a \" b, c"`, "null", "''", "-4..-1", "[]", "{}")
}

// key returns the step to entry i, and how its key is typed.
func (t *typist) key(isList bool, i int) (yamldoc.Step, string) {
	if isList {
		return yamldoc.Step{Index: i, IsItem: true}, ""
	}
	return yamldoc.Step{Key: fmt.Sprint("k_", i)}, fmt.Sprintf(t.pick("k_%d:", "K-%d :", "'k %d':", `"k_%d":`), i)
}

func (t *typist) block(path yamldoc.Path, indent int, isList, onDashLine bool) {
	margin := strings.Repeat(" ", indent)
	for i := range 1 + t.IntN(3) {
		step, key := t.key(isList, i)
		if i > 0 || !onDashLine {
			if t.IntN(3) == 0 {
				t.write(t.pick("", "\n"), t.pick("", margin), t.comment(path), "\n")
			}
			t.write(margin)
		}
		if isList {
			key = "-"
		}
		t.write(key)
		t.blockValue(path.To(step), indent, isList)
	}
}

func (t *typist) blockValue(path yamldoc.Path, indent int, inList bool) {
	inner := strings.Repeat(" ", indent+t.step)
	switch manner := t.IntN(10 - 4*min(1, len(path)/3)); {
	case manner == 0:
		t.endLine(path)
	case manner == 1:
		t.write(" ", t.pick("|", ">-"))
		t.endLine(path)
		t.write(inner, "prose: it's\n", inner, "# no comment\n")
	case manner == 2:
		t.write(" goes\n", inner, "on")
		t.endLine(path)
	case manner == 3:
		t.write("  ", t.scalar())
		t.endLine(path)
	case manner < 6:
		t.write(" ")
		t.flow(path, inner)
		t.endLine(path)
	case inList && manner < 8:
		t.write(" ")
		t.block(path, indent+2, manner == 6, true)
	case !inList && manner == 6:
		t.endLine(path)
		t.block(path, indent, true, false)
	default:
		t.endLine(path)
		t.block(path, indent+t.step, manner == 7, false)
	}
}

func (t *typist) flow(path yamldoc.Path, margin string) {
	isList, n, pad := t.IntN(2) == 0, 1+t.IntN(3), t.pick("", " ")
	brackets, breaks := map[bool]string{true: "[]", false: "{}"}[isList], t.IntN(3)
	owner := path // of the next comment: the entry on whose line it stands
	gap := func() {
		if breaks == 2 || breaks == 1 && t.IntN(2) == 0 {
			t.endLine(owner)
			t.write(margin)
		}
		t.write(pad)
	}
	t.write(brackets[:1])
	for i := range n {
		gap()
		step, key := t.key(isList, i)
		t.write(key, " ")
		owner = path.To(step)
		if len(path) < 4 && t.IntN(4) == 0 {
			t.flow(path.To(step), margin)
		} else {
			t.write(t.scalar())
		}
		if i < n-1 || t.IntN(4) == 0 {
			t.write(",")
		}
	}
	gap()
	t.write(brackets[1:])
}

func (t *typist) value(depth int) *yamldoc.Node {
	n := &yamldoc.Node{Kind: yamldoc.Kind(t.IntN(2 + 2*min(1, depth)))}
	if n.Kind == yamldoc.Scalar {
		return yamldoc.Text(t.pick(awkwardTexts...))
	}
	for _, i := range t.Perm(len(awkwardTexts))[:t.IntN(4)] {
		switch n.Kind {
		case yamldoc.List:
			n.Items = append(n.Items, t.value(depth-1))
		case yamldoc.Mapping:
			n.Append(yamldoc.Text(awkwardTexts[i]), t.value(depth-1))
		}
	}
	return n
}

// edit makes a random edit in a document and, by other means, in a tree that says the same. It returns
// the path of what it removes or replaces, if anything.
func (t *typist) edit(d *yamldoc.Document, tree *yamldoc.Node) (gone yamldoc.Path, err error) {
	parent, i := tree, t.IntN(len(tree.Items))
	path := yamldoc.Path{parent.Step(i)}
	for len(parent.Items[i].Items) > 0 && t.IntN(4) > 0 {
		parent = parent.Items[i]
		i = t.IntN(len(parent.Items))
		path = path.To(parent.Step(i))
	}
	isList, key, value := parent.Kind == yamldoc.List, t.pick(awkwardTexts...), t.value(2)
	take := func(nodes *[]*yamldoc.Node) (taken []*yamldoc.Node) {
		if len(*nodes) > 0 {
			taken = append(taken, (*nodes)[i])
			*nodes = slices.Delete(*nodes, i, i+1)
		}
		return taken
	}
	switch action := t.IntN(5); {
	case action == 0:
		take(&parent.Keys)
		take(&parent.Items)
		return path, d.Remove(path)
	case action == 1:
		to, key, item := t.IntN(len(parent.Items)), take(&parent.Keys), take(&parent.Items)
		parent.Keys, parent.Items = slices.Insert(parent.Keys, min(to, len(parent.Keys)), key...), slices.Insert(parent.Items, to, item...)
		return nil, d.Move(path, to)
	case action == 2 && !isList && parent.Get(key) == nil:
		parent.Keys[i] = yamldoc.Text(key)
		return nil, d.Rename(path, key)
	case action == 3 && (isList || parent.Get(key) == nil):
		parent.Items = append(parent.Items, value)
		if !isList {
			parent.Keys = append(parent.Keys, yamldoc.Text(key))
		}
		return nil, d.Set(path[:len(path)-1].To(parent.Step(len(parent.Items)-1)), value)
	}
	old := parent.Items[i]
	parent.Items[i] = value
	if len(old.Items) == 0 {
		return nil, d.Set(path, value)
	}
	return path, d.Set(path, value)
}

func isWithin(path, outer yamldoc.Path) bool {
	same := func(a, b yamldoc.Step) bool { return a.Index == b.Index && yamldoc.Fold(a.Key) == yamldoc.Fold(b.Key) }
	return outer != nil && len(path) >= len(outer) && slices.EqualFunc(path[:len(outer)], outer, same)
}

var loneLineFeed = regexp.MustCompile("(^|[^\r])\n")

func TestRandomEditsAreReadBackAndKeepComments(t *testing.T) {
	for seed := range uint64(1500) {
		typist := &typist{Rand: rand.New(rand.NewPCG(seed, 0)), step: 2 + int(seed%3)}
		typist.block(nil, 0, false, false)
		before, newline := typist.text.String(), typist.pick("\n", "\r\n")
		before = strings.ReplaceAll(strings.TrimSuffix(before, typist.pick("", "\n")), "\n", newline)
		d, err := yamldoc.NewDocument("f.yaml", before)
		if err != nil {
			t.Fatalf("seed %d: %v in\n%s", seed, err, before)
		}
		want, _ := yamldoc.Read("f.yaml", []byte(before))
		gone, err := typist.edit(d, want)
		got, _ := yamldoc.Read("f.yaml", []byte(d.Text()))
		if err != nil || len(want.Items) > 0 && !got.Equal(want) {
			wanted, _ := want.Bytes()
			t.Fatalf("seed %d: %v\n%s\nbecame\n%s\nbut should say\n%s", seed, err, before, d.Text(), wanted)
		}
		for i, owner := range typist.owners {
			if !isWithin(owner, gone) && strings.Count(d.Text(), fmt.Sprintf("# <%d>, 'a': [", i)) != 1 {
				t.Fatalf("seed %d: comment %d is lost, with %s:\n%s\nbecame\n%s", seed, i, gone, before, d.Text())
			}
		}
		if strings.Contains(before, "\r") && loneLineFeed.MatchString(d.Text()) {
			t.Fatalf("seed %d: the line breaks of %q are mixed", seed, d.Text())
		}
	}
}

// FuzzEdit holds that an edit of any text is either made rightly or refused.
func FuzzEdit(f *testing.F) {
	for _, text := range []string{"a: &x {b: 1}\nc: *x\nd: {<<: *x}", "? a\n: - !b c\n  - [d: e, f]\n", "{a: |\n b}", "a: &y\n  - &z\n  - >+\n\n   b\r"} {
		f.Add(text, uint64(len(text)))
	}
	f.Fuzz(func(t *testing.T, text string, seed uint64) {
		want, err := yamldoc.Read("f.yaml", []byte(text))
		d, errOpen := yamldoc.NewDocument("f.yaml", text)
		if err != nil || errOpen != nil || len(want.Items) == 0 {
			return
		}
		_, err = (&typist{Rand: rand.New(rand.NewPCG(seed, 0))}).edit(d, want)
		got, _ := yamldoc.Read("f.yaml", []byte(d.Text()))
		// A key that was merged is read earlier once it is written out, and one that is there keeps its spelling.
		if err == nil && len(want.Items) > 0 && !saysTheSame(got, want) {
			t.Errorf("%q became %q", text, d.Text())
		}
	})
}

func saysTheSame(a, b *yamldoc.Node) bool {
	if a == nil || a.Kind != b.Kind || a.Text != b.Text || len(a.Items) != len(b.Items) {
		return false
	}
	for i, item := range b.Items {
		if !saysTheSame(a.At(yamldoc.Path{b.Step(i)}), item) {
			return false
		}
	}
	return true
}
