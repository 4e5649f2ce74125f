package compareview

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	"github.com/oddsmith/oddsmith/report/doc"
	"github.com/oddsmith/oddsmith/report/plots"
	"github.com/oddsmith/oddsmith/report/view/gridview"
	"github.com/oddsmith/oddsmith/report/view/layout"
	"github.com/oddsmith/oddsmith/rules/ordered"
	"github.com/oddsmith/oddsmith/rules/words"
	"github.com/oddsmith/oddsmith/scenarios/compare"
)

const (
	notableGap    = 0.03 // a mean gap that a table would notice
	toldSubjects  = 3
	drawnSubjects = 4
	tellingTasks  = 3 // a skill with fewer says little of its rulebook
)

// average is some lineups taken together, under the name of whoever or whatever they share.
type average struct {
	compare.Mean
	name    string
	lineups []compare.Lineup
}

func (a average) gap() float64 { return slices.Max(a.Chances) - slices.Min(a.Chances) }

// widestFirst orders averages by their gaps, without the noise of a sum.
func widestFirst(a, b average) int {
	return cmp.Compare(math.Round(b.gap()*1e9), math.Round(a.gap()*1e9))
}

// Highlights tells in a few sentences and a plot what differs between the systems. It is nil if they share no check.
func Highlights(c *compare.Result, opts layout.Options) *doc.Section {
	v := newView(c, opts)
	byActor := v.axesWith("build", "character")
	actors := v.averages(v.split(v.InAll(v.Lineups), byActor), func(lineup compare.Lineup) string { return v.whoRolls(v.CellOf(lineup, 0)) })
	if actors == nil {
		return nil
	}
	typical := actors[max(0, slices.IndexFunc(actors, func(a average) bool { return v.isAtFocus(a.lineups[0], byActor) }))]
	widest := slices.MinFunc(actors, widestFirst)
	subjects, noun := v.subjects(typical.lineups)

	sentences := []string{v.tellActor(typical)}
	if widest.name != typical.name && widest.gap() >= notableGap {
		sentences = append(sentences, v.tellActor(widest))
	}
	for _, subject := range subjects[:min(len(subjects), toldSubjects)] {
		sentences = append(sentences, v.tellSubject(subject, typical.name))
	}
	if subjects == nil {
		sentences = append(sentences, v.tellWidestPoint(widest))
	}
	sentences = append(sentences, v.tellGates(actors), v.tellPrice(typical))

	section := &doc.Section{
		Title:    "What differs between " + words.List(v.Systems, "and"),
		Subtitle: words.Join(". ", words.Capital(prefixed("mean chances of success over ", v.scope())), words.Capital(layout.About(v.Ruleset, v.About))),
		Blocks:   []doc.Block{doc.List{Items: slices.DeleteFunc(sentences, func(s string) bool { return s == "" })}},
		Caveats:  v.leadingCaveats(),
	}
	if noun == "skills" && !v.Copies && v.Ruleset == "" {
		section.Subtitle += ". Skills are grouped as in " + v.Systems[0]
	}
	if figure := v.highlightFigure(subjects[:min(len(subjects), drawnSubjects)], noun, typical, widest); figure != nil {
		section.Blocks = append(section.Blocks, figure)
	}
	return section
}

// leadingCaveats are the method, and the assumptions that most of the checks rest on.
func (v view) leadingCaveats() []doc.Caveat {
	const mostAssumed = 2
	caveats := layout.Method(v.Caveats, gridview.Engines(v.Cells))
	if slices.ContainsFunc(v.Gaps, func(g *compare.Gap) bool { return g.Known && g.Change != "" }) {
		caveats = append(caveats, doc.Caveat{Text: "A barred check counts as 0%."})
	}
	for _, a := range v.Assumed[:min(len(v.Assumed), mostAssumed)] {
		caveats = append(caveats, v.assumption(a))
	}
	return layout.ForPrint(caveats)
}

func (v view) averages(groups [][]compare.Lineup, nameOf func(lineup compare.Lineup) string) (all []average) {
	for _, lineups := range groups {
		all = append(all, average{v.Mean(lineups), nameOf(lineups[0]), lineups})
	}
	return all
}

