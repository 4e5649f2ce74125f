package api

import (
	"context"
	"slices"

	"github.com/oddsmith/oddsmith/rules/plan"
	"github.com/oddsmith/oddsmith/rules/ruleset"
	"github.com/oddsmith/oddsmith/rules/words"
	"github.com/oddsmith/oddsmith/rules/yamldoc"
	"github.com/oddsmith/oddsmith/scenarios/grid"
	"github.com/oddsmith/oddsmith/scenarios/party"
	"github.com/oddsmith/oddsmith/scenarios/scene"
	"github.com/oddsmith/oddsmith/scenarios/sheet"
	"github.com/oddsmith/oddsmith/scenarios/study"
)

// partyFacts is what the rules make of a party, for its form.
type partyFacts struct {
	WrittenFor string        `json:"written_for,omitempty"` // the id of its rules, where those of the request are another game's
	Skills     study.Names   `json:"skills,omitempty"`      // those that anyone has, under the request's rules
	Members    []memberFacts `json:"members"`
	Sheet      *value        `json:"sheet,omitempty"` // a spreadsheet's party, as a YAML file would have it
}

type memberFacts struct {
	Name   string                `json:"name"`
	Points *points               `json:"points,omitempty"` // where the rules grant some
	Skills map[string]skillFacts `json:"skills"`           // by id, for all that the party has
}

// points are a member's skill points. Those that only some skills may take are counted apart.
type points struct {
	Spent    int `json:"spent"`
	Granted  int `json:"granted"`
	Reserved int `json:"reserved"`
	Reserve  int `json:"reserve"`
}

type skillFacts struct {
	Bonus     *int `json:"bonus,omitempty"`
	MostRanks *int `json:"most_ranks,omitempty"`
}

// party answers with the facts of the party that a request names, or that stands in its scene.
func (s *Service) party(_ context.Context, q *parsedRequest) (Reply, error) {
	asked, err := q.study()
	if err != nil {
		return Reply{}, err
	}
	spec, err := readWithParty(s.rulesets.runner(q.files).Source(), asked)
	if err != nil {
		return Reply{}, err
	}
	p, r := spec.Party, spec.Rulesets[0]
	facts := partyFacts{Skills: p.SkillsUnder(r)}
	if home := p.Home(); home != nil && home.Origin != r.Origin && !isHouseCopy(home, r) {
		facts.WrittenFor = home.ID
		if r, err = p.WithSkills(home); err != nil {
			return Reply{}, err
		}
	}
	if sheet.Accepts(string(asked.Party)) {
		facts.Sheet = &value{p.Tree}
	}
	for _, c := range p.Characters {
		member := memberFacts{Name: c.Name, Points: pointsOf(c, r), Skills: map[string]skillFacts{}}
		for _, name := range p.SkillNames() {
			if skill, ok := ruleset.Find(r.Skills, name); ok {
				member.Skills[skill.ID] = skillFactsOf(c, r, skill)
			}
		}
		facts.Members = append(facts.Members, member)
	}
	return jsonReply(facts), nil
}

// isHouseCopy reports whether some rules have all the skills of others. Of games with no skills, that cannot be told.
func isHouseCopy(home, r *ruleset.Ruleset) bool {
	lacks := func(skill string) bool { return r.Skills.Get(skill) == nil }
	return len(home.Skills) > 0 && !slices.ContainsFunc(home.Skills.Keys(), lacks)
}

func readWithParty(src grid.Source, asked study.Study) (spec grid.Spec, err error) {
	if asked.Scene == "" {
		spec, _, err = src.ReadRules(asked)
	} else {
		var played scene.Spec
		played, _, err = scene.Read(src, asked)
		spec = played.Checks
	}
	if err == nil && spec.Party == nil {
		err = words.Errorf("the request has no party; name one with %s", words.Key("party"))
	}
	return spec, err
}

func pointsOf(c *party.Character, r *ruleset.Ruleset) *points {
	cost := c.Cost(r)
	if !cost.Granted.Known && len(r.Skills) > 0 { // the budget is read along with the price of a skill, so one with no ranks yet needs a skill
		cost = c.WithSkills(append(slices.Clip(c.Skills), yamldoc.Entry[*party.Training]{Key: r.Skills[0].Key, Value: &party.Training{}})).Cost(r)
	}
	if !cost.Granted.Known {
		return nil
	}
	return &points{Spent: cost.Spent - cost.Reserved, Granted: cost.Granted.N - cost.Reserved, Reserved: cost.Reserved, Reserve: cost.Reserve}
}

func skillFactsOf(c *party.Character, r *ruleset.Ruleset, skill *ruleset.Skill) skillFacts {
	situation, inputs := c.Enter(r, plan.Situation{Skill: skill})
	p, inputs, errSample := plan.Sample(r, situation, inputs...)
	if errSample != nil {
		return skillFacts{} // the answer tells why the skill cannot be rolled
	}
	check, _ := p.Check(inputs...) // as the sample has
	return skillFacts{Bonus: ifKnown(check.Bonus), MostRanks: ifKnown(p.RankCap(inputs...))}
}

// chancesOfMembers returns the chance of each member, where a result has one check for each.
func chancesOfMembers(result study.Result) map[string]string {
	g, ok := result.(*grid.Grid)
	if !ok || len(g.Axes) > 1 || len(g.Axes) == 1 && g.Axes[0].Key != "character" {
		return nil
	}
	chances := map[string]string{}
	for _, cell := range g.Cells {
		if cell.Character != "" && cell.Answer != nil {
			chances[cell.Character] = words.Percent(cell.Answer.Success.Value)
		}
	}
	return chances
}

func ifKnown(n plan.Number) *int {
	if !n.Known {
		return nil
	}
	return &n.N
}
