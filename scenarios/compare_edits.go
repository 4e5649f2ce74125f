package scenarios

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/oddsmith/oddsmith/rules/yamldoc"
)

const mostEdits = 20 // that a comparison lists

// flagFor names the flag without which the rules under a key of a ruleset play no part in a check.
func flagFor(key string) string {
	switch key {
	case "conditions":
		return "with"
	case "procedures":
		return "procedure"
	case "classes":
		return "class"
	case "aid":
		return "helper"
	case "take20":
		return "take"
	case "passive", "passive_roll":
		return "passive"
	}
	return ""
}

// edits gathers where kindred rulesets differ in rules that need a flag.
type edits struct {
	skills map[string]bool // the ids of those compared
	gaps   []RuleGap
	flags  []string
}

// dormantGaps lists the house rules that a plain check would not show, and says which flags do.
func (s *setup) dormantGaps(lines []line) []RuleGap {
	e := edits{skills: map[string]bool{}}
	for _, t := range interleave(lines) {
		if t.skill != nil {
			e.skills[t.skill.ID] = true
		}
	}
	var trees []*yamldoc.Node
	for _, ruleset := range s.rulesets {
		text, _ := ruleset.Export() // it was read as YAML, and so can be written and read again
		tree, _ := yamldoc.Read(ruleset.ID, text)
		for range s.dice {
			trees = append(trees, tree)
		}
	}
	e.walk(nil, "", trees)
	if flags := slices.DeleteFunc(distinct(e.flags), s.Has); len(flags) > 0 {
		s.warnings = append(s.warnings, "Some of the rules that differ change the odds only with --"+strings.Join(flags, " or --")+".")
	}
	if len(e.gaps) > mostEdits {
		return append(e.gaps[:mostEdits], RuleGap{fmt.Sprintf("And %d more", len(e.gaps)-mostEdits), make([]string, len(trees))})
	}
	return e.gaps
}

// walk goes down the same place in each ruleset, to where they differ.
func (e *edits) walk(path []string, flag string, nodes []*yamldoc.Node) {
	if !slices.ContainsFunc(nodes, func(n *yamldoc.Node) bool { return !n.Equal(nodes[0]) }) {
		return
	}
	isLeaf := func(n *yamldoc.Node) bool { // what one ruleset lacks is told whole, unless it is only a heading
		return n == nil && flagFor(path[len(path)-1]) == "" || n != nil && n.Kind != yamldoc.Mapping
	}
	if flag != "" && slices.ContainsFunc(nodes, isLeaf) {
		e.add(path, flag, nodes)
		return
	}
	var keys []string
	below := map[string][]*yamldoc.Node{}
	for i, node := range nodes {
		for key, value := range node.Pairs() {
			if below[key.Text] == nil {
				keys, below[key.Text] = append(keys, key.Text), make([]*yamldoc.Node, len(nodes))
			}
			below[key.Text][i] = value
		}
	}
	for _, key := range keys {
		isCore := path == nil && slices.Contains([]string{"aid", "take20", "passive", "passive_roll"}, key) // and so told already
		if isCore || isProse(key) || slices.Equal(path, []string{"skills"}) && !e.skills[key] {
			continue
		}
		e.walk(append(slices.Clip(path), key), cmp.Or(flag, flagFor(key)), below[key])
	}
}

func isProse(key string) bool {
	return slices.Contains([]string{"name", "note", "line", "standing", "reading", "meanings", "sources"}, key)
}

func (e *edits) add(path []string, flag string, nodes []*yamldoc.Node) {
	path = slices.DeleteFunc(slices.Clone(path), func(key string) bool { return key == "skills" || key == "tasks" })
	gap := RuleGap{Topic: strings.Join(path, " > ")}
	for _, node := range nodes {
		gap.Texts = append(gap.Texts, cmp.Or(inBrief(node), "not given"))
	}
	e.gaps, e.flags = append(e.gaps, gap), append(e.flags, flag)
}

// inBrief writes a part of a ruleset on one line, without its prose.
func inBrief(node *yamldoc.Node) string {
	if node == nil {
		return ""
	}
	var parts []string
	for i, item := range node.Items {
		if node.Kind != yamldoc.Mapping {
			parts = append(parts, inBrief(item))
		} else if key := node.Keys[i].Text; !isProse(key) {
			parts = append(parts, key+": "+inBrief(item))
		}
	}
	if parts == nil {
		return node.Text
	}
	return "{" + strings.Join(parts, ", ") + "}"
}
