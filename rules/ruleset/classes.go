package ruleset

import (
	"slices"
	"strconv"
	"strings"

	"github.com/oddsmith/oddsmith/rules/ordered"
)

// FindClasses looks up one class, or several with commas, slashes or plus signs between them.
// It also returns the names that the ruleset lacks.
func (r *Ruleset) FindClasses(names string) (classes []*Class, lacking []string) {
	if names == "" {
		return nil, nil
	}
	if class, ok := Find(r.Classes, names); ok {
		return []*Class{class}, nil
	}
	for _, name := range strings.FieldsFunc(names, func(c rune) bool { return strings.ContainsRune(",/+", c) }) {
		if class, ok := Find(r.Classes, name); ok {
			classes = append(classes, class)
		} else if name = strings.TrimSpace(name); name != "" {
			lacking = append(lacking, name)
		}
	}
	return ordered.Distinct(classes), lacking
}

// Multiclass is the class of a character whose levels are split evenly among some classes, or nil for none.
// It has the skills of them all. A value that they all give as a number is their mean, rounded down;
// any other is that of the first class that gives it.
func Multiclass(classes []*Class) *Class {
	switch len(classes) {
	case 0:
		return nil
	case 1:
		return classes[0]
	}
	all := &Class{Label: classes[0].Label}
	for i, class := range classes {
		if i > 0 {
			all.ID, all.Name = all.ID+"+"+class.ID, all.Name+"/"+class.Name
		}
		all.Skills = append(all.Skills, class.Skills...)
		for _, value := range class.Values {
			if all.Values.Get(value.Key) == nil {
				value.Value = meanValue(classes, value.Key, value.Value)
				all.Values = append(all.Values, value)
			}
		}
	}
	all.Skills = slices.Clip(all.Skills)
	all.rules = &Rules{Values: all.Values}
	all.rules.indexNames()
	return all
}

func meanValue(classes []*Class, name string, first *Formula) *Formula {
	sum := 0
	for _, class := range classes {
		value := class.Values.Get(name)
		if value == nil {
			return first
		}
		n, ok := value.Constant()
		if !ok {
			return first
		}
		sum += n
	}
	return MustFormula(strconv.Itoa(sum) + " / " + strconv.Itoa(len(classes)))
}
