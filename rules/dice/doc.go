// Package dice is one language for dice notation and for the formulas of a ruleset.
//
// [Parse] reads text such as "4d6kh3" or "level/2 + ability" as a [Formula]. A [Binder] gives its
// names a meaning and turns it into an [Expr]: whole-number arithmetic over reads of dice. A [Throw]
// holds such expressions together with the dice that they read. It is a plain value, for an engine to
// roll or to solve; nothing here is random.
package dice
