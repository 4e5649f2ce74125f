package yamldoc

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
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
	return &Fault{p, fmt.Sprintf(format, args...)}
}

// Fault is something wrong in a file.
type Fault struct {
	Place
	Message string
}

func (f *Fault) Error() string {
	if f.File == "" {
		return f.Message
	}
	return f.String() + ": " + f.Message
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
	return f.Place == other.Place && (f.Line > 0 || *f == *other)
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

func (f Faults) Error() string {
	lines := make([]string, len(f))
	for i, fault := range f {
		lines[i] = fault.Error()
	}
	if f.Full() {
		lines = append(lines, "there may be more faults; mend these first")
	}
	return strings.Join(lines, "\n")
}
