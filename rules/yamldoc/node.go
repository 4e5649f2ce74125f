// Package yamldoc reads the YAML that people type: rulesets, parties and scenarios. Every value keeps
// its place, and every fault is told in the words of the file, with what to write instead.
package yamldoc

import (
	"iter"
	"slices"
	"strings"
)

// Kind is the shape of a node.
type Kind uint8

// The shapes of a node.
const (
	Null Kind = iota
	Scalar
	List
	Mapping
)

// Node is a value in a document. Nodes are shared between documents, and so are never changed.
type Node struct {
	Text   string  // of a scalar
	Keys   []*Node // of a mapping
	Items  []*Node // of a list, or the values of a mapping
	Kind   Kind
	Inline bool // it stands inside { } or [ ], or is written with them
	Quoted bool
	Blank  bool // of a null: nothing was written, not even the word
	Place  Place

	dropped *string // what stands beside a scalar, and may have been meant as a part of it
}

// Text returns a scalar.
func Text(text string) *Node { return &Node{Kind: Scalar, Text: text} }

// Pairs walks the keys and values of a mapping. Other nodes, and nil, have none.
func (n *Node) Pairs() iter.Seq2[*Node, *Node] {
	return func(yield func(key, value *Node) bool) {
		if n == nil {
			return
		}
		for i, key := range n.Keys {
			if !yield(key, n.Items[i]) {
				return
			}
		}
	}
}

// Get returns the value under a key, or nil.
func (n *Node) Get(key string) *Node {
	if i := n.index(key); i >= 0 {
		return n.Items[i]
	}
	return nil
}

func (n *Node) index(key string) int {
	if n == nil {
		return -1
	}
	key = Fold(key)
	return slices.IndexFunc(n.Keys, func(k *Node) bool { return Fold(k.Text) == key })
}

// With returns a copy of a mapping, or a new one for nil, with value under key.
func (n *Node) With(key string, value *Node) *Node {
	changed := n.Without()
	if i := changed.index(key); i >= 0 {
		changed.Items[i] = value
	} else {
		changed.Append(Text(key), value)
	}
	return changed
}

// Without returns a copy of a mapping, or a new one for nil, that lacks the given keys.
func (n *Node) Without(keys ...string) *Node {
	kept := &Node{Kind: Mapping}
	if n != nil {
		kept.Inline, kept.Place = n.Inline, n.Place
		kept.Keys, kept.Items = make([]*Node, 0, len(n.Keys)), make([]*Node, 0, len(n.Keys))
	}
	for key, value := range n.Pairs() {
		if len(keys) == 0 || !slices.Contains(keys, Fold(key.Text)) {
			kept.Append(key, value)
		}
	}
	return kept
}

// Equal reports whether two nodes, which may be nil, say the same, wherever they stand.
func (n *Node) Equal(other *Node) bool {
	if n == nil || other == nil {
		return n == other
	}
	return n.Kind == other.Kind && n.Text == other.Text &&
		slices.EqualFunc(n.Keys, other.Keys, (*Node).Equal) && slices.EqualFunc(n.Items, other.Items, (*Node).Equal)
}

// Append adds an entry to a mapping that is still being built.
func (n *Node) Append(key, value *Node) {
	n.Keys, n.Items = append(n.Keys, key), append(n.Items, value)
}

// AsList returns the items of a list, or else the node alone.
func (n *Node) AsList() []*Node {
	if n.Kind == List {
		return n.Items
	}
	return []*Node{n}
}

// Is reports whether n is of the given kind, and notes a fault if not.
func (n *Node) Is(kind Kind, faults *Faults) bool {
	if n.Kind == kind {
		return true
	}
	names := [...]string{Null: "nothing", Scalar: "a single value", List: "a list", Mapping: "keys with values (name: value)"}
	advice := ""
	if kind == Scalar && n.Inline && n.Kind != Null {
		advice = "; put quotes around a value that starts with { or ["
	}
	if kind == Mapping && n.Kind == Scalar && !n.Quoted && strings.ContainsAny(n.Text, " :") {
		advice = "; a name needs a colon after it, and then a space"
	}
	faults.Add(n.Place, "expected %s here, but found %s%s", names[kind], names[n.Kind], advice)
	return false
}

// Int reads a whole number.
func (n *Node) Int(faults *Faults) int { return parseScalar(n, faults, ParseInt) }

// Bool reads yes or no.
func (n *Node) Bool(faults *Faults) bool { return parseScalar(n, faults, ParseBool) }

func parseScalar[T any](n *Node, faults *Faults, parse func(string) (T, error)) (value T) {
	if !n.Is(Scalar, faults) {
		return value
	}
	value, err := parse(n.Text)
	if err != nil {
		faults.Add(n.Place, "%v", err)
	}
	return value
}
