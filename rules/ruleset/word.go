package ruleset

import (
	"hash/fnv"
	"strings"
	"unicode"

	"github.com/oddsmith/oddsmith/rules/dice"
	"github.com/oddsmith/oddsmith/rules/yamldoc"
)

// firstWord lies above every number that a user can give.
const firstWord = 1 << 48

// Word is the number that stands for a word, such as a setting's choice, in inputs and in formulas.
func Word(word string) int {
	if yes, ok := yamldoc.YesOrNo(word); ok {
		return dice.Bool(yes).N
	}
	if strings.ContainsFunc(word, unicode.IsNumber) { // which spares most words the wording of an error
		if n, err := yamldoc.ParseInt(word); err == nil {
			return n
		}
	}
	hash := fnv.New64a()
	hash.Write([]byte(yamldoc.Fold(word)))
	return firstWord + int(hash.Sum64()%firstWord)
}

// IsWord reports whether a value stands for a word, and so is no amount.
func IsWord(value int) bool { return value >= firstWord }

// Choice returns the choice of a setting that a value stands for, or "".
func (s *Setting) Choice(value int) string {
	for _, choice := range s.Choices {
		if Word(choice.Text) == value {
			return choice.Text
		}
	}
	return ""
}

// What a tied contest means for the actor: the words that the rule ties may come to.
const (
	WinsTie  = "win"
	LosesTie = "lose"
	CoinToss = "coin"
)

// TieWords lists them.
var TieWords = []string{WinsTie, LosesTie, CoinToss}
