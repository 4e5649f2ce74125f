package grid

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/oddsmith/oddsmith/rules/describe"
	"github.com/oddsmith/oddsmith/rules/ordered"
	"github.com/oddsmith/oddsmith/rules/plan"
	"github.com/oddsmith/oddsmith/rules/ruleset"
	"github.com/oddsmith/oddsmith/rules/words"
	"github.com/oddsmith/oddsmith/scenarios/study"
)

// Axis is something that varies across a grid.
type Axis struct {
	// Key is ruleset, skill, task, dice, build, character, level, ranks, ability, misc, bonus, dc,
	// vs, target, helper-N, member-N, or the name of a setting.
	Key     string
	Title   string // "Level", "DC", "Feet"
	Numeric bool
	Percent bool // its numbers are chances, in percent
	Points  []Point
}

// Point is a place on an axis.
type Point struct {
	Label   string            // "Climb a brick wall", "5", "+7"
	Detail  string            // "tough" for a DC of the ladder, "Str" for a skill
	Against Against           // for a task
	RestsOn map[string]string // for a task of one of several skills: the title of each name in its DC
	Number  float64
}

// Against is what a task is rolled against. It is the zero value where that is not to be shown.
type Against struct {
	Contest bool
	IsRung  bool        // the task has no DC of its own, and this is one of the usual ones
	Number  plan.Number // the DC or the opponent's bonus, where it is one number
	Text    string      // otherwise the rulebook's words: "10 + damage", "10/15/20", "vs Perception"
}

// AxisBuilder gathers the points of an axis as cells come to stand on them.
type AxisBuilder struct {
	Axis
	ids ordered.Set[string]
}

// NewAxis starts an axis of things that have names.
func NewAxis(key, title string) *AxisBuilder { return &AxisBuilder{Axis: Axis{Key: key, Title: title}} }

// At returns the place of the point with an id. What stands beside its label stays only if all that come there share it.
func (a *AxisBuilder) At(id string, point Point) int {
	i := a.ids.Add(id)
	if i == len(a.Points) {
		a.Points = append(a.Points, point)
	}
	if known := &a.Points[i]; known.Detail != point.Detail || known.Against != point.Against {
		known.Detail, known.Against = "", Against{}
	}
	return i
}

// NumberAxis is the axis of a level, a DC, a bonus or the like.
func NumberAxis(key string, values study.Numbers) Axis {
	axis := Axis{Key: key, Title: words.Title(key), Numeric: true, Points: make([]Point, len(values))}
	switch key {
	case "dc":
		axis.Title = "DC"
	case "vs":
		axis.Title = "Opponent"
	}
	for i, n := range values {
		axis.Points[i] = NumberPoint(key, n)
	}
	return axis
}

// NumberPoint is a number on the axis of a key. Those that are added to a roll have a sign.
func NumberPoint(key string, n int) Point {
	kind, _, _ := strings.Cut(key, "-")
	if slices.Contains([]string{"ability", "misc", "bonus", "vs", "helper", "member"}, kind) {
		return Point{Label: fmt.Sprintf("%+d", n), Number: float64(n)}
	}
	return Point{Label: strconv.Itoa(n), Number: float64(n)}
}

func (s Spec) inputAxis(in Input) Axis {
	axis := NumberAxis(cmp.Or(in.Name, in.Condition), in.Values)
	if in.IsSetting() {
		axis.Title = describe.Title(s.Rulesets[0], axis.Key)
	}
	for i, value := range in.Values {
		switch {
		case in.Words != nil:
			axis.Numeric, axis.Points[i] = false, Point{Label: in.Words[i]}
		case in.Name == "dc":
			axis.Points[i].Detail = s.DCNames[value]
		}
	}
	return axis
}

