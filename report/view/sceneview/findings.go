package sceneview

import (
	"fmt"
	"slices"
	"strings"
	"unicode"

	"github.com/oddsmith/oddsmith/report/doc"
	"github.com/oddsmith/oddsmith/report/view/layout"
	"github.com/oddsmith/oddsmith/rules/ruleset"
	"github.com/oddsmith/oddsmith/rules/words"
	"github.com/oddsmith/oddsmith/scenarios/scene"
)

// findings tells in a line each what a designer would ask next.
func (p played) findings() *doc.Table {
	t := layout.WordsTable("", "", "")
	add := func(topic, text string) {
		if text != "" {
			t.Rows = append(t.Rows, []doc.Cell{{Text: topic, Tone: doc.Strong}, {Text: text}})
		}
	}
	add("Endings", p.endings())
	add("Nobody may try", p.stuck())
	if o, found := p.most(perDC); found {
		add("Key DC", fmt.Sprintf("%s: 1 lower gains %.1f percentage points", o.Name, 100*o.PerDC))
	}
	for _, r := range p.Resources {
		add(r.Name, worth(r))
	}
	rolling, idle := p.spotlight()
	add("Who rolls", rolling)
	add("Nothing to do", idle)
	add("Never taken", p.idleWays())
	add("On average", p.costs())
	return t
}

func (p played) endings() string {
	var all []string
	for i, ending := range p.Answer.Endings {
		if ending.Value > 0 {
			all = append(all, words.Spoken(p.Outcomes[i].ID)+" "+layout.PercentCell(ending, 1).Text)
		}
	}
	if p.Answer.Endless.Value > 0 {
		all = append(all, "never ends "+layout.PercentCell(p.Answer.Endless, 1).Text)
	}
	return strings.Join(all, ", ")
}

func (p played) stuck() string {
	var all []string
	for _, o := range p.Obstacles {
		if o.Stuck > noise {
			all = append(all, fmt.Sprintf("%s, where the scene then fails (%s)", o.Name, percent(o.Stuck)))
		}
	}
	return strings.Join(all, "; ")
}

// worth tells what each point of a resource adds.
func worth(r scene.Worth) string {
	if len(r.Chances) < 2 {
		return "none to spend"
	}
	var gains []string
	for i, chance := range r.Chances[1:] {
		gains = append(gains, strings.TrimPrefix(points(chance-r.Chances[i]), "+"))
	}
	each := "each in turn adds"
	if len(gains) == 1 {
		each = "one adds"
	}
	if r.Each {
		each = "one more for everyone adds"
	}
	return fmt.Sprintf("%s with none; %s %s; %s spent on average", percent(r.Chances[0]), each, words.List(gains, "and"), layout.Figure(r.Spent))
}

func (p played) spotlight() (rolling, idle string) {
	var names []string
	for _, s := range p.Spotlight {
		if s.Checks < noise {
			names = append(names, s.Member)
		} else {
			rolling = words.Join(", ", rolling, memberShare(s))
		}
	}
	idle = words.List(names, "and")
	if idle != "" && slices.ContainsFunc(p.Play, func(a scene.Advice) bool { return a.Helpers > 0 }) {
		idle += ", unless as a helper"
	}
	return rolling, idle
}

// memberShare keeps a name such as "Trained 2" apart from its figure.
func memberShare(s scene.Share) string {
	if strings.TrimRightFunc(s.Member, unicode.IsDigit) != s.Member {
		return s.Member + " (" + percent(s.Share) + ")"
	}
	return s.Member + " " + percent(s.Share)
}

// idleWays lists those that the party passes over, at obstacles that it comes to.
func (p played) idleWays() (text string) {
	for _, o := range p.Obstacles {
		for _, way := range o.Ways {
			if len(o.Ways) == 1 || way.Tries > 0 || o.Reached < noise {
				continue
			}
			text = words.Join("; ", text, o.Name+": "+way.Name)
			if way.Closed {
				text += " (nobody may try it)"
			}
		}
	}
	return text
}

func tallyName(tally string) string {
	if tally == ruleset.RollsTally {
		return "checks"
	}
	return words.Spoken(tally)
}

func (p played) costs() (text string) {
	for i, tally := range p.Answer.Tallies {
		figure, name := layout.Figure(tally.Mean.Value), tallyName(p.Tallies[i])
		if figure == "1" && p.Tallies[i] == ruleset.RollsTally {
			name = "check"
		}
		text = words.Join(", ", text, figure+" "+name)
	}
	return text
}
