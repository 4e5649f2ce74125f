package auditview

import (
	"github.com/oddsmith/oddsmith/report/plots"
	"github.com/oddsmith/oddsmith/scenarios/grid"
)

// LeastPicture is what the picture of some chosen tasks is sure to hold: a plot for each skill, and for each task
// a bar or, where its odds go by the level, a row of spans. It holds no task whose first row has no checks.
func LeastPicture(o grid.Outline) (size plots.Size) {
	skills := map[[2]string]bool{}
	for row, r := range o.Rows {
		if row > 0 && *r.Target == *o.Rows[row-1].Target {
			continue
		}
		check, sure := o.FirstCheck(row)
		if !sure {
			continue
		}
		skills[[2]string{r.Subject.Ruleset, r.Subject.Skill}] = true
		if o.RowCells == 1 {
			size.Cells++
		} else if check.Basis.Uses("level") {
			size.SpanRows++
		}
	}
	size.Plots = len(skills)
	return size
}
