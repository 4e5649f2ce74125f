package prose

import (
	"strconv"
	"strings"

	"github.com/oddsmith/oddsmith/rules/ruleset"
	"github.com/oddsmith/oddsmith/rules/words"
)

// table tells each row with where it starts. The first also holds below that.
func (s *speaker) table(t *ruleset.Table) string {
	by := t.By.Syntax().Name()
	if by == "" {
		return s.fail()
	}
	values := make([]string, len(t.Rows))
	for i, row := range t.Rows {
		values[i] = s.amount(row.Value.Syntax())
	}
	if len(values) == 1 {
		return values[0]
	}
	if text := s.steppedDie(t, values); text != "" {
		return text
	}
	rows, anyShort := make([]string, len(t.Rows)), false
	for i, row := range t.Rows {
		side, from := "from ", row.From
		if i == 0 {
			side, from = "below ", t.Rows[1].From
		}
		_, isNumber := row.Value.Syntax().Number()
		switch counted := s.countedAt(by, from); {
		case isNumber || plainDie().MatchString(values[i]):
			rows[i], anyShort = values[i]+" "+side+s.point(by, from), true
		case counted != "":
			rows[i] = side + from + " " + counted + ", " + values[i]
		default:
			rows[i] = "with " + s.noun(by) + " " + side + from + ", " + values[i]
		}
	}
	switch {
	case len(rows) == 2 && !anyShort: // the rule, and then its exception
		return values[1] + "; " + rows[0]
	case strings.Contains(strings.Join(rows, ""), ","):
		return strings.Join(rows, "; ")
	}
	return strings.Join(rows, ", ")
}

func (s *speaker) countedAt(by, from string) string {
	n, _ := strconv.Atoi(from) // reading the table has checked it
	return s.Counted(by, n)
}

// point names where a row starts: "2 ranks", "level 3".
func (s *speaker) point(by, from string) string {
	if counted := s.countedAt(by, from); counted != "" {
		return from + " " + counted
	}
	return s.Name(by) + " " + from
}

var plainDie = words.Pattern(`^d\d+$`)

// steppedDie tells rows that differ only in the size of one die: "d4 plus d6; the d4 becomes a d8 from 2 ranks
// and a d10 from 3". It is empty for any others.
func (s *speaker) steppedDie(t *ruleset.Table, values []string) string {
	first := strings.Fields(values[0])
	for _, die := range first {
		if len(first) == 1 || !plainDie().MatchString(die) || strings.Count(values[0], die) > 1 {
			continue
		}
		before, after, _ := strings.Cut(values[0], die)
		var steps []string
		for i, value := range values[1:] {
			other := strings.TrimSuffix(strings.TrimPrefix(value, before), after)
			if before+other+after != value || !plainDie().MatchString(other) || other == die {
				break
			}
			from := t.Rows[i+1].From
			if i == 0 {
				from = s.point(t.By.Syntax().Name(), from)
			}
			steps = append(steps, "a "+other+" from "+from)
		}
		if len(steps) == len(values)-1 {
			return values[0] + "; the " + die + " becomes " + words.List(steps, "and")
		}
	}
	return ""
}
