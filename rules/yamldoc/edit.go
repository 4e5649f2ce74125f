package yamldoc

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// Path leads from the top of a document to one of its values.
type Path []Step

// Step is a key of a mapping, or the index of an item in a list.
type Step struct {
	Key    string
	Index  int
	IsItem bool
}

func (p Path) String() string {
	names := make([]string, len(p))
	for i, step := range p {
		names[i] = step.Key
		if step.IsItem {
			names[i] = "item " + strconv.Itoa(step.Index+1)
		}
	}
	if len(p) == 0 {
		return "the file"
	}
	return strings.Join(names, " > ")
}

// To returns a path that goes one step further.
func (p Path) To(step Step) Path { return append(slices.Clip(p), step) }

// Step returns the step from a list or a mapping to its entry i.
func (n *Node) Step(i int) Step {
	if n.Kind == List {
		return Step{Index: i, IsItem: true}
	}
	return Step{Key: n.Keys[i].Text}
}

// find returns the index of the entry that a step leads to, or -1.
func (n *Node) find(step Step) int {
	switch {
	case !step.IsItem:
		return n.index(step.Key)
	case n != nil && n.Kind == List && step.Index >= 0 && step.Index < len(n.Items):
		return step.Index
	}
	return -1
}

// At returns the value at the end of a path, or nil.
func (n *Node) At(path Path) *Node {
	for _, step := range path {
		i := n.find(step)
		if i < 0 {
			return nil
		}
		n = n.Items[i]
	}
	return n
}

// Set puts a value at a path. It makes the parents that are missing, and the index one past the end
// of a list appends. Of a list or a mapping that is there already, only what differs is rewritten.
func (d *Document) Set(path Path, value *Node) error {
	old := d.top.At(path)
	switch {
	case len(path) == 0 && value.Kind != Mapping:
		return errors.New("a whole file must be keys with values")
	case len(path) == 0, old != nil && old.Kind == value.Kind && len(old.Items) > 0 && len(value.Items) > 0:
		return d.setEntries(path, value)
	case old.Equal(value) && !old.Blank:
		return nil
	}
	return d.write(path, value)
}

// write writes a value whole, with those of its parents that the text lacks or has only by an alias.
func (d *Document) write(path Path, value *Node) error {
	want, err := d.top.with(path, 0, value)
	if err != nil {
		return err
	}
	s, depth := d.root.reach(path)
	parent := want.At(path[:depth])
	switch {
	case depth == len(path) || !d.canGrow(s):
		return d.change(path, want, d.spliceReplace(s, parent))
	case s.find(Step{Key: "<<"}) >= 0: // what is written out is read before what is merged
		parent.move(parent.find(path[depth]), len(s.entries)-1)
	}
	return d.change(path, want, d.spliceAppend(s, parent, parent.find(path[depth])))
}

// setEntries makes a list or a mapping like another of its kind, an entry at a time.
func (d *Document) setEntries(path Path, value *Node) error {
	var err error
	for i := 0; err == nil && i < len(value.Items); i++ {
		err = d.Set(path.To(value.Step(i)), value.Items[i])
	}
	old := d.top.At(path)
	for i := len(old.Items) - 1; err == nil && i >= 0; i-- {
		if value.find(old.Step(i)) < 0 {
			err = d.Remove(path.To(old.Step(i)))
		}
	}
	for i := 0; err == nil && i < len(value.Keys); i++ {
		err = d.Move(path.To(value.Step(i)), i)
	}
	return err
}

// with returns a copy of n, which stands at path[:depth] and may be nil, that has a value at the path.
func (n *Node) with(path Path, depth int, value *Node) (*Node, error) {
	if depth == len(path) {
		return value, nil
	}
	step, changed := path[depth], &Node{Kind: Mapping}
	if step.IsItem {
		changed.Kind = List
	}
	if n != nil && n.Kind != Null {
		if n.Kind != changed.Kind {
			return nil, fmt.Errorf("%s cannot be set, as %s is written in another form; change that in the text", path, path[:depth])
		}
		changed = n.clone()
	}
	i := changed.find(step)
	if i < 0 {
		i = len(changed.Items)
		if step.IsItem && step.Index != i {
			return nil, fmt.Errorf("%s cannot be set, as the list has only %d", path, i)
		} else if !step.IsItem {
			changed.Keys = append(changed.Keys, Text(step.Key))
		}
		changed.Items = append(changed.Items, nil)
	}
	var err error
	changed.Items[i], err = changed.Items[i].with(path, depth+1, value)
	return changed, err
}

