package dice_test

import (
	"fmt"
	"log"

	"github.com/oddsmith/oddsmith/rules/dice"
)

func ExampleParse() {
	formula, err := dice.Parse("4D6 k3 + 2")
	if err != nil {
		log.Fatal(err)
	}
	throw, err := formula.Throw()
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(formula, throw.Bounds())

	_, err = dice.Parse("5d10>=8")
	fmt.Println(err)
	// Output:
	// 4d6kh3+2 [{5 20}]
	// column 5: this could count dice or compare their total: write 5d10cs>=8 to count, or (5d10)>=8 for the total
}

// A name that is bound once is the same dice at every mention.
func ExampleBinder() {
	pool, _ := dice.Parse("(ranks)d6")
	meanings := map[string]dice.Meaning{
		"ranks": {Value: dice.Const(3)},
		"roll":  {Formula: pool, Once: true},
	}
	binder := dice.Binder{Resolve: func(name string) (dice.Meaning, error) { return meanings[name], nil }}

	formula, _ := dice.Parse("highest(roll) + count(roll = 6)")
	value, err := binder.Bind(formula)
	if err != nil {
		log.Fatal(err)
	}
	rolls := binder.Throw([]dice.Expr{value}).Rolls
	fmt.Println(len(rolls), "roll of", rolls[0].Pool.Count, "dice, read", len(rolls[0].Reads), "ways")
	// Output: 1 roll of 3 dice, read 2 ways
}
