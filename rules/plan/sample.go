package plan

import (
	"errors"
	"slices"

	"github.com/oddsmith/oddsmith/rules/compose"
	"github.com/oddsmith/oddsmith/rules/ruleset"
)

// Sample plans a situation and works out one check of it, with stand-ins for the numbers that the
// rules leave open. It returns the inputs that it used; the plan's situation names them. Where only
// the check fails, it returns the plan and the inputs beside the error.
func Sample(r *ruleset.Ruleset, s Situation, inputs ...int) (*Plan, []int, error) {
	return (*Cache)(nil).Sample(r, s, inputs...)
}

// Sample is the function of that name, for a plan of the cache.
func (c *Cache) Sample(r *ruleset.Ruleset, s Situation, inputs ...int) (*Plan, []int, error) {
	for {
		p, err := c.Plan(r, s)
		if err != nil {
			return nil, nil, err
		}
		_, err = p.WithoutNumbers(inputs...)
		missing, ok := errors.AsType[*MissingError](err)
		if !ok {
			return p, inputs, err
		}
		s.Inputs = append(slices.Clip(s.Inputs), missing.Name)
		inputs = append(slices.Clip(inputs), p.standIn(missing.Name, inputs))
	}
}

func (p *Plan) standIn(name string, inputs []int) int {
	switch _, setting := p.Layers().LookUp(name); {
	case setting == nil: // a DC or an opponent
		return 10
	case len(setting.Choices) > 0:
		return ruleset.Word(setting.Choices[0].Text)
	case setting.Min != nil:
		return compose.NewBuilder(compose.NewFrame(&p.own().check, inputs), nil).Value(setting.Min)
	}
	return 1
}
