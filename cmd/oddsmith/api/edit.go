package api

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"strings"

	"github.com/oddsmith/oddsmith/rules/words"
	"github.com/oddsmith/oddsmith/rules/yamldoc"
)

// editsKey holds the edits of a request, as JSON.
const editsKey = "edits"

// edit is one change to a file: a path, and one of set, remove, rename, move and nest.
type edit struct {
	Path   []step          `json:"path"`
	Set    json.RawMessage `json:"set"`
	Remove bool            `json:"remove"`
	Prune  bool            `json:"prune"` // with remove: the parents that are left empty go too
	Rename *string         `json:"rename"`
	Move   *int            `json:"move"`
	Nest   *string         `json:"nest"` // the key under which the value goes
}

// read answers with the content of the file that a request carries.
func (*Service) read(_ context.Context, q *parsedRequest) (Reply, error) {
	document, err := q.document()
	if err != nil {
		return Reply{}, err
	}
	return jsonReply(contentOf(document.Top())), nil
}

// edit answers with the text of the file that a request carries, once it is edited, and with its content.
func (*Service) edit(ctx context.Context, q *parsedRequest) (Reply, error) {
	edits, err := q.edits()
	if err != nil {
		return Reply{}, err
	}
	document, err := q.document()
	for i := 0; err == nil && i < len(edits); i++ {
		if err = ctx.Err(); err == nil {
			err = edits[i].apply(document)
		}
	}
	if err != nil {
		return Reply{}, err
	}
	return jsonReply(struct {
		Text string `json:"text"`
		content
	}{document.Text(), contentOf(document.Top())}), nil
}

// document opens the one file of a request, which must have no keys left.
func (q *parsedRequest) document() (*yamldoc.Document, error) {
	if len(q.given) > 0 {
		return nil, fmt.Errorf("%q has no effect here; leave it out", q.given[0].key)
	}
	for name, file := range q.files {
		if len(q.files) == 1 {
			return yamldoc.NewDocument(name, string(file.Data))
		}
	}
	return nil, words.Errorf("the request carries %d files; send one with %s", len(q.files), filesKey)
}

func (q *parsedRequest) edits() (edits []edit, err error) {
	text, err := q.take(editsKey)
	if err != nil {
		return nil, err
	}
	decoder := json.NewDecoder(strings.NewReader(text))
	decoder.DisallowUnknownFields()
	if err := decoder.Decode(&edits); err != nil {
		return nil, fmt.Errorf(`edits cannot be read (%w); send a list, as in [{"path": ["dice"], "set": "2d10"}]`, err)
	}
	if len(edits) > MaxValues {
		return nil, fmt.Errorf("the request has over %d edits; send fewer", MaxValues)
	}
	return edits, nil
}

func (e edit) apply(document *yamldoc.Document) error {
	path, actions := make(yamldoc.Path, len(e.Path)), 0
	for i, s := range e.Path {
		path[i] = yamldoc.Step(s)
	}
	for _, given := range []bool{e.Set != nil, e.Remove, e.Rename != nil, e.Move != nil, e.Nest != nil} {
		if given {
			actions++
		}
	}
	switch {
	case actions != 1 || e.Prune && !e.Remove:
		return errors.New("an edit has a path and one of set, remove, rename, move and nest; prune goes with remove")
	case len(path) > yamldoc.MaxDepth:
		return fmt.Errorf("a path has over %d steps", yamldoc.MaxDepth)
	case e.Prune:
		return document.Prune(path)
	case e.Remove:
		return document.Remove(path)
	case e.Rename != nil:
		return document.Rename(path, strings.TrimSpace(*e.Rename))
	case e.Move != nil:
		return document.Move(path, *e.Move)
	case e.Nest != nil:
		return document.Nest(path, strings.TrimSpace(*e.Nest))
	}
	left := MaxValues
	value, err := nodeOf(e.Set, &left)
	if err != nil {
		return err
	}
	return document.Set(path, value)
}

// nodeOf reads valid JSON as a file would hold it, and counts its values off those that are left.
// A mapping is an object, or {"entries": [[key, value], ...]}: JavaScript reorders keys that are numbers.
func nodeOf(value json.RawMessage, left *int) (*yamldoc.Node, error) {
	if *left--; *left < 0 {
		return nil, fmt.Errorf("an edit sets over %d values; set fewer at once", MaxValues)
	}
	n := &yamldoc.Node{Kind: yamldoc.Mapping}
	add := func(key string, value json.RawMessage) error {
		item, err := nodeOf(value, left)
		n.Append(yamldoc.Text(strings.TrimSpace(key)), item)
		return err
	}
	var items []json.RawMessage
	var ordered map[string][][2]json.RawMessage
	var err error
	switch {
	case string(value) == "null":
		n.Kind = yamldoc.Null
	case value[0] == '[':
		n.Kind, err = yamldoc.List, json.Unmarshal(value, &items)
		n.Items = make([]*yamldoc.Node, len(items))
		for i := 0; err == nil && i < len(items); i++ {
			n.Items[i], err = nodeOf(items[i], left)
		}
	case value[0] != '{':
		n = yamldoc.Text(scalarText(value))
	case json.Unmarshal(value, &ordered) == nil && len(ordered) == 1 && ordered["entries"] != nil:
		for _, pair := range ordered["entries"] {
			if pair[1] == nil {
				return nil, errors.New("each of entries is a key and its value")
			} else if err := add(scalarText(pair[0]), pair[1]); err != nil {
				return nil, err
			}
		}
	default:
		err = eachMember(value, add)
	}
	return n, err
}

// scalarText returns a text, a number, true or false as a user would type it.
func scalarText(value json.RawMessage) string {
	var text string
	switch {
	case json.Unmarshal(value, &text) == nil:
		return strings.TrimSpace(text)
	case bytes.Equal(value, []byte("true")):
		return "yes"
	case bytes.Equal(value, []byte("false")):
		return "no"
	}
	return string(value)
}
