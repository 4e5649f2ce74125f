package compareview

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/oddsmith/oddsmith/report/doc"
	"github.com/oddsmith/oddsmith/report/view/gridview"
	"github.com/oddsmith/oddsmith/rules/ordered"
	"github.com/oddsmith/oddsmith/rules/words"
	"github.com/oddsmith/oddsmith/scenarios/compare"
	"github.com/oddsmith/oddsmith/sim/odds"
)

// opening says which system is kinder to whom, why, and at what price.
func (v view) opening() []doc.Block {
	if len(v.Lineups) == 0 {
		return nil
	}
	var verdicts []string
	var extras []string // about the build at the focus
	actors, scope := v.split(v.Lineups, v.axesWith("build", "character")), prefixed("On average over ", v.scope())
	for _, lineups := range actors {
		mean := v.Mean(lineups)
		if mean.Count == 0 {
			return nil
		}
		lead := ""
		if len(actors) == 1 && scope != "" {
			lead = scope + ", "
		}
		verdict := v.verdict(lead, mean, v.whoRolls(v.CellOf(lineups[0], 0)))
		switch cell := v.cell(lineups[0], 0); {
		case !slices.ContainsFunc(lineups, v.isAllowedInAny):
			verdict = "Every system bars this" + prefixed(" to ", v.whoRolls(v.CellOf(lineups[0], 0))) + "."
		case cell.Character != "":
			verdict = words.Join(" ", verdict, v.partyPrice(cell.Character))
		case v.isAtFocus(lineups[0], v.axesWith("build")):
			extras = []string{v.leaders(lineups), v.widestSkill(lineups), v.price(cell.Build)}
		}
		verdicts = append(verdicts, verdict)
	}
	sentences := slices.DeleteFunc(append(verdicts, extras...), func(sentence string) bool { return sentence == "" })
	if len(actors) == 1 {
		return []doc.Block{doc.Paragraph{Text: strings.Join(sentences, " ")}}
	}
	return []doc.Block{doc.List{Title: scope, Items: sentences}}
}

func (v view) isAllowedInAny(lineup compare.Lineup) bool {
	for _, cell := range v.CellsOf(lineup) {
		if v.Cells[cell].Answer != nil {
			return true
		}
	}
	return false
}

// scope names what the opening averages over: "148 tasks and levels 1 to 20".
func (v view) scope() string {
	inAll := v.InAll(v.Lineups)
	var parts []string
	for _, axis := range v.axesBut(v.axesWith("build", "character")...) {
		count := v.countPlaces(inAll, []int{axis})
		switch key := v.Axes[axis].Key; {
		case key == "task" && v.Unchanged > 0:
			parts = append(parts, words.Count(count, "changed task"))
		case key == "task", key == "skill":
			parts = append(parts, words.Count(count, key))
		default:
			parts = append(parts, v.span(axis, 0, len(v.Axes[axis].Points)-1))
		}
	}
	if len(inAll) == v.countPlaces(inAll, v.axesWith("build", "character")) {
		return ""
	}
	return words.List(parts, "and")
}

// span names a run of points: "levels 1 to 20".
func (v view) span(axis, first, last int) string {
	a := v.Axes[axis]
	noun := gridview.AxisNoun(a)
	if first == last {
		return noun + " " + a.Points[first].Label
	}
	if a.Key == "level" || a.Key == "dc" {
		noun += "s"
	}
	return noun + " " + a.Points[first].Label + " to " + a.Points[last].Label
}

// whoRolls is "Bram" or "the dabbler". It is empty for anyone else.
func (v view) whoRolls(cell int) string {
	if build := v.RowOf(cell).Situation.Build; build != nil {
		return "the " + strings.ToLower(build.Name)
	}
	return v.Cells[cell].Character
}

// ranking groups the systems whose chances read the same, from the kindest down.
func (v view) ranking(mean compare.Mean) [][]int {
	systems := make([]int, len(v.Systems))
	for i := range systems {
		systems[i] = i
	}
	rounded := func(system int) float64 { return math.Round(1000*mean.Chances[system] + 1e-6) }
	slices.SortStableFunc(systems, func(a, b int) int { return cmp.Compare(rounded(b), rounded(a)) })
	return ordered.Groups(systems, rounded)
}

func (v view) names(systems []int) string {
	names := make([]string, len(systems))
	for i, system := range systems {
		names[i] = v.Systems[system]
	}
	return words.List(names, "and")
}

// percent first rounds off the noise of a sum, so that a certainty reads as one.
func percent(chance float64) string { return words.Percent(math.Round(chance*1e12) / 1e12) }

