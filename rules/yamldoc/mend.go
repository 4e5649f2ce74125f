package yamldoc

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"go.yaml.in/yaml/v4"

	"github.com/oddsmith/oddsmith/rules/words"
)

// The parser often reads past a slip, and stops at a later line that is correct. So the line at fault
// is found by trial: it is the one whose mending lets the parser get furthest.

const (
	mostLinesBack = 300      // from where the parser stopped
	nearEntries   = 3        // a missing colon shows within so many sound entries
	longestLine   = 10_000   // bytes; nobody has typed a longer one
	mostRetried   = MaxBytes // bytes that are parsed again, over all trials
)

// mend is a guess at what a line was meant to be.
type mend struct {
	line, column int
	text         string
	message      string // empty for a change of indentation
}

// findSlip returns the fault of the line that keeps the parser from getting past the line stop, or nil.
func findSlip(name string, lines []string, stop int) *Fault {
	var best []mend
	furthest, budget := stop, mostRetried
	for _, m := range mendsUpTo(lines, stop) {
		text := strings.Join(slices.Concat(lines[:m.line-1], []string{m.text}, lines[m.line:]), "\n")
		if budget -= len(text); budget < 0 {
			break
		}
		if reached := reach(text); reached > furthest {
			best, furthest = []mend{m}, reached
		} else if reached == furthest && best != nil && m.line == best[0].line && m.message == "" {
			best = append(best, m)
		}
	}
	if best == nil {
		return nil
	}
	at := Place{name, best[0].line, best[0].column}
	if best[0].message != "" {
		return at.Fault("%s", best[0].message)
	}
	var fitting []string
	for _, m := range best {
		fitting = append(fitting, strconv.Itoa(indentOf(m.text)))
	}
	has := indentOf(lines[at.Line-1])
	if fitting[0] == "0" && len(fitting) == 1 {
		return at.Fault("this line does not line up with the others; remove the %s before it", strings.TrimPrefix(words.Count(has, "space"), "1 "))
	}
	return at.Fault("this line does not line up with the others; start it with %s spaces, not %d", words.List(fitting, "or"), has)
}

// reach returns the line at which the parser stops, which is beyond all lines if the text is sound.
func reach(text string) int {
	for decoder := yaml.NewDecoder(strings.NewReader(text)); ; {
		if err := decoder.Decode(new(yaml.Node)); err != nil {
			if stopped, ok := errors.AsType[*yaml.LoadError](err); ok {
				return stopped.Mark.Line
			}
			return math.MaxInt
		}
	}
}

// mendsUpTo lists the guesses, the likelier first.
func mendsUpTo(lines []string, stop int) []mend {
	var signs, oddIndents, indents []mend
	passed := 0
	for number := min(stop, len(lines)); number >= max(1, stop-mostLinesBack); number-- {
		line := lines[number-1]
		if text := strings.TrimSpace(line); text == "" || text[0] == '#' || len(line) > longestLine {
			continue
		}
		signs = append(signs, closing(number, line)...)
		if passed < nearEntries {
			signs = append(signs, colon(number, line)...)
		}
		if !entryLine().MatchString(line) {
			continue
		}
		passed++
		if indentOf(line)%2 == 1 {
			oddIndents = append(oddIndents, shifted(number, line, -1, 1)...)
		} else if number == stop {
			indents = shifted(number, line, -2, -1, 1, 2)
		}
	}
	return slices.Concat(signs, oddIndents, indents)
}

var (
	entryLine    = words.Pattern(`^ *(- |[^:]+:(\s|$))`)
	missingColon = words.Pattern(`^( *(?:- +)?)([\pL\pN_][\pL\pN_-]*)(?:[ =;]+([^ :].*))?\s*$`)
	missingSpace = words.Pattern(`^( *(?:- +)?[\pL\pN_ -]+:)([^\s\x{a0}].*)`)
)

func indentOf(line string) int { return len(line) - len(strings.TrimLeft(line, " ")) }

func shifted(number int, line string, shifts ...int) (mends []mend) {
	for _, shift := range shifts {
		if indent := indentOf(line) + shift; indent >= 0 {
			mends = append(mends, mend{line: number, column: indentOf(line) + 1, text: strings.Repeat(" ", indent) + strings.TrimLeft(line, " ")})
		}
	}
	return mends
}

// colon mends a name that lacks its colon, or the space after it.
func colon(number int, line string) []mend {
	if parts := missingSpace().FindStringSubmatch(line); parts != nil {
		return []mend{{number, columnAfter(parts[1]), parts[1] + " " + parts[2], "put a space after the colon"}}
	}
	if parts := missingColon().FindStringSubmatch(line); parts != nil {
		name := parts[1] + parts[2]
		return []mend{{number, columnAfter(name), name + ": " + parts[3], fmt.Sprintf("put a colon after %q", parts[2])}}
	}
	return nil
}

func columnAfter(text string) int { return len([]rune(text)) + 1 }

// token finds, from left to right, a quote that starts a value (with its text, if it is closed), a bracket and a comment.
var token = words.Pattern(`(?:^|[:,-] |[\[{,])\s*("(?:[^"\\]|\\.)*"|'(?:[^']|'')*'|["'])|[\[\]{}]|\s#.*`)

// closing mends a quote or a bracket that a line leaves open.
func closing(number int, line string) []mend {
	var open []int
	end := len(line)
	for _, at := range token().FindAllStringSubmatchIndex(line, -1) {
		switch start, quote := at[0], at[2]; {
		case quote >= 0 && at[3] == quote+1:
			message := fmt.Sprintf("the quote that opens here is not closed; end its text with a straight %c", line[quote])
			return []mend{{number, columnAfter(line[:quote]), line[:quote] + line[quote+1:], message}}
		case line[start] == '{' || line[start] == '[':
			open = append(open, start)
		case line[start] == '}' || line[start] == ']':
			open = open[:max(0, len(open)-1)]
		case quote < 0:
			end = start
		}
	}
	// A comment that holds the closing bracket is a slip of another kind.
	if len(open) == 0 || strings.ContainsAny(line[end:], "}]") {
		return nil
	}
	var closers []byte
	for _, at := range slices.Backward(open) {
		closers = append(closers, map[byte]byte{'{': '}', '[': ']'}[line[at]])
	}
	message := fmt.Sprintf("the %c that opens here is not closed; add %s", line[open[0]], closers)
	return []mend{{number, columnAfter(line[:open[0]]), line[:end] + string(closers), message}}
}
