package rules

import (
	"slices"

	"github.com/oddsmith/oddsmith/rules/yamldoc"
)

// basics is what a file that extends nothing still gets from the base ruleset.
func basics(base *yamldoc.Node) (kept *yamldoc.Node) {
	for _, key := range []string{"dice", "bonus", "max_ranks", "ties", "character", "builds", "procedures"} {
		kept = kept.With(key, base.Get(key))
	}
	return kept.With("sources", (*yamldoc.Node)(nil).With("builds", base.Get("sources").Get("builds")))
}

// The keys that hold mappings which are merged key by key. Any other mapping (outcomes, tiers, a
// table) is replaced whole.
var (
	records      = []string{"character", "budget", "aid"}
	namedRecords = []string{"skills", "tasks", "kinds", "builds", "classes", "procedures", "steps", "conditions", "settings", "sources"}
	namedValues  = []string{"values", "rolls", "tally", "requires", "meanings", "counters", "ends", "add"}
)

func holdsNames(key string) bool {
	return slices.Contains(namedRecords, key) || slices.Contains(namedValues, key)
}

// overlay lays the mapping over on under. Where their keys are names of the author's choice, in is
// the key that they stand under; otherwise it is empty.
func overlay(under, over *yamldoc.Node, in string) *yamldoc.Node {
	if in == "" {
		under = dropOutdated(under, over)
	}
	merged := under.Without()
	merged.Inline, merged.Place = over.Inline && (under == nil || under.Inline), over.Place
	positions := make(map[string]int, len(merged.Keys))
	for i, key := range merged.Keys {
		positions[yamldoc.Fold(key.Text)] = i
	}
	var removed []string
	for key, value := range over.Pairs() {
		name := yamldoc.Fold(key.Text)
		i, known := positions[name]
		switch {
		case !known:
			merged.Append(key, value)
		case value.Kind == yamldoc.Null:
			removed = append(removed, name)
		default:
			merged.Keys[i], merged.Items[i] = key, overlayEntry(name, merged.Items[i], value, in)
		}
	}
	return merged.Without(removed...)
}

func overlayEntry(name string, under, over *yamldoc.Node, in string) *yamldoc.Node {
	if in == "settings" && over.Kind == yamldoc.Scalar && under.Kind == yamldoc.Mapping {
		return under.With("default", over).Without("standing", "line")
	}
	switch {
	case under.Kind != yamldoc.Mapping || over.Kind != yamldoc.Mapping:
	case in == "" && holdsNames(name):
		return overlay(under, over, name)
	case in == "" && slices.Contains(records, name), slices.Contains(namedRecords, in):
		return overlay(under, over, "")
	}
	return over
}

// dropOutdated removes from under what only held for the rules that over replaces.
func dropOutdated(under, over *yamldoc.Node) *yamldoc.Node {
	if under == nil {
		return nil
	}
	var stale, replaced []string
	for key := range over.Pairs() {
		name := yamldoc.Fold(key.Text)
		replaced = append(replaced, name)
		switch name {
		case "dc", "tiers", "opposed":
			stale = append(stale, "dc", "tiers", "opposed")
			fallthrough
		case "check", "default":
			stale = append(stale, "line", "standing", "reading")
		case "outcomes":
			stale = append(stale, "wins", "meanings")
		}
	}
	for key := range over.Get("values").Pairs() {
		replaced = append(replaced, yamldoc.Fold(key.Text))
	}
	if classes := under.Get("classes"); classes != nil {
		under = under.With("classes", withoutRemovedSkills(classes, over.Get("skills")))
	}
	if sources := under.Get("sources"); sources != nil {
		under = under.With("sources", sources.Without(slices.DeleteFunc(slices.Clone(replaced), holdsNames)...))
	}
	return under.Without(slices.DeleteFunc(stale, func(name string) bool { return slices.Contains(replaced, name) })...)
}

func withoutRemovedSkills(classes, changedSkills *yamldoc.Node) *yamldoc.Node {
	removed := func(skill *yamldoc.Node) bool {
		change := changedSkills.Get(skill.Text)
		return change != nil && change.Kind == yamldoc.Null
	}
	classes = classes.Without()
	for i, class := range classes.Items {
		if skills := class.Get("skills"); skills != nil && slices.ContainsFunc(skills.Items, removed) {
			kept := *skills
			kept.Items = slices.DeleteFunc(slices.Clone(skills.Items), removed)
			classes.Items[i] = class.With("skills", &kept)
		}
	}
	return classes
}

// spreadStanding hands the standing of a file or a skill down to its tasks and conditions, so that
// it does not reach those that another file adds.
func spreadStanding(tree *yamldoc.Node) *yamldoc.Node { return spread(tree, nil, false) }

func spread(n, standing *yamldoc.Node, keeps bool) *yamldoc.Node {
	if own := n.Get("standing"); own != nil {
		standing = own
	}
	if n = n.Without("standing"); keeps && standing != nil {
		n = n.With("standing", standing)
	}
	for i, key := range n.Keys {
		name := yamldoc.Fold(key.Text)
		if !slices.Contains([]string{"skills", "kinds", "tasks", "conditions"}, name) || n.Items[i].Kind != yamldoc.Mapping {
			continue
		}
		n.Items[i] = n.Items[i].Without()
		for j, entry := range n.Items[i].Items {
			isLeaf := name == "tasks" || name == "conditions"
			if entry.Kind == yamldoc.Mapping && (standing != nil || !isLeaf) {
				n.Items[i].Items[j] = spread(entry, standing, isLeaf)
			}
		}
	}
	return n
}

// join puts the files of a folder together. No two may give the same thing.
func join(parts []*yamldoc.Node, faults *yamldoc.Faults) *yamldoc.Node {
	joined := &yamldoc.Node{Kind: yamldoc.Mapping, Place: parts[0].Place}
	var order []*yamldoc.Node
	given := map[string][]*yamldoc.Node{}
	for _, part := range parts {
		for key, value := range part.Pairs() {
			name := yamldoc.Fold(key.Text)
			switch earlier := given[name]; {
			case earlier == nil:
				order = append(order, key)
			case earlier[0].Kind != yamldoc.Mapping || value.Kind != yamldoc.Mapping:
				faults.Add(key.Place, "%q is given twice, first at %s; remove one", key.Text, earlier[0].Place)
				continue
			}
			given[name] = append(given[name], value)
		}
	}
	for _, key := range order {
		if values := given[yamldoc.Fold(key.Text)]; len(values) == 1 {
			joined.Append(key, values[0])
		} else {
			joined.Append(key, join(values, faults))
		}
	}
	return joined
}
