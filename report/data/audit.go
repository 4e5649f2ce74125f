package data

import (
	"io"

	"github.com/oddsmith/oddsmith/rules/words"
	"github.com/oddsmith/oddsmith/scenarios/audit"
)

type auditResult struct {
	*audit.Result
	door words.Door
}

// taskID says which task of a ruleset is meant.
type taskID struct {
	Skill  string `json:"skill,omitzero"`
	Task   string `json:"task,omitzero"`
	Ladder bool   `json:"ladder,omitzero" csv:"-"`
	DC     *int   `json:"dc,omitzero"`
	Vs     *int   `json:"vs,omitzero"`
}

func taskIDOf(r *audit.Audited, task *audit.Task) taskID {
	return taskID{task.Skill.ID, task.Task.ID, r.StandIn.HasRungs(), known(&task.DC), known(&task.Vs)}
}

type auditedTask struct {
	Ruleset string `json:"ruleset,omitzero"`
	taskID
	Varies string `json:"varies,omitzero"`
}

// firstLevels are the levels at which a build comes to each reliability in a task. One that it never reaches is null.
type firstLevels struct {
	Possible  *int `json:"possible"`
	Even      *int `json:"even"`
	Reliable  *int `json:"reliable"`
	Automatic *int `json:"automatic"`
}

func firstLevelsOf(career audit.Career) firstLevels {
	first := func(least audit.Reliability) *int { return known(new(career.First(least))) }
	return firstLevels{first(audit.Possible), first(audit.Even), first(audit.Reliable), first(audit.Automatic)}
}

// takeLevels are the first levels at which taking 10 or 20 cannot fail.
type takeLevels struct {
	Take10 *int `json:"take10"`
	Take20 *int `json:"take20"`
}

// onlyChance is that of a roll, in a career of one level.
func onlyChance(career audit.Career) maybeNumber {
	if len(career.Answers) > 1 || career.Answers[0] == nil {
		return maybeNumber{}
	}
	return some(career.Answers[0].Chance())
}

type career struct {
	firstLevels
	takeLevels
	Chance maybeNumber `json:"chance,omitzero"`
}

func careerOf(c audit.Career) career {
	return career{firstLevelsOf(c), takeLevels{known(&c.Take10), known(&c.Take20)}, onlyChance(c)}
}

type taskWithBuilds struct {
	auditedTask
	Builds members[career] `json:"builds"`
}

type finding struct {
	Kind    string `json:"kind,omitzero"`
	Ruleset string `json:"ruleset,omitzero"`
	taskID
	Table string `json:"table,omitzero"`
	evidence
	Minor    string        `json:"minor,omitzero"`
	Message  string        `json:"message,omitzero"`
	Tasks    []flaggedTask `json:"tasks"`
	Readings []reading     `json:"readings,omitempty"`
}

type flaggedTask struct {
	taskID
	evidence
}

type reading struct {
	Of   string `json:"of"`
	Line int    `json:"line,omitzero"`
	Text string `json:"reading"`
}

// evidence is the check that a finding quotes, and the DC that it advises.
type evidence struct {
	Build       string      `json:"build,omitzero"`
	Level       *int        `json:"level,omitzero"`
	Chance      maybeNumber `json:"chance,omitzero"`
	SuggestedDC *int        `json:"suggested_dc,omitzero"`
}

func evidenceOf(v audit.Evidence) evidence {
	return evidence{v.Who, &v.Level, some(v.Chance), known(&v.Suggested)}
}

func findingOf(r *audit.Audited, f audit.Finding) finding {
	out := finding{
		Kind: string(f.Kind), Ruleset: r.ID, Table: f.Table, Minor: string(f.Doubt), Message: f.Message(),
		Readings: each(f.Readings, func(r audit.Reading) reading { return reading(r) }),
	}
	if f.Readings == nil {
		out.evidence = evidenceOf(f.Evidence)
	}
	if len(f.Tasks) == 0 {
		return out
	}
	out.Tasks = each(f.Tasks, func(task audit.Flagged) flaggedTask {
		return flaggedTask{taskIDOf(r, task.Task), evidenceOf(task.Evidence)}
	})
	out.taskID = out.Tasks[0].taskID
	name := f.Subject()
	if len(f.Tasks) > 1 && f.Table == "" {
		name += " (and " + words.Count(len(f.Tasks)-1, "like task") + ")"
	}
	out.Message = name + ". " + out.Message
	return out
}

