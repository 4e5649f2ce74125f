package exact

import (
	"errors"
	"fmt"
)

// MaxWork is the most work that a Solver takes on for one throw or procedure, unless it is given a lower
// limit. The unit is one multiplication and addition, so this is a second or two.
const MaxWork = 2e9

// ErrTooCostly is wrapped by every error that leaves a question to the simulator.
var ErrTooCostly = errors.New("too much work for the exact engine")

var (
	errTooManyDice  = fmt.Errorf("%w: roll fewer or smaller dice", ErrTooCostly)
	errTooManyLoops = fmt.Errorf("%w: lower the procedure's goals", ErrTooCostly)
	errTooLong      = fmt.Errorf("%w: the procedure would take over 1e250 rolls, if it ends at all; "+
		"lower its goals or the DC", ErrTooCostly)
)
