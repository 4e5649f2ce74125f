package dice

import "fmt"

// Error is a fault in a formula.
type Error struct {
	Column  int // from 1, in characters of the text as typed
	Message string
	Costly  bool // it showed only once many thousand parts were written out, or at the limit on nested names

	cause error
	named bool // Message says in which name's formula the fault lies
}

func (e *Error) Error() string { return fmt.Sprintf("column %d: %s", e.Column, e.Message) }

// Unwrap returns the error of a Binder's Resolve, where that is the cause.
func (e *Error) Unwrap() error { return e.cause }

func errorAt(column int, format string, args ...any) error {
	return &Error{Column: column, Message: fmt.Sprintf(format, args...)}
}