type suggestion struct {
	Ruleset     string `json:"ruleset"`
	Skill       string `json:"skill,omitzero"`
	Task        string `json:"task"`
	DC          *int   `json:"dc,omitzero"`
	SuggestedDC int    `json:"suggested_dc"`
	Kind        string `json:"kind,omitzero"`
}

type leftOutTask struct {
	Ruleset string `json:"ruleset"`
	Skill   string `json:"skill,omitzero"`
	Task    string `json:"task"`
	Reason  string `json:"reason"`
	Why     string `json:"why"`
}

type auditedRuleset struct {
	Ruleset  string `json:"ruleset"`
	StandIn  string `json:"stand_in,omitzero"`
	Levels   bool   `json:"levels"`
	Intended int    `json:"intended"`
}

func (a auditResult) json(w io.Writer) error {
	object := struct {
		Method      string           `json:"method,omitzero"`
		Assumptions []string         `json:"assumptions"`
		Warnings    []string         `json:"warnings,omitempty"`
		Rulesets    []auditedRuleset `json:"rulesets"`
		Findings    []finding        `json:"findings"`
		Suggestions []suggestion     `json:"suggestions"`
		LeftOut     []leftOutTask    `json:"left_out"`
		Tasks       []taskWithBuilds `json:"tasks"`
	}{Method: string(a.Method), Assumptions: assumptionsOf(a.Caveats, a.door), Warnings: words.Spell(a.Warnings, a.door)}
	for _, r := range a.Rulesets {
		object.Rulesets = append(object.Rulesets, auditedRuleset{r.ID, string(r.StandIn), !r.Levelless, r.Intended})
		for _, f := range r.Findings {
			object.Findings = append(object.Findings, findingOf(r, f))
		}
		for _, s := range r.Suggestions {
			object.Suggestions = append(object.Suggestions, suggestion{r.ID, s.Skill.ID, s.Task.ID, known(&s.Was), s.DC, string(s.Kind)})
		}
		for _, group := range r.LeftOut {
			for _, task := range group.Tasks {
				object.LeftOut = append(object.LeftOut, leftOutTask{r.ID, task.Skill.ID, task.Task.ID, string(group.Reason), group.In(a.door)})
			}
		}
		for _, task := range r.Tasks {
			row := taskWithBuilds{auditedTask: auditedTask{r.ID, taskIDOf(r, task), string(task.Varies)}}
			for i, c := range task.Careers {
				row.Builds = append(row.Builds, member[career]{a.Who[i].ID, careerOf(c)})
			}
			object.Tasks = append(object.Tasks, row)
		}
	}
	return writeJSON(w, &object, 1) // a finding's tasks stay on its line
}

// table has a row for each task and build, with the kinds of the task's findings.
func (a auditResult) table() *Table {
	type row struct {
		auditedTask
		Build string `csv:"build"`
		firstLevels
		Findings    []string `csv:"findings"`
		SuggestedDC *int     `csv:"suggested_dc"`
		takeLevels
		Chance maybeNumber `csv:"chance"`
	}
	var all []row
	for _, r := range a.Rulesets {
		kinds, suggested := map[*audit.Task][]string{}, map[[2]audit.Named]*int{}
		for _, f := range r.Findings {
			for _, task := range f.Tasks {
				kinds[task.Task] = append(kinds[task.Task], string(f.Kind))
			}
		}
		for _, s := range r.Suggestions {
			suggested[[2]audit.Named{s.Skill, s.Task}] = &s.DC
		}
		for _, task := range r.Tasks {
			for i, own := range task.Careers {
				c := careerOf(own)
				all = append(all, row{
					auditedTask{r.ID, taskIDOf(r, task), string(task.Varies)}, a.Who[i].ID, c.firstLevels,
					kinds[task], suggested[[2]audit.Named{task.Skill, task.Task}], c.takeLevels, c.Chance,
				})
			}
		}
	}
	return tableOf(all)
}
