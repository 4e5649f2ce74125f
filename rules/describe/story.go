package describe

import (
	"fmt"
	"slices"
	"strings"

	"github.com/oddsmith/oddsmith/rules/compose"
	"github.com/oddsmith/oddsmith/rules/internal/prose"
	"github.com/oddsmith/oddsmith/rules/plan"
	"github.com/oddsmith/oddsmith/rules/question"
	"github.com/oddsmith/oddsmith/rules/ruleset"
	"github.com/oddsmith/oddsmith/rules/words"
)

// Story tells one trial of a check. Its Question is the check's, with throws that also give each roll by itself.
type Story struct {
	Question *question.Question

	steps     []compose.StoryStep
	procedure *ruleset.Procedure // nil for a single check
	tallies   []string
	seen      []*ruleset.Formula // what the state keeps for a choice, after the counters
	prose     prose.Writer
}

// NewStory returns the story of a check that is allowed.
func NewStory(p *plan.Plan, inputs ...int) (*Story, error) {
	story, err := p.Story(inputs...)
	if err != nil {
		return nil, err
	}
	return &Story{story.Question, story.Steps, p.Situation().Procedure, p.Tallies(), story.Seen, prose.For(p.Ruleset())}, nil
}

// Or returns the story of choosing, at each step, between this way to play a procedure and another.
func (s *Story) Or(other *Story) *Story {
	ways, stories, mixed := question.Ways{s.Question, other.Question}, [2]*Story{s, other}, *s
	mixed.Question, mixed.steps = ways.Question(), nil
	for step := range mixed.Question.Steps {
		told := compose.StoryStep{Silent: true}
		if way, index, ok := ways.Origin(mixed.Question, step); ok {
			told = stories[way].steps[index]
		}
		mixed.steps = append(mixed.steps, told)
	}
	return &mixed
}

// Tells reports whether anything happens at a step, other than going on to another.
func (s *Story) Tells(step int) bool { return !s.steps[step].Silent }

// Turn is one step of a trial, in words.
type Turn struct {
	Step    string // its name, in a procedure of several
	Dice    string // "roll 14, bonus 7, DC 15, margin 6"
	Result  string // "stall"
	Changes string // "height 3, damage +4"
}

var figureNames = [...]string{
	compose.RollFigure:     "roll",
	compose.HelpFigure:     "help",
	compose.BonusFigure:    "bonus",
	compose.OpponentFigure: "opponent",
	compose.DCFigure:       "DC",
	compose.MarginFigure:   "margin",
}

// Tell puts one step of a trial into words, from the state before and after it, the values of its
// throw, and what it added to the tallies.
func (s *Story) Tell(step int, before, values, after, added []int, next question.Target) Turn {
	told, vars := s.steps[step], slices.Concat(before, values)
	var figures []string
	for _, figure := range told.Figures {
		if n, err := figure.Value.Eval(vars); err == nil {
			figures = append(figures, fmt.Sprint(figureNames[figure.Kind], " ", n))
		}
	}
	turn := Turn{Step: words.Spoken(told.Name), Dice: strings.Join(figures, ", "), Changes: s.changes(before, after, added, next)}
	if told.Option != "" {
		turn.Result = "choose " + words.Spoken(told.Option)
	} else if told.Outcome != nil {
		if i, err := told.Outcome.Eval(vars); err == nil {
			turn.Result = words.Spoken(told.Outcomes[i].ID)
		}
	}
	return turn
}

func (s *Story) changes(before, after, added []int, next question.Target) string {
	var changes []string
	for i, n := range after {
		if n != before[i] && (i < len(s.procedure.Counters) || n != 0) { // what was kept for a choice goes back to 0 unsaid
			changes = append(changes, fmt.Sprint(s.nameOf(i), " ", n))
		}
	}
	for i, n := range added {
		if n != 0 && s.tallies[i] != ruleset.RollsTally {
			changes = append(changes, fmt.Sprintf("%s %+d", words.Spoken(s.tallies[i]), n))
		}
	}
	if next.Ends && s.procedure != nil {
		changes = append(changes, "ends in "+words.Spoken(s.procedure.Endings()[next.Index].ID))
	}
	return strings.Join(changes, ", ")
}
