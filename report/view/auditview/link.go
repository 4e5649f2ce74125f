package auditview

import (
	"net/url"
	"slices"
	"strconv"

	"github.com/oddsmith/oddsmith/rules/plan"
	"github.com/oddsmith/oddsmith/scenarios/audit"
)

// link lets a page follow a cell to the check that an audit quotes.
type link struct {
	skill, task string
	build       string // empty for the ruleset's default character
	level       int    // 0 for any
	dc, vs      plan.Number
}

// Keys are all that the check needs, besides its ruleset.
func (c link) Keys() url.Values {
	keys := url.Values{"skill": {c.skill}, "task": {c.task}, "build": {c.build}}
	if c.level > 0 {
		keys.Set("level", strconv.Itoa(c.level))
	}
	if c.dc.Known {
		keys.Set("dc", strconv.Itoa(c.dc.N))
	}
	if c.vs.Known {
		keys.Set("vs", strconv.Itoa(c.vs.N))
	}
	return keys
}

// taskLink is a task's check, as the audit saw it.
func (v view) taskLink(r *audit.Audited, task *audit.Task, build string, level int) link {
	check := link{skill: task.Skill.ID, task: task.Task.ID, build: build, level: level, vs: task.Vs}
	if who := slices.IndexFunc(v.Who, func(who audit.Named) bool { return who.ID == build }); who >= 0 && task.Vs.Known {
		career := task.Careers[who]
		check.vs = career.Vs[max(0, slices.Index(career.Levels, level))]
	}
	if r.StandIn != "" {
		check.task = ""
	}
	if r.StandIn.HasRungs() {
		check.dc = task.DC
	}
	return check
}

// findingLink is the check that a finding's facts quote. One that has no task holds for all those
// audited, and so for their skill if they share one.
func (v view) findingLink(r *audit.Audited, f audit.Finding) link {
	if len(f.Tasks) > 0 {
		return v.taskLink(r, f.Tasks[0].Task, f.Who, f.Level)
	}
	check := link{build: f.Who, level: f.Level, dc: f.DC}
	if len(bySkill(r.Tasks)) == 1 {
		check.skill = r.Tasks[0].Skill.ID
	}
	return check
}