// subjects are the skills, or else the tasks, in which the systems notably differ, the widest gap first.
func (v view) subjects(lineups []compare.Lineup) (subjects []average, noun string) {
	down := v.axesWith("task", "skill")
	if down == nil {
		return nil, ""
	}
	noun = "skills"
	skills := ordered.Filter(ordered.Groups(lineups, v.skillName), func(of []compare.Lineup) bool { return v.countPlaces(of, down) >= tellingTasks })
	if subjects = v.averages(skills, v.skillName); len(subjects) < toldSubjects {
		noun = v.noun(down[0]) + "s"
		subjects = v.averages(v.split(lineups, down), func(lineup compare.Lineup) string { return v.placeName(lineup, down) })
	}
	slices.SortStableFunc(subjects, widestFirst)
	return ordered.Filter(subjects, func(a average) bool { return a.gap() >= notableGap }), noun
}

// oddOneOut is the kindest or the harshest system, whichever stands farther from the rest, and the one opposite.
func oddOneOut(a average) (odd, opposite int, isKindest bool) {
	sorted := slices.Sorted(slices.Values(a.Chances))
	last := len(sorted) - 1
	harshest, kindest := slices.Index(a.Chances, sorted[0]), slices.Index(a.Chances, sorted[last])
	if sorted[1]-sorted[0] > sorted[last]-sorted[last-1]+1e-9 {
		return harshest, kindest, false
	}
	return kindest, harshest, true
}

// roundPercent is in whole percents, where that makes no chance read as none or as a certainty.
func roundPercent(chance float64) string {
	if round := math.Round(100*chance+1e-6) / 100; round > 0 && round < 1 {
		chance = round
	}
	return percent(chance)
}

// figuresIn is "48% in A, and 39% in B and C": a figure for each system but one, the highest first.
func (v view) figuresIn(values []float64, but int, text func(float64) string) string {
	var systems []int
	for system := range v.Systems {
		if system != but {
			systems = append(systems, system)
		}
	}
	slices.SortStableFunc(systems, func(a, b int) int { return cmp.Compare(values[b], values[a]) })
	var parts []string
	groups := ordered.Groups(systems, func(system int) string { return text(values[system]) })
	for _, alike := range groups {
		slices.Sort(alike)
		parts = append(parts, text(values[alike[0]])+" in "+v.names(alike))
	}
	if len(groups) == 2 && len(systems) > 2 {
		parts[0] += ","
	}
	return words.List(parts, "and")
}

// against is "39%, against 48% in A and 45% in B".
func (v view) against(a average, odd int) string {
	return roundPercent(a.Chances[odd]) + ", against " + v.figuresIn(a.Chances, odd, roundPercent)
}

func (v view) tellActor(a average) string {
	who := words.Capital(cmp.Or(a.name, "the character"))
	if a.gap() < notableGap {
		return fmt.Sprintf("%s does about as well in each: %s.", who, v.figuresIn(a.Chances, -1, roundPercent))
	}
	odd, opposite, isKindest := oddOneOut(a)
	how := v.degree(isKindest, [2]string{"better", "best"}, [2]string{"worse", "worst"})
	cause := inGeneral(a, odd, opposite)
	if v.countPlaces(a.lineups, v.axesWith("task")) == 1 { // several have sentences of their own
		cause = v.tellCause(a, odd, opposite)
	}
	return fmt.Sprintf("%s does %s in %s: %s. %s", who, how, v.Systems[odd], v.against(a, odd), cause)
}

// degree picks the word for two systems or for more, of the kindest or of the harshest.
func (v view) degree(isKindest bool, kind, harsh [2]string) string {
	if !isKindest {
		kind = harsh
	}
	return kind[min(1, len(v.Systems)-2)]
}

func (v view) tellSubject(a average, who string) string {
	odd, opposite, isKindest := oddOneOut(a)
	how := v.degree(isKindest, [2]string{"easier", "easiest"}, [2]string{"harder", "hardest"})
	name := a.name
	if name != v.skillName(a.lineups[0]) {
		name = `"` + name + `"`
	}
	return fmt.Sprintf("%s is %s%s in %s: %s. %s", name, how, prefixed(" for ", who), v.Systems[odd], v.against(a, odd), v.tellCause(a, odd, opposite))
}

// inOrder puts the kinder of two systems first.
func (a average) inOrder(one, other int) (ahead, behind int) {
	if a.Chances[one] < a.Chances[other] {
		return other, one
	}
	return one, other
}

func inGeneral(a average, odd, opposite int) string {
	ahead, behind := a.inOrder(odd, opposite)
	return "That is " + dueTo(a.Mean, ahead, behind) + "."
}

