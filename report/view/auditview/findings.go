package auditview

import (
	"fmt"
	"slices"
	"strings"

	"github.com/oddsmith/oddsmith/report/doc"
	"github.com/oddsmith/oddsmith/report/view/layout"
	"github.com/oddsmith/oddsmith/rules/ordered"
	"github.com/oddsmith/oddsmith/rules/words"
	"github.com/oddsmith/oddsmith/scenarios/audit"
)

func (v view) findings(r *audit.Audited, opts layout.Options) []doc.Block {
	return slices.Concat(verdict(r), v.findingLists(r, opts), v.intended(r))
}

func (v view) findingLists(r *audit.Audited, opts layout.Options) (blocks []doc.Block) {
	for i, f := range r.Findings {
		if i == mostFindings && !opts.InFull {
			blocks = append(blocks, doc.Paragraph{Tone: doc.Quiet, Text: "And " + words.Count(len(r.Findings)-i, "lesser finding") + ", in html, pdf, xlsx and json."})
			break
		}
		list := doc.List{Title: fmt.Sprintf("%d. %s", i+1, f.Headline)}
		switch {
		case f.Readings != nil:
			list.Title += " (" + words.Count(len(f.Readings), "place") + ")"
			list.Items = v.readingLines(f, opts)
		case len(f.Tasks) > 1 && f.Table == "":
			list.Title += " (" + words.Count(len(f.Tasks), "task") + ")"
			list.Items = append([]string{words.Join(". ", f.Subject(), f.Facts), f.Advice}, otherTaskLines(f.Tasks[1:], opts)...)
		default:
			list.Items = []string{words.Join(". ", f.Subject(), f.Facts), f.Advice}
		}
		if f.Doubt != "" {
			list.Title += ". " + minor(f)
		}
		blocks = append(blocks, list)
	}
	return blocks
}

// verdict says so where nothing is plainly wrong, and where there are no tasks to judge.
func verdict(r *audit.Audited) (blocks []doc.Block) {
	if text := standIns[r.StandIn]; text != "" {
		blocks = append(blocks, doc.Paragraph{Text: text})
	}
	switch {
	case len(r.Findings) == 0:
		blocks = append(blocks, doc.Paragraph{Text: "No findings.", Tone: doc.Strong})
	case r.Findings[0].Doubt != "":
		blocks = append(blocks, doc.Paragraph{Text: "Only minor findings.", Tone: doc.Strong})
	}
	return blocks
}

var standIns = map[audit.StandIn]string{
	audit.Ladder:     "No task here has a DC, so the ladder of named DCs is shown in their place.",
	audit.RoundDCs:   "No task here has a DC, and the rules name none, so round numbers are shown in their place.",
	audit.PlainCheck: "These rules need no DC for a check, so the plain check is shown by build.",
}

func minor(f audit.Finding) string {
	if f.Doubt == "" {
		return ""
	}
	return "Minor: it " + string(f.Doubt)
}

// intended says how many findings the ruleset has silenced, and how to silence the others.
func (v view) intended(r *audit.Audited) []doc.Block {
	var sentences []string
	if r.Intended > 0 {
		sentences = append(sentences, "Left out as intended: "+words.Count(r.Intended, "finding")+".")
	}
	if len(r.Findings) > 0 && len(v.Rulesets) == 1 {
		var kinds ordered.Set[string]
		for _, f := range r.Findings {
			kinds.Add(string(f.Kind))
		}
		sentences = append(sentences, `To accept a finding, write "intended: KIND" in its task, its skill or the file. The kinds above: `+strings.Join(kinds.List, ", ")+".")
	}
	if sentences == nil {
		return nil
	}
	return []doc.Block{doc.Paragraph{Text: strings.Join(sentences, " "), Tone: doc.Quiet}}
}

// readingLines lists the places of a finding about the rulebook's words.
func (v view) readingLines(f audit.Finding, opts layout.Options) (lines []string) {
	shown := f.Readings
	if most := mostReadings; !opts.InFull && !v.Chosen && len(shown) > most+1 {
		if f.Doubt != "" {
			most = 1
		}
		shown = shown[:most]
	}
	for _, reading := range shown {
		lines = append(lines, words.Join(". ", placeOf(reading), reading.Text))
	}
	if left := len(f.Readings) - len(shown); left > 0 {
		return append(lines, fmt.Sprintf("And %d more, in html, pdf, xlsx and json. %s", left, f.Advice))
	}
	return append(lines, f.Advice)
}

func placeOf(reading audit.Reading) string {
	if reading.Line == 0 {
		return reading.Of
	}
	return fmt.Sprintf("%s (line %d)", reading.Of, reading.Line)
}

func tasksOf(flagged []audit.Flagged) (tasks taskList) {
	for _, f := range flagged {
		tasks = append(tasks, f.Task)
	}
	return tasks
}

// otherTaskLines lists the further tasks of a finding, a line to those that have the same DC and the same advice.
func otherTaskLines(tasks []audit.Flagged, opts layout.Options) (lines []string) {
	left := len(tasks)
	for i, alike := range ordered.Groups(tasks, dcAndAdvice) {
		if i == mostOtherLines && !opts.InFull && left > len(alike) {
			return append(lines, fmt.Sprintf("And %d more.", left))
		}
		left -= len(alike)
		names := taskNames(tasksOf(alike))
		if len(names) > mostNamed && !opts.InFull {
			names = []string{fmt.Sprintf("%s, and %d more", names[0], len(names)-1)}
		}
		line := words.Join(" ", "Also", strings.Join(names, "; "))
		if advice := dcAndAdvice(alike[0]); advice != "" {
			line += " (" + advice + ")"
		}
		lines = append(lines, line)
	}
	return lines
}

// taskNames gives a skill's name only with the first of a run of its tasks.
func taskNames(tasks taskList) []string {
	names := make([]string, len(tasks))
	for i, task := range tasks {
		names[i] = task.Name()
		if i > 0 && task.Skill == tasks[i-1].Skill {
			names[i] = task.Task.Name
		}
	}
	return names
}

func dcAndAdvice(task audit.Flagged) string {
	if !task.Suggested.Known {
		return dcName(task.Task)
	}
	return words.Join("; ", dcName(task.Task), fmt.Sprint("try ", task.Suggested.N))
}

func dcName(task *audit.Task) string {
	if !task.DC.Known {
		return ""
	}
	return fmt.Sprint("DC ", task.DC.N)
}
