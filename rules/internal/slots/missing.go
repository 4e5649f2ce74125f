package slots

import (
	"github.com/oddsmith/oddsmith/rules/ruleset"
	"github.com/oddsmith/oddsmith/rules/words"
)

// MissingError says that a check needs a number which the rules do not supply.
type MissingError struct {
	Name    string // dc, vs, or a setting
	Message words.Text
}

func (e *MissingError) Error() string { return e.Message.String() }

// In words the error for a door.
func (e *MissingError) In(d words.Door) string { return e.Message.In(d) }

// Missing returns the error for a number that a check lacks. The task may be nil.
func Missing(name string, task *ruleset.Task) *MissingError {
	dc, vs := words.Key("dc").With("N"), words.Key("vs").With("N")
	var message words.Text
	switch {
	case name == "dc" && task != nil:
		message = words.Say("%q has no DC of its own: give one with %s", task.Name, dc)
	case name == "dc":
		message = words.Say("there is nothing to roll against: give %s, %s or a %s", dc, vs, words.Key("task"))
	case name == "vs" && task != nil && task.Opposed != "":
		message = words.Say("%q is opposed by %s: give the opponent's bonus with %s", task.Name, task.Opposed, vs)
	case name == "vs":
		message = words.Say("this needs an opponent: give their bonus with %s", vs)
	default:
		message = words.Say("the rules leave %s open: give it with %s", words.Spoken(name), setKey.With(name+"=N"))
	}
	return &MissingError{name, message}
}
