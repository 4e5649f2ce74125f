package yamldoc

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/oddsmith/oddsmith/rules/words"
)

// Place is where something stands in a file. Lines and columns count from 1; 0 is unknown.
type Place struct {
	File         string
	Line, Column int
}

func (p Place) String() string {
	switch {
	case p.Line == 0:
		return p.File
	case p.Column == 0:
		return fmt.Sprintf("%s:%d", p.File, p.Line)
	}
	return fmt.Sprintf("%s:%d:%d", p.File, p.Line, p.Column)
}

// Fault returns a fault at p.
func (p Place) Fault(format string, args ...any) *Fault {
	return &Fault{Place: p, Message: words.Say(format, args...)}
}

// Fault is something wrong in a file.
type Fault struct {
	Place
	Message words.Text
	Costly  bool // it took long to find, and would take as long wherever else it shows
}

func (f *Fault) Error() string { return f.In(words.Door{}) }

// In words the fault. In a file, keys are spelled as a file has them, whatever the door.
func (f *Fault) In(d words.Door) string {
	if f.File == "" {
		return f.Message.In(d)
	}
	return f.String() + ": " + f.Message.In(words.Door{Command: d.Command})
}

// Faults collects all that is wrong, so that a user can mend it in one go.
type Faults []*Fault

// MaxFaults is how many faults are looked for. Advice costs time, and nobody reads more.
const MaxFaults = 100

// Add notes a fault. One at each place is enough.
func (f *Faults) Add(at Place, format string, args ...any) {
	fault := at.Fault(format, args...)
	if !f.Full() && !slices.ContainsFunc(*f, fault.repeats) {
		*f = append(*f, fault)
	}
}

// Full reports whether it is time to stop looking.
func (f Faults) Full() bool { return len(f) >= MaxFaults }

func (f *Fault) repeats(other *Fault) bool {
	return f.Place == other.Place && (f.Line > 0 || f.Message.String() == other.Message.String())
}

// Err returns the faults in the order of their places, one for each, or nil if there are none.
func (f Faults) Err() error {
	if len(f) == 0 {
		return nil
	}
	slices.SortStableFunc(f, func(a, b *Fault) int {
		return cmp.Or(cmp.Compare(a.File, b.File), a.Line-b.Line, a.Column-b.Column)
	})
	return slices.CompactFunc(f, (*Fault).repeats)
}

func (f Faults) Error() string { return f.In(words.Door{}) }

// In words the faults, a line to each.
func (f Faults) In(d words.Door) string {
	lines := make([]string, len(f))
	for i, fault := range f {
		lines[i] = fault.In(d)
	}
	if f.Full() {
		lines = append(lines, "there may be more faults; mend these first")
	}
	return strings.Join(lines, "\n")
}
