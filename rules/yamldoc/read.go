package yamldoc

import (
	"bytes"
	"errors"
	"io"
	"io/fs"
	"slices"
	"strings"

	"go.yaml.in/yaml/v4"
)

// Limits on one file. The largest built-in ruleset is a twentieth of them.
const (
	MaxBytes = 2 << 20
	MaxDepth = 50
	MaxNodes = 500_000 // counted with every alias written out
)

// ReadFile returns the bytes of a file, or a fault if it holds more than limit.
func ReadFile(files fs.FS, name string, limit int) ([]byte, error) {
	at := Place{File: name}
	file, err := files.Open(name)
	if err == nil {
		defer file.Close()
		if info, err := file.Stat(); err == nil && info.Size() > int64(limit) {
			return nil, tooLarge(name, limit)
		}
		var data []byte // a pipe tells no size
		if data, err = io.ReadAll(io.LimitReader(file, int64(limit)+1)); len(data) > limit {
			return nil, tooLarge(name, limit)
		} else if err == nil {
			return data, nil
		}
	}
	if pathError, ok := errors.AsType[*fs.PathError](err); ok {
		err = pathError.Err
	}
	return nil, at.Fault("cannot read it: %v", err)
}

func tooLarge(name string, limit int) *Fault {
	return Place{File: name}.Fault("the file is larger than the limit of %d MB", limit>>20)
}

// Open reads a YAML file.
func Open(files fs.FS, name string) (*Node, error) {
	data, err := ReadFile(files, name, MaxBytes)
	if err != nil {
		return nil, err
	}
	return Read(name, data)
}

// Read reads a YAML document whose top is keys with values. Its error is a Faults.
func Read(name string, data []byte) (*Node, error) {
	r := reader{file: name, aliased: map[*yaml.Node]bool{}, anchored: map[*yaml.Node]*Node{}}
	if len(data) > MaxBytes {
		return nil, Faults{tooLarge(name, MaxBytes)}
	}
	// The parser takes some 300 bytes for each value, before any can be counted.
	if bytes.Count(data, []byte(","))+bytes.Count(data, []byte("\n")) > MaxNodes/2 {
		return nil, Faults{Place{File: name}.Fault("the file has more than the limit of 250,000 lines and commas")}
	}
	data = parserInput(data)
	var top *Node
	for decoder := yaml.NewDecoder(bytes.NewReader(data)); ; {
		var document yaml.Node
		if err := decoder.Decode(&document); errors.Is(err, io.EOF) {
			break
		} else if err != nil {
			return nil, Faults{syntaxFault(name, data, err)}
		}
		if past, _ := nodePast(document.Content[0], MaxNodes-r.nodes); past != nil { // converting would take half as much memory again
			return nil, Faults{Place{name, past.Line, past.Column}.Fault(tooManyValues)}
		}
		switch node := r.convert(document.Content[0], 0, false); {
		case node.Kind == Null:
		case top != nil:
			r.faults.Add(node.Place, "a second document starts here; remove the --- above it")
		default:
			top = node
		}
	}
	r.noteUnusedAnchors()
	if top == nil {
		r.faults.Add(Place{File: name}, "the file is empty")
	} else {
		top.Is(Mapping, &r.faults)
	}
	return top, r.faults.Err()
}

const tooManyValues = "the file holds more than the limit of 500,000 values, counting what its aliases (*name) repeat"

// nodePast returns the first node within y for which there is no room, or else the room that is left.
func nodePast(y *yaml.Node, room int) (past *yaml.Node, left int) {
	if room <= 0 {
		return y, 0
	}
	left = room - 1
	for _, part := range y.Content {
		if past, left = nodePast(part, left); past != nil {
			break
		}
	}
	return past, left
}

type reader struct {
	file    string
	nodes   int
	anchors int // on the node that is being read, and on those around it
	faults  Faults

	anchored map[*yaml.Node]*Node // the scalars that have an anchor (&name)
	aliased  map[*yaml.Node]bool  // what an alias (*name) has repeated
}

