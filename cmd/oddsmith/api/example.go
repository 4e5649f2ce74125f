package api

import (
	"cmp"
	"context"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"github.com/oddsmith/oddsmith/rules"
	"github.com/oddsmith/oddsmith/rules/ordered"
	"github.com/oddsmith/oddsmith/rules/ruleset"
	"github.com/oddsmith/oddsmith/rules/yamldoc"
	"github.com/oddsmith/oddsmith/scenarios/grid"
)

// activity is something that the examples' characters do: a shared task, and what to call its skill in a game that has none.
type activity struct{ task, skill string }

var (
	climbing   = activity{"brick-wall", "climb"}
	swimming   = activity{"rough-water", "swim"}
	picking    = activity{"simple-lock", "pick-locks"}
	cracking   = activity{"average-lock", "pick-locks"}
	sneaking   = activity{"sneak", "sneak"}
	activities = []activity{climbing, sneaking, picking, swimming}
)

const exampleScene = `name: The old tower
rules: RULES
%sstress: yes
counters: {alarm: 0}
ends: {caught: alarm >= 3}
resources:
  luck: {have: 1, reroll: yes}
obstacles:
  The moat:
%s    who: all
    need: 3
    failure: {add: {alarm: 1}, next: The moat}
  The wall:
    ways:
      Climb it:
%s        failure: {add: {alarm: 1}, next: The wall}
      The back door:
%s        once: yes
        failure: {add: {alarm: 2}, next: The wall}
  The vault:
%s    failure: {add: {alarm: 1}, next: The vault}
`

// examples writes the files that the page's forms start from, to suit one ruleset.
type examples struct {
	rules *ruleset.Ruleset
	traits
	first string // the id of a skill that the party must have, if any
}

// example answers with the text of a party or a scene that suits the ruleset that a request names.
func (s *Service) example(ctx context.Context, q *parsedRequest) (Reply, error) {
	skill, errSkill := q.take("skill")
	name, r, found, err := s.readTraits(ctx, q)
	if err = cmp.Or(errSkill, err); err != nil {
		return Reply{}, err
	}
	e, text := examples{r, found, skill}, ""
	switch q.command {
	case "party":
		text = "name: Our party\nrules: RULES\ncharacters:\n" + e.characters()
	case "scene":
		text = e.scene()
	default:
		return Reply{}, notFound("there is no example %q; ask for party or scene", q.command)
	}
	if source := s.rulesets.sources[name]; source != nil {
		name = filepath.Base(source.Path) // by which the command line finds it too
	}
	document, err := yamldoc.NewDocument(q.command+".yaml", text)
	if err == nil {
		err = document.Set(yamldoc.Path{{Key: "rules"}}, yamldoc.Text(name))
	}
	if err != nil {
		return Reply{}, err
	}
	return jsonReply(document.Text()), nil
}

// scene has characters of its own in a game with no skills, as only a party can bring some.
func (e examples) scene() string {
	var party string
	if len(e.rules.Skills) == 0 || e.rules.Builds.Get(rules.Builtin().Builds.Typical) == nil {
		party = "party:\n" + e.characters()
	}
	return fmt.Sprintf(exampleScene, party, e.check(swimming, 4), e.check(climbing, 8), e.check(picking, 8), e.check(cracking, 4))
}

// check writes the keys of a way: the activity's task if the rules give it a DC, or else a skill and a middling DC.
func (e examples) check(a activity, indent int) string {
	lines := []string{"skill: " + e.skillFor(a)}
	if t, ok := grid.Standing(e.rules, a.task); ok && t.Task.DC != nil {
		lines = append(lines, "task: "+t.Task.ID)
	} else if e.DC != nil {
		lines = append(lines, fmt.Sprint("dc: ", *e.DC))
	}
	margin := strings.Repeat(" ", indent)
	return margin + strings.Join(lines, "\n"+margin) + "\n"
}

// skillFor returns the id of the skill that covers an activity or, failing that, of any skill.
func (e examples) skillFor(a activity) string {
	if t, ok := grid.Standing(e.rules, a.task); ok {
		return t.Skill.ID
	}
	if all := e.rules.Skills.Keys(); len(all) > 0 && !slices.Contains(all, a.skill) {
		return all[slices.IndexFunc(activities, func(other activity) bool { return other.skill == a.skill })%len(all)]
	}
	return a.skill
}

// skills lists the ids of those that the example's characters have.
func (e examples) skills() (ids []string) {
	if e.rules.Skills.Get(e.first) != nil {
		ids = []string{e.first}
	}
	for _, a := range activities {
		ids = append(ids, e.skillFor(a))
	}
	return ordered.Distinct(ids)
}
