package ruleset

import (
	"reflect"
	"slices"

	"github.com/oddsmith/oddsmith/rules/yamldoc"
)

// checkFields are the fields of Rules that a check may read.
var checkFields = slices.DeleteFunc(reflect.VisibleFields(reflect.TypeFor[Rules]()), func(field reflect.StructField) bool {
	return field.Anonymous || !field.IsExported() || slices.Contains([]string{"Conditions", "Meanings", "Intended"}, field.Name)
})

// given yields the name and the value of each of those that is set.
func (r *Rules) given(yield func(name string, rule any) bool) {
	all := reflect.ValueOf(r).Elem()
	for i := range checkFields {
		field := all.FieldByIndex(checkFields[i].Index)
		if !field.IsNil() && !yield(checkFields[i].Name, field.Interface()) {
			return
		}
	}
}

// Formulas lists those of the rules that a check may read, which leaves out their conditions.
func (r *Rules) Formulas() (all []*Formula) {
	for _, rule := range r.given {
		switch rule := rule.(type) {
		case *Formula:
			all = append(all, rule)
		case *Aid:
			all = append(all, rule.DC, rule.Bonus)
		case *Outcomes:
			all = append(all, rule.By)
			for _, outcome := range rule.List {
				all = append(all, outcome.When)
			}
		case yamldoc.Map[*Formula]:
			for _, entry := range rule {
				all = append(all, entry.Value)
			}
		case yamldoc.Map[*Setting]:
			for _, entry := range rule {
				all = append(all, entry.Value.Default, entry.Value.Min, entry.Value.Max)
			}
		case yamldoc.Map[*SymbolDie]:
			for _, entry := range rule {
				all = append(all, entry.Value.Count)
			}
		}
	}
	return slices.DeleteFunc(all, func(f *Formula) bool { return f == nil })
}
