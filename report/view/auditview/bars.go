package auditview

import (
	"github.com/oddsmith/oddsmith/report/doc"
	"github.com/oddsmith/oddsmith/report/plots"
	"github.com/oddsmith/oddsmith/rules/words"
	"github.com/oddsmith/oddsmith/scenarios/audit"
)

func (v view) skillBars(r *audit.Audited, skills []taskList) (all []doc.Plot) {
	if !v.draws {
		return nil
	}
	for _, tasks := range skills {
		title := tasks[0].Skill.Name
		if len(v.Rulesets) > 1 {
			title = words.Join(", ", r.Name, title)
		}
		if r.StandIn == audit.PlainCheck && r.Levelless {
			all = append(all, v.buildBars(title, tasks[0]))
			continue
		}
		for who := range v.Who {
			if len(skills)*len(v.Rulesets) <= 2 || who == v.Typical {
				all = append(all, v.bars(title, tasks, who, taskLabel))
			}
		}
	}
	return all
}

func taskLabel(task *audit.Task) string {
	return words.Join(", ", task.Task.Name, dcName(task))
}

// bars draws one character's tasks: along the levels or, where there is only one, by their chances.
func (v view) bars(title string, tasks taskList, who int, label func(*audit.Task) string) doc.Plot {
	title = words.Join(": ", title, v.Who[who].Name)
	if len(tasks) == 0 || len(tasks[0].Careers[who].Levels) > 1 {
		return spans(title, tasks, who, label)
	}
	bars := plots.Bars{Title: title}
	for _, task := range tasks {
		bars.Bars = append(bars.Bars, chanceBar(label(task), task.Careers[who]))
	}
	return bars
}

// buildBars draws one task of a game without levels, for each character.
func (v view) buildBars(title string, task *audit.Task) plots.Bars {
	bars := plots.Bars{Title: words.Join(": ", title, "Chance of success")}
	for who, career := range task.Careers {
		bars.Bars = append(bars.Bars, chanceBar(v.Who[who].Name, career))
	}
	return bars
}

func chanceBar(label string, career audit.Career) plots.Bar {
	return plots.Bar{Label: label, Text: chanceCell(career.Answers[0]).Text, Share: max(0, career.Answers[0].Chance())}
}

func spans(title string, tasks taskList, who int, label func(*audit.Task) string) plots.Spans {
	bars := plots.Spans{Title: title, X: "Level", First: 1, Last: 1}
	for i, share := range []float64{0.1, 0.4, 0.7, 1} {
		bars.Stages = append(bars.Stages, plots.Stage{Name: words.Capital(reliabilities()[i].String()) + []string{"", " (50%)", " (80%)", ""}[i], Shade: doc.Rising(share)})
	}
	for _, task := range tasks {
		career := task.Careers[who]
		row := plots.SpanRow{Label: label(task)}
		bars.First = career.Levels[0]
		bars.Last = career.Levels[len(career.Levels)-1]
		for step, reliability := range career.Reliabilities {
			last := career.Levels[step]
			if step+1 < len(career.Levels) {
				last = career.Levels[step+1] - 1
			}
			switch {
			case reliability < audit.Possible:
			case step > 0 && reliability == career.Reliabilities[step-1]:
				row.Spans[len(row.Spans)-1].To = last
			default:
				row.Spans = append(row.Spans, plots.Span{Stage: int(reliability - audit.Possible), From: career.Levels[step], To: last})
			}
		}
		bars.Rows = append(bars.Rows, row)
	}
	return bars
}
