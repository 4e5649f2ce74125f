package words

import (
	"regexp"
	"sync"
)

// Pattern compiles a regular expression when it is first needed, which spares every start of the program that work.
func Pattern(expr string) func() *regexp.Regexp {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(expr) })
}
