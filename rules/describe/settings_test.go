package describe_test

import (
	"testing"

	"github.com/oddsmith/oddsmith/rules"
	"github.com/oddsmith/oddsmith/rules/describe"
)

func TestASettingKeepsTheCapitalsOfAnAbbreviation(t *testing.T) {
	r, err := rules.Load(nil, "d20a")
	if err != nil {
		t.Fatal(err)
	}
	for _, setting := range describe.Ruleset(r.Ruleset).Settings {
		if setting.ID == "aid_dc" && setting.Name == "Aid DC" {
			return
		}
	}
	t.Error(`no setting is named "Aid DC"`)
}
