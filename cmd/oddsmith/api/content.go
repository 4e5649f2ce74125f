package api

import (
	"encoding/json"
	"errors"
	"slices"
	"strings"

	"github.com/oddsmith/oddsmith/rules/yamldoc"
)

// content is what a YAML file says, for the page's forms.
type content struct {
	Value  value   `json:"value"`
	Places []place `json:"places"` // by which a form finds the field that a fault is about
}

// place is where an entry starts.
type place struct {
	Line   int    `json:"line"`
	Column int    `json:"column"`
	Path   []step `json:"path"`
}

func contentOf(top *yamldoc.Node) content {
	return content{value{top}, appendPlaces([]place{}, top, nil)}
}

func appendPlaces(places []place, n *yamldoc.Node, path []step) []place {
	for i, item := range n.Items {
		at, inner := item.Place, append(slices.Clip(path), step(n.Step(i)))
		if n.Kind == yamldoc.Mapping {
			at = n.Keys[i].Place
		}
		places = appendPlaces(append(places, place{at.Line, at.Column, inner}), item, inner)
	}
	return places
}

// value is a text, null, an array, or {"entries": [[key, value], ...]}.
type value struct{ *yamldoc.Node }

func (v value) MarshalJSON() ([]byte, error) {
	items, entries := []value{}, [][2]value{}
	switch v.Kind {
	case yamldoc.Null:
		return []byte("null"), nil
	case yamldoc.List:
		for _, item := range v.Items {
			items = append(items, value{item})
		}
		return json.Marshal(items)
	case yamldoc.Mapping:
		for key, item := range v.Pairs() {
			if item.Blank { // a heading with nothing under it is not the word null, which removes
				item = yamldoc.Text("")
			}
			entries = append(entries, [2]value{{key}, {item}})
		}
		return json.Marshal(map[string][][2]value{"entries": entries})
	}
	return json.Marshal(v.Text)
}

// step is a key, or a number for an item of a list.
type step yamldoc.Step

func (s step) MarshalJSON() ([]byte, error) {
	if s.IsItem {
		return json.Marshal(s.Index)
	}
	return json.Marshal(s.Key)
}

func (s *step) UnmarshalJSON(data []byte) error {
	if s.IsItem = data[0] != '"'; !s.IsItem {
		err := json.Unmarshal(data, &s.Key)
		s.Key = strings.TrimSpace(s.Key)
		return err
	}
	if string(data) == "null" || json.Unmarshal(data, &s.Index) != nil || s.Index < 0 {
		return errors.New("a path holds keys, and numbers from 0 for the items of lists")
	}
	return nil
}