// targetAxes places targets by ruleset, skill and task. Skills are told apart only where a ruleset has
// several; otherwise tasks of the same id line up across rulesets.
func (s Spec) targetAxes(targets []Target) (axes []Axis, places [][]int) {
	bySkill := hasSeveralSkills(targets) && (!s.LineUp || targets[0].Task == nil)
	rulesets, skills, tasks := NewAxis("ruleset", "Ruleset"), NewAxis("skill", "Skill"), NewAxis("task", "Task")
	for _, t := range targets {
		place := []int{rulesets.At(t.Ruleset.ID, Point{Label: t.Ruleset.Name}), 0, 0}
		scope := ""
		if bySkill && t.Skill != nil {
			place[1] = skills.At(cmp.Or(t.Line, t.Skill.ID), Point{Label: t.Skill.Name, Detail: t.Skill.Ability})
			scope = t.Ruleset.ID + "/" + t.Skill.ID + "/"
		}
		id, point := "", Point{Label: "Any task"}
		if t.Task != nil {
			id, point = cmp.Or(t.Line, scope+t.Task.ID), Point{Label: t.Task.Name, Against: s.against(t)}
			if bySkill {
				point.RestsOn = s.restsOn(t)
			}
		}
		if t.Rung.DC.Known {
			point.Detail, point.Against = t.Rung.Name, Against{Number: t.Rung.DC, IsRung: true}
			id = scope + id + t.Rung.id()
		}
		place[2] = tasks.At(id, point)
		places = append(places, place)
	}
	return []Axis{rulesets.Axis, skills.Axis, tasks.Axis}, places
}

// hasSeveralSkills reports whether any one ruleset has more than one skill among the targets.
func hasSeveralSkills(targets []Target) bool {
	skillOf := map[*ruleset.Ruleset]*ruleset.Skill{}
	for _, t := range targets {
		if t.Missing != "" {
			continue
		}
		if other := skillOf[t.Ruleset]; other != nil && other != t.Skill {
			return true
		}
		skillOf[t.Ruleset] = t.Skill
	}
	return false
}

// against says what a task is rolled against, unless the spec says that itself.
func (s Spec) against(t Target) Against {
	if t.Missing != "" || len(s.DC) > 0 {
		return Against{}
	}
	switch form, text, dc := describe.Against(t.Ruleset, t.Skill, t.Task); {
	case form == describe.Opposed:
		return Against{Contest: true, Text: text}
	case len(s.Vs) > 0:
		return Against{}
	case dc.Known && len(t.Task.Tiers) <= 1:
		return Against{Number: dc}
	case form == describe.ByFormula, dc.Known:
		return Against{Text: text}
	}
	return Against{}
}

// restsOn titles the names that a task's DC is worked out from, unless the spec gives another DC.
func (s Spec) restsOn(t Target) map[string]string {
	if t.Missing != "" || len(s.DC)+len(s.Vs) > 0 {
		return nil
	}
	formula := t.Ruleset.DCOf(t.Skill, t.Task)
	if formula == nil || len(formula.Names()) == 0 {
		return nil
	}
	titles := map[string]string{}
	for _, name := range t.Ruleset.Layers(ruleset.Selection{Skill: t.Skill, Task: t.Task}).NamesBehind(formula.Names()) {
		titles[name] = describe.Title(t.Ruleset, name)
	}
	return titles
}

// casts lists every way to choose dice, an actor, helpers and members, with their places on the axes.
func (s Spec) casts() (axes []Axis, casts []Cast, places [][]int) {
	dice, actors := s.EachDice(), s.Actors()
	axes = []Axis{{Key: "dice", Title: "Dice", Points: make([]Point, len(dice))}, {Key: "build", Title: "Build"}}
	for i, formula := range s.Dice {
		axes[0].Points[i].Label = formula.String()
	}
	for _, who := range actors {
		if who.Character != nil {
			axes[1].Key, axes[1].Title = "character", "Character"
		}
		axes[1].Points = append(axes[1].Points, Point{Label: s.NameOf(who)})
	}
	for i, bonuses := range s.Helpers {
		axes = append(axes, NumberAxis(fmt.Sprint("helper-", i+1), bonuses))
	}
	for i, bonuses := range s.Members {
		axes = append(axes, NumberAxis(fmt.Sprint("member-", i+1), bonuses))
	}
	people, helpers := slices.Concat(s.Helpers, s.Members), len(s.Helpers)
	for place := range everyPlace(pointCounts(axes)) {
		bonuses := make([]int, len(people))
		for i := range people {
			bonuses[i] = people[i][place[2+i]]
		}
		casts = append(casts, Cast{dice[place[0]], actors[place[1]], bonuses[:helpers:helpers], bonuses[helpers:]})
		places = append(places, slices.Clone(place))
	}
	return axes, casts, places
}

func pointCounts(axes []Axis) []int {
	counts := make([]int, len(axes))
	for i, axis := range axes {
		counts[i] = len(axis.Points)
	}
	return counts
}
