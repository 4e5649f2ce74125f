package lint

import (
	"cmp"
	"slices"
	"sync"

	"github.com/oddsmith/oddsmith/rules/dice"
	"github.com/oddsmith/oddsmith/rules/ruleset"
	"github.com/oddsmith/oddsmith/rules/words"
	"github.com/oddsmith/oddsmith/rules/yamldoc"
)

// This file finds misspelled and unused names. A file is laid over another key by key, so a slip of
// the finger does not fail: it adds an entry, and leaves the intended one as it was.

// treeEntry is an entry of a ruleset's tree under a name of the author's choice.
type treeEntry struct {
	key, value *yamldoc.Node
	id         string
	owner      *yamldoc.Node // the key of the entry that it stands in, such as a task's skill
	files      fileSet       // those that have a part in it
	place      int           // among the entries of its kind, the oldest first
}

func (e treeEntry) nameID() string {
	if name := e.value.Get("name"); name != nil {
		return words.ID(name.Text)
	}
	return ""
}

// treeIndex holds the entries of a tree, and the texts that may mention them.
type treeIndex struct {
	entries map[string][]*treeEntry // by the key that they stand under
	texts   []*yamldoc.Node
}

// fileSet is as much as need be known of the files that a node comes from.
type fileSet struct {
	first            string
	several, builtin bool
}

func (s fileSet) with(other fileSet) fileSet {
	differ := s.first != "" && other.first != "" && s.first != other.first
	return fileSet{cmp.Or(s.first, other.first), s.several || other.several || differ, s.builtin || other.builtin}
}

func fileOf(n *yamldoc.Node) fileSet {
	return fileSet{first: n.Place.File, builtin: ruleset.IsBuiltin(n.Place)}
}

func (s fileSet) isOnly(file string) bool { return !s.several && s.first == file }

// walk indexes a node, and returns its files. in is as for ruleset.MergedAs.
func (x *treeIndex) walk(n, owner *yamldoc.Node, in string) fileSet {
	files := fileOf(n)
	switch n.Kind {
	case yamldoc.Scalar:
		x.texts = append(x.texts, n)
	case yamldoc.List:
		for _, item := range n.Items {
			x.walk(item, owner, "")
		}
	}
	for key, value := range n.Pairs() {
		name := yamldoc.Fold(key.Text)
		within, _ := ruleset.MergedAs(name, in)
		switch {
		case in == "" && (ruleset.KeyNamed(name).Prose || name == "faces"):
			files = files.with(fileOf(value)) // these mention nothing
		case ruleset.KeyNamed(in).Entry.Noun != "":
			entry := &treeEntry{key: key, value: value, id: words.ID(key.Text), owner: owner, files: x.walk(value, key, within)}
			x.entries[in] = append(x.entries[in], entry)
			files = files.with(entry.files)
		default:
			files = files.with(x.walk(value, owner, within))
		}
	}
	return files
}

// sortByAge puts the built-in entries first, and those of the ruleset's own file last. The rest stay
// as they were merged: in each mapping, what is inherited comes before what is added.
func sortByAge(entries []*treeEntry, own string) {
	youth := func(e *treeEntry) int {
		switch {
		case e.files.builtin:
			return 0
		case e.files.isOnly(own):
			return 2
		}
		return 1
	}
	slices.SortStableFunc(entries, func(a, b *treeEntry) int { return youth(a) - youth(b) })
	for i := range entries {
		entries[i].place = i
	}
}

// mentions returns the ids of all that formulas and lists mention.
func (x *treeIndex) mentions() map[string]bool {
	ids, seen := map[string]bool{}, map[string]bool{}
	for _, n := range x.texts {
		if seen[n.Text] {
			continue
		}
		seen[n.Text], ids[words.ID(n.Text)] = true, true
		if formula, err := dice.Parse(n.Text); err == nil {
			for _, name := range formula.Names() {
				ids[words.ID(name)] = true
			}
		}
	}
	return ids
}

func nameWarnings(r *ruleset.Ruleset) (warnings []Warning) {
	x := &treeIndex{entries: map[string][]*treeEntry{}}
	x.walk(r.Tree(), nil, "")
	mentions := sync.OnceValue(x.mentions)
	for under, entries := range x.entries {
		kind := ruleset.KeyNamed(under).Entry
		sortByAge(entries, r.Origin)
		alike := sync.OnceValue(func() spellingIndex { return indexSpellings(entries) })
		for _, e := range entries {
			if e.files.builtin || kind.NeedsMention && mentions()[e.id] {
				continue
			}
			w := Warning{Place: e.key.Place, Kind: NearMiss, Under: under, Name: e.key.Text}
			meant, found := alike().meantBy(*e, kind)
			if found {
				w.Like = meant.key.Text
			}
			switch {
			case kind.NeedsMention:
				w.Kind = Unused
			case !found:
				continue
			case meant.id == e.id:
				w.Kind, w.Like = MisplacedTask, meant.owner.Text
			}
			warnings = append(warnings, w)
		}
	}
	return append(warnings, unusedSymbols(r, mentions)...)
}

// unusedSymbols finds those that no formula reads, such as one that is misspelled on a face.
func unusedSymbols(r *ruleset.Ruleset, mentions func() map[string]bool) (warnings []Warning) {
	r.EachRules(func(rules *ruleset.Rules) {
		if rules.SymbolDice == nil {
			return
		}
		for _, name := range slices.Sorted(slices.Values(rules.Names())) {
			if face := rules.Defines(name).Symbol; face != nil && !ruleset.IsBuiltin(face.Place) && !mentions()[words.ID(name)] {
				warnings = append(warnings, Warning{Place: face.Place, Kind: Unused, Under: "faces", Name: name})
			}
		}
	})
	return warnings
}

// spellingIndex finds entries by their ids and names, and by their ids less any one letter. Two ids
// that differ by a slip are equal once each has lost a letter, so no two entries need be compared.
type spellingIndex map[string][]*treeEntry

func indexSpellings(entries []*treeEntry) spellingIndex {
	if !slices.ContainsFunc(entries, func(e *treeEntry) bool { return !e.files.isOnly(entries[0].files.first) }) {
		return nil // all are of one file, so none was meant to change another
	}
	index := spellingIndex{}
	// The oldest entries stand first, and a few for each spelling are enough.
	const enough = 20
	for _, e := range entries {
		for _, key := range append(words.Shortened(e.id), e.nameID()) {
			if len(index[key]) < enough {
				index[key] = append(index[key], e)
			}
		}
	}
	return index
}

// meantBy returns the entry of an older file that e was probably meant to change.
func (index spellingIndex) meantBy(e treeEntry, kind ruleset.Entry) (meant treeEntry, found bool) {
	if index == nil {
		return meant, false
	}
	name := e.nameID()
	for _, key := range words.Shortened(e.id) {
		for _, other := range index[key] {
			beside := !kind.SiblingsAlone || other.owner == e.owner
			switch {
			case other.place >= e.place || e.files.several || other.files.isOnly(e.files.first):
			case other.id == e.id && !kind.SiblingsAlone: // it overrides that one at another level
				return treeEntry{}, false
			case found, name != "" && name != other.id && name != other.nameID():
			case other.id == e.id && kind.HasName && name == "", beside && (words.IsSlip(e.id, other.id) || e.id == other.nameID()):
				meant, found = *other, true
			}
		}
	}
	return meant, found
}
