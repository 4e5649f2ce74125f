package describe

import (
	"cmp"
	"slices"

	"github.com/oddsmith/oddsmith/rules/plan"
	"github.com/oddsmith/oddsmith/rules/ruleset"
)

// SettingInForce is what a setting stands at in one check: Choice if it is not empty, else N.
type SettingInForce struct {
	Name, Unit string
	N          int
	Choice     string // by its meaning, if it has one
}

// procedureSettings lists those settings of a check's procedure that bear on it.
func procedureSettings(p *plan.Plan, values []plan.Value) (inForce []SettingInForce) {
	procedure := cmp.Or(p.Situation().Procedure, p.Ruleset().ProcedureOf(p.Situation().Task))
	if procedure == nil {
		return nil
	}
	for _, s := range p.Settings() {
		i := slices.IndexFunc(values, func(value plan.Value) bool { return value.Name == s.ID })
		if own := procedure.Settings.Get(s.ID); own != nil && i >= 0 {
			choice := cmp.Or(meaningsOf(s)[values[i].Word], values[i].Word)
			inForce = append(inForce, SettingInForce{cmp.Or(s.Name, own.Name, Title(p.Ruleset(), s.ID)), s.Unit, values[i].N, choice})
		}
	}
	return inForce
}

func meaningsOf(s *ruleset.Setting) map[string]string {
	meanings := map[string]string{}
	for _, choice := range s.Choices.Texts() {
		if meaning := s.Meanings.Get(choice); meaning != "" {
			meanings[choice] = meaning
		}
	}
	return meanings
}