// tellCause says why two systems differ: where that lies in what is rolled against, by the plainest case.
func (v view) tellCause(a average, odd, opposite int) string {
	ahead, behind := a.inOrder(odd, opposite)
	cause, _ := mainCause(a.Mean, ahead, behind)
	cases := ordered.Filter(a.lineups, func(lineup compare.Lineup) bool {
		there, other := v.cell(lineup, odd), v.cell(lineup, opposite)
		if there.Answer == nil || other.Answer == nil || there.Vs.Known == there.DC.Known || other.Vs.Known == other.DC.Known {
			return false
		}
		isContest := there.Vs.Known != other.Vs.Known
		return cause == compare.KindOfRoll && isContest || cause == compare.DC && v.cell(lineup, ahead).DC.N < v.cell(lineup, behind).DC.N && !isContest
	})
	if cases == nil {
		return inGeneral(a, odd, opposite)
	}
	lead := func(lineup compare.Lineup) float64 {
		return math.Round(1e9 * (v.Chances[v.CellOf(lineup, ahead)] - v.Chances[v.CellOf(lineup, behind)]))
	}
	plainest := slices.MaxFunc(cases, func(x, y compare.Lineup) int { return cmp.Compare(lead(x), lead(y)) })
	rolled := func(system int) string {
		if dc := v.cell(plainest, system).DC; dc.Known {
			return fmt.Sprint("DC ", dc.N)
		}
		return "a contest"
	}
	subject := "It"
	if tasks := v.axesWith("task"); v.countPlaces(a.lineups, tasks) > 1 {
		subject = `For example, "` + v.placeName(plainest, tasks) + `"`
	}
	return fmt.Sprintf("%s is %s there, and %s in %s.", subject, rolled(odd), rolled(opposite), v.Systems[opposite])
}

// tellWidestPoint names the level or the like at which the systems lie farthest apart, as a mean hides curves that cross.
func (v view) tellWidestPoint(actor average) string {
	if v.along == gridview.None {
		return ""
	}
	points := v.averages(v.split(actor.lineups, []int{v.along}), func(lineup compare.Lineup) string {
		at := v.At.Point(v.CellOf(lineup, 0), v.along)
		return v.span(v.along, at, at)
	})
	widest := slices.MinFunc(points, widestFirst)
	if widest.gap() < actor.gap()+notableGap {
		return ""
	}
	return fmt.Sprintf("They differ most%s at %s: %s.", prefixed(" for ", actor.name), widest.name, v.figuresIn(widest.Chances, -1, roundPercent))
}

func (v view) tellPrice(actor average) string {
	cell := v.cell(actor.lineups[0], 0)
	if cell.Character != "" {
		return v.partyPrice(cell.Character)
	}
	return v.price(cell.Build)
}

// tellGates counts the tasks that are ever open to whoever the systems treat most differently in that.
func (v view) tellGates(actors []average) (sentence string) {
	tasks, widest := v.axesWith("task"), 0.0
	for _, actor := range actors {
		all, open := v.split(actor.lineups, tasks), make([]float64, len(v.Systems))
		for _, lineups := range all {
			for system := range open {
				if slices.ContainsFunc(lineups, func(lineup compare.Lineup) bool { return v.cell(lineup, system).Answer != nil }) {
					open[system]++
				}
			}
		}
		if gap := slices.Max(open) - slices.Min(open); gap > widest && gap >= notableGap*float64(len(all)) && len(all) > 1 {
			widest = gap
			sentence = fmt.Sprintf("Of the %d tasks, %s may try %s.", len(all), cmp.Or(actor.name, "the character"), v.figuresIn(open, -1, layout.Figure))
		}
	}
	return sentence
}

// highlightFigure draws the subjects that differ most, beside the career of whoever does. It is nil if there are neither.
func (v view) highlightFigure(subjects []average, noun string, typical, widest average) *doc.Figure {
	bars := plots.Bars{Title: "The " + noun + " that differ most" + prefixed(" for ", typical.name), Series: v.Systems}
	for _, subject := range subjects {
		for _, chance := range subject.Chances {
			bars.Bars = append(bars.Bars, plots.Bar{Label: subject.name, Text: roundPercent(chance), Share: chance})
		}
	}
	if v.along == gridview.None {
		if subjects == nil {
			return nil
		}
		return &doc.Figure{Plot: bars, Alt: bars.Title}
	}
	curves := v.meanCurve(widest.lineups)
	curves.Scale = plots.SmallChances
	curves.Title = words.Capital(words.Join(", ", widest.name, "by "+v.noun(v.along)))
	if subjects == nil {
		return &doc.Figure{Plot: curves, Alt: curves.Title}
	}
	return &doc.Figure{Plot: plots.Pair{Bars: bars, Curves: curves}, Alt: bars.Title + ". " + curves.Title}
}
