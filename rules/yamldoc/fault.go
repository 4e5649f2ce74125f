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
	return f.Place.String() + ": " + f.Message
}

// Faults collects all that is wrong, so that a user can mend it in one go.
type Faults []*Fault

// Add notes a fault.
func (f *Faults) Add(at Place, format string, args ...any) {
	*f = append(*f, at.Fault(format, args...))
}

// Err returns the faults in the order of their places, one for each, or nil if there are none.
func (f Faults) Err() error {
	if len(f) == 0 {
		return nil
	}
	slices.SortStableFunc(f, func(a, b *Fault) int {
		return cmp.Or(cmp.Compare(a.File, b.File), a.Line-b.Line, a.Column-b.Column)
	})
	return slices.CompactFunc(f, func(a, b *Fault) bool { return a.Place == b.Place && (a.Line > 0 || *a == *b) })
}

func (f Faults) Error() string {
	lines := make([]string, len(f))
	for i, fault := range f {
		lines[i] = fault.Error()
	}
	return strings.Join(lines, "\n")
}