func (n *Node) clone() *Node {
	return &Node{Kind: n.Kind, Keys: slices.Clone(n.Keys), Items: slices.Clone(n.Items)}
}

// Remove takes out the entry at a path, if there is one. The comments above it stay.
func (d *Document) Remove(path Path) error {
	if d.top.At(path) == nil {
		return nil
	}
	return d.changeEntry(path, d.spliceRemove, func(parent *Node, i int) error {
		parent.Items = slices.Delete(parent.Items, i, i+1)
		if parent.Kind == Mapping {
			parent.Keys = slices.Delete(parent.Keys, i, i+1)
		}
		return nil
	})
}

// Prune removes the entry at a path, and each parent that this leaves empty.
func (d *Document) Prune(path Path) error {
	if d.top.At(path) == nil {
		return nil
	}
	if err := d.Remove(path); err != nil {
		return err
	}
	if parent := path[:len(path)-1]; len(parent) > 0 && len(d.top.At(parent).Items) == 0 {
		return d.Prune(parent)
	}
	return nil
}

// Rename gives the entry at a path another key.
func (d *Document) Rename(path Path, key string) error {
	rename := func(parent *span, i int) []splice { return d.spliceRename(parent, i, key) }
	return d.changeEntry(path, rename, func(parent *Node, i int) error {
		if parent.Kind != Mapping {
			return fmt.Errorf("%s is in a list, and has no key to rename", path)
		}
		if other := parent.index(key); other >= 0 && other != i {
			return fmt.Errorf("there is already a %q; choose another name", parent.Keys[other].Text)
		}
		parent.Keys[i] = Text(key)
		return nil
	})
}

// Move puts the entry at a path, with its comments, at another index among its siblings.
func (d *Document) Move(path Path, to int) error {
	move := func(parent *span, i int) []splice { return d.spliceMove(parent, i, to) }
	return d.changeEntry(path, move, func(parent *Node, i int) error {
		if to < 0 || to >= len(parent.Items) {
			return fmt.Errorf("%s cannot move to place %d of %d", path, to+1, len(parent.Items))
		}
		parent.move(i, to)
		return nil
	})
}

// move reorders a list or a mapping that is still being built.
func (n *Node) move(from, to int) {
	n.Items = moved(n.Items, from, to)
	if n.Kind == Mapping {
		n.Keys = moved(n.Keys, from, to)
	}
}

func moved[T any](all []T, from, to int) []T {
	return slices.Insert(slices.Delete(slices.Clone(all), from, from+1), to, all[from])
}

// changeEntry changes an entry twice over: in the text, and in a copy of its parent's content.
func (d *Document) changeEntry(path Path, inText func(parent *span, i int) []splice, inContent func(parent *Node, i int) error) error {
	if len(path) == 0 {
		return errors.New("the path is empty; name an entry of the file")
	} else if d.top.At(path) == nil {
		return fmt.Errorf("there is no %s", path)
	}
	above, step := path[:len(path)-1], path[len(path)-1]
	parent := d.top.At(above).clone()
	if err := inContent(parent, parent.find(step)); err != nil || parent.Equal(d.top.At(above)) {
		return err
	}
	written, depth := d.root.reach(above)
	if depth < len(above) || written.Alias != nil {
		return d.write(above, parent)
	}
	var splices []splice
	if i := written.find(step); i >= 0 { // else it is merged, and the change will be refused
		splices = inText(written, i)
	}
	want, _ := d.top.with(above, 0, parent) // the path is there
	return d.change(path, want, splices)
}

// change makes splices in the text, provided that it then reads as wanted.
func (d *Document) change(path Path, want *Node, splices []splice) error {
	changed, err := NewDocument(d.name, d.bom+spliced(d.text, splices))
	if err == nil && changed.top.Equal(want) {
		*d = *changed
		return nil
	}
	if d.hasAliases {
		return fmt.Errorf("%s cannot be changed alone, as an alias (*name) or a merge (<<) ties it to another place; change it in the text", path)
	}
	return fmt.Errorf("%s is written in a way that cannot be changed from here; change it in the text", path)
}
