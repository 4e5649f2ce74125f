package auditview

import (
	"github.com/oddsmith/oddsmith/report/plots"
	"github.com/oddsmith/oddsmith/scenarios/grid"
)

// LeastPicture is what the picture of some chosen tasks is sure to hold: a plot for each skill, and for each
// task a bar or, over several levels, a row of spans.
func LeastPicture(o grid.Outline) plots.Size {
	skills, tasks := map[[2]string]bool{}, map[grid.Target]bool{}
	for _, r := range o.Rows {
		skills[[2]string{r.Subject.Ruleset, r.Subject.Skill}], tasks[*r.Target] = true, true
	}
	if o.RowCells > 1 {
		return plots.Size{Plots: len(skills), SpanRows: len(tasks)}
	}
	return plots.Size{Plots: len(skills), Cells: len(tasks)}
}
