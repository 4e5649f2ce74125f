package compose

import (
	"github.com/oddsmith/oddsmith/rules/dice"
	"github.com/oddsmith/oddsmith/rules/question"
	"github.com/oddsmith/oddsmith/rules/ruleset"
)

// Story is a check's question, with throws that also give each roll by itself, so that one trial
// of it can be told.
type Story struct {
	Question *question.Question
	Steps    []StoryStep        // one for each of the question's
	Seen     []*ruleset.Formula // what the state keeps for a choice, after the procedure's counters
}

// StoryStep is what can be told of a step. Its expressions have the variables of the step's cases.
type StoryStep struct {
	Name     string // in a procedure of several steps
	Figures  []Figure
	Outcome  *dice.Expr // an index into Outcomes; nil where the step makes no check
	Outcomes []ruleset.OutcomeRule

	Silent bool            // the step only leads on to another
	Choice *ruleset.Branch // the entry whose options are the step's cases
	Option string          // that the step carries out
}

// Figure is a number that a roll comes to.
type Figure struct {
	Kind  FigureKind
	Value dice.Expr
}

// FigureKind is what a Figure stands for.
type FigureKind uint8

// The kinds of figure.
const (
	RollFigure FigureKind = iota
	HelpFigure
	BonusFigure
	OpponentFigure
	DCFigure
	MarginFigure
)

func (s *stepBuilder) storyStep(name string) StoryStep {
	told := StoryStep{Name: name}
	if !s.checked {
		return told
	}
	tell := func(kind FigureKind, value dice.Expr) {
		told.Figures = append(told.Figures, Figure{kind, s.final(s.keyed(value))})
	}
	if s.threw {
		tell(RollFigure, s.bind(rollName))
	}
	if help, ok := s.known[theHelp]; ok {
		tell(HelpFigure, help)
	}
	if margin, ok := s.known["margin"]; ok {
		tell(BonusFigure, s.bind(bonusName))
		if s.contest {
			tell(OpponentFigure, dice.Add(s.bind(vsRollName), s.bind(dcName)))
		} else {
			tell(DCFigure, s.bind(dcName))
		}
		tell(MarginFigure, margin)
	}
	if outcome, ok := s.known[theOutcome]; ok {
		told.Outcome, told.Outcomes = new(s.final(outcome)), s.check.Grading.List
	}
	return told
}