// verdict ranks the systems for someone, and says why the first is ahead of the last. It follows a lead-in, if any.
func (v view) verdict(lead string, mean compare.Mean, who string) string {
	ranking := v.ranking(mean)
	kindest, harshest := ranking[0][0], ranking[len(ranking)-1][0]
	if len(ranking) == 1 {
		return words.Capital(fmt.Sprintf("%sthe chance%s is the same in each system: %s.", lead, prefixed(" for ", who), percent(mean.Chances[0])))
	}
	var others []string
	for _, systems := range ranking[1:] {
		others = append(others, percent(mean.Chances[systems[0]])+" in "+v.names(systems))
	}
	how := v.degree(true, [2]string{"higher", "highest"}, [2]string{})
	text := words.Capital(lead+"the chance") + fmt.Sprintf("%s is %s in %s: %s, against %s.", prefixed(" for ", who), how, v.names(ranking[0]), percent(mean.Chances[kindest]), words.List(others, "and"))
	gap := "The gap"
	if len(ranking) > 2 {
		gap = "The widest gap"
	}
	size := strings.TrimPrefix(points(mean.Chances[kindest]-mean.Chances[harshest], 1).Text, "+") + " percentage points"
	if size == "1 percentage points" {
		size = "1 percentage point"
	}
	return fmt.Sprintf("%s %s, %s, is %s.", text, gap, size, dueTo(mean, kindest, harshest))
}

// dueTo names what does most to put one system ahead of another.
func dueTo(mean compare.Mean, ahead, behind int) string {
	switch main, among := mainCause(mean, ahead, behind); among {
	case 0:
		return "due to rounding"
	case 1:
		return "due to " + causeNames[main].inSentence
	default:
		return "due above all to " + causeNames[main].inSentence
	}
}

// mainCause is what does most to put one system ahead of another, and among how many causes.
func mainCause(mean compare.Mean, ahead, behind int) (main compare.Cause, among int) {
	causes := compare.Shares{}.Plus(mean.Causes[ahead], 1).Plus(mean.Causes[behind], -1).Ranked()
	if len(causes) == 0 {
		return "", 0
	}
	return slices.MaxFunc(causes, func(a, b compare.Share) int { return cmp.Compare(a.Chance, b.Chance) }).Cause, len(causes)
}

// widestSkill names the skill in which the systems lie farthest apart, which an average of many would hide.
func (v view) widestSkill(lineups []compare.Lineup) (sentence string) {
	const fewSkills = 2
	if v.axesWith("task") == nil {
		return ""
	}
	skills, widest := ordered.Groups(v.InAll(lineups), v.skillName), 0.0
	if len(skills) <= fewSkills {
		return ""
	}
	for _, ofSkill := range skills {
		mean := v.Mean(ofSkill)
		ranking := v.ranking(mean)
		kindest, harshest := ranking[0], ranking[len(ranking)-1]
		if high, low := mean.Chances[kindest[0]], mean.Chances[harshest[0]]; len(ranking) > 1 && high-low > widest+odds.Rounding {
			widest = high - low
			sentence = fmt.Sprintf("The systems differ most%s in %s: %s in %s against %s in %s, %s.", prefixed(" for ", v.whoRolls(v.CellOf(lineups[0], 0))),
				v.skillName(ofSkill[0]), percent(high), v.names(kindest), percent(low), v.names(harshest), dueTo(mean, kindest[0], harshest[0]))
		}
	}
	return sentence
}

func prefixed(prefix, text string) string {
	if text == "" {
		return ""
	}
	return prefix + text
}

// leaders says where along the curves each system is the kindest, if that changes a few times.
func (v view) leaders(lineups []compare.Lineup) string {
	const mostRuns = 3
	if v.along == gridview.None {
		return ""
	}
	type run struct{ system, first, last int }
	var runs []run
	for point, there := range v.split(lineups, []int{v.along}) {
		switch kindest := v.ranking(v.Mean(there))[0]; {
		case len(kindest) > 1:
		case len(runs) > 0 && runs[len(runs)-1].system == kindest[0] && runs[len(runs)-1].last == point-1:
			runs[len(runs)-1].last = point
		default:
			runs = append(runs, run{kindest[0], point, point})
		}
	}
	if len(runs) > mostRuns || len(ordered.DistinctBy(runs, func(r run) int { return r.system })) < 2 {
		return ""
	}
	parts := make([]string, len(runs))
	for i, r := range runs {
		parts[i] = v.Systems[r.system] + " at " + v.span(v.along, r.first, r.last)
	}
	return fmt.Sprintf("The easiest system%s is %s.", prefixed(" for ", v.whoRolls(v.CellOf(lineups[0], 0))), words.List(parts, "and"))
}
