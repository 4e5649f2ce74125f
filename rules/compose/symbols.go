package compose

import (
	"github.com/oddsmith/oddsmith/rules/dice"
	"github.com/oddsmith/oddsmith/rules/internal/slots"
)

// symbols is how many of a symbol show on all the symbol dice of the check.
func (s *stepBuilder) symbols(symbol string) (sum dice.Expr) {
	for _, die := range s.check.Layers.SymbolDice() {
		if scores := die.Value.Scores(symbol); scores != nil {
			s.check.Note(slots.Applied, "symbol_dice")
			rolled := s.once("the symbol die "+die.Key, func() dice.Expr { return s.bind(die.Value.Roll()) })
			sum = dice.Add(sum, s.binder.Scored(rolled, scores))
		}
	}
	return sum
}
