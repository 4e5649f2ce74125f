package diff

import (
	"cmp"
	"slices"
	"strings"

	"github.com/oddsmith/oddsmith/rules/describe"
	"github.com/oddsmith/oddsmith/rules/dice"
	"github.com/oddsmith/oddsmith/rules/ruleset"
	"github.com/oddsmith/oddsmith/rules/words"
	"github.com/oddsmith/oddsmith/rules/yamldoc"
	"github.com/oddsmith/oddsmith/scenarios/edits"
)

var parts = []Part{Skill, Task, Kind, Condition, Build, Class, Procedure}

// lister sorts the edits between two rulesets into entries.
type lister struct {
	entries []*Entry
	open    []openPart // the parts that the walk is in, from the outermost
}

// openPart is a part of the rules, and its entries so far.
type openPart struct {
	Entry
	depth   int // the length of its path
	base    int // the same for its task or skill
	entries map[words.Key]*Entry
}

// entriesOf lists the changed parts in the order of the files, those outside any skill first.
func entriesOf(old, now edition) []*Entry {
	l := lister{open: []openPart{{Entry: Entry{Fate: Changed}, entries: map[words.Key]*Entry{}}}}
	edits.Walk([]*ruleset.Ruleset{old.Ruleset, now.Ruleset}, l.visit)
	for _, e := range l.entries {
		for i, c := range e.Changes {
			if e.Part == Task && c.Key[0] == "dc" && len(c.Key) == 1 {
				e.Changes[i].Was.Words, e.Changes[i].Now.Words = dcInWords(old, e), dcInWords(now, e)
			}
		}
	}
	rank := func(e *Entry) int {
		switch {
		case e.Part == Core:
			return 0
		case e.Skill.ID == "":
			return 1
		}
		return 2
	}
	slices.SortStableFunc(l.entries, func(a, b *Entry) int { return rank(a) - rank(b) })
	return l.entries
}

// dcInWords words the DC that a ruleset gives to an entry's task, which may be that of its kind or skill.
func dcInWords(r edition, e *Entry) string {
	t, found := r.find(e.Skill.ID, e.Task.ID)
	if !found || t.Task.Opposed != "" || len(t.Task.Tiers) > 0 || r.DCOf(t.Skill, t.Task) == nil {
		return ""
	}
	_, text, _ := describe.Against(r.Ruleset, t.Skill, t.Task)
	return text
}

func (l *lister) visit(e edits.Edit) (goIn bool) {
	for l.open[len(l.open)-1].depth >= len(e.Path) {
		l.open = l.open[:len(l.open)-1]
	}
	in := l.open[len(l.open)-1]
	within := e.Path[in.depth:]
	isRenamed := e.Key.Name == "name" && in.Part != Core && in.Fate == Changed && len(within) == 1
	switch {
	case e.Key.Prose && !isRenamed:
		return false
	case len(within) == 2 && slices.Contains(parts, Part(yamldoc.Fold(within[0]))) && !e.IsLeaf():
		l.enter(in, e)
		return true
	case e.Key.Name == string(Rung), !e.IsLeaf() && !e.Whole && (!e.IsLacking() || e.Key.HoldsNames()):
		return true
	case in.Part == Core && Part(yamldoc.Fold(within[0])) == Rung:
		l.addRung(e)
		return false
	}
	was, now := valueOf(e.Values[0]), valueOf(e.Values[1])
	if !isSame(was.Text, now.Text) {
		entry := l.entryOf(in, e.Needs)
		entry.Changes = append(entry.Changes, Change{e.Path[in.base:], within, was, now})
	}
	return false
}

// enter opens the part that an edit is about. One that is added or removed has an entry even if it has no keys.
func (l *lister) enter(outer openPart, e edits.Edit) {
	depth := len(e.Path)
	id := words.ID(e.Path[depth-1])
	in := openPart{depth: depth, base: outer.base, entries: map[words.Key]*Entry{}}
	in.Entry = Entry{Skill: outer.Skill, Task: outer.Task, Part: Part(yamldoc.Fold(e.Path[depth-2])), Name: words.Title(id), Fate: fateOf(e), id: id, kind: outer.kind}
	if name := cmp.Or(e.Values[1].Get("name"), e.Values[0].Get("name")); name != nil {
		in.Name = name.Text
	}
	if outer.Part == Task || outer.Part == Kind {
		in.Within = outer.Name
	}
	switch in.Part {
	case Kind:
		in.kind = id
	case Skill:
		in.Skill, in.base = Named{id, in.Name}, depth
	case Task:
		in.Task, in.base = Named{id, in.Name}, depth
	}
	l.open = append(l.open, in)
	if in.Fate == Changed {
		return
	}
	name := Change{Path: append(slices.Clone(e.Path[in.base:]), "name"), Key: []string{"name"}, Now: Value{Text: in.Name}}
	if in.Fate == Removed {
		name.Was, name.Now = name.Now, name.Was
	}
	l.entryOf(in, e.Needs).Changes = []Change{name}
}

func fateOf(e edits.Edit) Fate {
	switch {
	case e.Values[0] == nil:
		return Added
	case e.Values[1] == nil:
		return Removed
	}
	return Changed
}

func (l *lister) addRung(e edits.Edit) {
	id, change := words.ID(e.Path[1]), Change{e.Path, []string{"dc"}, valueOf(e.Values[0]), valueOf(e.Values[1])}
	if change.Was.Number != change.Now.Number {
		l.entries = append(l.entries, &Entry{Part: Rung, Name: words.Title(id), Fate: fateOf(e), Changes: []Change{change}, id: id})
	}
}

// entryOf returns a part's entry. Rules that show only with some key, such as those for helpers, have one of their own.
func (l *lister) entryOf(in openPart, needs words.Key) *Entry {
	if in.Fate != Changed || !slices.Contains([]Part{Core, Kind, Skill, Task}, in.Part) {
		needs = ""
	}
	if in.entries[needs] == nil {
		entry := in.Entry
		entry.needs = needs
		in.entries[needs], l.entries = &entry, append(l.entries, &entry)
	}
	return in.entries[needs]
}

func valueOf(node *yamldoc.Node) Value {
	value := Value{Text: edits.InBrief(node)}
	if node != nil && node.Kind == yamldoc.List {
		for _, item := range node.Items {
			value.Items = append(value.Items, edits.InBrief(item))
		}
	}
	if n, err := yamldoc.ParseInt(value.Text); err == nil {
		value.Number.N, value.Number.Known = n, true
	}
	return value
}

// isSame reports whether two values differ only in how they are typed, as 2*feet and 2 * feet do.
func isSame(a, b string) bool { return plain(a) == plain(b) }

func plain(text string) string {
	if formula, err := dice.Parse(text); err == nil {
		return formula.String()
	}
	return strings.Trim(text, "[]")
}
