package oracle

import "github.com/oddsmith/oddsmith/rules/dice"

// Bind returns the throw of a text in which each name stands for one of some rolls, however often it
// is mentioned. It panics if the text cannot be read.
func Bind(text string, rolls map[string]string) dice.Throw {
	b := dice.Binder{Resolve: func(name string) (dice.Meaning, error) {
		roll, err := dice.Parse(rolls[name])
		return dice.Meaning{Formula: roll, Once: true}, err
	}}
	formula, err := dice.Parse(text)
	if err != nil {
		panic(err)
	}
	value, err := b.Bind(formula)
	if err != nil {
		panic(err)
	}
	return b.Throw([]dice.Expr{value})
}