func (r *reader) convert(y *yaml.Node, depth int, inline bool) *Node {
	n := &Node{Place: Place{r.file, y.Line, y.Column}, Inline: inline || y.Style&yaml.FlowStyle != 0}
	switch r.nodes++; {
	case r.nodes > MaxNodes+1:
		return n
	case r.nodes > MaxNodes:
		r.faults.Add(n.Place, tooManyValues)
		return n
	case depth > MaxDepth:
		r.faults.Add(n.Place, "values are nested more than the limit of %d deep here, or an alias (*name) holds itself", MaxDepth)
		r.nodes = MaxNodes + 1
		return n
	}
	if y.Anchor != "" {
		r.anchors++
		defer func() { r.anchors-- }()
	}
	switch y.Kind {
	case yaml.AliasNode:
		r.aliased[y.Alias] = true
		return r.convert(y.Alias, depth+1, inline)
	case yaml.ScalarNode:
		r.convertScalar(y, n)
	case yaml.SequenceNode:
		n.Kind, n.Items = List, slices.Grow(n.Items, len(y.Content))
		for _, item := range y.Content {
			n.Items = append(n.Items, r.convert(item, depth+1, n.Inline))
		}
	case yaml.MappingNode:
		r.convertMapping(y, n, depth)
	}
	return n
}

func (r *reader) convertMapping(y *yaml.Node, n *Node, depth int) {
	entries := len(y.Content) / 2
	n.Kind, n.Keys, n.Items = Mapping, make([]*Node, 0, entries), make([]*Node, 0, entries)
	seen := make(map[string]*Node, entries)
	var merged []*Node
	for i := 0; i < len(y.Content); i += 2 {
		key, value := r.convert(y.Content[i], depth+1, n.Inline), r.convert(y.Content[i+1], depth+1, n.Inline)
		if r.anchors == 0 { // the parser's nodes outweigh ours, so they go once no alias can repeat them
			y.Content[i], y.Content[i+1] = nil, nil
		}
		name := Fold(key.Text)
		switch earlier := seen[name]; {
		case r.nodes > MaxNodes:
			return
		case !key.Is(Scalar, &r.faults):
		case key.Text == "<<":
			merged = append(merged, value.AsList()...)
		case earlier != nil:
			r.faults.Add(key.Place, "%q is given twice, first on line %d; remove one", key.Text, earlier.Place.Line)
		default:
			seen[name] = key
			n.Append(key, value)
		}
	}
	for _, defaults := range merged {
		defaults.Is(Mapping, &r.faults)
		for key, value := range defaults.Pairs() {
			if seen[Fold(key.Text)] == nil {
				seen[Fold(key.Text)] = key
				n.Append(key, value)
			}
		}
	}
}

// Bytes writes n as YAML.
func (n *Node) Bytes() ([]byte, error) {
	return yaml.Dump(n.yaml(), yaml.WithIndent(2), yaml.WithLineWidth(-1), yaml.WithCompactSeqIndent(false))
}

func (n *Node) yaml() *yaml.Node {
	y := &yaml.Node{Kind: yaml.ScalarNode, Value: n.Text}
	switch n.Kind {
	case Null:
		if y.Value = "null"; n.Blank { // it cannot be left blank inside { }
			y.Kind, y.Value, y.Style = yaml.MappingNode, "", yaml.FlowStyle
		}
	case Scalar:
		if n.Quoted || n.Text == "" || n.Text == "~" || strings.EqualFold(n.Text, "null") {
			y.Style = yaml.DoubleQuotedStyle
		}
	case List, Mapping:
		y.Kind = yaml.SequenceNode
		if n.Kind == Mapping {
			y.Kind = yaml.MappingNode
		}
		if n.Inline {
			y.Style = yaml.FlowStyle
		}
		for i, item := range n.Items {
			if n.Kind == Mapping {
				y.Content = append(y.Content, n.Keys[i].yaml())
			}
			y.Content = append(y.Content, item.yaml())
		}
	}
	return y
}
